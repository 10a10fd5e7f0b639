"""Experience, levels and skills."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Self

from ledger.core.common.characters import ForSeveral
from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Event, Highlight, Names
from ledger.core.facts import Fact, IpMoved
from ledger.core.params import Param, suggesting
from ledger.core.requests import Command, Events, Report, Several, Usage, Who
from ledger.core.seats import Permit
from ledger.core.several import Everyone, with_all_ids
from ledger.core.state import living
from ledger.core.values import is_change, pair, whole
from ledger.systems.tekeonia.character import Tekeonian, TekeoniaState
from ledger.systems.tekeonia.fields import LEVEL, check_limits
from ledger.systems.tekeonia.health import Grown, cc_growth, pool_report
from ledger.systems.tekeonia.house_rules import hp_gain
from ledger.systems.tekeonia.skills import SKILLS, skill_in_play
from ledger.systems.tekeonia.tables import HIGHEST, HP, STAT_NAMES, STATS, TEL
from ledger.systems.tekeonia.telepaths import check_learning, check_move


class ExperienceAwarded(CharacterEvent, frozen=True, tag="tekeonia.experience-awarded"):
    points: int

    def apply(self, state: TekeoniaState) -> None:
        state[self.who].experience += self.points

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} gains {self.points} experience."

    def facts(self) -> Iterable[Fact]:
        return (IpMoved(self.who, self.points, "award"),)


class Award(ForSeveral, frozen=True, kw_only=True, tag="tekeonia.award"):
    """Record experience. It buys nothing: the GM declares each `level-up`."""

    usage = Usage("award", "Progress", "award Ayla,Rook 100")

    points: Annotated[int, Param("POINTS", low=1)]

    def decide(self, state: TekeoniaState, dice: Dice) -> Events:
        for who in self.who:
            yield ExperienceAwarded(who, self.points)

    def report(self, events: Sequence[Event], state: TekeoniaState) -> Report:
        characters = [state[who] for who in self.who]
        return Report(
            {"gained": {each.name: self.points for each in characters}},
            [f"{each.name} has {each.experience} experience." for each in characters],
        )


class LevelReached(CharacterEvent, frozen=True, tag="tekeonia.level-reached"):
    level: int
    gains: dict[str, int] = {}

    def check(self, state: TekeoniaState) -> None:
        character = state[self.who]
        if character.level != self.level - 1:
            raise Refusal(f"That is level {self.level}, and {character.name} is {character.level}.")
        if TEL in self.gains:
            check_move(character, self.gains[TEL])

    def apply(self, state: TekeoniaState) -> None:
        character = state[self.who]
        character.level = self.level
        for stat, gain in self.gains.items():
            character.stats[stat] += gain

    def tell(self, name: Names) -> str:
        gains = ", ".join(f"{stat} {gain:+}" for stat, gain in self.gains.items())
        return f"{name(self.who)} reaches level {self.level}{gains and f': {gains}'}."

    def highlights(self) -> Iterable[Highlight]:
        yield Highlight("advance", self.who, f"reaches level {self.level}", LEVEL)


class LevelUp(Command, frozen=True, tag="tekeonia.level-up"):
    """Go up a level, with whatever stat gains the GM allows. HP grows, and CC with TEL."""

    usage = Usage("level-up", "Progress", "level-up Ayla CON=+1 TEL=+1")
    permits = (Permit("propose", "gains"),)

    who: Several
    gains: Annotated[tuple[str, ...], Param("STAT=+N", names=suggesting(lambda _: STATS))] = ()
    everyone: Everyone = False

    def resolve(self, state: TekeoniaState) -> Self:
        return Command.resolve(with_all_ids(self, state), state)

    def decide(self, state: TekeoniaState, dice: Dice) -> Events:
        for who in self.who:
            character = living(state, who)
            level, gains = character.level + 1, self._gains(state, character)
            check_limits(character, LEVEL, level)
            yield LevelReached(who, level, gains)
            gain = hp_gain(state, character.stats["CON"], level)
            yield Grown(who, gain.value, gain.label, pool=HP)
            if TEL in gains:
                yield cc_growth(state, who, gains[TEL])

    def _gains(self, state: TekeoniaState, character: Tekeonian) -> dict[str, int]:
        gains = {}
        for typed, text in map(pair, self.gains):
            stat = STAT_NAMES.resolve(state, typed)
            has = character.stats[stat]
            if stat in gains:
                raise Refusal(f"{stat} is given twice.")
            gains[stat] = gain = whole(text, stat) - (0 if is_change(text) else has)
            if not gain or (gain < 0 and stat != TEL):
                raise Refusal(
                    f"{stat}={text} is no gain on {character.name}'s {has}. Write a gain as "
                    f"{stat}=+1."
                )
            check_limits(character, stat, has + gain)
        return gains

    def report(self, events: Sequence[Event], state: TekeoniaState) -> Report:
        report = pool_report(events, state)
        for who in self.who:
            report.data["characters"][state.name(who)]["level"] = state[who].level
        return report


class SkillLearnt(CharacterEvent, frozen=True, tag="tekeonia.skill-learnt"):
    skill: str
    before: int
    level: int
    taught: bool = False

    def check(self, state: TekeoniaState) -> None:
        character = state[self.who]
        check_learning(character, skill_in_play(state, self.skill), self.level, taught=self.taught)
        if (has := character.skills.get(self.skill, 0)) != self.before:
            raise Refusal(
                f"That starts from {self.skill} {self.before}, and {character.name} has {has}."
            )

    def apply(self, state: TekeoniaState) -> None:
        state[self.who].skills[self.skill] = self.level

    def tell(self, name: Names) -> str:
        learns = "is taught" if self.taught else "learns"
        return f"{name(self.who)} {learns} {self.skill} {self.level}."

    def highlights(self) -> Iterable[Highlight]:
        yield Highlight("advance", self.who, f"learns {self.skill} {self.level}", self.skill)


class Learn(Command, frozen=True, tag="tekeonia.learn"):
    """Learn a skill, or its next level. The kind of telepath limits telepathic skills."""

    usage = Usage("learn", "Progress", "learn Ayla Empathy")
    permits = (Permit("propose", "level taught"),)

    who: Who
    skill: Annotated[str, Param("SKILL", names=SKILLS)]
    level: Annotated[int | None, Param("LEVEL", low=1, high=HIGHEST)] = None
    taught: Annotated[bool, Param("--taught", "Somebody teaches it.")] = False

    def decide(self, state: TekeoniaState, dice: Dice) -> Events:
        character = living(state, self.who)
        has = character.skills.get(self.skill, 0)
        level = self.level or has + 1
        if level <= has:
            raise Refusal(f"{character.name} has {self.skill} {has} already. `adjust` lowers it.")
        check_limits(character, self.skill, level)
        yield SkillLearnt(self.who, self.skill, has, level, self.taught)

    def report(self, events: Sequence[Event], state: TekeoniaState) -> Report:
        return Report({"skill": self.skill, "level": state[self.who].skills[self.skill]})
