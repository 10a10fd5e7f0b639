"""The shared fight events, under Talorian's tags and with what its rules add to them."""

from ledger.core.events import Names
from ledger.core.text import listing
from ledger.mechanics.turns import events
from ledger.systems.talorian.model.character import TalorianState
from ledger.systems.talorian.model.fight import IDLE, SNAPSHOT, SURPRISE


class FightStarted(events.FightStarted, frozen=True, tag="talorian.fight-started"):
    pass


class FightJoined(events.FightJoined, frozen=True, tag="talorian.fight-joined"):
    surprise: tuple[str, ...] = ()

    def apply(self, state: TalorianState) -> None:
        super().apply(state)
        state.world.add_mark(self.surprise, SURPRISE)

    def tell(self, name: Names) -> str:
        told = super().tell(name)
        if not self.surprise:
            return told
        return f"{told.removesuffix('.')}, with surprise for {listing(map(name, self.surprise))}."


class FightLeft(events.FightLeft, frozen=True, tag="talorian.fight-left"):
    def apply(self, state: TalorianState) -> None:
        super().apply(state)
        state.world.cover.pop(self.who, None)


class RoundBegun(events.RoundBegun, frozen=True, tag="talorian.round-begun"):
    pass


class TurnsOrdered(events.TurnsOrdered, frozen=True, tag="talorian.turns-ordered"):
    """The result of initiative. It tells no scores, since each fighter's own roll does."""

    snapshots: tuple[str, ...] = ()
    idle: tuple[str, ...] = ()
    """Those who rolled a 1, and lose the round."""

    def apply(self, state: TalorianState) -> None:
        super().apply(state)
        state.world.add_mark(self.snapshots, SNAPSHOT)
        state.world.add_mark(self.idle, IDLE)

    def tell(self, name: Names) -> str:
        loses = "loses" if len(self.idle) == 1 else "lose"
        idle = f" {listing(map(name, self.idle))} {loses} the round." if self.idle else ""
        return super().tell(name) + idle

    def involves(self) -> tuple[str, ...]:
        return (*super().involves(), *self.idle)


class TurnBegun(events.TurnBegun, frozen=True, tag="talorian.turn-begun"):
    pass


class TurnHeld(events.TurnHeld, frozen=True, tag="talorian.turn-held"):
    pass


class TurnSeized(events.TurnSeized, frozen=True, tag="talorian.turn-seized"):
    pass


class FightEnded(events.FightEnded, frozen=True, tag="talorian.fight-ended"):
    def apply(self, state: TalorianState) -> None:
        super().apply(state)
        state.world.cover = {}


FIGHT_EVENTS = events.FightEvents(
    started=FightStarted,
    joined=FightJoined,
    left=FightLeft,
    round_begun=RoundBegun,
    turns_ordered=TurnsOrdered,
    turn_begun=TurnBegun,
    turn_held=TurnHeld,
    turn_seized=TurnSeized,
    ended=FightEnded,
)
