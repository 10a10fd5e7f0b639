"""How a typed name finds a character, a trait or a table's row."""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

from ledger.core.errors import NotFound, Refusal
from ledger.core.text import listing, plain

LONGEST_NAME = 80

_AMERICAN = (
    ("armor", "armour"),
    ("defense", "defence"),
    ("meter", "metre"),
    ("stabiliz", "stabilis"),
    ("specializ", "specialis"),
)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """What is left of a name once letter case, spacing and punctuation are ignored."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("&", "and")
    if folded.isascii():
        # Several times quicker, which counts when an entry defines thousands of names.
        return "".join(filter(str.isalnum, folded))
    return "".join(char for char in folded if unicodedata.category(char)[0] in "LMN")


@lru_cache(maxsize=4096)
def british(word: str) -> str:
    """A word with our spelling in place of an American one."""
    for american, ours in _AMERICAN:
        word = word.replace(american, ours)
    return word


def stem_and_number(name: str) -> tuple[str, str]:
    """Split 'Thug 12' into 'Thug ' and '12'. The number is empty if there is none."""
    stem = name.rstrip("0123456789")
    return stem, name[len(stem) :]


def new_name(name: str, kind: str) -> str:
    """A name tidied for keeping, if commands will be able to refer to it."""
    tidy = unicodedata.normalize("NFC", " ".join(name.split()))
    if len(tidy) > LONGEST_NAME:
        raise Refusal(f"A {kind}'s name has at most {LONGEST_NAME} characters, not {len(tidy)}.")
    if not any(map(str.isalnum, name_key(tidy))):
        raise Refusal(f"A {kind}'s name needs a letter or a digit, and '{name}' has none.")
    if plain(tidy) != tidy or tidy[0] in "@-" or "," in tidy or "=" in tidy:
        raise Refusal(
            f"'{name}' cannot be a {kind}'s name. Leave out commas, '=' and control "
            "characters, and do not start it with '@' or '-'."
        )
    return tidy


def unknown(name: str, kind: str, known: Iterable[str], way_out: str = "") -> Refusal:
    """The refusal for a name that matches nothing, with the likeliest candidates."""
    from difflib import get_close_matches

    keyed = {name_key(candidate): candidate for candidate in known}
    wanted = name_key(name)
    close = get_close_matches(wanted, keyed, n=3)
    close += [key for key in keyed if len(wanted) > 2 and wanted in key and key not in close]
    if close:
        hint = f"Did you mean {listing((keyed[key] for key in close[:5]), 'or')}?"
    else:
        hint = f"Choose from {listing(keyed.values(), 'or')}." if 0 < len(keyed) <= 20 else ""
    sentences = (f"There is no {kind} '{name}'.", hint, way_out)
    return NotFound(" ".join(filter(None, sentences)), kind)


def ambiguous(name: str, candidates: Iterable[str]) -> Refusal:
    """The refusal for a name that fits several things."""
    return Refusal(f"'{name}' could be {listing(candidates, 'or')}. Type more of the name.")


class Index:
    """Names that can be found exactly, by another spelling or by a unique prefix."""

    def __init__(
        self, kind: str, names: Iterable[str], aliases: Mapping[str, str] | None = None
    ) -> None:
        self.kind = kind
        self.names = tuple(names)
        self._aliases = aliases or {}

    @cached_property
    def _keyed(self) -> dict[str, str]:
        spellings = {**self._aliases, **{name: name for name in self.names}}
        return {british(name_key(spelling)): name for spelling, name in spellings.items()}

    def exact(self, name: str) -> str | None:
        """The name that this spells in full, ignoring case and punctuation, or None."""
        return self._keyed.get(british(name_key(name)))

    def match(self, name: str) -> str | None:
        """The one name meant, or None. An ambiguous name is refused."""
        wanted = british(name_key(name))
        if wanted in self._keyed or not wanted:
            return self._keyed.get(wanted)
        found = {full: None for key, full in self._keyed.items() if key.startswith(wanted)}
        if len(found) > 1:
            raise ambiguous(name, found)
        return next(iter(found), None)

    def find(self, name: str, way_out: str = "") -> str:
        """The one name meant, or a refusal that ends with the advice in `way_out`."""
        found = self.match(name)
        if found is None:
            raise unknown(name, self.kind, self.names, way_out)
        return found
