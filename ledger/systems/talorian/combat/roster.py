"""Starting and ending a fight, and who is in it."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Self

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.params import Param
from ledger.core.requests import Command, Events, Report, Several, Usage, of_type
from ledger.core.state import living
from ledger.core.text import listing, quoted
from ledger.systems.talorian.combat.board import board
from ledger.systems.talorian.combat.fight_events import (
    FightEnded,
    FightJoined,
    FightLeft,
    FightStarted,
    the_fight,
)
from ledger.systems.talorian.combat.naming import fighters_named, with_copies
from ledger.systems.talorian.healing.clock import abandon, recover_footing
from ledger.systems.talorian.model.character import TalorianState
from ledger.systems.talorian.wounds.hits import condition, condition_line
from ledger.systems.talorian.wounds.saves import Revived


def check_fighting(state: TalorianState, ids: Iterable[str]) -> None:
    for who in ids:
        if who not in the_fight(state).fighters:
            raise Refusal(f"{state.name(who)} is not in the fight. `fight join` adds fighters.")


class JoinFight(Command, frozen=True, tag="talorian.fight-join"):
    """Add fighters, who act from the next round.

    A name such as Thug stands for the latest copies Thug 1, Thug 2 and so on.
    """

    usage = Usage("fight join", "Combat", "fight join Thug --group")

    who: Several = ()
    everyone: Annotated[bool, Param("--all", "The party as well.")] = False
    group: Annotated[bool, Param("--group", "The NPCs named share one initiative die.")] = False
    surprise: Annotated[
        tuple[str, ...],
        fighters_named("--surprise", "They have the drop: +10 in their first round."),
    ] = ()

    def resolve(self, state: TalorianState) -> Self:
        named = structs.replace(
            self, who=with_copies(state, self.who), surprise=with_copies(state, self.surprise)
        )
        resolved = Command.resolve(named, state)
        party = [each.id for each in state.party() if not state.world.fighter(each.id)]
        who = dict.fromkeys((*party * self.everyone, *resolved.who, *resolved.surprise))
        if not who:
            raise Refusal("Nobody is named. Give a comma list of fighters, or --all for the party.")
        return structs.replace(resolved, who=tuple(who), everyone=False)

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        fighters = [living(state, who) for who in self.who]
        if self.group and not any(each.npc for each in fighters):
            raise Refusal("--group is for NPCs, and none is named. Players roll for themselves.")
        for grouped in (False, True):
            if who := tuple(each.id for each in fighters if grouped == (self.group and each.npc)):
                yield FightJoined(
                    who, grouped, tuple(each for each in who if each in self.surprise)
                )

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        hint = ["`fight next` rolls initiative."] if not the_fight(state).round else []
        return Report(board(state).data, hint)


class StartFight(JoinFight, frozen=True, tag="talorian.fight-start"):
    """Start a fight between those named or, if nobody is, with the party.

    A name such as Thug stands for the latest copies Thug 1, Thug 2 and so on.
    """

    usage = Usage("fight start", "Combat", "fight start Thug --all --group")

    def resolve(self, state: TalorianState) -> Self:
        FightStarted().check(state)
        return JoinFight.resolve(self if self.who else structs.replace(self, everyone=True), state)

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        yield FightStarted()
        yield from super().decide(state, dice)


class LeaveFight(Command, frozen=True, tag="talorian.fight-leave"):
    """Take fighters out of the fight, as they are."""

    usage = Usage("fight leave", "Combat", 'fight leave "Thug 2"')

    who: Several

    def resolve(self, state: TalorianState) -> Self:
        return Command.resolve(structs.replace(self, who=with_copies(state, self.who)), state)

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        check_fighting(state, self.who)
        yield from map(FightLeft, self.who)

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        return board(state)


class EndFight(Command, frozen=True, tag="talorian.fight-end"):
    """End the fight. The stunned come round, and NPCs who are left dying die."""

    usage = Usage("fight end", "Combat", "fight end")

    spare: Annotated[
        tuple[str, ...], fighters_named("--spare", "Dying NPCs whom someone will try to stabilise.")
    ] = ()

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        fight = the_fight(state)
        check_fighting(state, self.spare)
        yield FightEnded(fight.round, tuple(fight.fighters))
        for character in map(state.__getitem__, fight.fighters):
            if character.id not in self.spare:
                yield from abandon(character)
            if character.alive:
                yield from ([Revived(character.id)] if character.stunned else [])
                yield from recover_footing(character)

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        (ended,) = of_type(FightEnded, events)
        fighters = [state[who] for who in ended.fighters]
        lines = [condition_line(state, each) for each in fighters if each.alive and each.damage]
        if dead := [each.name for each in fighters if not each.alive]:
            lines.append(f"Dead: {listing(dead)}.")
        lines += (
            f"{each.name} is dying. Use `stabilise {quoted(each.name)} --medic WHO`, or `save`."
            for each in fighters
            if each.dying
        )
        wounds = {each.name: condition(each) for each in fighters}
        return Report({"rounds": ended.rounds, "wounds": wounds}, lines)
