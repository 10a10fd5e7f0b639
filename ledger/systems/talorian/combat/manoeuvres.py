"""The hand-to-hand manoeuvres, and how a martial style grades them."""

from typing import Annotated

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event, Names
from ledger.core.params import Param, one_of
from ledger.core.requests import Command, Events, Usage
from ledger.core.text import quoted
from ledger.mechanics.arithmetic import Term
from ledger.mechanics.subjects import family_and_subject
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.fight import CHOKE, GRAPPLE, HOLD
from ledger.systems.talorian.model.trait_names import find_trait, note_subject

BRAWLING, MARTIAL_ARTS, DODGE = "Brawling", "Martial Arts", "Dodge & Escape"
STRIKE, THROW, SWEEP, DISARM, ESCAPE, PARRY = (
    "strike",
    "throw",
    "sweep",
    "disarm",
    "escape",
    "parry",
)

# Each manoeuvre that takes an attack roll, with its damage.
MOVES = {
    STRIKE: "1d6/2",
    "kick": "1d6",
    DISARM: "",
    THROW: "1d6",
    GRAPPLE: "",
    HOLD: "",
    CHOKE: "1d6",
    ESCAPE: "",
    SWEEP: "",
}
_ALIASES = {"punch": STRIKE, "trip": SWEEP}
MOVE_NAMES = one_of("manoeuvre", MOVES, _ALIASES)
_GRADED = one_of("manoeuvre", (*MOVES, PARRY, "dodge"), {**_ALIASES, "block": PARRY})

# The quarters of the skill that each grade adds to damage.
QUARTERS = {"primary": 8, "strength": 4, "trained": 2, "weak": 1}


def is_unarmed(skill: str) -> bool:
    return family_and_subject(skill)[0] in (BRAWLING, MARTIAL_ARTS)


def best_unarmed(character: Talorian) -> str:
    return max((BRAWLING, *filter(is_unarmed, character.levels)), key=character.level)


def skill_share(state: TalorianState, character: Talorian, skill: str, move: str) -> Term:
    """What a skill adds to the damage of a manoeuvre, or takes from it in a parry."""
    grade = state.world.styles.get(skill, {}).get(move, "trained")
    quarters = QUARTERS[grade] if is_unarmed(skill) else QUARTERS["strength"]
    return Term(skill, character.level(skill) * quarters // 4)


class StyleDefined(Event, frozen=True, tag="talorian.style-defined"):
    skill: str
    grades: dict[str, str]

    def apply(self, state: TalorianState) -> None:
        state.world.styles[self.skill] = dict(self.grades)
        note_subject(state, self.skill)

    def tell(self, name: Names) -> str:
        grades = "".join(f"{move} is {grade}, " for move, grade in self.grades.items())
        return f"In {self.skill}, {grades}{'and the rest are' if grades else 'all are'} trained."


def _graded(option: str, share: str) -> Param:
    help = f"Manoeuvres that add {share} the skill."
    return Param(option, help, metavar="MOVES", names=_GRADED, commas=True)


class DefineStyle(Command, frozen=True, tag="talorian.define-martial-art"):
    """Grade the manoeuvres of a martial style. The rest add half the skill to damage.

    The skill is "Martial Arts (NAME)". Defining a style again replaces its grades.
    """

    usage = Usage(
        "define martial-art", "Campaign", "define martial-art Karate --primary strike --weak throw"
    )

    name: Annotated[str, Param("NAME")]
    primary: Annotated[tuple[str, ...], _graded("--primary", "twice")] = ()
    strength: Annotated[tuple[str, ...], _graded("--strength", "all of")] = ()
    weak: Annotated[tuple[str, ...], _graded("--weak", "a quarter of")] = ()

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        grades: dict[str, str] = {}
        for grade in ("primary", "strength", "weak"):
            for move in getattr(self, grade):
                if grades.setdefault(move, grade) != grade:
                    raise Refusal(f"{move} is both {grades[move]} and {grade}. Give it one grade.")
        whole = self.name.casefold().startswith(MARTIAL_ARTS.casefold())
        skill = find_trait(state, self.name if whole else f"{MARTIAL_ARTS} ({self.name})")
        yield StyleDefined(skill, grades)


def style_line(skill: str, grades: dict[str, str]) -> str:
    """The command that would grade a martial style again."""
    options = (f"--{grade} {move}" for move, grade in grades.items())
    return " ".join([DefineStyle.usage.words, quoted(skill), *options])
