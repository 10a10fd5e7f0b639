"""Moving a fight on."""

from collections.abc import Sequence
from typing import Self

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.requests import Command, Events, Report, Several, Usage, Who, of_type
from ledger.core.seats import Permit
from ledger.core.state import AnyState
from ledger.mechanics.timers import run_out
from ledger.mechanics.turns.events import TurnOrderSet, TurnsOrdered
from ledger.mechanics.turns.model import check_fighting, current_fight
from ledger.mechanics.turns.naming import with_copies
from ledger.mechanics.turns.system import board, fighting_system

NOBODYS_TURN = "It is nobody's turn. `next` starts a round."


def begin_round(state: AnyState) -> Events:
    """The start of a round, up to the point at which the game orders its turns."""
    yield fighting_system(state).fight_events.round_begun(current_fight(state).round + 1)
    yield from run_out(state)


def next_turn(state: AnyState, dice: Dice) -> Events:
    """End the present turn. After the last, a new round begins."""
    system = fighting_system(state)
    if who := _next_up(state):
        yield system.fight_events.turn_begun(who, after=current_fight(state).acting)
    else:
        yield from begin_round(state)
        yield from system.new_round(state, dice)


def first_turn_lines(events: Sequence[Event], state: AnyState) -> list[str]:
    """Who starts a new round. Its events say only what the order is."""
    who = current_fight(state).acting if of_type(TurnsOrdered, events) else ""
    return [f"It is {state.name(who)}'s turn."] if who else []


def _next_up(state: AnyState) -> str | None:
    can_act, waiting = fighting_system(state).can_act, current_fight(state).turns[1:]
    return next((turn.who for turn in waiting if can_act(state[turn.who])), None)


def _check_can_act(state: AnyState, who: str) -> None:
    if not fighting_system(state).can_act(state[who]):
        facts = ", ".join(fighting_system(state).fighter_facts(state, state[who]))
        raise Refusal(f"{state.name(who)} cannot act ({facts}). `next` moves on.")


class MoveOn(Command, frozen=True):
    """A command that changes whose turn it is, and then shows the board."""

    shows_fight = True

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        return board(state)


class NextTurn(MoveOn, frozen=True, tag="ledger.fight-next"):
    """Move on to the next turn or, after the last, to a new round, and show the board."""

    usage = Usage("fight next", "Combat", "fight next")
    permits = (Permit("do", on_turn=True),)

    def decide(self, state: AnyState, dice: Dice) -> Events:
        return next_turn(state, dice)


class Next(NextTurn, frozen=True, tag="ledger.next"):
    """Move on to the next turn or, after the last, to a new round."""

    usage = Usage("next", "Combat", "next")
    permits = (Permit("do", on_turn=True),)

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        return Report(board(state).data, first_turn_lines(events, state))


class NextRound(MoveOn, frozen=True, tag="ledger.fight-round"):
    """Start a new round at once."""

    usage = Usage("fight round", "Combat", "fight round")

    def decide(self, state: AnyState, dice: Dice) -> Events:
        yield from begin_round(state)
        yield from fighting_system(state).new_round(state, dice)


class SetTurnOrder(MoveOn, frozen=True, tag="ledger.fight-order"):
    """Put fighters first, in this order. It holds for the turns that are left, and from then on."""

    usage = Usage("fight order", "Combat", "fight order Rook,Guard,Ayla")

    who: Several

    def resolve(self, state: AnyState) -> Self:
        return Command.resolve(structs.replace(self, who=with_copies(state, self.who)), state)

    def decide(self, state: AnyState, dice: Dice) -> Events:
        check_fighting(state, self.who)
        if self.who:
            yield TurnOrderSet(self.who)


class HoldAction(MoveOn, frozen=True, tag="ledger.fight-hold"):
    """Hold the present action until `fight act`, or the end of the round."""

    usage = Usage("fight hold", "Combat", "fight hold")
    permits = (Permit("do", on_turn=True),)

    def decide(self, state: AnyState, dice: Dice) -> Events:
        holder, following = current_fight(state).acting, _next_up(state)
        if not holder:
            raise Refusal(NOBODYS_TURN)
        _check_can_act(state, holder)
        if following is None:
            raise Refusal(f"{state.name(holder)} is the last to act. `next` ends the round.")
        yield fighting_system(state).fight_events.turn_held(holder)
        yield fighting_system(state).fight_events.turn_begun(following, after=holder)


class TakeAction(MoveOn, frozen=True, tag="ledger.fight-act"):
    """Take a held action now. `next` then goes back to the turn that it broke into."""

    usage = Usage("fight act", "Combat", "fight act Bork")
    permits = (Permit("do"),)

    who: Who

    def decide(self, state: AnyState, dice: Dice) -> Events:
        if not any(turn.who == self.who and turn.held for turn in current_fight(state).turns[1:]):
            raise Refusal(
                f"{state.name(self.who)} has no held action waiting. `fight hold` holds one."
            )
        _check_can_act(state, self.who)
        yield fighting_system(state).fight_events.turn_seized(self.who)
