"""Short forms of characters' names: Anselm for Father Anselm, and T2 for Thug 2."""

from collections.abc import Callable, Iterable, Iterator

from ledger.core.names import name_key, stem_and_number


def keys_shortened_to(
    typed: str, keys: Iterable[str], name_of: Callable[[str], str]
) -> Iterator[str]:
    """The name keys that a typed name is short for.

    Its letters are the start of any word of the name, and its number, if it has one, is the whole
    number at the name's end. `name_of` gives a key's name, or nothing if nobody has it any more.
    """
    letters, number = stem_and_number(name_key(typed))
    # Loading a name is slow, and Thug 1 to Thug 5000 all get the answer of the first.
    stem_fits: dict[str, bool] = {}
    for key in keys if letters else ():
        if letters not in key:
            continue
        stem, its_number = stem_and_number(key)
        if number not in ("", its_number) or not stem_fits.get(stem, True):
            continue
        if name := name_of(key):
            stem_fits[stem] = _starts_a_word(letters, name)
            if stem_fits[stem]:
                yield key


def _starts_a_word(letters: str, name: str) -> bool:
    words = name.replace("-", " ").split()
    return any(name_key("".join(words[n:])).startswith(letters) for n in range(len(words)))
