"""Items, conditions, armour and weapons on a sheet."""

from typing import Annotated

from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Names
from ledger.core.names import name_key
from ledger.core.params import Param, one_of
from ledger.mechanics.modifiers import KINDS_OF_ROLL
from ledger.mechanics.timers import stop_timer
from ledger.systems.tekeonia.character import ARMOUR, Gear, Tekeonian, TekeoniaState
from ledger.systems.tekeonia.skills import skill_named
from ledger.systems.tekeonia.tables import CC, HP, STATS

MELEE, SLOW, FAST = MODES = ("melee", "slow", "fast")
MODIFIABLE = (*STATS, HP, CC)

Mode = Annotated[
    str, Param("--mode", "melee, slow or fast.", metavar="MODE", names=one_of("mode", MODES))
]
DamageType = Annotated[str, Param("--type", "The type of damage, such as heat.", metavar="TYPE")]


def carried(character: Tekeonian, kind: str) -> list[Gear]:
    return [gear for gear in character.gear.values() if gear.kind == kind]


def damage_types(character: Tekeonian) -> list[str]:
    """Those that some of the armour treats differently."""
    kinds = (kind for armour in character.gear.values() for kind in armour.against)
    return list({name_key(kind): kind for kind in kinds}.values())


def armour_against(character: Tekeonian, damage_type: str = "") -> int:
    wanted = name_key(damage_type)
    return sum(
        next((n for kind, n in each.against.items() if name_key(kind) == wanted), each.protection)
        for each in carried(character, ARMOUR)
    )


class GearTaken(CharacterEvent, frozen=True, tag="tekeonia.gear-taken"):
    """Gives a character a piece of gear or a condition, in place of any with the same name."""

    gear: Gear

    def check(self, state: TekeoniaState) -> None:
        for trait in self.gear.modifiers.keys() - {*MODIFIABLE, *KINDS_OF_ROLL}:
            skill_named(state, trait)

    def apply(self, state: TekeoniaState) -> None:
        stop_timer(state, self.who, self.gear.name)
        state[self.who].gear[self.gear.name] = self.gear
        state[self.who].cap_pools()

    def tell(self, name: Names) -> str:
        gear, details = self.gear, self.gear.summary
        return f"{name(self.who)} has the {gear.kind} {gear.name}{details and f' ({details})'}."


class GearDropped(CharacterEvent, frozen=True, tag="tekeonia.gear-dropped"):
    name: str

    def check(self, state: TekeoniaState) -> None:
        if self.name not in state[self.who].gear:
            raise Refusal(f"{state.name(self.who)} does not have {self.name} at this point.")

    def apply(self, state: TekeoniaState) -> None:
        stop_timer(state, self.who, self.name)
        state[self.who].gear.pop(self.name, None)
        state[self.who].cap_pools()

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} no longer has {self.name}."
