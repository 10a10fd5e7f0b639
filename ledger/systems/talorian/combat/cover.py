"""Taking cover."""

from typing import Annotated

from ledger.core.common.characters import ForSeveral
from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Names
from ledger.core.params import Param
from ledger.core.requests import Events, Usage
from ledger.core.seats import Permit
from ledger.core.state import living
from ledger.systems.talorian.gear.layers import HIGHEST_SP, Covers, locations_in
from ledger.systems.talorian.model.character import TalorianState
from ledger.systems.talorian.model.fight import Cover


class CoverTaken(CharacterEvent, frozen=True, tag="talorian.cover-taken"):
    cover: Cover | None = None
    """None when the character comes out from behind it."""

    def apply(self, state: TalorianState) -> None:
        if self.cover:
            state.world.cover[self.who] = self.cover
        else:
            state.world.cover.pop(self.who, None)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} takes {self.cover}." if self.cover else self.glimpse(name)

    def glimpse(self, name: Names) -> str:
        return f"{name(self.who)} {'takes' if self.cover else 'leaves'} cover."


class TakeCover(ForSeveral, frozen=True, kw_only=True, tag="talorian.cover"):
    """Put characters behind cover, which is one more layer of armour. An SP of 0 ends it.

    It covers every location unless --covers names some, and lasts until the fight ends.
    """

    usage = Usage("cover", "Combat", "cover Bork 10 --covers torso,legs")
    permits = (Permit("propose", "covers"),)

    sp: Annotated[int, Param("SP", low=0, high=HIGHEST_SP)]
    covers: Covers = ()

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        if self.sp:
            cover = Cover(self.sp, locations_in(self.covers))
            yield from (CoverTaken(living(state, who).id, cover) for who in self.who)
        elif covered := [who for who in self.who if who in state.world.cover]:
            yield from map(CoverTaken, covered)
        else:
            raise Refusal(f"{state.name(self.who[0])} is not behind cover.")
