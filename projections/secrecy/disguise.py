"""Taking secret names off a character while its numbers stay true."""

from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import count
from typing import Any

from msgspec import structs

from ledger.core.entries.changes import traits_of
from ledger.core.errors import Refusal
from ledger.core.state import AnyState
from ledger.core.system import sheet_of
from projections.secrecy.text import texts, without
from projections.viewer import GM_ENTRY

Substitutes = Mapping[str, str]
"""What players get in place of each secret name. Empty text means that it is absent."""
Numbers = dict[tuple[str, ...], int | float]


def disguised(state: AnyState, who: str, names: Substitutes) -> AnyState:
    """A fork of the state in which one character has none of the names."""
    fork = state.fork()
    fork.characters.put(who, without(fork.characters.get(who), names))
    define_substitutes(fork, names)
    return fork


def define_substitutes(state: AnyState, names: Substitutes) -> None:
    """Give each substitute the definition of the name that it stands for, if that has one."""
    for definitions in _definitions(state):
        for name, substitute in names.items():
            if substitute and name in definitions:
                definitions[substitute] = without(definitions[name], {name: substitute})


def undefine(state: AnyState, names: Iterable[str]) -> None:
    """Take out the definitions of some names. In some games every sheet lists every skill."""
    for definitions in _definitions(state):
        for name in names:
            definitions.pop(name, None)


def _definitions(state: AnyState) -> list[dict[str, Any]]:
    """Wherever a campaign keeps things by name: in its world, and as rows of its tables."""
    parts = (*structs.astuple(state.world), *state.tables.values())
    return [each for each in parts if isinstance(each, dict)]


def choose_substitutes(
    state: AnyState, who: str, names: Iterable[str], fixed: Substitutes, taken: Container[str]
) -> dict[str, str]:
    """`fixed`, and how to hide each of the names from the character's player.

    A name is absent if no number depends on it, and otherwise becomes a "GM entry". If it cannot
    even be renamed, it is a word of the rules (as "luck" is in a record of spent points) and stays.
    """
    chosen, true = dict(fixed), numbers(state, who)
    for name in names:
        if name in chosen or name not in texts(without(state[who], chosen)):
            continue
        labels = (GM_ENTRY if n == 1 else f"{GM_ENTRY} {n}" for n in count(1))
        label = next(each for each in labels if each not in taken and each not in chosen.values())
        family, bracket, _ = name.partition(" (")
        for substitute in ("", label, *([f"{family} ({label})"] if bracket else [])):
            if agree(true, numbers(disguised(state, who, chosen | {name: substitute}), who)):
                chosen[name] = substitute
                break
    return chosen


def numbers(state: AnyState, who: str) -> Numbers | None:
    """Each number that a character's player sees, or None if the rules cannot draw the sheet."""
    try:
        data = sheet_of(state, state[who], player=True).data
        return dict(_numbers_in({"sheet": data, "traits": traits_of(state, who, player=True)}))
    except (Refusal, LookupError, ValueError):
        return None


def agree(true: Numbers | None, shown: Numbers | None) -> bool:
    """Whether the sheet can be drawn, and every number that is left on it is true."""
    return shown is not None and all((true or {}).get(at, n) == n for at, n in shown.items())


def _numbers_in(
    value: object, path: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], int | float]]:
    if isinstance(value, int | float):
        yield path, value
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _numbers_in(item, (*path, key))
