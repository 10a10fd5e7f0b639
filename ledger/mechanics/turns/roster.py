"""Starting and ending a fight, and who is in it."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Self

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.params import Param
from ledger.core.requests import Command, Events, Question, Report, Several, Usage, of_type
from ledger.core.state import AnyState, living
from ledger.core.text import listing
from ledger.mechanics.timers import end_of_fight
from ledger.mechanics.turns.events import FightEnded, FightJoined, FightStarted
from ledger.mechanics.turns.model import check_fighting, current_fight
from ledger.mechanics.turns.naming import with_copies
from ledger.mechanics.turns.system import board, fighting_system


class ShowFight(Question, frozen=True):
    """Show the round, whose turn it is, and the state of every fighter."""

    usage = Usage("fight", "Combat", "fight")

    def answer(self, state: AnyState) -> Report:
        return board(state)


class JoinFight(Command, frozen=True, tag="ledger.fight-join"):
    """Add fighters, who act from the next round.

    A name such as Thug stands for the latest copies Thug 1, Thug 2 and so on.
    """

    usage = Usage("fight join", "Combat", "fight join Thug --group")
    starts_the_fight: ClassVar[bool] = False

    who: Several = ()
    everyone: Annotated[bool, Param("--all", "The party as well.")] = False
    group: Annotated[bool, Param("--group", "The NPCs named act together.")] = False

    def resolve(self, state: AnyState) -> Self:
        if self.starts_the_fight:
            FightStarted().check(state)
        named = Command.resolve(structs.replace(self, who=with_copies(state, self.who)), state)
        party = state.party() if self.everyone or (self.starts_the_fight and not self.who) else []
        newcomers = (each.id for each in party if not state.world.fighter(each.id))
        who = dict.fromkeys((*newcomers, *named.who, *named.named()))
        if not who:
            raise Refusal("Nobody is named. Give a comma list of fighters, or --all for the party.")
        return structs.replace(named, who=tuple(who), everyone=False)

    def decide(self, state: AnyState, dice: Dice) -> Events:
        if self.starts_the_fight:
            yield fighting_system(state).fight_events.started()
        fighters = [living(state, who) for who in self.who]
        if self.group and not any(each.npc for each in fighters):
            raise Refusal("--group is for NPCs, and none is named. Players act for themselves.")
        for grouped in (False, True):
            if who := tuple(each.id for each in fighters if grouped == (self.group and each.npc)):
                yield self.joining(state, who, grouped)

    def joining(self, state: AnyState, who: tuple[str, ...], grouped: bool) -> FightJoined:
        return fighting_system(state).fight_events.joined(who, grouped)

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        hint = [] if current_fight(state).round else ["`next` starts the first round."]
        return Report(board(state).data, hint)


class StartFight(JoinFight, frozen=True, tag="ledger.fight-start"):
    """Start a fight between those named or, if nobody is, with the party.

    They act in the order in which they are named, and a group comes last. A name such as Thug
    stands for the latest copies Thug 1, Thug 2 and so on.
    """

    usage = Usage("fight start", "Combat", "fight start Thug --all --group")
    starts_the_fight = True


class LeaveFight(Command, frozen=True, tag="ledger.fight-leave"):
    """Take fighters out of the fight, as they are."""

    usage = Usage("fight leave", "Combat", 'fight leave "Thug 2"')

    who: Several

    def resolve(self, state: AnyState) -> Self:
        return Command.resolve(structs.replace(self, who=with_copies(state, self.who)), state)

    def decide(self, state: AnyState, dice: Dice) -> Events:
        check_fighting(state, self.who)
        yield from map(fighting_system(state).fight_events.left, self.who)

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        return board(state)


class EndFight(Command, frozen=True, tag="ledger.fight-end"):
    """End the fight."""

    usage = Usage("fight end", "Combat", "fight end")

    def decide(self, state: AnyState, dice: Dice) -> Events:
        fight = current_fight(state)
        yield fighting_system(state).fight_events.ended(fight.round, tuple(fight.fighters))
        yield from end_of_fight(state, fight.fighters)

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        (ended,) = of_type(FightEnded, events)
        dead = [state.name(who) for who in ended.fighters if not state[who].alive]
        return Report({"rounds": ended.rounds}, [f"Dead: {listing(dead)}."] if dead else [])
