"""Opposed rolls."""

from collections.abc import Generator, Sequence
from typing import Annotated

from ledger.core.dice.source import Dice
from ledger.core.events import Event
from ledger.core.params import Param
from ledger.core.requests import Events, Report, Usage, of_type
from ledger.core.seats import Permit
from ledger.core.several import Everyone, OneOrMore
from ledger.mechanics.arithmetic import Term
from ledger.mechanics.contests import TheirMods, Won
from ledger.mechanics.group_rolls import Defenders, OpposedRoll, compare_rolls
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


class Oppose(Check, OpposedRoll, frozen=True, tag="talorian.oppose"):
    """Roll one character against another. A tie goes to the second, who defends.

    Either side can be a comma list, a series such as Guard, or --all. Everybody rolls once.
    A --situation hinders the first, and so is added to the defender's roll.
    """

    usage = Usage("oppose", "Play", "oppose Bork Stealth Guard Awareness")
    permits = (Permit("propose", "mods situations luck willpower"),)

    who: OneOrMore
    trait: Annotated[str, Param("TRAIT", names=TRAITS)]
    defender: Defenders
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
    everyone: Everyone = False
    others: tuple[str, ...] = ()
    other_defenders: tuple[str, ...] = ()

    def check_able(self, state: TalorianState, who: str) -> None:
        acting(state, who)

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        self.check_sides(state)
        terms = yield from self._everyones_terms(state)

        def roll(who: str, trait: str, fumble: str = "") -> RollMade:
            table = fumble or table_for(trait_named(state, trait))
            return roll_d10(state, dice, state[who], trait, terms[who], (), table)

        actors = [roll(who, self.trait, self.fumble) for who in self.ids]
        defenders = [roll(who, self.their_trait) for who in self.defenders]
        rolls, wins = compare_rolls(actors, defenders, beats, ContestWon)
        for each in rolls:
            yield from with_mishap(state, each)
        yield from wins

    def _everyones_terms(
        self, state: TalorianState
    ) -> Generator[Event, None, dict[str, list[Term]]]:
        """Spend what was declared, and give what each character adds to the die."""
        actors = [acting(state, who) for who in self.ids]
        defenders = [acting(state, who) for who in self.defenders]
        theirs = Check(
            mods=self.their_mods,
            luck=self.their_luck,
            willpower=self.their_willpower,
            resist=self.their_resist or self.their_trait in RESISTANCE_STATS,
            stat=self.their_stat,
            reputation=self.their_reputation,
            society=self.society if self.their_reputation else "",
        )
        terms = {}
        for actor in actors:
            terms[actor.id] = yield from self.terms(state, actor, self.trait)
        for defender in defenders:
            terms[defender.id] = yield from theirs.terms(state, defender, self.their_trait)
            terms[defender.id] += danger_terms(defender, self.their_trait) if self.danger else []
        for actor in actors:
            hindrances = situation_terms(state, actor, self.situations, self.trait)
            if self.others:
                # A situation can hinder each by a different amount, so it comes off their rolls.
                terms[actor.id] += (Term(each.label, -each.value) for each in hindrances)
            else:
                for defender in defenders:
                    terms[defender.id] += hindrances
        return terms

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        rolls = of_type(RollMade, events)
        report = self.contest_report(state, rolls, of_type(ContestWon, events))
        return offer_wounds(report, state, rolls)
