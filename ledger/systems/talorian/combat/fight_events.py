"""What moves a fight along."""

from msgspec import structs

from ledger.core.errors import Refusal
from ledger.core.events import Event, Names
from ledger.core.text import counted, listing
from ledger.core.values import within
from ledger.systems.talorian.model.character import TalorianState
from ledger.systems.talorian.model.fight import Fight, Fighter, Turn

MOST_FIGHTERS = 500


def the_fight(state: TalorianState) -> Fight:
    if state.world.fight is None:
        raise Refusal("No fight is going on. `campaign fight start` starts one.")
    return state.world.fight


class FightEvent(Event, frozen=True):
    """It happens in plain sight, and only during a fight."""

    def check(self, state: TalorianState) -> None:
        the_fight(state)

    def glimpse(self, name: Names) -> str:
        return self.tell(name)


class FightStarted(FightEvent, frozen=True, tag="talorian.fight-started"):
    def check(self, state: TalorianState) -> None:
        if state.world.fight:
            raise Refusal("A fight is going on. `fight join` adds to it, and `fight end` ends it.")

    def apply(self, state: TalorianState) -> None:
        state.world.fight = Fight()

    def tell(self, name: Names) -> str:
        return "A fight starts."


class FightJoined(FightEvent, frozen=True, tag="talorian.fight-joined"):
    who: tuple[str, ...]
    group: bool = False
    surprise: tuple[str, ...] = ()

    def check(self, state: TalorianState) -> None:
        fighters = the_fight(state).fighters
        for who in self.who:
            if who in fighters:
                raise Refusal(f"{state.name(who)} is already in the fight.")
        within(len(fighters) + len(self.who), "The number of fighters", 1, MOST_FIGHTERS)

    def apply(self, state: TalorianState) -> None:
        for who in self.who:
            the_fight(state).fighters[who] = Fighter(state.entry * self.group, who in self.surprise)

    def tell(self, name: Names) -> str:
        joins = "joins" if len(self.who) == 1 else "join"
        text = (
            f"{listing(map(name, self.who))} {joins} the fight{' as a group' if self.group else ''}"
        )
        surprise = f", with surprise for {listing(map(name, self.surprise))}"
        return f"{text}{surprise if self.surprise else ''}."

    def involves(self) -> tuple[str, ...]:
        return self.who


class FighterEvent(FightEvent, frozen=True):
    """Turns are the GM's bookkeeping, so these pass over a fighter whom a correction removed."""

    who: str

    def involves(self) -> tuple[str, ...]:
        return (self.who,)


class FightLeft(FighterEvent, frozen=True, tag="talorian.fight-left"):
    def apply(self, state: TalorianState) -> None:
        fight = the_fight(state)
        fight.fighters.pop(self.who, None)
        fight.turns = [turn for turn in fight.turns if turn.who != self.who]

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} leaves the fight."


class RoundBegun(FightEvent, frozen=True, tag="talorian.round-begun"):
    number: int

    def apply(self, state: TalorianState) -> None:
        fight = the_fight(state)
        fight.round, fight.turns = self.number, []

    def tell(self, name: Names) -> str:
        return f"Round {self.number} begins."


class Bookkeeping(FightEvent, frozen=True):
    """Players are not told an NPC's turns, which would give away one who joined in secret."""

    def glimpse(self, name: Names) -> str:
        return ""


class TurnsOrdered(Bookkeeping, frozen=True, tag="talorian.turns-ordered"):
    """It tells no scores, since each fighter's own roll does."""

    turns: tuple[Turn, ...]
    snapshots: tuple[str, ...] = ()
    idle: tuple[str, ...] = ()

    def apply(self, state: TalorianState) -> None:
        fight = the_fight(state)
        fight.turns = [turn for turn in self.turns if turn.who in fight.fighters]
        for who, fighter in fight.fighters.items():
            fight.fighters[who] = Fighter(
                fighter.group, snapshot=who in self.snapshots, idle=who in self.idle
            )

    def tell(self, name: Names) -> str:
        order = listing((name(turn.who) for turn in self.turns if not turn.extra), "then")
        loses = "loses" if len(self.idle) == 1 else "lose"
        idle = f" {listing(map(name, self.idle))} {loses} the round." if self.idle else ""
        return (f"The order is {order}." if order else "Nobody acts.") + idle

    def involves(self) -> tuple[str, ...]:
        return (*dict.fromkeys(turn.who for turn in self.turns), *self.idle)


class TurnBegun(FighterEvent, Bookkeeping, frozen=True, tag="talorian.turn-begun"):
    """The turn being taken ends, and so do any that stand between it and this fighter's."""

    after: str
    """Whose turn ends. If a correction removed that fighter, the next turn is still to be taken."""

    def apply(self, state: TalorianState) -> None:
        order = [turn.who for turn in the_fight(state).turns]
        ended = int(order[:1] == [self.after])
        if self.who in order[ended:]:
            del the_fight(state).turns[: order.index(self.who, ended)]

    def tell(self, name: Names) -> str:
        return f"It is {name(self.who)}'s turn."


class TurnHeld(FighterEvent, Bookkeeping, frozen=True, tag="talorian.turn-held"):
    """A copy of the turn waits at the end of the round."""

    def apply(self, state: TalorianState) -> None:
        turns = the_fight(state).turns
        turns += [structs.replace(turn, held=True) for turn in turns[:1] if turn.who == self.who]

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} holds an action."


class TurnSeized(FighterEvent, frozen=True, tag="talorian.turn-seized"):
    def apply(self, state: TalorianState) -> None:
        turns = the_fight(state).turns
        for turn in [turn for turn in turns if turn.who == self.who and turn.held][:1]:
            turns.remove(turn)
            turns.insert(0, turn)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} takes the held action now."


class FightEnded(FightEvent, frozen=True, tag="talorian.fight-ended"):
    rounds: int
    fighters: tuple[str, ...]

    def apply(self, state: TalorianState) -> None:
        state.world.fight = None

    def tell(self, name: Names) -> str:
        after = f", after {counted(self.rounds, 'round')}" if self.rounds else ""
        return f"The fight ends{after}."

    def involves(self) -> tuple[str, ...]:
        return self.fighters
