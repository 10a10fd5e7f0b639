"""The `roll` and `oppose` commands."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.params import Param
from ledger.core.requests import Events, Report, Usage, of_type
from ledger.core.seats import Permit
from ledger.core.several import Everyone, OneOrMore, OneOrSeveral
from ledger.mechanics.arithmetic import Term
from ledger.mechanics.contests import Mods, TheirMods, Won, mod_terms
from ledger.mechanics.group_rolls import Defenders, OpposedRoll, compare_rolls, roll_report
from ledger.systems.tekeonia.character import TekeoniaState, acting
from ledger.systems.tekeonia.rolls import RollMade, margin_data, roll_d20, skill_terms, stat_terms
from ledger.systems.tekeonia.skills import BODILY, ROLLED, skill_in_play
from ledger.systems.tekeonia.tables import HIGHEST, STAT_NAMES, STATS

PHYSICAL = ("ACC", "SPD", "STR")
"""The stats that need control of the body."""
Trait = Annotated[str, Param("TRAIT", names=ROLLED)]
Stat = Annotated[
    str, Param("--stat", "Add this stat to a skill.", metavar="STAT", names=STAT_NAMES)
]


def _terms(
    state: TekeoniaState, who: str, trait: str, stat: str, mods: Sequence[str]
) -> list[Term]:
    if trait in STATS:
        if stat:
            raise Refusal(f"--stat adds a stat to a skill, and {trait} is a stat already.")
        return [
            *stat_terms(acting(state, who, bodily=trait in PHYSICAL), trait),
            *mod_terms(state, mods),
        ]
    skill = skill_in_play(state, trait)
    if skill.telepathic:
        raise Refusal(f"{trait} is a telepathic skill. `telepathy --skill` uses it.")
    stat = stat or skill.stat
    character = acting(state, who, bodily=trait in BODILY or stat in PHYSICAL)
    return [*skill_terms(state, character, trait, stat), *mod_terms(state, mods)]


class Roll(OneOrSeveral, frozen=True, tag="tekeonia.roll"):
    """Roll a skill or a stat: d20 + modifiers, which succeeds if it reaches the DC.

    WHO can be a comma list, a series such as Guard, or --all. Their dice come in that order.
    """

    usage = Usage("roll", "Play", "roll Ayla Hide --vs 15")
    permits = (Permit("do", "vs mods"),)

    who: OneOrMore
    trait: Trait
    vs: Annotated[int | None, Param("--vs", "The DC.", metavar="DC", low=0, high=HIGHEST)] = None
    mods: Mods = ()
    stat: Stat = ""
    everyone: Everyone = False
    others: tuple[str, ...] = ()

    def check_able(self, state: TekeoniaState, who: str) -> None:
        _terms(state, who, ROLLED.resolve(state, self.trait), "", ())

    def decide(self, state: TekeoniaState, dice: Dice) -> Events:
        for who in self.ids:
            terms = _terms(state, who, self.trait, self.stat, self.mods)
            roll = roll_d20(dice, state[who], self.trait, terms)
            success = None if self.vs is None else roll.total >= self.vs
            yield structs.replace(roll, dc=self.vs, success=success, skill=self.trait not in STATS)

    def report(self, events: Sequence[Event], state: TekeoniaState) -> Report:
        return roll_report(state, of_type(RollMade, events))


class ContestWon(Won, frozen=True, tag="tekeonia.contest-won"):
    pass


class Oppose(OpposedRoll, frozen=True, tag="tekeonia.oppose"):
    """Roll one character against another. A tie goes to the second, who defends.

    Either side can be a comma list, a series such as Guard, or --all. Everybody rolls once.
    """

    usage = Usage("oppose", "Play", "oppose Ayla Hide Rook INT")
    permits = (Permit("propose", "mods"),)

    who: OneOrMore
    trait: Trait
    defender: Defenders
    their_trait: Annotated[str, Param("THEIR_TRAIT", names=ROLLED)]
    mods: Mods = ()
    stat: Stat = ""
    their_mods: TheirMods = ()
    their_stat: Annotated[
        str,
        Param("--their-stat", "The same for the defender.", metavar="STAT", names=STAT_NAMES),
    ] = ""
    everyone: Everyone = False
    others: tuple[str, ...] = ()
    other_defenders: tuple[str, ...] = ()

    def check_able(self, state: TekeoniaState, who: str) -> None:
        acting(state, who)

    def decide(self, state: TekeoniaState, dice: Dice) -> Events:
        self.check_sides(state)
        ours = {w: _terms(state, w, self.trait, self.stat, self.mods) for w in self.ids}
        theirs = {
            who: _terms(state, who, self.their_trait, self.their_stat, self.their_mods)
            for who in self.defenders
        }
        actors = [roll_d20(dice, state[who], self.trait, terms) for who, terms in ours.items()]
        defenders = [
            roll_d20(dice, state[who], self.their_trait, terms, "defence roll")
            for who, terms in theirs.items()
        ]
        rolls, wins = compare_rolls(
            actors, defenders, lambda first, second: first.total > second.total, ContestWon
        )
        yield from (structs.replace(roll, skill=roll.trait not in STATS) for roll in rolls)
        yield from wins

    def report(self, events: Sequence[Event], state: TekeoniaState) -> Report:
        rolls, wins = of_type(RollMade, events), of_type(ContestWon, events)
        report = self.contest_report(state, rolls, wins, margin_data)
        if len(wins) == 1:
            report.lines.append(f"The margin is {abs(report.data['margin'])}.")
        return report
