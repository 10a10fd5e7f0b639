"""IP from study and from lessons."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event, Names
from ledger.core.params import CHARACTERS, Param
from ledger.core.requests import Command, Events, Report, Usage, Who, of_type
from ledger.core.seats import Permit
from ledger.core.state import living
from ledger.core.text import counted
from ledger.mechanics.arithmetic import Term, add_to
from ledger.mechanics.contests import Mods
from ledger.systems.talorian.advancement.earning import IpGained, balances, taggable
from ledger.systems.talorian.model.catalogue import Trait
from ledger.systems.talorian.model.character import Talorian, TalorianState, acting, set_membership
from ledger.systems.talorian.model.terms import effective, lasting_terms, stat_terms
from ledger.systems.talorian.model.trait_names import TRAITS
from ledger.systems.talorian.rolls.checks import RollMade, roll_d10
from ledger.systems.talorian.rolls.modifiers import typed_mod_terms
from ledger.systems.talorian.rolls.pools import Luck, Willpower, spend_effort

STUDY_LIMIT = 3
TEACHER_PAST_BASICS = 4
"""The level that a teacher needs for a lesson to lift the limit on study."""
LESSON_DIFFICULTY = 10
PUPILS_A_LEVEL = 2
PUPILS_A_PENALTY = 5
Subject = Annotated[str, Param("SKILL", names=TRAITS)]


def study_limited(character: Talorian, trait: Trait) -> bool:
    """Whether study stops at level 3, as it does until a good teacher's lesson gives IP."""
    return trait.kind == "skill" and trait.name not in character.taught


class IpStudied(IpGained, frozen=True, kw_only=True, tag="talorian.ip-studied"):
    days: int

    @property
    def source(self) -> str:
        return "study"

    def bank(self, character: Talorian) -> None:
        add_to(character.study_ip, self.tag, self.points)

    def tell(self, name: Names) -> str:
        working = f"{counted(self.days, 'day')} × {self.points // self.days}"
        return f"{name(self.who)} studies {self.tag}: {working} = {self.points} IP."


class IpTaught(IpGained, frozen=True, kw_only=True, tag="talorian.ip-taught"):
    margin: int
    intelligence: int
    crowding: int = 0
    basics: bool = False
    """Whether the teacher knew too little for the lesson to lift the limit on study."""

    @property
    def source(self) -> str:
        return "lesson"

    def bank(self, character: Talorian) -> None:
        super().bank(character)
        if self.points:
            set_membership(character.basic_lessons if self.basics else character.taught, self.tag)

    def tell(self, name: Names) -> str:
        if not self.margin:
            return f"{name(self.who)} learns no {self.tag} from the lesson."
        # The teacher's own roll tells the whole margin, and the teacher may be an NPC.
        capped = self.margin >= self.intelligence
        working = (
            f"INT {self.intelligence} at most" if capped else f"{self.margin} over the difficulty"
        )
        if self.crowding:
            working += f", less {self.crowding} for crowding"
        return f"{name(self.who)} gains {self.points} IP in {self.tag} from a lesson ({working})."


class Study(Command, frozen=True, tag="talorian.study"):
    """Gain IP by study and practice.

    It takes a skill no further than level 3, until the character has had a lesson in it from a
    teacher of level 4 or more.
    """

    usage = Usage("study", "Progress", "study Bork Handgun --days 10 --rate 2")
    permits = (Permit("propose", "days rate"),)

    who: Who
    skill: Subject
    days: Annotated[int, Param("--days", "Days of study. 1 if left out.", low=1, high=100_000)] = 1
    rate: Annotated[int, Param("--rate", "IP a day, 1 to 3. 1 if left out.", low=1, high=3)] = 1

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        character = living(state, self.who)
        trait = taggable(state, character, self.skill)
        if study_limited(character, trait) and character.level(self.skill) >= STUDY_LIMIT:
            raise Refusal(
                f"Study alone takes a skill to level {STUDY_LIMIT}, and {character.name} has "
                f"{self.skill} {character.level(self.skill)}. A lesson (`teach`) from a teacher "
                f"of level {TEACHER_PAST_BASICS} or more lifts that limit."
            )
        yield IpStudied(self.who, self.days * self.rate, self.skill, days=self.days)

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        return balances(events, state)


class Teach(Command, frozen=True, tag="talorian.teach"):
    """Give one lesson: INT + Teaching + d10 against 10."""

    usage = Usage("teach", "Progress", "teach Sage Handgun Bork,Mina")

    teacher: Annotated[str, Param("TEACHER", names=CHARACTERS)]
    skill: Subject
    pupils: Annotated[tuple[str, ...], Param("PUPILS", names=CHARACTERS, commas=True)]
    others: Annotated[
        int, Param("--others", "More pupils, who have no sheets.", low=0, high=100_000)
    ] = 0
    mods: Mods = ()
    luck: Luck = 0
    willpower: Willpower = False

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        teacher = acting(state, self.teacher)
        taggable(state, teacher, self.skill)
        pupils = [living(state, who) for who in self.pupils]
        self._check_class(teacher, pupils)
        teaching = teacher.level("Teaching")
        terms = [*stat_terms(state, teacher, "INT"), Term("Teaching", teaching)]
        terms += lasting_terms(state, teacher, "Teaching")
        terms += typed_mod_terms(state, self.mods)
        terms += yield from spend_effort(state, self.teacher, self.luck, self.willpower)
        roll = roll_d10(state, dice, teacher, "Teaching", terms, [Term("", LESSON_DIFFICULTY)])
        yield structs.replace(roll, skill=True)
        margin = roll.total - LESSON_DIFFICULTY if roll.success else 0
        too_many = max(0, len(pupils) + self.others - PUPILS_A_LEVEL * teaching)
        crowding = int(state.rules["crowding_penalty"]) * (too_many // PUPILS_A_PENALTY)
        basics = teacher.level(self.skill) < TEACHER_PAST_BASICS
        for pupil in pupils:
            most = effective(state, pupil, "INT")
            points = max(0, min(margin, most) - crowding)
            yield IpTaught(
                pupil.id,
                points,
                self.skill,
                margin=margin,
                intelligence=most,
                crowding=crowding,
                basics=basics,
            )

    def _check_class(self, teacher: Talorian, pupils: list[Talorian]) -> None:
        if not pupils or self.teacher in self.pupils:
            raise Refusal(f"Name the pupils, as a comma list that leaves out {teacher.name}.")
        level = teacher.level(self.skill)
        for pupil in pupils:
            if pupil.level(self.skill) >= level:
                raise Refusal(
                    f"A teacher must be above every pupil, and {teacher.name} has {self.skill} "
                    f"{level} to {pupil.name}'s {pupil.level(self.skill)}. Find a better teacher."
                )

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        report = balances(events, state)
        report.data |= of_type(RollMade, events)[0].data()
        return report
