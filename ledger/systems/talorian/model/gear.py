"""What a character can carry."""

from typing import ClassVar, Self

from msgspec import Struct, structs

from ledger.core.sheet import shown
from ledger.core.text import counted, listing
from ledger.mechanics.modifiers import modifier_text
from ledger.systems.talorian.model.damage_field import write_damage
from ledger.systems.talorian.model.track import LOCATIONS

GRAMS = 1000
STOWED, DROPPED = "stowed", "dropped"
MELEE, EXOTIC = "MELEE", "EX"
THROWING_SKILL = "Athletics"


def kilograms(grams: int) -> str:
    return f"{shown(grams / GRAMS)} kg"


class _Piece(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    gc=False,
    tag_field="kind",
):
    kind: ClassVar[str]
    when_new: ClassVar[dict[str, object]] = {"place": ""}
    """The fields that play changes, as they start."""

    name: str
    grams: int = 0
    place: str = ""
    """Empty for what is worn or to hand. Otherwise stowed or dropped."""
    cost: int | float = 0
    modifiers: dict[str, int] = {}

    @property
    def load(self) -> int:
        return 0 if self.place == DROPPED else self.grams

    def as_new(self) -> Self:
        return structs.replace(self, **self.when_new)

    def _details(self, *details: str) -> str:
        weight = kilograms(self.grams) if self.grams else ""
        return ", ".join(filter(None, (*details, modifier_text(self.modifiers), weight)))


class Weapon(_Piece, frozen=True, kw_only=True, tag="weapon"):
    kind = "weapon"
    when_new = {"place": "", "fired": 0, "jam": 0}

    type: str
    accuracy: int = 0
    concealability: str = ""
    availability: str = ""
    damage: str | None
    """None for a weapon that does none, such as a net."""
    ammunition: str = ""
    shots: int = 0
    """In a full load. With none, ammunition is not counted."""
    rate: int = 0
    rounds_a_shot: int = 0
    """For a weapon that fires less than once a round."""
    reliability: str = ""
    skill: str = ""
    range: int = 0
    scale: str = ""
    initiative: int = 0
    area: int = 0
    aggravated: bool = False
    muscle: bool = False
    unregistered: int = 0
    fired: int = 0
    jam: int = 0
    """Rounds of work until it fires again."""

    @property
    def melee(self) -> bool:
        shoots = self.range or self.shots or self.area or self.muscle
        return self.type == MELEE or (self.type == EXOTIC and not shoots)

    @property
    def left(self) -> int:
        return max(0, self.shots - self.fired)

    @property
    def code(self) -> str:
        damage = write_damage(self.damage, self.ammunition)
        rate = f"1/{self.rounds_a_shot}" if self.rounds_a_shot else self.rate
        first = (self.name, self.type, str(self.accuracy), self.concealability, self.availability)
        parts = (*first, damage, self.shots, rate, self.reliability)
        return " * ".join(str(part or "-") for part in parts)

    @property
    def status(self) -> str:
        shots = f"{self.left}/{self.shots} shots" if self.shots else ""
        jam = f"jammed for {counted(self.jam, 'round')}" if self.jam else ""
        return ", ".join(filter(None, (shots, jam, self.place)))

    @property
    def slowness(self) -> str:
        return f"a shot every {self.rounds_a_shot} rounds" if self.rounds_a_shot else ""

    @property
    def summary(self) -> str:
        return str(self).removeprefix(f"{self.name} * ")

    def __str__(self) -> str:
        details = self._details(
            self.skill,
            self.slowness,
            f"range {self.range} m" if self.range else "",
            f"area {self.area} m" if self.area else "",
            f"initiative {self.initiative:+}" if self.initiative else "",
            f"{self.scale} scale" if self.scale else "",
            "aggravated" if self.aggravated else "",
            "muscle-powered" if self.muscle else "",
        )
        return f"{self.code} ({details})"


class Armour(_Piece, frozen=True, kw_only=True, tag="armour"):
    kind = "armour"
    when_new = {"place": "", "holes": ()}

    sp: int
    covers: tuple[str, ...]
    scale: str = ""
    """Empty for the wearer's own."""
    holes: tuple[str, ...] = ()
    """A location for each point of SP that has been shot away."""

    def sp_at(self, location: str) -> int:
        return max(0, self.sp - self.holes.count(location)) if location in self.covers else 0

    @property
    def coverage(self) -> str:
        where = "all over" if len(self.covers) == len(LOCATIONS) else listing(self.covers)
        return self._details(where, f"{self.scale} scale" if self.scale else "")

    @property
    def status(self) -> str:
        holed = (f"{self.sp_at(part)} on the {part}" for part in self.covers if part in self.holes)
        return ", ".join(filter(None, (f"SP {self.sp}", *holed, self.place)))

    @property
    def summary(self) -> str:
        return f"SP {self.sp}, {self.coverage}"

    def __str__(self) -> str:
        return f"{self.name} ({self.summary})"


class Item(_Piece, frozen=True, kw_only=True, tag="item"):
    """Its weight is that of one."""

    kind = "item"

    count: int = 1
    humanity: str = ""
    """For cyberware, the dice or the number that each one costs."""

    @property
    def load(self) -> int:
        return self.count * super().load

    @property
    def status(self) -> str:
        return ", ".join(filter(None, (f"×{self.count}", self.place)))

    @property
    def summary(self) -> str:
        return self._details(f"costs {self.humanity} Humanity" if self.humanity else "")

    def __str__(self) -> str:
        name = f"{self.count} × {self.name}" if self.count > 1 else self.name
        each = " each" if self.count > 1 and self.grams else ""
        return f"{name} ({self._details()}{each})" if self._details() else name


Piece = Weapon | Armour | Item
