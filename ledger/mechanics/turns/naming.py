"""Naming several fighters at once, and giving each a number."""

from collections.abc import Iterable

from ledger.core.params import CHARACTERS, Param, Vocabulary
from ledger.core.several import copies_of
from ledger.core.state import AnyState
from ledger.core.values import pair


def with_copies(state: AnyState, names: Iterable[str]) -> tuple[str, ...]:
    """The names, with a series such as Thug replaced by the ids of its living members."""
    return tuple(each for name in names for each in copies_of(state, name) or [name])


def fighters_named(option: str, help: str) -> Param:
    """An option that takes a comma list of characters."""
    return Param(option, help, metavar="WHO", names=CHARACTERS, commas=True)


def _by_id(state: AnyState, text: str) -> str:
    name, number = pair(text)
    return f"{state.find(name).id}={number}"


def each_with(option: str, help: str, metavar: str = "WHO=N") -> Param:
    """An option that takes a comma list of WHO=VALUE."""
    names = Vocabulary(_by_id, CHARACTERS.complete)
    return Param(option, help, metavar=metavar, names=names, commas=True)
