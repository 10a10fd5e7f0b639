"""The wound track and the hit locations."""

from typing import NamedTuple

BOXES_A_LEVEL = 4


class WoundLevel(NamedTuple):
    name: str
    stun_modifier: int
    ref_penalty: int
    mortal: int | None = None


UNHURT = WoundLevel("unhurt", 0, 0)
LEVELS = (
    WoundLevel("light", 0, 0),
    WoundLevel("serious", -1, 2),
    WoundLevel("critical", -2, 4),
    *(WoundLevel(f"mortal {mortal}", -3 - mortal, 6, mortal) for mortal in range(6)),
)
BOXES = BOXES_A_LEVEL * len(LEVELS)

HEAD, TORSO = "head", "torso"
LIMBS = ("right arm", "left arm", "right leg", "left leg")
LOCATIONS = (HEAD, TORSO, *LIMBS)
LOCATION_ALIASES = {"body": TORSO, "chest": TORSO}
LOCATION_BY_FACE = (
    HEAD,
    *[TORSO] * 3,
    "right arm",
    "left arm",
    *["right leg"] * 2,
    *["left leg"] * 2,
)


def wound_level(damage: int) -> WoundLevel:
    return LEVELS[(min(damage, BOXES) - 1) // BOXES_A_LEVEL] if damage else UNHURT


def wounded_ref(ref: int, damage: int, wound_penalty: object) -> int:
    level = wound_level(damage)
    if wound_penalty == "fractions" and (level.name == "critical" or level.mortal is not None):
        return -(-ref // (2 if level.mortal is None else 3))
    return max(1, ref - level.ref_penalty)
