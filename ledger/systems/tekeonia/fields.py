"""Everything on a sheet that can be set outright, by `adjust` or by an as-is `new`."""

from collections.abc import Iterable

from ledger.core.errors import Refusal
from ledger.core.events import Names
from ledger.core.facts import Fact, IpMoved
from ledger.core.fiat import Fiat
from ledger.core.names import Index
from ledger.core.sheet import Value
from ledger.core.values import switch
from ledger.mechanics import trait_editing
from ledger.mechanics.arithmetic import set_count
from ledger.mechanics.measures import measure
from ledger.mechanics.trait_editing import Balance, SheetField, TraitEditor, attribute
from ledger.systems.tekeonia.character import Tekeonian, TekeoniaState
from ledger.systems.tekeonia.skills import find_species, find_trait, skill_named, species_named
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


class ExperienceAdjusted(Fiat, frozen=True, tag="tekeonia.experience-adjusted"):
    points: int

    def check(self, state: TekeoniaState) -> None:
        character = state[self.who]
        if character.experience + self.points < 0:
            raise Refusal(
                f"That takes {-self.points} experience, and {character.name} has "
                f"{character.experience}."
            )

    def apply(self, state: TekeoniaState) -> None:
        state[self.who].experience += self.points

    def tell(self, name: Names) -> str:
        return f"The GM adjusts {name(self.who)}'s experience by {self.points:+}."

    def facts(self) -> Iterable[Fact]:
        return (IpMoved(self.who, self.points, "adjustment"),)


def _count(counts: str, key: str, low: int = 0) -> SheetField[Tekeonian]:
    return SheetField(
        lambda character: getattr(character, counts).get(key, 0),
        lambda _, character, count: set_count(getattr(character, counts), key, count),
        limits=lambda _: (low, HIGHEST),
    )


def _stat(stat: str, low: int) -> SheetField[Tekeonian]:
    return _count("stats", stat, low)._replace(
        put=lambda _, character, value: character.stats.update({stat: value})
    )


def _maximum(pool: str) -> SheetField[Tekeonian]:
    def put(_: TekeoniaState, character: Tekeonian, points: int) -> None:
        character.maxima[pool] = points
        character.cap_pools()

    return SheetField(
        lambda character: character.maxima[pool], put, limits=lambda _: (1, LARGEST_POOL)
    )


def _pool(pool: str) -> SheetField[Tekeonian]:
    return SheetField(
        lambda character: character.pools[pool],
        lambda _, character, points: character.set_pool(pool, points),
        limits=lambda character: (-LARGEST_POOL, character.limit(pool)),
    )


def _read_species(state: TekeoniaState, _: str, text: str) -> str:
    return "" if text.lower() in ("", NO_SPECIES) else find_species(state, text)


FIELDS: dict[str, SheetField[Tekeonian]] = {
    SPECIES: attribute("species", _read_species),
    KIND: attribute("telepathy", lambda state, _, text: KIND_NAMES.resolve(state, text)),
    UNAWARE: attribute("unaware", lambda _, name, text: switch(text, name)),
    LEVEL: attribute("level", limits=(1, HIGHEST)),
    **{stat: _stat(stat, 1) for stat in BOUGHT},
    TEL: _stat(TEL, -HIGHEST),
    HEIGHT: attribute("height", lambda _, name, text: measure(text, name, "cm")[0]),
    WEIGHT: attribute("weight", lambda _, name, text: measure(text, name, "kg")[0]),
    **{name: _count("injuries", stat) for stat, name in INJURY.items()},
    **{name: _maximum(pool) for pool, name in MAXIMUM.items()},
    **{pool: _pool(pool) for pool in MAXIMUM},
    NERVES: SheetField(
        lambda character: NERVE_DAMAGE[character.nerve_damage],
        lambda _, character, grade: setattr(character, "nerve_damage", NERVE_DAMAGE.index(grade)),
        lambda _, __, text: Index("grade of nerve damage", NERVE_DAMAGE).find(text),
    ),
    FAINTED: attribute("fainted", lambda _, name, text: switch(text, name))._replace(
        put=lambda _, c, fainted: setattr(c, "fainted", fainted and c.dizzy)
    ),
}
TRAITS = (*FIELDS, EXPERIENCE)


def field_named(name: str) -> SheetField[Tekeonian]:
    """The field for a full name. Any name that is not in `FIELDS` is a skill's."""
    return FIELDS.get(name) or _count("skills", name)


def check_defined(state: TekeoniaState, name: str, value: Value | None) -> None:
    if name not in FIELDS:
        skill_named(state, name)
    elif name == SPECIES and value:
        species_named(state, str(value))


def check_limits(character: Tekeonian, name: str, value: Value) -> None:
    trait_editing.check_limits(field_named(name), character, name, value)


class Editor(TraitEditor[Tekeonian]):
    """Finds and edits the fixed fields, the skills, and experience."""

    def find(self, state: TekeoniaState, character: Tekeonian, typed: str, text: str) -> str:
        return find_trait(state, typed, TRAITS)

    def field(self, state: TekeoniaState, character: Tekeonian, name: str) -> SheetField[Tekeonian]:
        return field_named(name)

    def balance(self, name: str) -> Balance[Tekeonian] | None:
        if name != EXPERIENCE:
            return None
        return Balance(lambda c: c.experience, lambda c, n: ExperienceAdjusted(c.id, name, n))

    def check(
        self, state: TekeoniaState, character: Tekeonian, name: str, value: Value | None
    ) -> None:
        check_defined(state, name, value)


EDITOR = Editor(FIELDS)


def values(character: Tekeonian) -> dict[str, Value]:
    """The value of each field and skill, by name."""
    return {name: field.get(character) for name, field in FIELDS.items()} | character.skills
