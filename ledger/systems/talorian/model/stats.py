"""The ten stats, their price at creation, and the Body table."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from ledger.core.house_rules import Setting
from ledger.core.params import one_of

STATS = {
    "INT": "Intelligence",
    "REF": "Reflexes",
    "WILL": "Will",
    "TECH": "Technical",
    "MAG": "Magical",
    "LUCK": "Luck",
    "ATTR": "Attractiveness",
    "MA": "Movement Allowance",
    "EMP": "Empathy",
    "BODY": "Body",
}
STAT_NAMES = one_of("stat", STATS, {full: stat for stat, full in STATS.items()})
OPTIONAL_STATS = {"TECH": "tech", "MAG": "supernatural"}
"""Each with the house rule that switches it on."""

# The highest level of each band, and the stat points that one level in it takes.
_PRICE_BANDS = ((7, 1), (9, 2), (11, 3), (14, 4))
_PRICE_ABOVE = 5


class BodyType(NamedTuple):
    description: str
    damage_taken: int
    damage_done: int


_BODY_TYPES = (
    (2, BodyType("very weak", 0, -2)),
    (4, BodyType("weak", -1, -1)),
    (7, BodyType("average", -2, 0)),
    (9, BodyType("strong", -3, 1)),
    (10, BodyType("very strong", -4, 2)),
    (12, BodyType("superhuman", -5, 4)),
    (14, BodyType("superhuman", -5, 6)),
    (20, BodyType("superhuman", -6, 8)),
)


def in_play(rules: Mapping[str, Setting], stat: str) -> bool:
    """Whether the campaign has a stat. House rules switch TECH and MAG on and off."""
    return stat not in OPTIONAL_STATS or rules[OPTIONAL_STATS[stat]] == "on"


def stats_in_play(rules: Mapping[str, Setting]) -> list[str]:
    return [stat for stat in STATS if in_play(rules, stat)]


def stat_points(level: int) -> int:
    """What a stat at this level costs a new character."""
    return sum(
        next((price for top, price in _PRICE_BANDS if step <= top), _PRICE_ABOVE)
        for step in range(1, level + 1)
    )


def body_type(body: int) -> BodyType:
    """The row of the Body table for a BODY."""
    for top, row in _BODY_TYPES:
        if body <= top:
            return row
    # Past the table, each further five points or part of them are one more row.
    further = ceil((body - top) / 5)
    return BodyType(row.description, row.damage_taken - further, row.damage_done + 2 * further)
