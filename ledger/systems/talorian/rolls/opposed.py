"""Opposed rolls."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.params import CHARACTERS, Param
from ledger.core.requests import Events, Report, Usage, Who, of_type
from ledger.mechanics.contests import TheirMods, Won
from ledger.systems.talorian.model.character import TalorianState, acting
from ledger.systems.talorian.model.stats import STAT_NAMES
from ledger.systems.talorian.model.trait_names import TRAITS
from ledger.systems.talorian.model.traits import trait_named
from ledger.systems.talorian.rolls.checks import (
    RollMade,
    beats,
    offer_wounds,
    roll_d10,
    with_mishap,
)
from ledger.systems.talorian.rolls.fumbles import table_for
from ledger.systems.talorian.rolls.modifiers import RESISTANCE_STATS, danger_terms, situation_terms
from ledger.systems.talorian.rolls.single import Check

TheirLuck = Annotated[int, Param("--their-luck", "The defender's Luck.", low=0, high=1000)]
TheirWillpower = Annotated[bool, Param("--their-willpower", "The defender's willpower.")]


class ContestWon(Won, frozen=True, tag="talorian.contest-won"):
    pass


class Oppose(Check, frozen=True, tag="talorian.oppose"):
    """Roll one character against another. A tie goes to the second, who defends.

    A --situation hinders the first, and so is added to the defender's roll.
    """

    usage = Usage("oppose", "Play", "oppose Bork Stealth Guard Awareness")

    who: Who
    trait: Annotated[str, Param("TRAIT", names=TRAITS)]
    defender: Annotated[str, Param("DEFENDER", names=CHARACTERS)]
    their_trait: Annotated[str, Param("THEIR_TRAIT", names=TRAITS)]
    their_mods: TheirMods = ()
    their_luck: TheirLuck = 0
    their_willpower: TheirWillpower = False
    their_stat: Annotated[
        str, Param("--their-stat", "The defender's stat.", metavar="STAT", names=STAT_NAMES)
    ] = ""
    their_reputation: Annotated[bool, Param("--their-reputation", "The defender's Reputation.")] = (
        False
    )
    their_resist: Annotated[
        bool, Param("--their-resist", "The defender resists, so willpower gives +10.")
    ] = False
    danger: Annotated[
        bool, Param("--danger", "The defender notices danger, so Combat Sense adds.")
    ] = False

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        actor, defender = acting(state, self.who), acting(state, self.defender)
        if actor is defender:
            raise Refusal(f"{actor.name} is on both sides. Name two characters.")
        theirs = Check(
            mods=self.their_mods,
            luck=self.their_luck,
            willpower=self.their_willpower,
            resist=self.their_resist or self.their_trait in RESISTANCE_STATS,
            stat=self.their_stat,
            reputation=self.their_reputation,
            society=self.society if self.their_reputation else "",
        )
        terms = yield from self.terms(state, actor, self.trait)
        their_terms = yield from theirs.terms(state, defender, self.their_trait)
        their_terms += danger_terms(defender, self.their_trait) if self.danger else []
        their_terms += situation_terms(state, actor, self.situations, self.trait)
        table = self.fumble or table_for(trait_named(state, self.trait))
        first = roll_d10(state, dice, actor, self.trait, terms, (), table)
        their_table = table_for(trait_named(state, self.their_trait))
        second = roll_d10(state, dice, defender, self.their_trait, their_terms, (), their_table)
        won = beats(first, second)
        yield from with_mishap(state, structs.replace(first, success=won))
        yield from with_mishap(state, structs.replace(second, success=not won))
        yield ContestWon(*((self.who, self.defender) if won else (self.defender, self.who)))

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        first, second = rolls = of_type(RollMade, events)
        winner = state.name(of_type(ContestWon, events)[0].winner)
        data = {"winner": winner, **first.data(), "defender": second.data()}
        return offer_wounds(Report(data), state, rolls)
