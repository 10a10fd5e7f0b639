"""Stat, skill and luck rolls."""

from collections.abc import Generator, Iterable, Sequence
from typing import Annotated, Any

from ledger.core.dice.source import Dice
from ledger.core.errors import Forbidden, Refusal
from ledger.core.events import CharacterEvent, Event, Names
from ledger.core.facts import Fact, Rolled
from ledger.core.names import name_key
from ledger.core.params import Param
from ledger.core.requests import Command, Events, Report, Usage, of_type
from ledger.core.seats import Permit
from ledger.core.several import Everyone, OneOrMore, OneOrSeveral
from ledger.core.state import living
from ledger.core.text import counted
from ledger.mechanics.arithmetic import Term
from ledger.mechanics.contests import Mods
from ledger.mechanics.durations import DAY
from ledger.mechanics.group_rolls import roll_report
from ledger.systems.talorian.model.catalogue import INSTRUMENTS, RITUAL_DESIGN
from ledger.systems.talorian.model.character import Talorian, TalorianState, acting
from ledger.systems.talorian.model.stats import STAT_NAMES
from ledger.systems.talorian.model.trait_names import TRAITS
from ledger.systems.talorian.model.traits import trait_named, usable
from ledger.systems.talorian.rolls.checks import RollMade, offer_wounds, roll_d10, with_mishap
from ledger.systems.talorian.rolls.fumbles import FUMBLE_TABLES, table_for
from ledger.systems.talorian.rolls.modifiers import (
    RESISTANCE_SKILLS,
    Difficulty,
    Situations,
    danger_terms,
    difficulty_term,
    reputation_term,
    situation_terms,
    trait_terms,
    typed_mod_terms,
)
from ledger.systems.talorian.rolls.pools import Luck, PoolRegained, Willpower, spend_effort

CROWD_A_LEVEL = 200


class LuckRolled(CharacterEvent, frozen=True, tag="talorian.luck-rolled"):
    luck: int
    face: int
    success: bool

    @property
    def total(self) -> int:
        return self.face

    @property
    def working(self) -> str:
        return f"d10 {self.face}, needing LUCK {self.luck} or less"

    @property
    def verdict(self) -> str:
        return "lucky" if self.success else "unlucky"

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} is {self.verdict}: {self.working}."

    def data(self) -> dict[str, Any]:
        return {"total": self.face, "difficulty": self.luck, "success": self.success}

    def facts(self) -> Iterable[Fact]:
        yield Rolled(self.who, "LUCK", self.face, self.luck, self.success)


class FortunesTried(CharacterEvent, frozen=True, tag="talorian.fortunes-tried"):
    def apply(self, state: TalorianState) -> None:
        state[self.who].fortunes_day = state.world.clock // DAY


class Attempt(Command, frozen=True, kw_only=True):
    """What the acting side of any skill roll can declare."""

    mods: Mods = ()
    situations: Situations = ()
    luck: Luck = 0
    willpower: Willpower = False
    stat: Annotated[
        str, Param("--stat", "Roll with another stat.", metavar="STAT", names=STAT_NAMES)
    ] = ""
    ignore_wounds: Annotated[bool, Param("--ignore-wounds", "Roll with unwounded REF.")] = False

    def modifiers(self, state: TalorianState, character: Talorian) -> list[Term]:
        return typed_mod_terms(state, self.mods)

    def resists(self, trait: str) -> bool:
        """Whether this is a resistance roll, on which willpower gives +10."""
        return trait in RESISTANCE_SKILLS

    def terms(
        self, state: TalorianState, character: Talorian, name: str
    ) -> Generator[Event, None, list[Term]]:
        """Spend the declared Luck and willpower, and give all that is added to the die."""
        trait = usable(state, character, name)
        if self.stat and trait.kind == "stat":
            raise Refusal(f"{name} is a stat already. --stat goes with a skill or a power.")
        terms = trait_terms(state, character, trait, self.stat, unhurt=self.ignore_wounds)
        terms += self.modifiers(state, character)
        resisting = self.resists(name)
        return terms + (
            yield from spend_effort(
                state, character.id, self.luck, self.willpower, resisting=resisting
            )
        )


class Check(Attempt, frozen=True, kw_only=True):
    """An attempt outside combat, which can also add Reputation or name its fumble table."""

    reputation: Annotated[bool, Param("--reputation", "Add Reputation.")] = False
    infamy: Annotated[bool, Param("--infamy", "Count Reputation against the roll.")] = False
    society: Annotated[
        str, Param("--society", "Use the Reputation in this society.", metavar="NAME")
    ] = ""
    fumble: Annotated[
        str, Param("--fumble", "Use another fumble table.", metavar="TABLE", names=FUMBLE_TABLES)
    ] = ""
    resist: Annotated[
        bool, Param("--resist", "It is a resistance roll, so willpower gives +10.")
    ] = False

    def resists(self, trait: str) -> bool:
        return self.resist or super().resists(trait)

    def modifiers(self, state: TalorianState, character: Talorian) -> list[Term]:
        terms = super().modifiers(state, character)
        if self.reputation and self.infamy:
            raise Refusal("--reputation adds it and --infamy takes it off. Give one of them.")
        if self.reputation or self.infamy or self.society:
            return [reputation_term(state, character, self.society, against=self.infamy), *terms]
        return terms


class Roll(Check, OneOrSeveral, frozen=True, tag="talorian.roll"):
    """Roll a skill or a stat: STAT + skill + d10, against a difficulty.

    WHO can be a comma list, a series such as Guard, or --all. Their dice come in that order.
    LUCK by itself is a luck roll: a d10 that must not be above it.
    """

    usage = Usage("roll", "Play", "roll Bork Stealth --vs 15")
    permits = (Permit("do", "vs mods situations luck willpower"),)

    who: OneOrMore
    trait: Annotated[str, Param("TRAIT", names=TRAITS)]
    vs: Difficulty = ""
    danger: Annotated[bool, Param("--danger", "It notices danger, so Combat Sense adds.")] = False
    ritual_level: Annotated[
        int, Param("--ritual-level", "The level of the ritual being designed.", low=1, high=1000)
    ] = 0
    everyone: Everyone = False
    others: tuple[str, ...] = ()

    def check_able(self, state: TalorianState, who: str) -> None:
        # Luck needs no action, so it can favour the stunned.
        if name_key(self.trait) != "luck":
            acting(state, who)

    def check_for_seat(self, state: TalorianState) -> None:
        if self.trait == "Fortunes":
            raise Forbidden("Fortunes restores Luck, so the GM calls for that roll.")

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        for each in self.one_by_one():
            yield from each._roll(state, dice)

    def _roll(self, state: TalorianState, dice: Dice) -> Events:
        if self.trait == "LUCK":
            yield self._luck_roll(living(state, self.who), dice)
            return
        character = acting(state, self.who)
        self._check(state, character)
        situations = situation_terms(state, character, self.situations, self.trait)
        against = [difficulty_term(state, self.vs), *situations] if self.vs else []
        terms = yield from self.terms(state, character, self.trait)
        terms += danger_terms(character, self.trait) if self.danger else []
        table = self.fumble or table_for(trait_named(state, self.trait))
        roll = roll_d10(state, dice, character, self.trait, terms, against, table)
        yield from with_mishap(state, roll)
        if self.trait == "Fortunes":
            yield FortunesTried(self.who)
            if regained := min(roll.successes, character.drawn.get("luck", 0)):
                yield PoolRegained(self.who, "luck", regained)

    def _luck_roll(self, character: Talorian, dice: Dice) -> LuckRolled:
        if self != Roll(self.who, self.trait):
            raise Refusal(
                "A luck roll is a d10 against base LUCK, and takes no difficulty or modifier."
            )
        luck, face = character.stats["LUCK"], dice.roll(10, "roll", character)
        return LuckRolled(self.who, luck, face, face <= luck)

    def _check(self, state: TalorianState, character: Talorian) -> None:
        if not self.vs and (self.situations or self.trait == "Fortunes"):
            needs = (
                "--situation adds to a difficulty"
                if self.situations
                else "Fortunes needs a difficulty"
            )
            raise Refusal(f"{needs}. Give one with --vs.")
        if self.trait == "Fortunes" and character.fortunes_day == state.world.clock // DAY:
            raise Refusal(
                f"{character.name} has tried Fortunes this game day. `elapse 1d` starts the next."
            )
        if self.ritual_level and self.trait != RITUAL_DESIGN:
            raise Refusal(f"--ritual-level goes only with {RITUAL_DESIGN}.")
        if self.trait == RITUAL_DESIGN and max(1, self.ritual_level) > character.level(self.trait):
            raise Refusal(
                f"A ritual of level {max(1, self.ritual_level)} needs as much {RITUAL_DESIGN}, "
                f"and {character.name} has {character.level(self.trait)}."
            )

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        rolls = of_type(RollMade, events)
        report = roll_report(state, rolls or of_type(LuckRolled, events))
        for roll in rolls:
            if roll.success is not False and (reach := skill_reach(state[roll.who], self.trait)):
                whose = f"{state.name(roll.who)}'s " if self.others else ""
                report.lines.append(f"{whose}{self.trait}: {reach}.")
        return offer_wounds(report, state, rolls)


def skill_reach(character: Talorian, skill: str) -> str:
    """What a skill can do at this character's level, such as 'sways up to 400 people'."""
    level = character.level(skill)
    if not level:
        return ""
    return {
        "Group Leadership": f"sways up to {CROWD_A_LEVEL * level} people",
        "Jury Rig": f"holds for {level}d6 turns",
        "Play Instrument": counted(level // 2 + character.level(INSTRUMENTS), "instrument"),
        RITUAL_DESIGN: f"rituals up to level {level}",
    }.get(skill, "")
