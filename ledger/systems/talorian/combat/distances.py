"""Saying how far apart fighters are, so that their attacks need no --distance."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Names
from ledger.core.params import CHARACTERS, Param
from ledger.core.requests import Command, Events, Usage
from ledger.core.sheet import shown
from ledger.core.text import listing
from ledger.mechanics.turns.events import FightEvent
from ledger.mechanics.turns.model import check_fighting, current_fight
from ledger.mechanics.turns.moving import NOBODYS_TURN
from ledger.mechanics.turns.naming import with_copies
from ledger.systems.talorian.model.character import TalorianState


class DistanceSet(FightEvent, frozen=True, tag="talorian.distance-set"):
    """Players are not told of it, since it may name a fighter who joined in secret."""

    in_plain_sight = False

    these: tuple[str, ...]
    those: tuple[str, ...]
    metres: float

    def apply(self, state: TalorianState) -> None:
        current_fight(state).set_distance(self.these, self.those, self.metres)

    def tell(self, name: Names) -> str:
        these, those = (listing(map(name, side)) for side in (self.these, self.those))
        verb = "is" if len(self.these) == 1 else "are"
        return f"{these} {verb} {shown(self.metres)} m from {those}."

    def involves(self) -> tuple[str, ...]:
        return *self.these, *self.those


class SetDistance(Command, frozen=True, tag="talorian.distance"):
    """Say how far apart fighters are. Attacks between them use it, either way.

    \b
      distance 15             every player character from every NPC
      distance T2 5           the fighter whose turn it is, from Thug 2
      distance Bork Thug 10   Bork from all the thugs
    """

    usage = Usage("distance", "Combat", "distance Bork Thug 10")

    who: Annotated[tuple[str, ...], Param("WHO", names=CHARACTERS, commas=True, assumed=True)]
    others: Annotated[tuple[str, ...], Param("OTHERS", names=CHARACTERS, commas=True, assumed=True)]
    metres: Annotated[float, Param("METRES", low=0)]

    def resolve(self, state: TalorianState) -> Self:
        these, those = self._sides(state)
        sides = structs.replace(
            self, who=with_copies(state, these), others=with_copies(state, those)
        )
        return Command.resolve(sides, state)

    def _sides(self, state: TalorianState) -> tuple[Sequence[str], Sequence[str]]:
        fight = current_fight(state)
        if self.who:
            return self.who, self.others
        if not self.others:
            alive = [who for who in fight.fighters if state[who].alive]
            npcs = [who for who in alive if state[who].npc]
            return [who for who in alive if who not in npcs], npcs
        if not fight.acting:
            raise Refusal(f"{NOBODYS_TURN} Or name both sides: `distance WHO OTHERS METRES`.")
        return [fight.acting], self.others

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        if not (self.who and self.others) or self.who == self.others == self.who[:1]:
            raise Refusal("A distance needs two sides. Name them: `distance WHO OTHERS METRES`.")
        check_fighting(state, (*self.who, *self.others))
        yield DistanceSet(self.who, self.others, self.metres)
