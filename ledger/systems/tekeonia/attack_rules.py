"""The five forms of attack: melee and slow shots, each dodged or blocked, and fast shots."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event, Highlight, Names
from ledger.core.names import Index
from ledger.core.params import CHARACTERS, Param, one_of, suggesting
from ledger.core.requests import Command, Events
from ledger.core.text import listing
from ledger.mechanics.arithmetic import Term, total, working
from ledger.mechanics.contests import Mods, TheirMods, mod_terms
from ledger.mechanics.modifiers import ATTACKS
from ledger.mechanics.turns.attacks import (
    Attacker,
)
from ledger.systems.tekeonia.character import (
    WEAPON,
    Gear,
    Tekeonian,
    TekeoniaState,
    acting,
    opponent,
)
from ledger.systems.tekeonia.gear import (
    FAST,
    MELEE,
    DamageType,
    Mode,
    armour_against,
    carried,
    damage_types,
)
from ledger.systems.tekeonia.health import HpLost, hurt
from ledger.systems.tekeonia.rolls import (
    contest,
    plain_d20,
    roll_critical,
    roll_d20,
    stat_terms,
)
from ledger.systems.tekeonia.tables import HIGHEST

ATTACK_ROLL = "Attack"
DEFENCES = {"dodge": "SPD", "block": "CON"}
OUTCOMES = {
    "hit": "hits",
    "graze": "grazes, for half damage",
    "miss": "misses",
    "block": "is blocked",
    "stopped": "hits, but does not get through",
}

_WEAPONS = suggesting(
    lambda state: [weapon.name for each in state.party() for weapon in carried(each, WEAPON)],
)


class AttackMade(Event, frozen=True, tag="tekeonia.attack-made"):
    attacker: str
    target: str
    mode: str
    outcome: str
    weapon: str = ""

    def apply(self, state: TekeoniaState) -> None:
        if fighter := state.world.fighter(self.attacker):
            fighter.target, fighter.weapon = self.target, self.weapon or fighter.weapon
        if state.world.fight:
            state.world.fight.count_attack(self.attacker)

    def tell(self, name: Names) -> str:
        verb = "attacks" if self.mode == MELEE else "shoots at"
        weapon = self.weapon and f" with {self.weapon}"
        outcome = OUTCOMES[self.outcome]
        return f"{name(self.attacker)} {verb} {name(self.target)}{weapon} and {outcome}."

    def glimpse(self, name: Names) -> str:
        return structs.replace(self, weapon="").tell(name)

    def involves(self) -> tuple[str, ...]:
        return self.attacker, self.target

    def highlights(self) -> Iterable[Highlight]:
        yield Highlight("attack", self.attacker)


class Declaration(Command, frozen=True):
    """What is declared before one attack's dice, and how that attack goes."""

    who: Attacker
    target: Annotated[str, Param("TARGET", names=CHARACTERS, assumed=True)]
    weapon: Annotated[
        str,
        Param(
            "--weapon", "The weapon, if the attacker has several.", metavar="NAME", names=_WEAPONS
        ),
    ] = ""
    unarmed: Annotated[bool, Param("--unarmed", "Use no weapon from the sheet.")] = False
    mode: Mode = ""
    defence: Annotated[
        str,
        Param(
            "--defence",
            "dodge (the default) or block.",
            metavar="HOW",
            names=one_of("defence", DEFENCES),
        ),
    ] = "dodge"
    atk: Annotated[
        int | None,
        Param("--atk", "The weapon's or ammunition's ATK, this once.", low=-HIGHEST, high=HIGHEST),
    ] = None
    damage_type: DamageType = ""
    mods: Mods = ()
    their_mods: TheirMods = ()

    def play(self, state: TekeoniaState, dice: Dice) -> Events:
        attacker = acting(state, self.who, bodily=True)
        target, weapon = opponent(state, attacker, self.target), self._weapon(attacker)
        fast, blocking = weapon.mode == FAST, self.defence == "block"
        if fast and blocking:
            raise Refusal("A fast shot cannot be blocked. Leave out --defence.")
        armour = _armour(target, weapon.damage_type)
        attack = stat_terms(attacker, "STR" if weapon.mode == MELEE else "ACC")
        attack += attacker.lasting_terms(ATTACKS)
        if bonus := weapon.acc + (0 if fast else weapon.atk):
            attack.append(Term(weapon.name or "weapon", bonus))
        attack += mod_terms(state, self.mods)
        defence = stat_terms(target, DEFENCES[self.defence]) if target.mobile else []
        defence += [*([] if fast else armour), *mod_terms(state, self.their_mods)]
        reaction = self.defence.title() if target.mobile else "Helpless"

        first = roll_d20(dice, attacker, ATTACK_ROLL, attack)
        second = roll_d20(dice, target, reaction, defence, "defence roll")
        margin = first.total - second.total
        conceal = not fast and reveals_damage(margin, target)
        yield from contest(first, second, conceal=conceal, tie_wins=fast)
        if fast and margin >= 0:
            yield from self._pierce(dice, attacker, target, weapon, armour, halved=not margin)
        elif margin > 0:
            yield self._made(weapon, "hit")
            critical = roll_critical(dice, attacker, "ACC")
            yield critical
            extra = attacker.level if critical.critical else 0
            yield from hurt(target, margin_damage(target, margin, extra))
        else:
            yield self._made(weapon, "block" if blocking and target.mobile else "miss")

    def _pierce(
        self,
        dice: Dice,
        attacker: Tekeonian,
        target: Tekeonian,
        weapon: Gear,
        armour: list[Term],
        *,
        halved: bool,
    ) -> Events:
        """A fast shot's second contest: its ammunition against the armour."""
        shot = plain_d20(dice, attacker, "Damage", [Term("ATK", weapon.atk)], "damage roll")
        plate = plain_d20(dice, target, "Armour", armour, "armour roll")
        margin = shot.total - plate.total
        yield from contest(shot, plate, conceal=reveals_damage(margin, target))
        yield self._made(weapon, "stopped" if margin <= 0 else "graze" if halved else "hit")
        if margin > 0 and halved:
            yield from hurt(target, HpLost(target.id, margin // 2, f"margin {margin}, halved"))
        elif margin > 0:
            yield from hurt(target, margin_damage(target, margin, 0))

    def _made(self, weapon: Gear, outcome: str) -> AttackMade:
        return AttackMade(self.who, self.target, weapon.mode, outcome, weapon.name)

    def _weapon(self, attacker: Tekeonian) -> Gear:
        """The weapon meant, with whatever this command says in place of its own figures."""
        weapon = self._from_the_sheet(attacker) or Gear("", WEAPON, mode=self.mode or MELEE)
        if self.mode not in ("", weapon.mode):
            raise Refusal(f"{weapon.name} is a {weapon.mode} weapon. Leave out --mode.")
        if weapon.mode == FAST and not weapon.name and self.atk is None:
            raise Refusal("A fast shot needs its ammunition's ATK. Give --atk, or add a `weapon`.")
        return structs.replace(
            weapon,
            atk=weapon.atk if self.atk is None else self.atk,
            damage_type=self.damage_type or weapon.damage_type,
        )

    def _from_the_sheet(self, attacker: Tekeonian) -> Gear | None:
        weapons = {weapon.name: weapon for weapon in carried(attacker, WEAPON)}
        if self.weapon and self.unarmed:
            raise Refusal("Give --weapon or --unarmed, but not both.")
        if self.weapon:
            index = Index(f"weapon of {attacker.name}'s called", weapons)
            return weapons[index.find(self.weapon, "`campaign weapon` adds one.")]
        fitting = [name for name, weapon in weapons.items() if self.mode in ("", weapon.mode)]
        if self.unarmed or not fitting:
            return None
        if len(fitting) > 1:
            raise Refusal(f"{attacker.name} has {listing(fitting)}. Give --weapon, or --unarmed.")
        return weapons[fitting[0]]


def _armour(target: Tekeonian, damage_type: str) -> list[Term]:
    known = Index("damage type", damage_types(target)).match(damage_type) or ""
    protection = armour_against(target, known)
    label = f"armour against {known}" if known else "armour"
    return [Term(label, protection)] if protection or known else []


def reveals_damage(margin: int, target: Tekeonian) -> bool:
    """Whether players could work out a player character's damage from the two rolls."""
    return margin > 0 and not target.npc


def margin_damage(target: Tekeonian, margin: int, critical: int) -> HpLost:
    """The HP lost to a winning margin, and to the attacker's level after a critical."""
    terms = [Term("margin", margin), *([Term("LVL", critical)] if critical else [])]
    return HpLost(target.id, total(terms), working(terms))
