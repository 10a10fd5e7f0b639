"""Odds by trial, for a command with too many courses of events to follow them all."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction
from random import Random

from ledger.core.dice.source import Dice
from ledger.core.odds.search import Tally
from ledger.core.state import Character

TRIALS = 2500
MARGIN = 2
"""In percentage points: with that many trials, 19 estimates in 20 are this close or closer."""


class SeededDice(Dice):
    """Random dice with a fixed seed, so that a question always gets the same answer."""

    def __init__(self) -> None:
        self._random = Random(0)

    def roll(
        self, sides: int, purpose: str, who: Character | None = None, *, unasked: bool = True
    ) -> int:
        return self._random.randint(1, sides)


def estimate(play: Callable[[Dice], Mapping[str, int]]) -> Tally:
    """How often each value came up, for each name that `play` gives."""
    dice = SeededDice()
    counts: dict[str, Counter[int]] = defaultdict(Counter)
    for _ in range(TRIALS):
        for name, value in play(dice).items():
            counts[name][value] += 1
    return {
        name: {value: Fraction(times, TRIALS) for value, times in found.items()}
        for name, found in counts.items()
    }
