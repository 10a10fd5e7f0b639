"""The d20: skill rolls against a DC or another character."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Event, Names
from ledger.core.facts import Fact, Rolled
from ledger.core.params import CHARACTERS, Param
from ledger.core.requests import Events, Report, Usage, of_type
from ledger.core.seats import Permit
from ledger.core.several import Everyone, OneOrMore, OneOrSeveral
from ledger.mechanics.arithmetic import Term, total, working
from ledger.mechanics.contests import Mods, TheirMods, Won, mod_terms
from ledger.mechanics.group_rolls import Defenders, OpposedRoll, compare_rolls, roll_report
from ledger.mechanics.modifiers import ALL_ROLLS
from ledger.systems.tekeonia.character import Tekeonian, TekeoniaState, acting
from ledger.systems.tekeonia.house_rules import size_terms
from ledger.systems.tekeonia.skills import BODILY, ROLLED, skill_in_play
from ledger.systems.tekeonia.tables import HIGHEST, STAT_NAMES, STATS

PHYSICAL = ("ACC", "SPD", "STR")
"""The stats that need control of the body."""

Trait = Annotated[str, Param("TRAIT", names=ROLLED)]
Target = Annotated[str, Param("TARGET", names=CHARACTERS)]
Stat = Annotated[
    str, Param("--stat", "Add this stat to a skill.", metavar="STAT", names=STAT_NAMES)
]


class RollMade(CharacterEvent, frozen=True, tag="tekeonia.roll-made"):
    trait: str
    terms: tuple[Term, ...]
    face: int
    total: int
    dc: int | None = None
    success: bool | None = None
    skill: bool = False
    concealed: bool = False
    """Whether its numbers would let players work out HP or CC."""

    @property
    def gm_only(self) -> bool:  # type: ignore[override]
        return self.concealed

    @property
    def margin(self) -> int | None:
        return None if self.dc is None else self.total - self.dc

    @property
    def working(self) -> str:
        purpose = "" if self.terms and self.terms[0].label == self.trait else f"{self.trait}: "
        return purpose + working((*self.terms, Term("d20", self.face)))

    @property
    def verdict(self) -> str:
        if self.margin is None:
            return ""
        return f"{'success' if self.success else 'failure'} by {abs(self.margin)}"

    def tell(self, name: Names) -> str:
        text = f"{name(self.who)} rolls {self.working} = {self.total}"
        return f"{text} against DC {self.dc}: {self.verdict}." if self.verdict else f"{text}."

    def glimpse(self, name: Names) -> str:
        if not self.concealed or self.dc is None:
            return ""
        return f"{name(self.who)} rolls {self.trait}: {'success' if self.success else 'failure'}."

    def facts(self) -> Iterable[Fact]:
        yield Rolled(self.who, self.trait, self.total, self.dc, self.success, skill=self.skill)

    def data(self) -> dict[str, Any]:
        return {
            "total": self.total,
            "difficulty": self.dc,
            "success": self.success,
            "margin": self.margin,
            "faces": (self.face,),
        }


def _strained(character: Tekeonian) -> bool:
    """Whether a player could read CC off the penalty in a roll."""
    return character.dizzy and not character.npc


def roll_d20(
    dice: Dice, character: Tekeonian, trait: str, terms: Sequence[Term], purpose: str = "roll"
) -> RollMade:
    """A character's own effort, to which its modifiers for all rolls are added."""
    terms = (*terms, *character.lasting_terms(ALL_ROLLS))
    return plain_d20(dice, character, trait, terms, purpose)


def plain_d20(
    dice: Dice, character: Tekeonian, trait: str, terms: Sequence[Term], purpose: str
) -> RollMade:
    """A roll for ammunition or armour, which the character's state does not affect."""
    face = dice.roll(20, purpose, character)
    result = total(terms) + face
    return RollMade(character.id, trait, tuple(terms), face, result, concealed=_strained(character))


def contest(
    first: RollMade, second: RollMade, *, conceal: bool = False, tie_wins: bool = False
) -> list[RollMade]:
    """Both rolls with their outcomes. A tie usually goes to the second."""
    won = first.total > second.total or (tie_wins and first.total == second.total)
    return [
        structs.replace(first, success=won, concealed=first.concealed or conceal),
        structs.replace(second, success=not won),
    ]


def stat_terms(character: Tekeonian, stat: str) -> list[Term]:
    """The stat, less any strain, and each lasting modifier by name."""
    own = character.effective(stat) - character.bonus(stat)
    return [Term(stat, own), *character.lasting_terms(stat)]


def skill_terms(state: TekeoniaState, character: Tekeonian, skill: str, stat: str) -> list[Term]:
    extras = [
        *character.modifiers(skill, temporary=False),
        *character.modifiers(skill, temporary=True),
        *size_terms(state, character, skill),
    ]
    return [
        Term(skill, character.skills.get(skill, 0)),
        *(stat_terms(character, stat) if stat else []),
        *(term for term in extras if term.value),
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
        report = self.contest_report(state, rolls, wins, _margin)
        if len(wins) == 1:
            report.lines.append(f"The margin is {abs(report.data['margin'])}.")
        return report


def _margin(first: RollMade, second: RollMade) -> dict[str, Any]:
    return {"margin": first.total - second.total}


def contest_data(events: Sequence[Event]) -> dict[str, Any]:
    first, second, *_ = of_type(RollMade, events)
    return first.data() | _margin(first, second) | {"defender": second.data()}


class CriticalRolled(CharacterEvent, frozen=True, tag="tekeonia.critical-rolled"):
    stat: str
    chance: int
    face: int
    critical: bool
    concealed: bool = False

    @property
    def gm_only(self) -> bool:  # type: ignore[override]
        return self.concealed

    def tell(self, name: Names) -> str:
        outcome = "A critical" if self.critical else "No critical"
        return f"{outcome} for {name(self.who)}: d100 {self.face}, {self.stat} {self.chance}."

    def glimpse(self, name: Names) -> str:
        return f"A critical for {name(self.who)}." if self.critical else ""


def roll_critical(dice: Dice, character: Tekeonian, stat: str) -> CriticalRolled:
    face, chance = dice.roll(100, "critical", character), character.effective(stat)
    return CriticalRolled(character.id, stat, chance, face, face <= chance, _strained(character))
