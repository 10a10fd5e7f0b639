"""To hit at range: single shots, bursts, full auto and sweeps."""

from collections.abc import Generator

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.text import counted, quoted
from ledger.mechanics.arithmetic import Term
from ledger.systems.talorian.combat.declaration import (
    COMBAT_MODIFIERS,
    DEFENCE,
    AttackMethod,
    Declaration,
    TargetResult,
    ToHit,
)
from ledger.systems.talorian.combat.manoeuvres import DODGE
from ledger.systems.talorian.combat.mishaps import weapon_mishap
from ledger.systems.talorian.combat.ranges import range_difficulty
from ledger.systems.talorian.gear.events import WeaponFired
from ledger.systems.talorian.model.ailments import grip_on
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.fight import GRAPPLE
from ledger.systems.talorian.rolls.checks import RollMade, beats, with_mishap
from ledger.systems.talorian.rolls.modifiers import difficulty_term, situation_terms

BURST_ROUNDS, BURST_BONUS = 3, 3
AUTO_ROUNDS, AUTO_BONUS = 10, 2
SWEEP_A_METRE = -2


def fire(
    declared: Declaration,
    state: TalorianState,
    dice: Dice,
    method: AttackMethod,
    rounds: int,
    extra: list[Term],
) -> Generator[Event, None, RollMade]:
    """Spend the ammunition, and roll against the range."""
    attacker, weapon = state[declared.who], method.weapon
    assert weapon is not None
    declared.forbid(("parry",), "a shot cannot be parried")
    if weapon.jam:
        raise Refusal(
            f"{weapon.name} is jammed for {counted(weapon.jam, 'more round')}. "
            f"`weapon {quoted(attacker.name)} {quoted(weapon.name)} --clear` works on it."
        )
    if rounds > max(1, weapon.rate):
        raise Refusal(
            f"{weapon.name} fires {counted(max(1, weapon.rate), 'shot')} a round, not {rounds}."
        )
    needed = (
        difficulty_term(state, declared.vs)
        if declared.vs
        else Term("", range_difficulty(state, attacker, weapon, declared.distance))
    )
    if weapon.shots and not method.thrown:
        yield WeaponFired(declared.who, weapon.name, rounds)
    against = [needed, *situation_terms(state, attacker, declared.situations)]
    roll = yield from declared.attack_roll(state, dice, method, extra, against)
    yield from with_mishap(state, roll)
    yield from weapon_mishap(state, dice, roll, weapon)
    return roll


def shoot(declared: Declaration, state: TalorianState, dice: Dice, method: AttackMethod) -> ToHit:
    """Roll a shot, a burst or full auto, let the targets dodge, and count the hits on each."""
    targets = [state[each] for each in declared.targets]
    _check(declared, targets)
    rounds = BURST_ROUNDS if declared.burst else declared.auto or 1
    roll = yield from fire(
        declared, state, dice, method, rounds, _manner_terms(declared, state, targets)
    )
    landings = []
    for target in targets:
        dodged = False
        if roll.success and declared.dodge and can_defend(state, target):
            dodge = yield from declared.defence_roll(
                state, dice, target, declared.defend or DODGE, []
            )
            dodged = not beats(roll, dodge)
            yield from with_mishap(state, structs.replace(dodge, success=dodged))
        hits = 0 if dodged else min(roll.successes, rounds // len(targets))
        if hits and declared.burst:
            hits = dice.roll(BURST_ROUNDS, "number of hits", state[declared.who])
        landings.append(TargetResult(target, hits, "dodges" if dodged else ""))
    return landings


def is_held(state: TalorianState, target: Talorian) -> bool:
    """Whether a character is held or choked. Being merely grabbed does not count."""
    grip = grip_on(state, target)
    return grip is not None and grip.move != GRAPPLE


def can_defend(state: TalorianState, target: Talorian) -> bool:
    return target.able and not is_held(state, target)


def _check(declared: Declaration, targets: list[Talorian]) -> None:
    if not declared.dodge:
        declared.forbid(DEFENCE, "the target of a shot rolls only with --dodge")
    if declared.burst:
        declared.forbid(("auto", "sweep"), "a burst is three rounds at one target")
    if len(targets) > 1 and not declared.sweep:
        raise Refusal("Several targets take --auto ROUNDS with --sweep METRES, or an --area.")
    if declared.sweep and declared.auto < len(targets):
        raise Refusal(f"A sweep needs --auto, with {counted(len(targets), 'round')} or more.")


def _manner_terms(
    declared: Declaration, state: TalorianState, targets: list[Talorian]
) -> list[Term]:
    held = all(is_held(state, target) for target in targets) and not any(
        term.label == "immobile" for term in declared.modifiers(state, state[declared.who])
    )
    return [
        Term("immobile", COMBAT_MODIFIERS.row(state, "immobile") if held else 0),
        Term("burst", BURST_BONUS if declared.burst else 0),
        Term("full auto", 0 if declared.sweep else AUTO_BONUS * (declared.auto // AUTO_ROUNDS)),
        Term("sweep", SWEEP_A_METRE * declared.sweep),
    ]
