"""Starting and ending a fight, with Talorian's surprise and what becomes of the wounded."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.events import Event
from ledger.core.requests import Events, Report, of_type
from ledger.core.text import quoted
from ledger.mechanics.turns import roster
from ledger.mechanics.turns.model import check_fighting, current_fight
from ledger.mechanics.turns.naming import fighters_named, with_copies
from ledger.systems.talorian.combat.fight_events import FightEnded, FightJoined
from ledger.systems.talorian.healing.clock import die_if_untended, recover_footing
from ledger.systems.talorian.model.character import TalorianState
from ledger.systems.talorian.wounds.saves import Revived
from ledger.systems.talorian.wounds.wounding import wound_data, wound_line


class JoinFight(roster.JoinFight, frozen=True, tag="talorian.fight-join"):
    """Add fighters, who act from the next round. A group shares one initiative die.

    A name such as Thug stands for the latest copies Thug 1, Thug 2 and so on.
    """

    surprise: Annotated[
        tuple[str, ...],
        fighters_named("--surprise", "They have surprise: +10 to their first initiative."),
    ] = ()

    def resolve(self, state: TalorianState) -> Self:
        named = structs.replace(self, surprise=with_copies(state, self.surprise))
        return roster.JoinFight.resolve(named, state)

    def joining(self, state: TalorianState, who: tuple[str, ...], grouped: bool) -> FightJoined:
        return FightJoined(who, grouped, tuple(each for each in who if each in self.surprise))


class StartFight(JoinFight, frozen=True, tag="talorian.fight-start"):
    """Start a fight between those named or, if nobody is, with the party.

    A name such as Thug stands for the latest copies Thug 1, Thug 2 and so on. A group shares one
    initiative die.
    """

    usage = roster.StartFight.usage
    starts_the_fight = True


class LeaveFight(roster.LeaveFight, frozen=True, tag="talorian.fight-leave"):
    """Take fighters out of the fight, as they are."""


class EndFight(roster.EndFight, frozen=True, tag="talorian.fight-end"):
    """End the fight. The stunned come round, and NPCs who are left dying die."""

    spare: Annotated[
        tuple[str, ...], fighters_named("--spare", "Dying NPCs whom someone will try to stabilise.")
    ] = ()

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        fighters = [state[who] for who in current_fight(state).fighters]
        check_fighting(state, self.spare)
        yield from super().decide(state, dice)
        for character in fighters:
            if character.id not in self.spare:
                yield from die_if_untended(character)
            if character.alive:
                yield from ([Revived(character.id)] if character.stunned else [])
                yield from recover_footing(character)

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        report, (ended,) = super().report(events, state), of_type(FightEnded, events)
        fighters = [state[who] for who in ended.fighters]
        hurt = [wound_line(state, each) for each in fighters if each.alive and each.damage]
        dying = [
            f"{each.name} is dying. Use `stabilise {quoted(each.name)} --medic WHO`, or `save`."
            for each in fighters
            if each.dying
        ]
        wounds = {each.name: wound_data(each) for each in fighters}
        return Report({**report.data, "wounds": wounds}, [*hurt, *report.lines, *dying])
