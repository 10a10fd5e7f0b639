"""The wound track and the hit locations."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from ledger.core.errors import Refusal
from ledger.core.rule_tables import NONE, Column, RuleTable
from ledger.core.state import AnyState
from ledger.core.text import listing
from ledger.core.values import whole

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
LOCATION_ALIASES = {"body": TORSO, "chest": TORSO} | {
    spelling: limb
    for limb in LIMBS
    for side, part in [limb.split()]
    for short in (side[0], side[0] + side[-1])
    for spelling in (f"{short} {part}", f"{part} {short}", f"{part} {side}")
}
"""A limb is also lArm, R. Leg, Rt Arm or Leg (left)."""
LOCATION_DIE = 10


@cache
def _faces(text: str) -> range:
    """The faces in '2-4' or '5', and none in 'none'."""
    first, _, last = text.partition("-")
    return range(0) if text == NONE else range(int(first), int(last or first) + 1)


def _read_faces(_: AnyState, what: str, text: str) -> str:
    if text.lower() == NONE:
        return NONE
    typed_first, dash, typed_last = text.replace("\N{EN DASH}", "-").partition("-")
    first = whole(typed_first, what, 1, LOCATION_DIE)
    last = whole(typed_last, what, first, LOCATION_DIE) if dash else first
    return f"{first}-{last}" if last > first else str(first)


def _check_faces(rows: Mapping[str, str]) -> None:
    for face in range(1, LOCATION_DIE + 1):
        hit = [location for location, faces in rows.items() if face in _faces(faces)]
        if len(hit) != 1:
            raise Refusal(
                f"A {face} would hit {listing(hit) or 'nothing'}. Each face of the d10 needs one "
                "location, so change the rows together, as in head=1-2 torso=3-4."
            )


HIT_LOCATIONS = RuleTable(
    "hit_locations",
    "The faces of the d10 that hit each part of the body.",
    dict(zip(LOCATIONS, ("1", "2-4", "5", "6", "7-8", "9-10"), strict=True)),
    Column("faces", _read_faces),
    check=_check_faces,
    aliases=LOCATION_ALIASES,
)


def location_hit(state: AnyState, face: int) -> str:
    return next(part for part, faces in HIT_LOCATIONS.rows(state).items() if face in _faces(faces))


@lru_cache(maxsize=128)
def wound_level(damage: int) -> WoundLevel:
    return LEVELS[(min(damage, BOXES) - 1) // BOXES_A_LEVEL] if damage else UNHURT


def wounded_ref(ref: int, damage: int, wound_penalty: object) -> int:
    """REF after wounds, under the house rule `wound_penalty`."""
    level = wound_level(damage)
    if wound_penalty == "fractions" and (level.name == "critical" or level.mortal is not None):
        return -(-ref // (2 if level.mortal is None else 3))
    return max(1, ref - level.ref_penalty)
