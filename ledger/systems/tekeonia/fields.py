"""Everything on a sheet that can be set outright, by `adjust` or by an as-is `new`."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ledger.core.names import Index
from ledger.core.sheet import Value
from ledger.core.values import switch, whole, within
from ledger.mechanics.measures import measure
from ledger.systems.tekeonia.character import Tekeonian, TekeoniaState
from ledger.systems.tekeonia.skills import find_species, skill_named, species_named
from ledger.systems.tekeonia.tables import (
    BOUGHT,
    CC,
    HIGHEST,
    HP,
    KIND_NAMES,
    LARGEST_POOL,
    NERVE_DAMAGE,
    TEL,
)

SPECIES, KIND, UNAWARE, LEVEL = "Species", "Kind", "Unaware", "Level"
HEIGHT, WEIGHT, NERVES, FAINTED = "Height", "Weight", "Nerve damage", "Fainted"
EXPERIENCE, STATE = "Experience", "State"
NO_SPECIES = "none"
MAXIMUM = {pool: f"Maximum {pool}" for pool in (HP, CC)}
INJURY = {stat: f"Lost {stat}" for stat in BOUGHT}
GM_TRAITS = (*MAXIMUM, *MAXIMUM.values())


class Field(NamedTuple):
    get: Callable[[Tekeonian], Any]
    put: Callable[[Tekeonian, Any], None]
    read: Callable[[TekeoniaState, str, str], Value]
    """From the state, the field's name and what was typed."""
    limits: Callable[[Tekeonian], tuple[int, int]] | None = None
    """Set for a number, which can also be moved by +N or -N."""


def _read_number(_: TekeoniaState, name: str, text: str) -> int:
    return whole(text, name)


def tally(counts: dict[str, int], key: str, count: int) -> None:
    """Set a count, keeping no zeros."""
    if count:
        counts[key] = count
    else:
        counts.pop(key, None)


def _attribute(attribute: str, read: Callable[[TekeoniaState, str, str], Value]) -> Field:
    return Field(
        lambda character: getattr(character, attribute),
        lambda character, value: setattr(character, attribute, value),
        read,
    )


def _count(counts: str, key: str, low: int = 0) -> Field:
    return Field(
        lambda character: getattr(character, counts).get(key, 0),
        lambda character, count: tally(getattr(character, counts), key, count),
        _read_number,
        lambda _: (low, HIGHEST),
    )


def _stat(stat: str, low: int) -> Field:
    return _count("stats", stat, low)._replace(
        put=lambda character, value: character.stats.update({stat: value})
    )


def _maximum(pool: str) -> Field:
    def put(character: Tekeonian, points: int) -> None:
        character.maxima[pool] = points
        character.cap_pools()

    return Field(lambda c: c.maxima[pool], put, _read_number, lambda _: (1, LARGEST_POOL))


def _pool(pool: str) -> Field:
    return Field(
        lambda character: character.pools[pool],
        lambda character, points: character.set_pool(pool, points),
        _read_number,
        lambda character: (-LARGEST_POOL, character.limit(pool)),
    )


def _read_species(state: TekeoniaState, _: str, text: str) -> str:
    return "" if text.lower() in ("", NO_SPECIES) else find_species(state, text)


FIELDS = {
    SPECIES: _attribute("species", _read_species),
    KIND: _attribute("telepathy", lambda state, _, text: KIND_NAMES.resolve(state, text)),
    UNAWARE: _attribute("unaware", lambda _, name, text: switch(text, name)),
    LEVEL: _attribute("level", _read_number)._replace(limits=lambda _: (1, HIGHEST)),
    **{stat: _stat(stat, 1) for stat in BOUGHT},
    TEL: _stat(TEL, -HIGHEST),
    HEIGHT: _attribute("height", lambda _, name, text: measure(text, name, "cm")[0]),
    WEIGHT: _attribute("weight", lambda _, name, text: measure(text, name, "kg")[0]),
    **{name: _count("injuries", stat) for stat, name in INJURY.items()},
    **{name: _maximum(pool) for pool, name in MAXIMUM.items()},
    **{pool: _pool(pool) for pool in MAXIMUM},
    NERVES: Field(
        lambda character: NERVE_DAMAGE[character.nerve_damage],
        lambda character, grade: setattr(character, "nerve_damage", NERVE_DAMAGE.index(grade)),
        lambda _, __, text: Index("grade of nerve damage", NERVE_DAMAGE).find(text),
    ),
    FAINTED: _attribute("fainted", lambda _, name, text: switch(text, name))._replace(
        put=lambda character, fainted: setattr(character, "fainted", fainted and character.dizzy)
    ),
}
TRAITS = (*FIELDS, EXPERIENCE)


def field_named(name: str) -> Field:
    """Any name that is not a field's is a skill's."""
    return FIELDS.get(name) or _count("skills", name)


def check_defined(state: TekeoniaState, name: str, value: Value = "") -> None:
    if name not in FIELDS:
        skill_named(state, name)
    elif name == SPECIES and value:
        species_named(state, str(value))


def check_limits(character: Tekeonian, name: str, value: Any) -> None:
    if limits := field_named(name).limits:
        within(value, name, *limits(character))


def values(character: Tekeonian) -> dict[str, Value]:
    return {name: field.get(character) for name, field in FIELDS.items()} | character.skills
