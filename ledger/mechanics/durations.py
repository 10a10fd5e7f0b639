"""Lengths of game time, as they are typed and as they are told."""

import re

from ledger.core.errors import Refusal
from ledger.core.names import Index
from ledger.core.text import counted, listing

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
MONTH = 30 * DAY
YEAR = 365 * DAY

LONGEST_STEP = 10_000 * YEAR

_UNITS = {
    "seconds": 1,
    "minutes": MINUTE,
    "hours": HOUR,
    "days": DAY,
    "weeks": WEEK,
    "months": MONTH,
    "years": YEAR,
}
_SHORT = {"m": "minutes", "mins": "minutes", "secs": "seconds", "hrs": "hours", "yrs": "years"}
_PART = r"(\d{1,12}) ?([a-z]+)[ ,]*"


def parse_duration(text: str) -> int:
    """The seconds in a text such as '10m' or '1 day 12 hours'."""
    typed = " ".join(text.lower().split())
    if not re.fullmatch(f"(?:{_PART})+", typed):
        raise Refusal(f"'{text}' is not a length of time. Write it like 10m, 8h, 3d, 2w or 1d12h.")
    units = Index("unit of time", _UNITS, _SHORT)
    seconds = sum(int(n) * _UNITS[units.find(unit)] for n, unit in re.findall(_PART, typed))
    if not 0 < seconds <= LONGEST_STEP:
        raise Refusal(
            f"From 1 second to {LONGEST_STEP // YEAR} years can pass at once, not {text}."
        )
    return seconds


def in_words(seconds: int) -> str:
    """A length of time such as '1 day and 12 hours'."""
    parts = []
    for unit in ("days", "hours", "minutes", "seconds"):
        count, seconds = divmod(seconds, _UNITS[unit])
        parts += [counted(count, unit[:-1])] if count else []
    return listing(parts) or "a moment"


def clock_words(clock: int) -> str:
    """A time on the game clock, such as 'day 3, 14:05'."""
    return f"day {clock // DAY + 1}, {clock % DAY // HOUR:02}:{clock % HOUR // MINUTE:02}"
