"""Items, conditions, armour and weapons."""

import shlex
from collections.abc import Iterable, Sequence
from typing import Annotated

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Event, Names
from ledger.core.names import Index, name_key, new_name
from ledger.core.params import Param, one_of
from ledger.core.requests import Command, Events, Report, Several, Usage
from ledger.core.sheet import shown
from ledger.core.values import pair, whole, within
from ledger.mechanics.measures import measure
from ledger.systems.tekeonia.character import Gear, Tekeonian, TekeoniaState
from ledger.systems.tekeonia.house_rules import carry
from ledger.systems.tekeonia.skills import find_trait, pairs_of, skill_named
from ledger.systems.tekeonia.tables import CC, HIGHEST, HP, STATS

ITEM, CONDITION, ARMOUR, WEAPON = GEAR = ("item", "condition", "armour", "weapon")
MELEE, SLOW, FAST = MODES = ("melee", "slow", "fast")
MOST_GEAR = 200
MODIFIABLE = (*STATS, HP, CC)

Mode = Annotated[
    str, Param("--mode", "melee, slow or fast.", metavar="MODE", names=one_of("mode", MODES))
]
DamageType = Annotated[str, Param("--type", "The type of damage, such as heat.", metavar="TYPE")]
Modifiers = Annotated[tuple[str, ...], Param("TRAIT=+N", names=pairs_of(MODIFIABLE))]
Weight = Annotated[str, Param("--weight", "What it adds to the load.", metavar="KG")]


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


def describe(gear: Gear) -> str:
    details = [
        (f"protects {gear.protection}" if gear.kind == ARMOUR else ""),
        *(f"{protection} against {kind}" for kind, protection in gear.against.items()),
        gear.mode and f"{gear.mode}, ATK {gear.atk}",
        (f"ACC {gear.acc:+}" if gear.acc else ""),
        gear.damage_type,
        *(f"{trait} {change:+}" for trait, change in gear.modifiers.items()),
        ("temporary" if gear.temporary else ""),
        (f"{shown(gear.weight)} kg" if gear.weight else ""),
    ]
    return ", ".join(filter(None, details))


def as_command(gear: Gear) -> str:
    """The command that gives this gear, without its WHO."""
    words = [gear.kind, gear.name, *([str(gear.protection)] if gear.kind == ARMOUR else [])]
    words += [f"{trait}={change:+}" for trait, change in gear.modifiers.items()]
    for kind, protection in gear.against.items():
        words += ["--against", f"{kind}={protection}"]
    figures = (gear.mode, gear.atk, gear.acc, gear.damage_type, gear.weight)
    for option, value in zip(("mode", "atk", "acc", "type", "weight"), figures, strict=True):
        words += [f"--{option}", shown(value)] if value else []
    if gear.temporary != (gear.kind == CONDITION):
        words.append("--temporary" if gear.temporary else "--lasting")
    return shlex.join(words)


class GearTaken(CharacterEvent, frozen=True, tag="tekeonia.gear-taken"):
    """It takes the place of any gear with its name."""

    gear: Gear

    def check(self, state: TekeoniaState) -> None:
        for trait in self.gear.modifiers.keys() - MODIFIABLE:
            skill_named(state, trait)

    def apply(self, state: TekeoniaState) -> None:
        state[self.who].gear[self.gear.name] = self.gear
        state[self.who].cap_pools()

    def tell(self, name: Names) -> str:
        gear, details = self.gear, describe(self.gear)
        return f"{name(self.who)} has the {gear.kind} {gear.name}{details and f' ({details})'}."


class GearDropped(CharacterEvent, frozen=True, tag="tekeonia.gear-dropped"):
    name: str

    def check(self, state: TekeoniaState) -> None:
        if self.name not in state[self.who].gear:
            raise Refusal(f"{state.name(self.who)} does not have {self.name} at this point.")

    def apply(self, state: TekeoniaState) -> None:
        state[self.who].gear.pop(self.name, None)
        state[self.who].cap_pools()

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} no longer has {self.name}."


class Equip(Command, frozen=True):
    who: Several
    name: Annotated[str, Param("NAME")]
    remove: Annotated[bool, Param("--remove", "Take it away.")] = False

    def gear(self, state: TekeoniaState, name: str) -> Gear:
        raise NotImplementedError

    def decide(self, state: TekeoniaState, dice: Dice) -> Events:
        kind = self.usage.words
        if self.remove and self != type(self)(self.who, self.name, remove=True):
            raise Refusal("--remove takes only WHO and NAME. Leave out the rest.")
        for who in self.who:
            character = state[who]
            if self.remove:
                names = (gear.name for gear in carried(character, kind))
                index = Index(f"{kind} of {character.name}'s called", names)
                yield GearDropped(who, index.find(self.name))
                continue
            held = Index(kind, character.gear).exact(self.name)
            if held and character.gear[held].kind != kind:
                raise Refusal(
                    f"{character.name} has the {character.gear[held].kind} {held}. Choose another "
                    "name, or --remove that first."
                )
            within(len(character.gear) + (not held), "The number of things held", 0, MOST_GEAR)
            yield GearTaken(who, self.gear(state, held or new_name(self.name, "thing")))

    def report(self, events: Sequence[Event], state: TekeoniaState) -> Report:
        return Report(
            lines=[
                f"{each.name} is overloaded: {shown(each.load)} kg, "
                f"and can carry {carry(state, each)}."
                for each in map(state.__getitem__, self.who)
                if each.load > carry(state, each)
            ]
        )


def _weight(text: str) -> int | float:
    return measure(text, "--weight", "kg")[0] if text else 0


def _amounts(pairs: Iterable[tuple[str, str]]) -> dict[str, int]:
    amounts: dict[str, int] = {}
    for name, text in pairs:
        if Index("name", amounts).exact(name):
            raise Refusal(f"{name} is given twice.")
        amounts[name] = whole(text, name, -HIGHEST, HIGHEST)
    return amounts


def _modifiers(state: TekeoniaState, texts: Iterable[str]) -> dict[str, int]:
    return _amounts((find_trait(state, name, MODIFIABLE), n) for name, n in map(pair, texts))


class GiveItem(Equip, frozen=True, tag="tekeonia.item"):
    """Give an item. It can modify stats, skills, and the most HP and CC."""

    usage = Usage(ITEM, "Combat", "item Rook Gauntlets STR=+1 --weight 2")

    modifiers: Modifiers = ()
    temporary: Annotated[bool, Param("--temporary", "Its modifiers are temporary.")] = False
    weight: Weight = ""

    def gear(self, state: TekeoniaState, name: str) -> Gear:
        modifiers = _modifiers(state, self.modifiers)
        return Gear(name, ITEM, _weight(self.weight), modifiers, self.temporary)


class GiveCondition(Equip, frozen=True, tag="tekeonia.condition"):
    """Put a condition on a character, with its modifiers, until it is removed."""

    usage = Usage(CONDITION, "Combat", "condition Rook Poisoned SPD=-2")

    modifiers: Modifiers = ()
    lasting: Annotated[bool, Param("--lasting", "Its modifiers are not temporary.")] = False

    def gear(self, state: TekeoniaState, name: str) -> Gear:
        return Gear(name, CONDITION, 0, _modifiers(state, self.modifiers), not self.lasting)


class GiveArmour(Equip, frozen=True, tag="tekeonia.armour"):
    """Give armour or a forcefield. All that a character wears adds up."""

    usage = Usage(ARMOUR, "Combat", "armour Rook Mail 3 --against electricity=-2")

    protection: Annotated[int | None, Param("CON", low=-HIGHEST, high=HIGHEST)] = None
    modifiers: Modifiers = ()
    against: Annotated[
        tuple[str, ...],
        Param("--against", "Its CON against a type of damage.", metavar="TYPE=N", commas=True),
    ] = ()
    weight: Weight = ""

    def gear(self, state: TekeoniaState, name: str) -> Gear:
        if self.protection is None and not self.against:
            raise Refusal(f"Armour needs its CON, as in: {self.usage.example}")
        against = ((new_name(kind, "damage type"), n) for kind, n in map(pair, self.against))
        return Gear(
            name,
            ARMOUR,
            _weight(self.weight),
            _modifiers(state, self.modifiers),
            protection=self.protection or 0,
            against=_amounts(against),
        )


class GiveWeapon(Equip, frozen=True, tag="tekeonia.weapon"):
    """Give a weapon, which is for melee unless --mode says otherwise.

    ATK adds to a melee attack or a slow shot. For a fast weapon it is the ammunition's.
    """

    usage = Usage(WEAPON, "Combat", "weapon Rook Carbine --mode fast --atk 6 --type heat")

    mode: Mode = MELEE
    atk: Annotated[int, Param("--atk", "Its ATK.", low=-HIGHEST, high=HIGHEST)] = 0
    acc: Annotated[int, Param("--acc", "What it adds to ACC.", low=-HIGHEST, high=HIGHEST)] = 0
    damage_type: DamageType = ""
    weight: Weight = ""

    def gear(self, state: TekeoniaState, name: str) -> Gear:
        if self.acc and self.mode == MELEE:
            raise Refusal("A melee attack does not roll ACC. Give --atk, or another --mode.")
        return Gear(
            name,
            WEAPON,
            _weight(self.weight),
            mode=self.mode,
            atk=self.atk,
            acc=self.acc,
            damage_type=self.damage_type and new_name(self.damage_type, "damage type"),
        )
