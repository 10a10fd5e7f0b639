"""The four ways to gain IP: awards, experience, study and lessons."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import structs

from ledger.core.arithmetic import Term
from ledger.core.common.characters import ForSeveral
from ledger.core.contests import Mods
from ledger.core.dice import Dice
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Event, Names, Remark
from ledger.core.facts import Fact, IpMoved
from ledger.core.params import CHARACTERS, Param
from ledger.core.requests import Command, Events, Report, Usage, Who, of_type
from ledger.core.text import counted
from ledger.systems.talorian.catalogue import Trait
from ledger.systems.talorian.character import (
    Game,
    Talorian,
    acting,
    add_to,
    effective,
    living,
    mark,
)
from ledger.systems.talorian.checks import RollMade, roll_d10
from ledger.systems.talorian.kinds import KINDS
from ledger.systems.talorian.modifiers import mod_terms
from ledger.systems.talorian.pools import Luck, Willpower, effort
from ledger.systems.talorian.traits import TRAITS, note_subject, usable

USUAL_AWARD = range(5, 21)
USUAL_EXPERIENCE = range(2, 16)
STUDY_LIMIT = 3
LESSON_DIFFICULTY = 10
PUPILS_A_LEVEL = 2
PUPILS_A_PENALTY = 5

Subject = Annotated[str, Param("SKILL", names=TRAITS)]


def ip_name(tag: str) -> str:
    return f"IP ({tag})" if tag else "IP"


def taggable(state: Game, character: Talorian | None, name: str) -> Trait:
    """A trait that IP can be tagged to."""
    trait = usable(state, character, name)
    if not KINDS[trait.kind].takes_tagged_ip:
        raise Refusal(
            f"IP is tagged only to a skill or a power. {name} is bought with untagged IP."
        )
    return trait


def study_limited(character: Talorian, trait: Trait) -> bool:
    """Whether study stops at level 3, as it does for a skill until a lesson has given IP in it."""
    return trait.kind == "skill" and trait.name not in character.taught


class IpGained(CharacterEvent, frozen=True):
    points: int
    tag: str = ""

    @property
    def source(self) -> str:
        raise NotImplementedError

    def check(self, state: Game) -> None:
        if self.tag:
            taggable(state, state[self.who], self.tag)

    def apply(self, state: Game) -> None:
        character = state[self.who]
        character.ip_earned += self.points
        if self.tag:
            self.bank(character)
            note_subject(state, self.tag)
        else:
            character.untagged_ip += self.points

    def bank(self, character: Talorian) -> None:
        add_to(character.tagged_ip, self.tag, self.points)

    def facts(self) -> Iterable[Fact]:
        return (IpMoved(self.who, self.points, self.source, self.tag),) if self.points else ()


class IpAwarded(IpGained, frozen=True, tag="talorian.ip-awarded"):
    @property
    def source(self) -> str:
        return "experience" if self.tag else "award"

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} gains {self.points} IP{self.tag and f' in {self.tag}'}."

    def remark(self, name: Names) -> Remark | None:
        usual = USUAL_EXPERIENCE if self.tag else USUAL_AWARD
        if self.points in usual:
            return None
        return Remark(
            "unusual award", f"{self.tell(name)} The rules advise {usual[0]} to {usual[-1]}."
        )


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

    @property
    def source(self) -> str:
        return "lesson"

    def bank(self, character: Talorian) -> None:
        super().bank(character)
        if self.points:
            mark(character.taught, self.tag)

    def tell(self, name: Names) -> str:
        if not self.margin:
            return f"{name(self.who)} learns no {self.tag} from the lesson."
        working = f"{self.margin} over the difficulty"
        if self.margin > self.intelligence:
            working += f", INT {self.intelligence} at most"
        if self.crowding:
            working += f", less {self.crowding} for crowding"
        return f"{name(self.who)} gains {self.points} IP in {self.tag} from a lesson ({working})."


class IpAdjusted(IpGained, frozen=True, tag="talorian.ip-adjusted"):
    @property
    def source(self) -> str:
        return "adjustment"

    def check(self, state: Game) -> None:
        super().check(state)
        character = state[self.who]
        has = character.banked(self.tag) if self.tag else character.untagged_ip
        if has + self.points < 0:
            raise Refusal(
                f"That takes {-self.points} {ip_name(self.tag)}, and {character.name} has {has}. "
                "No balance goes below 0."
            )

    def bank(self, character: Talorian) -> None:
        # IP that is taken away comes out of study first, as in a spend.
        from_study = min(max(0, -self.points), character.study_ip.get(self.tag, 0))
        add_to(character.study_ip, self.tag, -from_study)
        add_to(character.tagged_ip, self.tag, self.points + from_study)

    def tell(self, name: Names) -> str:
        return f"The GM adjusts {name(self.who)}'s {ip_name(self.tag)} by {self.points:+}."

    def remark(self, name: Names) -> Remark:
        return Remark("fiat", self.tell(name))


def _balances(events: Sequence[Event], state: Game) -> Report:
    report = Report({"gained": {}})
    for gain in of_type(IpGained, events):
        character = state[gain.who]
        report.data["gained"][character.name] = gain.points
        banked = f"{character.banked(gain.tag)} IP in {gain.tag} and " if gain.tag else ""
        report.lines.append(f"{character.name} has {banked}{character.untagged_ip} untagged IP.")
    return report


class Award(ForSeveral, frozen=True, kw_only=True, tag="talorian.award"):
    """Give IP: untagged, or as experience in one skill or power."""

    usage = Usage("award", "Progress", "award Bork,Mina 10 --for Melee")

    points: Annotated[int, Param("POINTS", low=1)]
    tag: Annotated[
        str, Param("--for", "The skill or power it is tagged to.", metavar="SKILL", names=TRAITS)
    ] = ""

    def decide(self, state: Game, dice: Dice) -> Events:
        for who in self.who:
            yield IpAwarded(who, self.points, self.tag)

    def report(self, events: Sequence[Event], state: Game) -> Report:
        return _balances(events, state)


class Study(Command, frozen=True, tag="talorian.study"):
    """Gain IP by study and practice.

    It takes a skill no further than level 3, until the character has had a lesson in it.
    """

    usage = Usage("study", "Progress", "study Bork Handgun --days 10 --rate 2")

    who: Who
    skill: Subject
    days: Annotated[int, Param("--days", "Days of study. 1 if left out.", low=1, high=100_000)] = 1
    rate: Annotated[int, Param("--rate", "IP a day, 1 to 3. 1 if left out.", low=1, high=3)] = 1

    def decide(self, state: Game, dice: Dice) -> Events:
        character = living(state, self.who)
        trait = taggable(state, character, self.skill)
        if study_limited(character, trait) and character.level(self.skill) >= STUDY_LIMIT:
            raise Refusal(
                f"Study alone takes a skill to level {STUDY_LIMIT}, and {character.name} has "
                f"{self.skill} {character.level(self.skill)}. A lesson (`teach`) lifts that limit."
            )
        yield IpStudied(self.who, self.days * self.rate, self.skill, days=self.days)

    def report(self, events: Sequence[Event], state: Game) -> Report:
        return _balances(events, state)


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

    def decide(self, state: Game, dice: Dice) -> Events:
        teacher = acting(state, self.teacher)
        taggable(state, teacher, self.skill)
        pupils = [living(state, who) for who in self.pupils]
        self._check_class(teacher, pupils)
        teaching = teacher.level("Teaching")
        terms = [Term("INT", effective(state, teacher, "INT")), Term("Teaching", teaching)]
        terms += mod_terms(self.mods)
        terms += yield from effort(self.teacher, self.luck, self.willpower)
        roll = roll_d10(state, dice, teacher, "Teaching", terms, [Term("", LESSON_DIFFICULTY)])
        yield structs.replace(roll, skill=True)
        margin = roll.total - LESSON_DIFFICULTY if roll.success else 0
        too_many = max(0, len(pupils) + self.others - PUPILS_A_LEVEL * teaching)
        crowding = int(state.rules["crowding_penalty"]) * (too_many // PUPILS_A_PENALTY)
        for pupil in pupils:
            most = effective(state, pupil, "INT")
            points = max(0, min(margin, most) - crowding)
            yield IpTaught(
                pupil.id, points, self.skill, margin=margin, intelligence=most, crowding=crowding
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

    def report(self, events: Sequence[Event], state: Game) -> Report:
        report = _balances(events, state)
        report.data |= of_type(RollMade, events)[0].data()
        return report
