"""The classes, talents and skills of the rules."""

from bisect import bisect_right
from typing import NamedTuple

WEIGHT, FITNESS, SPEED = "Weight", "Fitness", "Speed"
STRENGTH, TOUGHNESS = "Strength", "Toughness"
PHYSICAL = (WEIGHT, FITNESS, SPEED, STRENGTH, TOUGHNESS)
BODY_WEIGHT, SPECIALTIES, DEFAULT = "Body weight", "Specialties", "Default"
ALIASES = {
    "Sneeking": "Stealth",
    "Sneaking": "Stealth",
    "Analyse Style": "Analyze Style",
    "Weight Class": "Weight",
    "Fitness Class": "Fitness",
    "Speed Class": "Speed",
}

# Each from class 1 upwards.
CLASSES = {
    WEIGHT: (
        "Fly-weight",
        "Feather-weight",
        "Light-weight",
        "Middle-weight",
        "Heavy-weight",
        "Super-heavy-weight",
    ),
    FITNESS: ("Sickly", "Sedentary", "Active", "Athletic", "World-class"),
    SPEED: ("Crippled", "Slow", "Limber", "Sprinter", "World-class"),
}
AVERAGE_HEIGHTS = ("4'4\"", "4'9\"", "5'2\"", "5'8\"", "6'2\"", "7'4\"")
METRES_A_SECOND = (3, 4.5, 6, 9, 12)
WEIGHT_BOUNDS = {"kg": (20, 28, 40, 57, 80, 113, 160), "lb": (44, 62, 88, 125, 175, 250, 350)}
"""Where each class starts, and then where the last one ends."""

TALENTS = (
    "Athletic",
    "Combative",
    "Craft",
    "Environmental",
    "Linguistic",
    "Musical",
    "Scholarly",
    "Scientific",
    "Social",
)
AVERAGE = {WEIGHT: 4, FITNESS: 3, SPEED: 3} | dict.fromkeys(TALENTS, 4)
USUAL_TALENTS = range(2, 7)
HIGHEST = 100
HIGHEST_CLASS = 19
"""Below any weight in the table, so that one typed without its unit is not taken for a class."""


def weight_class(amount: float, unit: str) -> int | None:
    bounds = WEIGHT_BOUNDS[unit]
    return bisect_right(bounds[:-1], amount) if bounds[0] <= amount <= bounds[-1] else None


def ratio(difference: float) -> float:
    """How many times as capable a higher rating is."""
    return float(2 ** (difference / 2))


SHARES = {"whole": 1, "half": 0.5, "none": 0}


class Skill(NamedTuple):
    talent: str
    default: str
    """How much of the talent everyone has in it: a key of `SHARES`."""
    retired: str = "no"

    @property
    def in_play(self) -> bool:
        return self.retired == "no"

    @property
    def share(self) -> float:
        return SHARES[self.default] if self.in_play else 0


def _skills(talent: str, whole: str = "", half: str = "", none: str = "") -> dict[str, Skill]:
    return {
        name: Skill(talent, default)
        for default, names in zip(SHARES, (whole, half, none), strict=True)
        for name in filter(None, names.split(", "))
    }


SKILLS = {
    **_skills("Athletic", "Climbing, Swimming, Throwing", "Dance, Driving", "Riding"),
    **_skills(
        "Combative",
        whole="Marksmanship, Unarmed Combat",
        half="Analyze Style, Archery, Melee Combat",
        none="Combat Experience",
    ),
    **_skills("Craft", half="Mechanics", none="Sleight of Hand, Surgery"),
    **_skills("Environmental", "Searching", "Hunting, Photography, Shadowing, Stealth", "Tracking"),
    **_skills("Musical", half="Singing", none="Keyboard, Music Theory"),
    **_skills("Scholarly", "Reading, Research, Writing", "Law", "Philosophy"),
    **_skills(
        "Scientific",
        whole="Computing, Mathematics",
        half="Botany, Chemistry, Economics, Electronics, Engineering, Experiment, Geology, "
        "Microbiology, Zoology",
        none="General Medicine, Pharmacy, Physics, Physiology, Psychology",
    ),
    **_skills("Social", half="Acting, Interview, Judge of Character, Lying, Performance"),
}
LANGUAGE = "Language"
FAMILIES = {
    "Sport": Skill("Athletic", "half"),
    "Craft": Skill("Craft", "half"),
    LANGUAGE: Skill("Linguistic", "none"),
    "Play Instrument": Skill("Musical", "none"),
    "Culture": Skill("Scholarly", "half"),
    "History": Skill("Scholarly", "half"),
}
"""A separate skill for each subject."""

# Levels 1, 3, 5, 7 and 9.
PROFICIENCY = (
    "recognises it",
    "basic vocabulary",
    "fluent, heavy accent",
    "fully fluent, light accent",
    "native",
)


def proficiency(level: int) -> str:
    return PROFICIENCY[min((level - 1) // 2, len(PROFICIENCY) - 1)] if level else ""
