"""The `weapon` command."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Self

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.names import Index
from ledger.core.params import Param, suggesting
from ledger.core.requests import Events, Report, Usage
from ledger.core.seats import Permit
from ledger.core.values import is_whole, money_text, whole
from ledger.mechanics.library.gear import PROPOSE_TO_BUY, define_gear, gear_names
from ledger.mechanics.measures import metres
from ledger.systems.talorian.gear.codes import code_in_line, code_in_row, market, parse_code
from ledger.systems.talorian.gear.events import (
    GearGained,
    GearRevised,
    JamWorked,
    WeaponDrawn,
    WeaponFired,
    WeaponReloaded,
)
from ledger.systems.talorian.gear.handling import HandleGear, Scale, find_piece, moved
from ledger.systems.talorian.model.character import Talorian, TalorianState, acting
from ledger.systems.talorian.model.gear import Piece, Weapon
from ledger.systems.talorian.model.trait_names import TRAITS
from ledger.systems.talorian.model.traits import trait_named

WIDEST_AREA = 1_000_000

# The radius in metres. A Molotov cocktail's is for each litre.
AREAS = {
    "grenade": 5,
    "molotov": 2,
    "mine": 2,
    "shotgun-close": 1,
    "shotgun-medium": 2,
    "shotgun-long": 3,
    "minimissile": 1,
    "aircraft-missile": 2,
    "spacecraft-missile": 4,
    "destroyer-missile": 6,
    "capital-missile": 10,
    "small-flamethrower": 1,
    "flamethrower": 3,
}
_AREAS = Index("area", AREAS)
_NEEDS = "A new one needs a whole weapon code, or a name from the library."

Area = Annotated[
    str,
    Param(
        "--area",
        f"A blast's radius: metres, or {', '.join(AREAS)}. molotov=2 is two litres.",
        metavar="RADIUS",
        names=suggesting(lambda _: AREAS),
    ),
]
Skill = Annotated[str, Param("--skill", "The skill to use.", metavar="SKILL", names=TRAITS)]


def radius(area: str) -> int:
    """The metres that an --area stands for."""
    if is_whole(area):
        return whole(area, "An area's radius", 0, WIDEST_AREA)
    typed, equals, litres = area.partition("=")
    name = _AREAS.find(typed)
    if equals and name != "molotov":
        raise Refusal(f"Only molotov takes an amount. For another {name}, give the metres.")
    return AREAS[name] * whole(litres if equals else "1", "The litres", 1, 1000)


def check_skill(state: TalorianState, name: str) -> None:
    """Refuse a trait that nobody can fight with."""
    trait = trait_named(state, name)
    if trait.kind == "stat" or not trait.stat:
        raise Refusal(f"{name} is not a skill to fight with. Name one such as Melee or Archery.")


def to_hand(character: Talorian) -> list[Weapon]:
    """The weapons that the character has not dropped."""
    return [each for each in character.gear.values() if isinstance(each, Weapon) and not each.place]


def wielded(character: Talorian) -> Weapon | None:
    """The weapon last drawn or used, or else the only one."""
    weapons = to_hand(character)
    drawn = [weapon for weapon in weapons if weapon.name == character.in_hand] or weapons
    return drawn[0] if len(drawn) == 1 else None


class HandleWeapon(HandleGear, frozen=True, kw_only=True, tag="talorian.weapon"):
    """Arm characters from the library or a weapon code, or handle a weapon by its name.

    A code is "Name * Type * Accuracy * Concealability * Availability * Damage/Ammo * Shots *
    Rate of fire * Reliability", with - for a field that does not apply. The types are P, SMG,
    SHG, RIF, HVY, MELEE and EX.
    """

    usage = Usage(
        "weapon", "Combat", 'weapon Bork "Colt * P * 0 * J * C * 2d6+1/.45 * 7 * 2 * ST" --range 50'
    )
    actions = (*HandleGear.actions, "draw", "reload", "fire", "clear")
    figures = (
        *HandleGear.figures, "skill", "range", "scale", "initiative", "area", "aggravated",
        "muscle", "unregistered",
    )  # fmt: skip
    permits = (Permit("do", needs="reload"), Permit("do", needs="draw"), PROPOSE_TO_BUY)

    name: Annotated[str, Param("CODE|NAME", names=gear_names(Weapon.kind))]
    draw: Annotated[bool, Param("--draw", "Have it in hand, for initiative and `attack`.")] = False
    reload: Annotated[bool, Param("--reload", "Fill it.")] = False
    fire: Annotated[
        int, Param("--fire", "Use up shots without an attack.", metavar="SHOTS", low=1)
    ] = 0
    clear: Annotated[
        bool, Param("--clear", "Work on a jam: for a round in a fight, else until it is clear.")
    ] = False
    skill: Skill = ""
    range: Annotated[
        int | None, Param("--range", "In metres.", metavar="METRES", low=1, read=metres)
    ] = None
    scale: Scale = ""
    initiative: Annotated[
        int | None, Param("--initiative", "Its initiative modifier.", low=-100, high=100)
    ] = None
    area: Area = ""
    aggravated: Annotated[bool, Param("--aggravated", "Its damage is aggravated.")] = False
    muscle: Annotated[bool, Param("--muscle", "Body adds to its damage, as with a bow.")] = False
    unregistered: Annotated[
        int | None,
        Param("--unregistered", "It is 1 or 2 levels rarer, and so dearer.", low=0, high=2),
    ] = None

    def piece(self, character: Talorian) -> Weapon:
        return find_piece(character, Weapon, self.name, _NEEDS)

    @classmethod
    def giving(cls, piece: Piece) -> Self:
        assert isinstance(piece, Weapon)
        return structs.replace(super().giving(piece), name=piece.code, area=str(piece.area or ""))

    @classmethod
    def name_in(cls, line: str, cells: Mapping[str, str]) -> tuple[str, set[str]] | None:
        code = code_in_line(line)
        return (code, set()) if code else code_in_row(cells)

    @property
    def complete(self) -> bool:
        return "*" in self.name

    def stated(self, state: TalorianState) -> dict[str, Any]:
        if self.skill:
            check_skill(state, self.skill)
        return super().stated(state) | ({"area": radius(self.area)} if self.area else {})

    def described(self, state: TalorianState) -> Weapon:
        weapon = structs.replace(parse_code(self.name), **self.stated(state))
        if not weapon.skill:
            raise Refusal(
                "An exotic weapon has no skill by its type. Name one with --skill or, in a table, "
                "under the heading Skill."
            )
        return weapon

    def usual_price(self, state: TalorianState) -> int | float:
        """The least that one of its availability costs."""
        return market(self.described(state))[1]

    def describe(self, state: TalorianState, dice: Dice, character: Talorian) -> Events:
        if self.complete:
            yield GearGained(character.id, self.described(state))
        else:
            yield self.revised(character, self.piece(character), self.stated(state))

    def act(self, state: TalorianState, character: Talorian) -> Events:
        if not (self.draw or self.reload or self.fire or self.clear):
            yield from super().act(state, character)
            return
        weapon, who = self.piece(character), character.id
        if not self.fire:
            acting(state, who)
        its = f"{character.name}'s {weapon.name}"
        if weapon.place and not self.fire:
            yield moved(character, weapon, "")
        if self.draw:
            yield WeaponDrawn(who, weapon.name)
        elif self.clear:
            if not weapon.jam:
                raise Refusal(f"{its} is not jammed.")
            yield JamWorked(who, weapon.name, 1 if state.world.fighter(who) else weapon.jam)
        elif not weapon.shots:
            raise Refusal(f"{its} counts no shots, since its code gives none.")
        elif self.fire:
            yield WeaponFired(who, weapon.name, self.fire)
        elif weapon.fired:
            yield WeaponReloaded(who, weapon.name)
        else:
            raise Refusal(f"{its} is full, with {weapon.shots} shots.")

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        report, last = super().report(events, state), events[-1]
        if isinstance(last, GearGained | GearRevised) and isinstance(last.piece, Weapon):
            word, low, high = market(last.piece)
            if low and not self.give:
                price = " to ".join(map(money_text, dict.fromkeys((low, high))))
                report.lines.append(f"It costs {price}{f' ({word} availability)' if word else ''}.")
        elif self.clear or self.reload or self.fire:
            for character in map(state.__getitem__, self.who):
                weapon = self.piece(character)
                report.lines.append(f"{weapon.name}: {weapon.status or 'ready'}.")
        return report


DefineWeapon = define_gear(
    HandleWeapon,
    'define weapon "Colt * P * 0 * J * C * 2d6+1/.45 * 7 * 2 * ST" --range 50 --cost 60',
)
