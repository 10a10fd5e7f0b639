"""Moving a fight on."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.requests import Command, Events, Report, Several, Usage, Who
from ledger.core.values import pair, whole
from ledger.mechanics.contests import LARGEST_MODIFIER
from ledger.systems.talorian.combat.board import board
from ledger.systems.talorian.combat.fight_events import TurnBegun, TurnHeld, TurnSeized, the_fight
from ledger.systems.talorian.combat.initiative import new_round
from ledger.systems.talorian.combat.naming import each_with, fighters_named, with_copies
from ledger.systems.talorian.combat.roster import check_fighting
from ledger.systems.talorian.model.ailments import grip_on
from ledger.systems.talorian.model.character import TalorianState, acting
from ledger.systems.talorian.wounds.positions import Floored, Gripped


def _by_fighter(texts: Sequence[str], what: str, low: int) -> dict[str, int]:
    amounts: dict[str, int] = {}
    for who, number in map(pair, texts):
        amounts[who] = amounts.get(who, 0) + whole(number, what, low, LARGEST_MODIFIER)
    return amounts


def _next_up(state: TalorianState) -> str | None:
    return next((turn.who for turn in the_fight(state).turns[1:] if state[turn.who].able), None)


class MoveOn(Command, frozen=True):
    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        return board(state)


class NextTurn(MoveOn, frozen=True, tag="talorian.fight-next"):
    """Move on to the next turn or, after the last, to a new round."""

    usage = Usage("fight next", "Combat", "fight next")

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        if who := _next_up(state):
            yield TurnBegun(who, after=the_fight(state).turns[0].who)
        else:
            yield from new_round(state, dice)


class NextRound(MoveOn, frozen=True, tag="talorian.fight-round"):
    """Start a new round at once: the dying save, and then everyone rolls initiative.

    The dice go in the order of joining, with one for a group.
    """

    usage = Usage("fight round", "Combat", "fight round --snapshot Bork")

    snapshot: Annotated[
        tuple[str, ...], fighters_named("--snapshot", "+3 to initiative, and -3 to attack.")
    ] = ()
    mods: Annotated[tuple[str, ...], each_with("--mod", "Add to a fighter's initiative.")] = ()
    luck: Annotated[tuple[str, ...], each_with("--luck", "Luck to spend on it, at +2 each.")] = ()

    def resolve(self, state: TalorianState) -> Self:
        named = structs.replace(self, snapshot=with_copies(state, self.snapshot))
        return Command.resolve(named, state)

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        mods = _by_fighter(self.mods, "A modifier", -LARGEST_MODIFIER)
        luck = _by_fighter(self.luck, "The Luck spent", 1)
        check_fighting(state, (*self.snapshot, *mods, *luck))
        yield from new_round(state, dice, self.snapshot, mods, luck)


class HoldAction(MoveOn, frozen=True, tag="talorian.fight-hold"):
    """Hold the present action until `fight act`, or the end of the round."""

    usage = Usage("fight hold", "Combat", "fight hold")

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        turns, following = the_fight(state).turns, _next_up(state)
        if not turns:
            raise Refusal("It is nobody's turn. `fight next` rolls initiative.")
        holder = acting(state, turns[0].who)
        if following is None:
            raise Refusal(f"{holder.name} is the last to act. `fight next` ends the round.")
        yield TurnHeld(holder.id)
        yield TurnBegun(following, after=holder.id)


class TakeAction(MoveOn, frozen=True, tag="talorian.fight-act"):
    """Take a held action now. `fight next` then goes back to the turn that it broke into."""

    usage = Usage("fight act", "Combat", "fight act Bork")

    who: Who

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        character = acting(state, self.who)
        if not any(turn.who == self.who and turn.held for turn in the_fight(state).turns[1:]):
            raise Refusal(f"{character.name} has no held action waiting. `fight hold` holds one.")
        yield TurnSeized(self.who)


class StandUp(Command, frozen=True, tag="talorian.fight-stand"):
    """Get up after a throw or a sweep, in a fight or out of one."""

    usage = Usage("fight stand", "Combat", "fight stand Bork")

    who: Several

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        for who in self.who:
            if not acting(state, who).prone:
                raise Refusal(f"{state.name(who)} is not on the ground.")
            yield Floored(who, prone=False)


class ReleaseGrip(Command, frozen=True, tag="talorian.fight-release"):
    """Let go of someone who is grabbed, held or choked, in a fight or out of one."""

    usage = Usage("fight release", "Combat", "fight release Thug")

    who: Who

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        grip = grip_on(state, state[self.who])
        if grip is None:
            raise Refusal(f"Nobody has a grip on {state.name(self.who)}. Name the one who is held.")
        yield Gripped(grip.by, self.who)
