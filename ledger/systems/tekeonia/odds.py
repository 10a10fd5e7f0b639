"""The odds of Tekeonia's rolls, attacks and telepathy."""

from collections.abc import Sequence
from typing import Any

from ledger.core.events import Event
from ledger.core.odds import question
from ledger.core.requests import Usage, of_type
from ledger.mechanics.arithmetic import Term, working
from ledger.systems.tekeonia import tables
from ledger.systems.tekeonia.attacks import Attack
from ledger.systems.tekeonia.character import Tekeonian, TekeoniaState
from ledger.systems.tekeonia.fainting import FaintingRolled, Save
from ledger.systems.tekeonia.health import HpLost, Wound
from ledger.systems.tekeonia.roll_commands import Oppose, Roll
from ledger.systems.tekeonia.rolls import CriticalRolled, RollMade
from ledger.systems.tekeonia.telepathy import TelepathyUsed, UseTelepathy
from ledger.systems.tekeonia.vitals import pool_line

Reading = dict[str, int]


def _harm(victim: Tekeonian, events: Sequence[Event]) -> Reading:
    health = victim.health
    return {
        "unconscious": health == tables.UNCONSCIOUS,
        "coma": health == tables.COMA,
        "lost": health == tables.LOST,
        "death": not victim.alive,
        "damage": sum(loss.points for loss in of_type(HpLost, events)),
    }


def _critical(events: Sequence[Event]) -> Reading:
    return {"critical": any(roll.critical for roll in of_type(CriticalRolled, events))}


def _roll(command: Roll, events: Sequence[Event], state: TekeoniaState) -> Reading:
    (roll,) = of_type(RollMade, events)
    if roll.margin is None:
        return {"total": roll.total}
    return {"success": bool(roll.success), "margin": roll.margin}


def _oppose(command: Oppose, events: Sequence[Event], state: TekeoniaState) -> Reading:
    first, second = of_type(RollMade, events)
    return {"success": bool(first.success), "margin": first.total - second.total}


def _attack(command: Attack, events: Sequence[Event], state: TekeoniaState) -> Reading:
    success = bool(of_type(HpLost, events))
    return {"success": success} | _critical(events) | _harm(state[command.target], events)


def _telepathy(command: UseTelepathy, events: Sequence[Event], state: TekeoniaState) -> Reading:
    strength = of_type(TelepathyUsed, events)[0].strength
    reading: Reading = {"success": strength > 0}
    if command.target:
        reading |= {"half": 0 < strength < 1, "double": strength > 1} | _critical(events)
    return reading | _harm(state[command.target], events) if command.damage else reading


def _wound(command: Wound, events: Sequence[Event], state: TekeoniaState) -> Reading:
    return _harm(state[command.who[0]], events)


def _save(command: Save, events: Sequence[Event], state: TekeoniaState) -> Reading:
    return {"success": not of_type(FaintingRolled, events)[0].faints}


class Odds(question.Odds, frozen=True):
    """Give the exact chances of a roll, oppose, attack, telepathy, wound or save.

    Type the command as you would play it. Nothing is rolled, spent or recorded.
    """

    usage = Usage("odds", "Play", "odds roll Ayla Hide --vs 15")
    readers = {
        Roll: _roll,
        Oppose: _oppose,
        Attack: _attack,
        UseTelepathy: _telepathy,
        Wound: _wound,
        Save: _save,
    }
    chances = {
        "success": "Success",
        "half": "Half strength",
        "double": "Double strength",
        "critical": "Critical",
        "unconscious": "Unconscious",
        "coma": "In a coma",
        "lost": "Lost",
        "death": "Dead",
    }
    amounts = {"total": "Total", "margin": "Margin", "damage": "HP lost"}

    def check(self, state: TekeoniaState, command: Any) -> None:
        if isinstance(command, Attack):
            command.check_for_odds()

    def heading(self, state: TekeoniaState, command: Any, events: Sequence[Event]) -> list[str]:
        lines = [
            f"{state.name(roll.who)} rolls {_sum(roll.terms)}"
            + (f" against DC {roll.dc}" if roll.dc is not None else "")
            + "."
            # A fast shot's second contest is not in every play.
            for roll in of_type(RollMade, events)[:2]
        ]
        if isinstance(command, Wound):
            lines.append(pool_line(state[command.who[0]], tables.HP))
        elif isinstance(command, Attack) or (isinstance(command, UseTelepathy) and command.damage):
            lines.append(pool_line(state[command.target], tables.HP))
        return lines


def _sum(terms: Sequence[Term]) -> str:
    return f"{working(terms)} + d20" if terms else "d20"
