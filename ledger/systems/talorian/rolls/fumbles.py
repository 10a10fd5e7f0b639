"""The fumble tables."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from ledger.core.events import CharacterEvent, Highlight, Names
from ledger.core.params import one_of
from ledger.mechanics.arithmetic import add_to
from ledger.systems.talorian.model.catalogue import Trait
from ledger.systems.talorian.model.character import TalorianState, set_membership
from ledger.systems.talorian.model.kinds import KINDS, POWERS

HARMLESS = 4
"""On every table, a fumble die up to this is only a failure."""


class Penalty(NamedTuple):
    """A lasting penalty as a condition on the trait that was fumbled."""

    name: str
    modifier: int
    lasts: str = ""


class Mishap(NamedTuple):
    """One row of a fumble table."""

    upto: int
    """The highest face of the fumble die that gives this row."""
    text: str
    penalty: str = ""
    """What stays on the sheet until the GM clears it."""
    harm: str = ""
    """The arguments of the `wound` command that would apply it."""
    costs_a_level: bool = False
    condition: Penalty | None = None


_PLAIN = Mishap(HARMLESS, "a plain failure")

TABLES = {
    "combat": (
        _PLAIN,
        Mishap(5, "the weapon is dropped"),
        Mishap(
            6,
            "the weapon goes off or swings wild, and strikes a random location",
            harm="WHO DAMAGE",
        ),
        Mishap(7, "the weapon jams, or sticks in the ground"),
        Mishap(8, "a self-inflicted wound, at a random location", harm="{who} DAMAGE"),
        Mishap(10, "an ally is hit, if one is in reach", harm="ALLY DAMAGE"),
    ),
    "athletic": (
        _PLAIN,
        Mishap(7, "a bad slip, for 1 damage", harm="{who} 1 --direct --location WHERE"),
        Mishap(10, "a hard fall, for 1d6 damage", harm="{who} 1d6 --location WHERE"),
    ),
    "tech": (
        _PLAIN,
        Mishap(
            7,
            "the job is made worse",
            penalty="+5 difficulty on the job botched in entry {entry}",
            condition=Penalty("Botched job", -5),
        ),
        Mishap(10, "it is broken beyond repair"),
    ),
    "empathy": (
        _PLAIN,
        Mishap(
            6,
            "they turn cold for a few days",
            penalty="+6 social difficulty with the crowd of entry {entry}",
            condition=Penalty("Cold reception", -6, lasts="3d"),
        ),
        Mishap(
            10,
            "they turn bitterly hostile",
            penalty="+10 social difficulty with the crowd of entry {entry}",
            condition=Penalty("Hostile reception", -10),
        ),
    ),
    "int": (
        _PLAIN,
        Mishap(7, "a blunder that anyone with the skill can see"),
        Mishap(10, "a blunder that everyone can see"),
    ),
    "special": (
        _PLAIN,
        Mishap(9, "someone connected with the skill takes offence"),
        Mishap(10, "the skill itself suffers", costs_a_level=True),
    ),
    "supernatural": (
        _PLAIN,
        Mishap(9, "the power's own mishap applies"),
        Mishap(10, "the power runs badly out of control, as the GM sees fit"),
    ),
}
FUMBLE_TABLES = one_of("fumble table", TABLES)

_BY_STAT = {
    "REF": "athletic",
    "BODY": "athletic",
    "MA": "athletic",
    "TECH": "tech",
    "EMP": "empathy",
    "WILL": "empathy",
    "ATTR": "empathy",
    "INT": "int",
    "MAG": "supernatural",
}


def table_for(trait: Trait) -> str:
    """The name of the fumble table that a roll of this trait uses."""
    if trait.fumble:
        return trait.fumble
    if trait.kind in ("stat", "skill"):
        return _BY_STAT.get(trait.stat, "special")
    return "supernatural" if KINDS[trait.kind].heading == POWERS else "special"


class Fumble(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    table: str
    face: int
    """0 where a house rule makes every fumble a plain failure, with no die."""

    @property
    def mishap(self) -> Mishap:
        return next(row for row in TABLES[self.table] if self.face <= row.upto)

    @property
    def counts(self) -> bool:
        """Whether it goes down as a fumble. The low faces of a table are only failures."""
        return not self.face or self.face > HARMLESS

    def __str__(self) -> str:
        if not self.face:
            return "A fumble, with no further harm"
        return f"{self.face} on the {self.table} fumble table: {self.mishap.text}"


class PenaltyTaken(CharacterEvent, frozen=True, tag="talorian.penalty-taken"):
    penalty: str

    def apply(self, state: TalorianState) -> None:
        set_membership(state[self.who].penalties, self.penalty)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} now has {self.penalty}."


class LevelLost(CharacterEvent, frozen=True, tag="talorian.level-lost"):
    trait: str

    def apply(self, state: TalorianState) -> None:
        character = state[self.who]
        add_to(character.levels, self.trait, -min(1, character.level(self.trait)))
        set_membership(character.doubled, self.trait, present=False)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} loses a level of {self.trait}."

    def highlights(self) -> Iterable[Highlight]:
        yield Highlight("harm", self.who, f"loses a level of {self.trait}")
