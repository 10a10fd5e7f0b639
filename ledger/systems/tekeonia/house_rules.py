"""The numbers and tables of the rules that a GM can change."""

from bisect import bisect_right
from collections.abc import Mapping
from itertools import pairwise

from ledger.core.errors import Refusal
from ledger.core.house_rules import HouseRule
from ledger.core.rule_tables import RuleTable, number
from ledger.mechanics.arithmetic import Term
from ledger.mechanics.contests import NAMED_MODIFIERS
from ledger.systems.tekeonia.character import Tekeonian, TekeoniaState
from ledger.systems.tekeonia.skills import SKILL_TABLE, find_trait, skill_named
from ledger.systems.tekeonia.tables import BOUGHT, HIGHEST

RULES = (
    HouseRule(
        "stat_points", 25, "Points for a new character's stats.", low=len(BOUGHT), added_later=True
    ),
)


def _above_zero(rows: Mapping[str, int]) -> None:
    for name in ("least-hp", "least-cc", "level-hp-divisor"):
        if not rows[name]:
            raise Refusal(f"{name} must be 1 or more.")


FORMULAS = RuleTable(
    "formulas",
    "The figures behind first HP and CC, their growth, carrying, and a narrow telepathic win.",
    {
        "hp-per-con": 3,
        "least-hp": 10,
        "level-hp-per-con": 2,
        "level-hp-divisor": 3,
        "cc-per-tel": 10,
        "least-cc": 50,
        "carry-per-point": 8,
        "narrow-win": 2,
    },
    number("value", 0, HIGHEST),
    check=_above_zero,
)
COMA_DICE = RuleTable(
    "coma_damage",
    "The die for the stat points that each grade of coma damage costs.",
    {"minor": 4, "moderate": 8, "major": 12},
    number("sides", 2, 100),
)


def stat_budget(state: TekeoniaState) -> int:
    return int(state.rules["stat_points"])


def first_hp(state: TekeoniaState, con: int) -> int:
    figures = FORMULAS.rows(state)
    return max(figures["least-hp"], figures["hp-per-con"] * con)


def hp_gain(state: TekeoniaState, con: int, level: int) -> Term:
    """What reaching a level adds to HP, labelled with its working."""
    figures = FORMULAS.rows(state)
    times, divisor = figures["level-hp-per-con"], figures["level-hp-divisor"]
    working = f"({times} × CON {con} + LVL {level}) / {divisor}"
    return Term(working, (times * con + level) // divisor)


def first_cc(state: TekeoniaState, tel: int) -> int:
    figures = FORMULAS.rows(state)
    return max(figures["least-cc"], figures["cc-per-tel"] * abs(tel))


def carry(state: TekeoniaState, character: Tekeonian) -> int:
    """In kilograms."""
    points = character.effective("STR") + character.effective("CON")
    return max(0, FORMULAS.row(state, "carry-per-point") * points)


class SizeTable(RuleTable[tuple[int, ...]]):
    """A row for each skill, and a column for each band of size. `steps` begin the later bands."""

    def __init__(
        self, name: str, help: str, steps: tuple[int, ...], book: Mapping[str, tuple[int, ...]]
    ) -> None:
        between = (f"{low}-{high - 1}" for low, high in pairwise(steps))
        bands = (f"under-{steps[0]}", *between, f"over-{steps[-1] - 1}")
        columns = (number(band, -HIGHEST, HIGHEST, default=0) for band in bands)
        super().__init__(name, help, book, *columns, make=tuple, open=True)
        self.steps = steps

    def find_row(self, state: TekeoniaState, typed: str) -> str:
        return find_trait(state, typed, kind="skill")

    def check_row(self, state: TekeoniaState, name: str) -> None:
        skill_named(state, name)

    def bonus(self, state: TekeoniaState, skill: str, measure: float) -> int:
        row = self.rows(state).get(skill) if measure else None
        return row[bisect_right(self.steps, int(measure))] if row else 0


HEIGHTS = SizeTable(
    "height_bonuses",
    "What a character's height in cm adds to a skill.",
    (80, 120, 160, 190, 210, 230, 251),
    {
        "Hide": (3, 2, 1, 0, -1, -2, -3, -4),
        "Grapple": (-3, -2, -1, 0, 0, 1, 3, 5),
        "Tumble": (4, 2, 1, 0, -1, -2, -3, -5),
    },
)
WEIGHTS = SizeTable(
    "weight_bonuses",
    "What a character's weight in kg adds to a skill.",
    (20, 30, 50, 81, 121, 201),
    {
        "Climb": (2, 2, 1, 0, -1, -2, -4),
        "Grapple": (-3, -2, -1, 0, 1, 3, 5),
        "Jump": (2, 2, 1, 0, -1, -3, -5),
        "Tumble": (2, 2, 1, 0, 0, -2, -4),
    },
)


def size_terms(state: TekeoniaState, character: Tekeonian, skill: str) -> list[Term]:
    return [
        Term("height", HEIGHTS.bonus(state, skill, character.height)),
        Term("weight", WEIGHTS.bonus(state, skill, character.weight)),
    ]


def sized_skills(state: TekeoniaState) -> list[str]:
    """The skills on which height or weight bears."""
    return sorted({*HEIGHTS.rows(state), *WEIGHTS.rows(state)})


TABLES = (SKILL_TABLE, FORMULAS, HEIGHTS, WEIGHTS, COMA_DICE, NAMED_MODIFIERS)
