"""What moves a fight along."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import structs

from ledger.core.errors import Refusal
from ledger.core.events import Event, Highlight, Names
from ledger.core.fight_view import Turn
from ledger.core.state import AnyState
from ledger.core.text import counted, listing
from ledger.core.values import within
from ledger.mechanics.timers import ROUND, TIMER_EVENTS
from ledger.mechanics.turns.model import Fight, Fighter, current_fight

MOST_FIGHTERS = 500


class FightEvent(Event, frozen=True):
    """The base of the events that can happen only during a fight."""

    in_plain_sight = True

    def check(self, state: AnyState) -> None:
        current_fight(state)


class FightStarted(FightEvent, frozen=True, tag="ledger.fight-started"):
    def check(self, state: AnyState) -> None:
        if state.world.fight:
            raise Refusal("A fight is going on. `fight join` adds to it, and `fight end` ends it.")

    def apply(self, state: AnyState) -> None:
        state.world.fight = Fight()

    def tell(self, name: Names) -> str:
        return "A fight starts."


class FightJoined(FightEvent, frozen=True, tag="ledger.fight-joined"):
    who: tuple[str, ...]
    group: bool = False

    def check(self, state: AnyState) -> None:
        fighters = current_fight(state).fighters
        for who in self.who:
            if who in fighters:
                raise Refusal(f"{state.name(who)} is already in the fight.")
        within(len(fighters) + len(self.who), "The number of fighters", 1, MOST_FIGHTERS)

    def apply(self, state: AnyState) -> None:
        for who in self.who:
            current_fight(state).fighters[who] = Fighter(state.entry, self.group)

    def tell(self, name: Names) -> str:
        joins = "joins" if len(self.who) == 1 else "join"
        together = " as a group" if self.group else ""
        return f"{listing(map(name, self.who))} {joins} the fight{together}."

    def involves(self) -> tuple[str, ...]:
        return self.who


class FighterEvent(FightEvent, frozen=True):
    """An event for one fighter. If a correction has removed the fighter, it changes nothing."""

    who: str

    def involves(self) -> tuple[str, ...]:
        return (self.who,)


class FightLeft(FighterEvent, frozen=True, tag="ledger.fight-left"):
    def apply(self, state: AnyState) -> None:
        fight = current_fight(state)
        fight.fighters.pop(self.who, None)
        fight.turns = [turn for turn in fight.turns if turn.who != self.who]
        for fighter in fight.fighters.values():
            if fighter.target == self.who:
                fighter.target = ""

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} leaves the fight."


class RoundBegun(FightEvent, frozen=True, tag="ledger.round-begun"):
    number: int

    def apply(self, state: AnyState) -> None:
        fight = current_fight(state)
        if fight.round:
            state.world.count_down(ROUND)
        fight.round, fight.turns = self.number, []

    def tell(self, name: Names) -> str:
        return f"Round {self.number} begins."


class TurnBookkeeping(FightEvent, frozen=True):
    """An event that players are not told of if it involves an NPC, who may be a secret."""

    in_plain_sight = False


class TurnsOrdered(TurnBookkeeping, frozen=True, tag="ledger.turns-ordered"):
    """Sets a round's turns. Its sentence has no scores, since each fighter's own roll does."""

    turns: tuple[Turn, ...]

    def apply(self, state: AnyState) -> None:
        fight = current_fight(state)
        fight.turns = [turn for turn in self.turns if turn.who in fight.fighters]
        for fighter in fight.fighters.values():
            fighter.marks = []

    def tell(self, name: Names) -> str:
        order = listing((name(turn.who) for turn in self.turns if not turn.extra), "then")
        return f"The order is {order}." if order else "Nobody acts."

    def involves(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(turn.who for turn in self.turns))


class TurnOrderSet(TurnBookkeeping, frozen=True, tag="ledger.order-given"):
    """These fighters go first, from the next round and in what is left of this one."""

    who: tuple[str, ...]

    def apply(self, state: AnyState) -> None:
        fight = current_fight(state)
        order = [
            who for who in dict.fromkeys((*self.who, *fight.fighters)) if who in fight.fighters
        ]
        fight.fighters = {who: fight.fighters[who] for who in order}
        fight.turns.sort(key=lambda turn: (turn.held, order.index(turn.who)))

    def tell(self, name: Names) -> str:
        return f"The order now starts with {listing(map(name, self.who), 'then')}."

    def involves(self) -> tuple[str, ...]:
        return self.who


class TurnBegun(FighterEvent, TurnBookkeeping, frozen=True, tag="ledger.turn-begun"):
    """Starts a fighter's turn, which ends the present turn and skips any between the two."""

    after: str
    """Whose turn ends. If a correction removed that fighter, the next turn is still to be taken."""

    def apply(self, state: AnyState) -> None:
        order = [turn.who for turn in current_fight(state).turns]
        ended = int(order[:1] == [self.after])
        if self.who in order[ended:]:
            del current_fight(state).turns[: order.index(self.who, ended)]

    def tell(self, name: Names) -> str:
        return f"It is {name(self.who)}'s turn."


class TurnsUsed(TurnBookkeeping, frozen=True, tag="ledger.turns-used"):
    """These fighters have acted with their group, so each loses the next turn that is waiting."""

    who: tuple[str, ...]

    def apply(self, state: AnyState) -> None:
        turns = current_fight(state).turns
        for who in self.who:
            waiting = [turn.who for turn in turns[1:]]
            if who in waiting:
                del turns[1 + waiting.index(who)]

    def involves(self) -> tuple[str, ...]:
        return self.who


class TurnHeld(FighterEvent, TurnBookkeeping, frozen=True, tag="ledger.turn-held"):
    """A fighter holds an action, which adds a turn at the end of the round."""

    def apply(self, state: AnyState) -> None:
        turns = current_fight(state).turns
        turns += [structs.replace(turn, held=True) for turn in turns[:1] if turn.who == self.who]

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} holds an action."


class TurnSeized(FighterEvent, frozen=True, tag="ledger.turn-seized"):
    """A fighter takes a held action, whose turn moves to the front."""

    def apply(self, state: AnyState) -> None:
        turns = current_fight(state).turns
        for turn in [turn for turn in turns if turn.who == self.who and turn.held][:1]:
            turns.remove(turn)
            turns.insert(0, turn)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} takes the held action now."


class FightEnded(FightEvent, frozen=True, tag="ledger.fight-ended"):
    rounds: int
    fighters: tuple[str, ...]

    def apply(self, state: AnyState) -> None:
        state.world.fight = None

    def tell(self, name: Names) -> str:
        after = f", after {counted(self.rounds, 'round')}" if self.rounds else ""
        return f"The fight ends{after}."

    def involves(self) -> tuple[str, ...]:
        return self.fighters

    def highlights(self) -> Iterable[Highlight]:
        yield Highlight("fight-end")


class FightEvents(NamedTuple):
    """The classes in which a game records its fights. A game may put its own subclasses here."""

    started: type[FightStarted] = FightStarted
    joined: type[FightJoined] = FightJoined
    left: type[FightLeft] = FightLeft
    round_begun: type[RoundBegun] = RoundBegun
    turns_ordered: type[TurnsOrdered] = TurnsOrdered
    turn_begun: type[TurnBegun] = TurnBegun
    turn_held: type[TurnHeld] = TurnHeld
    turn_seized: type[TurnSeized] = TurnSeized
    ended: type[FightEnded] = FightEnded


FIGHT_EVENTS = (*FightEvents(), TurnOrderSet, TurnsUsed, *TIMER_EVENTS)
