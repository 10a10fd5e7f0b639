"""Moving a fight on, under Talorian's tags, and getting up or letting go."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.requests import Command, Events, Several, Usage, Who
from ledger.core.seats import Permit
from ledger.core.values import pair, whole
from ledger.mechanics.contests import LARGEST_MODIFIER
from ledger.mechanics.turns import moving
from ledger.mechanics.turns.model import check_fighting
from ledger.mechanics.turns.naming import each_with, fighters_named, with_copies
from ledger.systems.talorian.combat.initiative import new_round
from ledger.systems.talorian.model.ailments import grip_on
from ledger.systems.talorian.model.character import TalorianState, acting
from ledger.systems.talorian.wounds.positions import Floored, Gripped


def _by_fighter(texts: Sequence[str], what: str, low: int) -> dict[str, int]:
    amounts: dict[str, int] = {}
    for who, number in map(pair, texts):
        amounts[who] = amounts.get(who, 0) + whole(number, what, low, LARGEST_MODIFIER)
    return amounts


class NextTurn(moving.NextTurn, frozen=True, tag="talorian.fight-next"):
    """Move on to the next turn or, after the last, to a new round, and show the board."""

    permits = (Permit("do", on_turn=True),)


class NextRound(moving.NextRound, frozen=True, tag="talorian.fight-round"):
    """Start a new round at once. The dying make death saves, and everyone rolls initiative.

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
        yield from moving.begin_round(state)
        yield from new_round(state, dice, self.snapshot, mods, luck)


class HoldAction(moving.HoldAction, frozen=True, tag="talorian.fight-hold"):
    """Hold the present action until `fight act`, or the end of the round."""

    permits = (Permit("do", on_turn=True),)


class TakeAction(moving.TakeAction, frozen=True, tag="talorian.fight-act"):
    """Take a held action now. `next` then goes back to the turn that it broke into."""

    permits = (Permit("do"),)


class StandUp(Command, frozen=True, tag="talorian.fight-stand"):
    """Get up after a throw or a sweep, in a fight or out of one."""

    usage = Usage("fight stand", "Combat", "fight stand Bork")
    permits = (Permit("do"),)

    who: Several

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        for who in self.who:
            if not acting(state, who).prone:
                raise Refusal(f"{state.name(who)} is not on the ground.")
            yield Floored(who, prone=False)


class ReleaseGrip(Command, frozen=True, tag="talorian.fight-release"):
    """Let go of someone who is grabbed, held or choked, in a fight or out of one."""

    usage = Usage("fight release", "Combat", "fight release Thug")
    permits = (Permit("do"),)

    who: Who

    def actors(self, state: TalorianState) -> Sequence[str]:
        grip = grip_on(state, state[self.who])
        return [grip.by] if grip else []

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        grip = grip_on(state, state[self.who])
        if grip is None:
            raise Refusal(f"Nobody has a grip on {state.name(self.who)}. Name the one who is held.")
        yield Gripped(grip.by, self.who)
