"""Whether the faces of several dice could have come from fair ones."""

from collections.abc import Iterable, Sequence
from math import erfc, exp, lgamma, log, sqrt

LEAST_A_FACE = 5
"""With fewer rolls expected for each face, the chi-squared test is not to be trusted."""
FALSE_ALARMS = 0.01
"""How often a whole table of fair dice may have one called uneven."""


def rolls_needed(sides: int) -> int:
    return LEAST_A_FACE * sides


def chance_of(faces: Sequence[int]) -> float:
    """Pearson's test: the chance that a fair die falls at least this unevenly."""
    expected = sum(faces) / len(faces)
    statistic = sum((count - expected) ** 2 for count in faces) / expected
    return _chi_squared_tail(statistic, len(faces) - 1)


def _chi_squared_tail(statistic: float, freedom: int) -> float:
    # Whole degrees of freedom make the incomplete gamma function a finite sum.
    if statistic == 0:
        return 1.0
    half, odd = statistic / 2, freedom % 2
    powers = (term + odd / 2 for term in range(freedom // 2))
    series = sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(1.0, series + odd * erfc(sqrt(half)))


def holm_adjusted(chances: Iterable[float]) -> list[float]:
    """Holm's adjustment. Test enough fair dice, and one would otherwise look loaded."""
    ranked = sorted((chance, index) for index, chance in enumerate(chances))
    adjusted, highest = [1.0] * len(ranked), 0.0
    for rank, (chance, index) in enumerate(ranked):
        adjusted[index] = highest = max(highest, min(1.0, chance * (len(ranked) - rank)))
    return adjusted
