"""The `attack` command: who attacks whom and with what, and its report."""

from collections.abc import Sequence
from typing import Any, Self

from msgspec import structs

from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.requests import Command, Report, Usage, of_type
from ledger.core.seats import Permit
from ledger.mechanics.turns.attacks import (
    AsGroup,
    AttackCommand,
    EndsTurn,
    Pairing,
    split_attacks,
)
from ledger.mechanics.turns.line_up import WEAPON as ASSUMED_WEAPON
from ledger.mechanics.turns.line_up import line_up
from ledger.systems.tekeonia.attack_rules import ATTACK_ROLL, AttackMade, Declaration
from ledger.systems.tekeonia.character import (
    WEAPON,
    Tekeonian,
    TekeoniaState,
)
from ledger.systems.tekeonia.gear import (
    carried,
)
from ledger.systems.tekeonia.health import HpLost, pool_report
from ledger.systems.tekeonia.rolls import (
    CriticalRolled,
    RollMade,
    contest_data,
)


class Attack(Declaration, AttackCommand, frozen=True, tag="tekeonia.attack"):
    """Attack in melee, or with a slow or a fast ranged weapon. Damage is the winning margin.

    In a fight, WHO is whoever has the turn, and the target and weapon are as they last were.
    Several NPCs can attack at once, and share out a comma list of targets.

    The dice are the attacker's d20, the target's d20, and after a hit a d100 for a critical.
    A fast shot has two more d20s in place of the d100: its ammunition's, and the armour's.
    """

    usage = Usage("attack", "Combat", "attack Rook Ayla --mode melee --defence block")
    permits = (Permit("do", "target weapon unarmed mode mods next", on_turn=True),)

    group: AsGroup = False
    next: EndsTurn = False

    assumed: tuple[str, ...] = ()
    others: tuple[Pairing, ...] = ()
    left_out: tuple[str, ...] = ()

    @property
    def pairing(self) -> Pairing:
        return Pairing(self.who, self.target, self.weapon)

    def resolve(self, state: TekeoniaState) -> Self:
        if self.others:
            return super().resolve(state)
        targets = [name.strip() for name in self.target.split(",") if name.strip()]
        lined_up = line_up(state, self.who, targets, self.group)
        declared = Command.resolve(structs.replace(self, who="", target="", group=False), state)

        def complete(who: str, target: str) -> Pairing:
            return Pairing(who, target, declared.weapon or declared._usual_weapon(state, who))

        if lined_up.is_group:
            return declared.for_group(state, lined_up, complete)
        ((who, (target, *more)),) = lined_up.attacks
        if more:
            raise Refusal("An attack has one target. Attack each in turn.")
        pairing = complete(who, state.find(target).id)
        assumed = [*lined_up.assumed, *([ASSUMED_WEAPON] if pairing.weapon != self.weapon else [])]
        return structs.replace(declared.paired(pairing), assumed=(*self.assumed, *assumed))

    def _usual_weapon(self, state: TekeoniaState, who: str) -> str:
        return "" if self.unarmed else usual_weapon(state, state[who], self.mode)

    def paired(self, pairing: Pairing) -> Self:
        return structs.replace(self, who=pairing.who, target=pairing.target, weapon=pairing.weapon)

    def report(self, events: Sequence[Event], state: TekeoniaState) -> Report:
        attacks = split_attacks(events, _starts_an_attack)
        results = [_figures(attack, state) for attack in attacks]
        report = pool_report([event for attack in attacks for event in attack], state)
        report.data |= {**results[0], "results": results}
        return self.with_turn_details(report, events, state)


def usual_weapon(state: TekeoniaState, character: Tekeonian, mode: str = "") -> str:
    """In a fight, the weapon that a character last used, or else the only one."""
    fighter = state.world.fighter(character.id)
    fitting = [each.name for each in carried(character, WEAPON) if mode in ("", each.mode)]
    if fighter and fighter.weapon in fitting:
        return fighter.weapon
    return fitting[0] if fighter and len(fitting) == 1 else ""


def _starts_an_attack(event: Event) -> bool:
    return isinstance(event, RollMade) and event.trait == ATTACK_ROLL


def _figures(attack: Sequence[Event], state: TekeoniaState) -> dict[str, Any]:
    (made,) = of_type(AttackMade, attack)
    critical = any(roll.critical for roll in of_type(CriticalRolled, attack))
    hits = [
        {"damage": hit.points, "critical": critical, "halved": made.outcome == "graze"}
        for hit in of_type(HpLost, attack)
    ]
    figures = {"success": bool(hits), "outcome": made.outcome, "hits": hits}
    return {"character": state.name(made.attacker), **contest_data(attack), **figures}
