"""The `item`, `armour`, `weapon` and `condition` commands."""

import shlex
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar, Self

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.grammar import words_of
from ledger.core.names import Index, new_name
from ledger.core.params import Param
from ledger.core.requests import (
    Command,
    Events,
    Report,
    Several,
    Usage,
    resolve_fields,
    typed_values,
)
from ledger.core.several import Everyone, with_all_ids
from ledger.core.sheet import shown
from ledger.core.values import pair, sum_money, whole, within
from ledger.mechanics.library.definitions import find_definition
from ledger.mechanics.library.gear import PROPOSE_TO_BUY, GiveGear, define_gear, gear_names
from ledger.mechanics.measures import measure
from ledger.mechanics.modifiers import INITIATIVE, modifier_words, modifiers_param, read_modifiers
from ledger.mechanics.timers import For, start_timer, timer_words
from ledger.systems.tekeonia.character import (
    ARMOUR,
    CONDITION,
    ITEM,
    WEAPON,
    Gear,
    Tekeonian,
    TekeoniaState,
)
from ledger.systems.tekeonia.gear import (
    MELEE,
    MODIFIABLE,
    DamageType,
    GearDropped,
    GearTaken,
    Mode,
    carried,
)
from ledger.systems.tekeonia.house_rules import carry
from ledger.systems.tekeonia.skills import find_trait, vocabulary
from ledger.systems.tekeonia.tables import HIGHEST

MOST_GEAR = 200

Modifiers = Annotated[tuple[str, ...], modifiers_param(vocabulary(MODIFIABLE))]
Weight = Annotated[str, Param("--weight", "What it adds to the load.", metavar="KG")]


def _modifiers(state: TekeoniaState, texts: Iterable[str]) -> dict[str, int]:
    modifiers = read_modifiers(texts, lambda name: find_trait(state, name, MODIFIABLE), HIGHEST)
    if INITIATIVE in modifiers:
        raise Refusal("Tekeonia has no roll for initiative. `fight order` says who goes first.")
    return modifiers


def _taken(character: Tekeonian, gear: Gear) -> GearTaken:
    """The event that gives a piece, spelled like any that it replaces."""
    held = Index(gear.kind, character.gear).exact(gear.name)
    if held and character.gear[held].kind != gear.kind:
        raise Refusal(
            f"{character.name} has the {character.gear[held].kind} {held}. Choose another name, "
            "or --remove that first."
        )
    within(len(character.gear) + (not held), "The number of things held", 0, MOST_GEAR)
    return GearTaken(character.id, structs.replace(gear, name=held or gear.name))


def _removed(command: "GiveEquipment | GiveCondition", character: Tekeonian) -> GearDropped:
    if typed_values(command, command.__struct_fields__).keys() - {"who", "name", "remove"}:
        raise Refusal("--remove takes only WHO and NAME. Leave out the rest.")
    kind = command.usage.words
    names = (gear.name for gear in carried(character, kind))
    index = Index(f"{kind} of {character.name}'s called", names)
    return GearDropped(character.id, index.find(command.name))


def _overloaded(state: TekeoniaState, ids: Iterable[str]) -> Report:
    return Report(
        lines=[
            f"{each.name} is overloaded: {shown(each.load)} kg, and can carry {carry(state, each)}."
            for each in map(state.__getitem__, ids)
            if each.load > carry(state, each)
        ]
    )


class GiveEquipment(GiveGear, frozen=True, kw_only=True):
    """The base of `item`, `armour` and `weapon`. A piece replaces any with the same name."""

    figures: ClassVar[tuple[str, ...]] = ("modifiers", "weight")

    weight: Weight = ""

    @classmethod
    def giving(cls, piece: Gear) -> Self:
        values: dict[str, Any] = structs.asdict(piece) | {
            "modifiers": modifier_words(piece.modifiers),
            "against": tuple(f"{kind}={n}" for kind, n in piece.against.items()),
            "weight": shown(piece.weight) if piece.weight else "",
        }
        figures = {name: values[name] for name in cls.figures}
        return cls(who=(), name=piece.name, cost=piece.cost or None, **figures)

    def _plain(self, state: TekeoniaState, modifiers: Iterable[str]) -> Gear:
        """A piece with what every kind has."""
        return Gear(
            new_name(self.name, "thing"),
            self.usage.words,
            measure(self.weight, "--weight", "kg")[0] if self.weight else 0,
            _modifiers(state, modifiers),
            cost=sum_money(self.cost or 0),
        )

    def described(self, state: TekeoniaState) -> Gear:
        raise NotImplementedError

    def carry_out(self, state: TekeoniaState, dice: Dice, character: Tekeonian) -> Events:
        yield _removed(self, character) if self.remove else _taken(character, self.described(state))

    def report(self, events: Sequence[Event], state: TekeoniaState) -> Report:
        return _overloaded(state, self.who)


class GiveItem(GiveEquipment, frozen=True, tag="tekeonia.item"):
    """Give an item. It can modify stats, skills, attacks, all rolls, and the most HP and CC."""

    usage = Usage(ITEM, "Combat", "item Rook Gauntlets STR=+1 --weight 2")
    figures = (*GiveEquipment.figures, "temporary")
    permits = (PROPOSE_TO_BUY,)

    name: Annotated[str, Param("NAME", names=gear_names(ITEM))]
    modifiers: Modifiers = ()
    temporary: Annotated[bool, Param("--temporary", "Its modifiers are temporary.")] = False

    def described(self, state: TekeoniaState) -> Gear:
        return structs.replace(self._plain(state, self.modifiers), temporary=self.temporary)


class GiveArmour(GiveEquipment, frozen=True, tag="tekeonia.armour"):
    """Give armour or a forcefield. All that a character wears adds up."""

    usage = Usage(ARMOUR, "Combat", "armour Rook Mail 3 --against electricity=-2")
    figures = (*GiveEquipment.figures, "protection", "against")
    permits = (PROPOSE_TO_BUY,)

    name: Annotated[str, Param("NAME", names=gear_names(ARMOUR))]
    protection: Annotated[int | None, Param("CON", low=-HIGHEST, high=HIGHEST)] = None
    modifiers: Modifiers = ()
    against: Annotated[
        tuple[str, ...],
        Param("--against", "Its CON against a type of damage.", metavar="TYPE=N", commas=True),
    ] = ()

    @property
    def complete(self) -> bool:
        return self.protection is not None or bool(self.against)

    def described(self, state: TekeoniaState) -> Gear:
        if not self.complete:
            raise Refusal(f"Armour needs its CON, as in: {self.usage.example}")
        against: dict[str, int] = {}
        for kind, protection in map(pair, self.against):
            if Index("damage type", against).exact(kind):
                raise Refusal(f"{kind} is given twice.")
            against[new_name(kind, "damage type")] = whole(protection, kind, -HIGHEST, HIGHEST)
        plain = self._plain(state, self.modifiers)
        return structs.replace(plain, protection=self.protection or 0, against=against)


class GiveWeapon(GiveEquipment, frozen=True, tag="tekeonia.weapon"):
    """Give a weapon, which is for melee unless --mode says otherwise.

    ATK adds to a melee attack or a slow shot. For a fast weapon it is the ammunition's.
    """

    usage = Usage(WEAPON, "Combat", "weapon Rook Carbine --mode fast --atk 6 --type heat")
    figures = (*GiveEquipment.figures, "mode", "atk", "acc", "damage_type")
    permits = (PROPOSE_TO_BUY,)

    name: Annotated[str, Param("NAME", names=gear_names(WEAPON))]
    modifiers: Modifiers = ()
    mode: Mode = MELEE
    atk: Annotated[int, Param("--atk", "Its ATK.", low=-HIGHEST, high=HIGHEST)] = 0
    acc: Annotated[int, Param("--acc", "What it adds to ACC.", low=-HIGHEST, high=HIGHEST)] = 0
    damage_type: DamageType = ""

    def described(self, state: TekeoniaState) -> Gear:
        if self.acc and self.mode == MELEE:
            raise Refusal("A melee attack does not roll ACC. Give --atk, or another --mode.")
        return structs.replace(
            self._plain(state, self.modifiers),
            mode=self.mode,
            atk=self.atk,
            acc=self.acc,
            damage_type=self.damage_type and new_name(self.damage_type, "damage type"),
        )


DefineItem = define_gear(GiveItem, "define item Gauntlets STR=+1 --weight 2 --cost 40")
DefineArmour = define_gear(GiveArmour, "define armour Mail 3 --weight 9 --cost 120")
DefineWeapon = define_gear(GiveWeapon, "define weapon Carbine --mode fast --atk 6 --cost 300")


class GiveCondition(Command, frozen=True, tag="tekeonia.condition"):
    """Put a condition on a character, with its modifiers, until it runs out or is removed."""

    usage = Usage(CONDITION, "Combat", "condition Rook Poisoned SPD=-2 --for 3r")

    who: Several
    name: Annotated[str, Param("NAME", names=gear_names(CONDITION))]
    remove: Annotated[bool, Param("--remove", "End it now.")] = False
    modifiers: Modifiers = ()
    lasting: Annotated[bool, Param("--lasting", "Its modifiers are not temporary.")] = False
    lasts: For = ""
    everyone: Everyone = False

    def resolve(self, state: TekeoniaState) -> Self:
        return resolve_fields(with_all_ids(self, state), state)

    def decide(self, state: TekeoniaState, dice: Dice) -> Events:
        for who in self.who:
            if self.remove:
                yield _removed(self, state[who])
                continue
            name, modifiers = new_name(self.name, "thing"), _modifiers(state, self.modifiers)
            taken = _taken(state[who], Gear(name, CONDITION, 0, modifiers, not self.lasting))
            yield taken
            yield from start_timer(who, taken.gear.name, self.lasts)

    def report(self, events: Sequence[Event], state: TekeoniaState) -> Report:
        return _overloaded(state, self.who)


_COMMANDS: dict[str, type[GiveEquipment]] = {ITEM: GiveItem, ARMOUR: GiveArmour, WEAPON: GiveWeapon}


def gear_line(state: TekeoniaState, character: Tekeonian, gear: Gear) -> str:
    """The command that gives this gear, without its WHO."""
    if gear.kind == CONDITION:
        lasting = () if gear.temporary else ("--lasting",)
        timer = timer_words(state, character, gear.name)
        return shlex.join((CONDITION, gear.name, *modifier_words(gear.modifiers), *lasting, *timer))
    in_library = find_definition(state, gear.kind, gear.name, exact=True) is not None
    command = structs.replace(_COMMANDS[gear.kind].giving(gear), as_is=in_library)
    return shlex.join((gear.kind, *words_of(command)))
