"""The range bands, which give a shot its difficulty."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from ledger.core.errors import Refusal
from ledger.core.rule_tables import RuleTable, number
from ledger.core.sheet import shown
from ledger.core.text import quoted
from ledger.mechanics.contests import LARGEST_MODIFIER
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.gear import Weapon


class RangeBand(NamedTuple):
    """The difficulty of a shot out to some distance."""

    difficulty: int
    percent: int = 0
    metres: int = 0

    def reach(self, weapon: Weapon) -> float:
        """In metres: a share of the weapon's range or a fixed distance, whichever is longer."""
        return max(self.metres, self.percent * weapon.range / 100)


def _check_bands(bands: Mapping[str, RangeBand]) -> None:
    if not bands:
        raise Refusal("There must be at least one range band.")
    nearest_first = sorted(bands.items(), key=lambda row: (row[1].percent, row[1].metres))
    name, band = nearest_first[0]
    if not (band.percent or band.metres):
        raise Refusal(f"{name} reaches nowhere. Give it a percent of the range, or metres.")
    for (nearer, near), (further, far) in pairwise(nearest_first):
        if (near.percent, near.metres) == (far.percent, far.metres):
            raise Refusal(f"{nearer} and {further} reach equally far. Change or remove one.")
        if far.difficulty < near.difficulty:
            raise Refusal(
                f"{further} ({far.difficulty}) would be easier than {nearer} ({near.difficulty}), "
                "which is closer. Change both in one command."
            )


RANGE_BANDS = RuleTable(
    "range_bands",
    "The difficulty of a shot out to a percentage of the weapon's range, or to so many metres.",
    {
        "point-blank": RangeBand(10, metres=1),
        "close": RangeBand(15, 25),
        "medium": RangeBand(20, 50),
        "long": RangeBand(25, 100),
        "extreme": RangeBand(30, 200),
    },
    number("difficulty", 1, LARGEST_MODIFIER),
    number("percent", 0, 10_000, default=0),
    number("metres", 0, 1_000_000, default=0),
    make=RangeBand._make,
    open=True,
    check=_check_bands,
)


def range_difficulty(
    state: TalorianState, attacker: Talorian, weapon: Weapon, metres: float | None
) -> int:
    if metres is None:
        raise Refusal("A ranged attack needs --distance in metres, or a difficulty with --vs.")
    bands = RANGE_BANDS.rows(state).values()
    if within_reach := [band.difficulty for band in bands if metres <= band.reach(weapon)]:
        return min(within_reach)
    if not weapon.range:
        raise Refusal(
            f"{weapon.name} has no range. Give it one with `weapon {quoted(attacker.name)} "
            f"{quoted(weapon.name)} --range METRES`, or name a difficulty with --vs."
        )
    furthest = max(band.reach(weapon) for band in bands)
    raise Refusal(
        f"{weapon.name} has a range of {weapon.range} m, and reaches {shown(furthest)} m at the "
        f"most, not {shown(metres)} m. Get closer."
    )
