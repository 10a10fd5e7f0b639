"""How a command's fields are typed on a command line, checked and resolved."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any, NamedTuple

from ledger.core.names import Index
from ledger.core.state import MOST_CANDIDATES, AnyState
from ledger.core.values import LARGEST_AMOUNT, iso_day

LONGEST_TEXT = 200


class Vocabulary(NamedTuple):
    """Names that a field can take: how to find the one meant, and what to complete with."""

    resolve: Callable[[Any, str], str]
    complete: Callable[[Any], Iterable[str]]
    search: Callable[[Any, str], Iterable[str]] | None = None
    """Finds more names by the start of their keys, where `complete` gives only a few."""


def suggesting(complete: Callable[[Any], Iterable[str]]) -> Vocabulary:
    """Names to complete with, for a field whose text is left for the command itself to read."""
    return Vocabulary(lambda _, text: text, complete)


def one_of(kind: str, names: Iterable[str], aliases: dict[str, str] | None = None) -> Vocabulary:
    """A fixed list of names, each of which may be abbreviated. A refusal calls them `kind`."""
    index = Index(kind, names, aliases)
    return Vocabulary(lambda _, name: index.find(name), lambda _: index.names)


def _character_names(state: AnyState) -> Iterable[str]:
    # The newest characters are the ones at the table; thousands of dead ones may lie before.
    newest = sorted(state.characters.keys(), key=lambda who: float(who[1:]))[-100:]
    found = map(state.characters.get, dict.fromkeys((*state.header.players, *newest)))
    return [character.name for character in found if character]


def _characters_starting(state: AnyState, key: str) -> Iterable[str]:
    return map(state.name, islice(state.ids.values(key), MOST_CANDIDATES))


CHARACTERS = Vocabulary(
    lambda state, name: state.find(name).id, _character_names, _characters_starting
)
DAYS = Vocabulary(lambda _, text: iso_day(text), lambda _: ())


class Param:
    """Goes in a field's `Annotated`. A `name` such as '--vs' is an option, and 'WHO' an argument.

    The field's type gives the rest: a bool is a switch, and a tuple is an option that repeats
    or an argument that takes all the spare words. `commas` makes a tuple a comma list. `read`
    takes the typed text and the name, for a number that is written with a unit, such as 50m.
    An `assumed` argument has no default, but may be left out for `resolve` to work out. It is
    then empty, and the first such argument is the first to be left out. A switch that
    `replaces` an argument, named by its field, lets that one be left out too. An argument of
    `pairs` takes every NAME=VALUE word.
    """

    def __init__(
        self,
        name: str,
        help: str = "",
        *,
        metavar: str = "",
        names: Vocabulary | None = None,
        low: float = -LARGEST_AMOUNT,
        high: float = LARGEST_AMOUNT,
        longest: int = LONGEST_TEXT,
        commas: bool = False,
        read: Callable[[str, str], Any] | None = None,
        assumed: bool = False,
        replaces: str = "",
        pairs: bool = False,
    ) -> None:
        self.name = name
        self.help = help
        self.metavar = metavar
        self.names = names
        self.low = low
        self.high = high
        self.longest = longest
        self.commas = commas
        self.read = read
        self.assumed = assumed
        self.replaces = replaces
        self.pairs = pairs
        self.is_option = name.startswith("--") and " " not in name
