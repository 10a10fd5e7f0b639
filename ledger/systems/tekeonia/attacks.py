"""The `attack` command: who attacks whom and with what, and its report."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Self

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.requests import Command, Events, Report, Usage, of_type
from ledger.core.seats import Permit
from ledger.mechanics.turns.attacks import (
    AsGroup,
    EndsTurn,
    Pairing,
    attack_alone,
    attack_together,
    before_the_next_turn,
    those_able,
    with_the_turn,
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


class Attack(Declaration, frozen=True, tag="tekeonia.attack"):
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

    # `resolve` fills these in, so they are stored and never typed.
    assumed: tuple[str, ...] = ()
    others: tuple[Pairing, ...] = ()
    """In a group's attack, those who attack after `who`."""
    left_out: tuple[str, ...] = ()
    """The members of the group who could not attack."""

    @property
    def pairings(self) -> tuple[Pairing, ...]:
        return Pairing(self.who, self.target, self.weapon), *self.others

    def actors(self, state: TekeoniaState) -> Sequence[str]:
        return [each.who for each in self.pairings]

    def named(self) -> list[str]:
        return [who for each in self.pairings for who in (each.who, each.target)]

    def resolve(self, state: TekeoniaState) -> Self:
        if self.others:
            return super().resolve(state)
        targets = [name.strip() for name in self.target.split(",") if name.strip()]
        lined_up = line_up(state, self.who, targets, self.group)
        declared = Command.resolve(structs.replace(self, who="", target="", group=False), state)

        def complete(who: str, target: str) -> Pairing:
            return Pairing(who, target, declared.weapon or declared._usual_weapon(state, who))

        if lined_up.is_group:
            (first, *others), left_out = those_able(state, lined_up, complete, declared._strike)
            return structs.replace(declared._paired(first), others=tuple(others), left_out=left_out)
        ((who, (target, *more)),) = lined_up.attacks
        if more:
            raise Refusal("An attack has one target. Attack each in turn.")
        pairing = complete(who, state.find(target).id)
        assumed = [*lined_up.assumed, *([ASSUMED_WEAPON] if pairing.weapon != self.weapon else [])]
        return structs.replace(declared._paired(pairing), assumed=(*self.assumed, *assumed))

    def _usual_weapon(self, state: TekeoniaState, who: str) -> str:
        return "" if self.unarmed else usual_weapon(state, state[who], self.mode)

    def _paired(self, pairing: Pairing) -> Self:
        return structs.replace(self, who=pairing.who, target=pairing.target, weapon=pairing.weapon)

    def _strike(self, state: TekeoniaState, dice: Dice, pairing: Pairing) -> Events:
        return self._paired(pairing).play(state, dice)

    def decide(self, state: TekeoniaState, dice: Dice) -> Events:
        if self.others or self.left_out:
            return attack_together(
                state, dice, self.pairings, self._strike, self.left_out, ends_turn=self.next
            )
        return attack_alone(state, dice, self.who, self.play(state, dice), ends_turn=self.next)

    def report(self, events: Sequence[Event], state: TekeoniaState) -> Report:
        fought = before_the_next_turn(events)
        starts = [n for n, event in enumerate(fought) if _starts_an_attack(event)]
        results = [_figures(fought[a:b], state) for a, b in pairwise((*starts, len(fought)))]
        report = pool_report(fought, state)
        report.data |= {**results[0], "results": results}
        return with_the_turn(report, self, events, state)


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
