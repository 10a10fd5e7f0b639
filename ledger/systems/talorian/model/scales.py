"""Damage scales, from a mouse to a star destroyer."""

from typing import TYPE_CHECKING

from ledger.core.params import one_of

if TYPE_CHECKING:
    from fractions import Fraction

HUMAN = "human"
SCALES = ("tiny", HUMAN, "vehicle", "starship", "destroyer", "star-destroyer")
SCALE_NAMES = one_of("scale", SCALES)

BONUS_A_STEP = 3
_MULTIPLIERS = (1, 4, 10, 25, 100)


def is_vehicle_or_larger(scale: str) -> bool:
    return SCALES.index(scale) > SCALES.index(HUMAN)


def _steps(attacker: str, target: str) -> int:
    """How much larger the target is. The table stops at four steps either way."""
    most = len(_MULTIPLIERS) - 1
    return max(-most, min(most, SCALES.index(target) - SCALES.index(attacker)))


def attack_bonus(attacker: str, target: str) -> int:
    return BONUS_A_STEP * _steps(attacker, target)


def multiplier(weapon: str, target: str) -> "int | Fraction":
    """What damage on a weapon's scale is multiplied by, against a target of another scale."""
    steps = _steps(weapon, target)
    if steps <= 0:
        return _MULTIPLIERS[-steps]
    from fractions import Fraction

    return Fraction(1, _MULTIPLIERS[steps])
