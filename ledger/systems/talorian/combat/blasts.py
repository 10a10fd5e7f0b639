"""To hit with an area effect: where it lands, and who gets clear."""

import math
import re

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.values import pair
from ledger.mechanics.arithmetic import Term
from ledger.systems.talorian.combat.declaration import (
    DEFENCE,
    AttackMethod,
    Declaration,
    TargetResult,
    ToHit,
)
from ledger.systems.talorian.combat.events import Scattered
from ledger.systems.talorian.combat.manoeuvres import DODGE
from ledger.systems.talorian.combat.shooting import can_defend, fire
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.fight import IDLE
from ledger.systems.talorian.model.gear import Weapon
from ledger.systems.talorian.rolls.checks import with_mishap

DEGREES_A_FACE = 36
DODGE_A_METRE = -3


def blast(
    declared: Declaration, state: TalorianState, dice: Dice, method: AttackMethod, radius: int
) -> ToHit:
    """Roll to hit with an area weapon, scatter it on a miss, and let those inside dodge."""
    declared.forbid(("burst", "auto", "sweep", "at"), "a blast fills an area")
    if declared.no_dodge:
        declared.forbid(DEFENCE, "nobody dodges")
    attacker, spots = state[declared.who], _spots(declared, state)
    roll = yield from fire(declared, state, dice, method, 1, [])
    if _misfired(attacker, method):
        return [TargetResult(state[each], 0) for each in declared.targets]
    centre = 0j
    if not roll.success:
        degrees = DEGREES_A_FACE * dice.roll(10, "scatter direction", attacker)
        metres = dice.roll(10, "scatter distance", attacker)
        yield Scattered(declared.who, degrees, metres)
        centre = _point(metres, degrees)
    landings = []
    for who, spot in spots.items():
        # Rounded to the millimetre, so that the edge does not hang on how a sine came out.
        target, inside = state[who], round(radius - abs(spot - centre), 3)
        dodged = False
        if inside >= 0 and not declared.no_dodge and _can_dive(state, target):
            run = Term(f"{math.ceil(inside)} m to the edge", DODGE_A_METRE * math.ceil(inside))
            dodge = yield from declared.defence_roll(
                state, dice, target, declared.defend or DODGE, [run]
            )
            dodged = not dodge.flubbed and dodge.total >= roll.total
            yield from with_mishap(state, structs.replace(dodge, success=dodged))
        landings.append(
            TargetResult(target, int(inside >= 0 and not dodged), "dodges" if dodged else "")
        )
    return landings


def _misfired(attacker: Talorian, method: AttackMethod) -> bool:
    assert method.weapon is not None
    weapon = attacker.gear[method.weapon.name]
    return isinstance(weapon, Weapon) and bool(weapon.place or weapon.jam)


def _can_dive(state: TalorianState, target: Talorian) -> bool:
    return can_defend(state, target) and not state.world.is_marked(target.id, IDLE)


def _point(metres: float, degrees: float) -> complex:
    angle = math.radians(int(degrees))
    return complex(math.cos(angle), math.sin(angle)) * float(metres)


def _spots(declared: Declaration, state: TalorianState) -> dict[str, complex]:
    """Where each target stands, measured from the point aimed at."""
    spots = dict.fromkeys(declared.targets, 0j)
    for who, place in map(pair, declared.apart):
        found = re.fullmatch(r"(\d{1,7}(?:\.\d{1,3})?)(?:@(-?\d{1,3}))?", place)
        if not found:
            raise Refusal(f"--apart takes METRES or METRES@DEGREES for each, not '{place}'.")
        if who not in spots:
            raise Refusal(f"--apart names {state.name(who)}, who must then be among the targets.")
        spots[who] = _point(float(found[1]), int(found[2] or 0))
    return spots
