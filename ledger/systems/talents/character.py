"""A Talents character, and the values that follow from its sheet."""

from collections.abc import Iterable, Mapping

from ledger.core.state import Character, State, World
from ledger.mechanics.subjects import family_and_subject
from ledger.systems.talents.tables import (
    DEFAULT,
    FAMILIES,
    FITNESS,
    LANGUAGE,
    PHYSICAL,
    SPECIALTIES,
    STRENGTH,
    TOUGHNESS,
    WEIGHT,
    Skill,
)

Number = int | float
Skills = Mapping[str, Skill]
"""A campaign's skills and families of skills, from `SKILL_TABLE.rows`."""


class TalentsCharacter(Character, kw_only=True):
    body_weight: str = ""
    """With its unit, if it was given."""
    ratings: dict[str, int] = {}
    """The weight, fitness and speed classes, and the talents."""
    bought: dict[str, int] = {}
    modifiers: dict[str, int] = {}
    """By a name such as Weight (Upper Body Strength)."""
    specialties: dict[str, dict[str, int]] = {}
    """By skill. See `specialties_of`."""
    defaults: dict[str, str] = {}
    """For each language, a level and the related language, as in '2 from Italian'."""

    def physical(self, trait: str, invoked: Iterable[str] = ()) -> Number:
        """A physical trait with these modifiers, which flow into Strength and Toughness."""
        invoked = list(invoked)
        value: Number = sum(self.modifiers[m] for m in invoked if family_and_subject(m)[0] == trait)
        if trait in (STRENGTH, TOUGHNESS):
            fitness = self.physical(FITNESS, invoked)
            value += self.physical(WEIGHT, invoked) + (
                fitness if trait == STRENGTH else fitness / 2
            )
        else:
            value += self.ratings[trait]
        return int(value) if value == int(value) else value

    def default(self, skills: Skills, name: str) -> int | None:
        """The level that a skill has without being bought, or None if it has none."""
        skill = skill_named(skills, name)
        if skill.share:
            return int(self.ratings[skill.talent] * skill.share)
        return int(self.defaults[name].split()[0]) if name in self.defaults else None

    def level(self, skills: Skills, name: str) -> int | None:
        """The level of a skill or specialty. None if it has no default and was never bought."""
        if specialty := skill_and_specialty(name):
            skill, label = specialty
            return self.specialties_of(skill).get(label) or self.level(skills, skill)
        default = self.default(skills, name)
        return max(default or 0, self.bought[name]) if name in self.bought else default

    def specialties_of(self, skill: str) -> dict[str, int]:
        """A skill's specialties, each with its own level, or 0 if it has the skill's."""
        return self.specialties.get(skill, {})

    def all_specialties(self) -> dict[str, int]:
        """The same for every skill, by full names such as Mechanics (Lockpicking)."""
        return {
            f"{skill} ({label})": level
            for skill in self.specialties
            for label, level in self.specialties_of(skill).items()
        }

    def own_levels(self) -> dict[str, int]:
        """The specialties that have a level of their own."""
        return {name: level for name, level in self.all_specialties().items() if level}

    def skill_names(self, skills: Skills) -> list[str]:
        """Every skill in play, and any other that this sheet mentions."""
        in_play = (name for name, skill in skills.items() if skill.in_play and name not in FAMILIES)
        specialised = filter(self.specialties_of, self.specialties)
        return list(dict.fromkeys((*in_play, *self.bought, *self.defaults, *specialised)))

    def levels(self, skills: Skills) -> dict[str, int]:
        levels = {name: self.level(skills, name) for name in self.skill_names(skills)}
        return {name: level for name, level in levels.items() if level is not None}


class TalentsWorld(World, kw_only=True):
    pass


TalentsState = State[TalentsCharacter, TalentsWorld]


def skill_named(skills: Skills, name: str) -> Skill:
    return skills[family_and_subject(name)[0]]


def skill_and_specialty(name: str) -> tuple[str, str] | None:
    """The parts of a name such as Mechanics (Locks) or Sport (Tennis) (Serve), if it is one."""
    family, subject = family_and_subject(name)
    if subject and family not in (*FAMILIES, *PHYSICAL, SPECIALTIES, DEFAULT):
        return family, subject
    subject, _, label = subject.partition(") (")
    return (f"{family} ({subject})", label) if label and family in FAMILIES else None


def is_language(name: str) -> bool:
    return family_and_subject(name)[0] == LANGUAGE
