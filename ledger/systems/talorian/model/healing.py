"""Medical eras and the rates of healing."""

from ledger.core.params import one_of
from ledger.mechanics.durations import DAY, MINUTE, MONTH, WEEK
from ledger.systems.talorian.model.track import wound_level

STUN_LASTS = 10 * MINUTE

ERAS = {
    "primitive": -5,
    "early-allopathic": -7,
    "mid-allopathic": -3,
    "late-allopathic": -1,
    "intrusive": 0,
    "bioengineering": 3,
}
FACILITIES = {"hospital": 5, "ambulance": 3, "suspension-tank": 3}

LIFE_SUPPORT = "life-support"
CARE = ("none", "rest", "first-aid", "medical", LIFE_SUPPORT)
CARE_NAMES = one_of("level of care", CARE)

# Light, Serious, Critical and Mortal wounds, which need the care from rest upwards.
_A_BOX = (DAY, 3 * DAY, WEEK, MONTH)
_ROWS = {"light": 0, "serious": 1, "critical": 2}


def care_needed(damage: int) -> str:
    return CARE[1 + _ROWS.get(wound_level(damage).name, len(_ROWS))]


def seconds_per_box(damage: int, care: str) -> int | None:
    """How long a box takes to heal, or None if it does not.

    With too little care the next slower rate applies, and Mortal wounds have no slower rate.
    """
    needed = CARE.index(care_needed(damage))
    row = needed - 1 if CARE.index(care) >= needed else needed
    return _A_BOX[row] if row < len(_A_BOX) else None


def boxes_healed(damage: int, care: str, mending: int, seconds: int) -> tuple[int, int]:
    """The boxes that heal in this time, and the seconds that then count towards the next."""
    boxes = 0
    while boxes < damage and (pace := seconds_per_box(damage - boxes, care)):
        needed = max(0, pace - mending)
        if needed > seconds:
            return boxes, mending + seconds
        boxes, mending, seconds = boxes + 1, 0, seconds - needed
    return boxes, mending
