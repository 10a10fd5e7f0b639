"""To hit in melee and hand to hand, and what each manoeuvre then does."""

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.requests import Events
from ledger.core.sheet import shown
from ledger.mechanics.arithmetic import Term
from ledger.systems.talorian.combat.declaration import (
    DEFENCE,
    AttackMethod,
    Declaration,
    TargetResult,
    ToHit,
)
from ledger.systems.talorian.combat.events import Unbalanced
from ledger.systems.talorian.combat.manoeuvres import (
    DISARM,
    DODGE,
    ESCAPE,
    PARRY,
    SWEEP,
    THROW,
    best_unarmed,
    is_unarmed,
    skill_share,
)
from ledger.systems.talorian.combat.mishaps import weapon_mishap
from ledger.systems.talorian.combat.shooting import can_defend
from ledger.systems.talorian.gear.events import GearMoved
from ledger.systems.talorian.gear.weapons import check_skill, wielded
from ledger.systems.talorian.model.ailments import grip_by, grip_on
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.fight import CHOKE, GRAPPLE, HOLD
from ledger.systems.talorian.model.gear import DROPPED, Weapon
from ledger.systems.talorian.rolls.checks import beats, with_mishap
from ledger.systems.talorian.rolls.modifiers import difficulty_term, situation_terms
from ledger.systems.talorian.wounds.positions import Floored, Gripped

HELPLESS = 10
REACH = 3
"""In metres, for a weapon with no range of its own."""


def fight_close(
    declared: Declaration, state: TalorianState, dice: Dice, method: AttackMethod
) -> ToHit:
    """Roll to hit in melee or hand to hand, against a defence or a fixed difficulty."""
    attacker, target = state[declared.who], state[declared.targets[0]]
    _check(declared, state, method, attacker, target)
    if method.move == CHOKE and grip_by(state, attacker, target) == CHOKE:
        declared.forbid((*DEFENCE, "luck", "willpower"), "a choke goes on without a roll")
        return [TargetResult(target, 1)]
    hindrances = situation_terms(state, attacker, declared.situations)
    if declared.vs or not (can_defend(state, target) or (method.move == ESCAPE and target.able)):
        declared.forbid(DEFENCE, f"{target.name} makes no defence")
        against = [
            difficulty_term(state, declared.vs) if declared.vs else Term("", HELPLESS),
            *hindrances,
        ]
        roll = yield from declared.attack_roll(state, dice, method, [], against)
        yield from with_mishap(state, roll)
        yield from weapon_mishap(state, dice, roll, method.weapon)
        return [TargetResult(target, 1 if roll.success else 0)]

    grapples = declared.parry or method.move == ESCAPE
    blade = _parrying_weapon(declared, method, target)
    usual = blade.skill if blade else best_unarmed(target) if grapples else DODGE
    skill = declared.defend or usual
    check_skill(state, skill)
    roll = yield from declared.attack_roll(state, dice, method, [], [])
    defence = yield from declared.defence_roll(state, dice, target, skill, hindrances)
    won = beats(roll, defence)
    yield from with_mishap(state, structs.replace(roll, success=won))
    yield from with_mishap(state, structs.replace(defence, success=not won))
    yield from weapon_mishap(state, dice, roll, method.weapon)
    if (theirs := wielded(target)) and theirs.skill == skill:
        yield from weapon_mishap(state, dice, defence, theirs)
    if declared.dodge and state.world.fighter(target.id):
        yield Unbalanced(attacker.id, target.id)
    if won or roll.flubbed:
        return [TargetResult(target, 1 if won else 0)]
    if declared.parry and not blade and method.damage and method.move not in (THROW, CHOKE):
        return [TargetResult(target, 1, "blocks", skill_share(state, target, skill, PARRY).value)]
    verb = "holds on" if method.move == ESCAPE else "dodges" if skill == DODGE else "parries"
    return [TargetResult(target, 0, verb)]


def _parrying_weapon(
    declared: Declaration, method: AttackMethod, target: Talorian
) -> Weapon | None:
    """The melee weapon that would deflect the blow. Without one, a parry only blocks part of it."""
    weapon = wielded(target)
    bare_handed = is_unarmed(declared.defend) or method.move == ESCAPE
    return weapon if declared.parry and weapon and weapon.melee and not bare_handed else None


def _check(
    declared: Declaration,
    state: TalorianState,
    method: AttackMethod,
    attacker: Talorian,
    target: Talorian,
) -> None:
    declared.forbid(("burst", "auto", "sweep"), "this is not a firearm")
    if declared.dodge:
        declared.forbid(("parry",), f"{target.name} is dodging")
    if len(declared.targets) > 1:
        raise Refusal("A blow has one target. Attack each in turn, with --mod two-actions.")
    reach = (method.weapon and method.weapon.range) or REACH
    if (declared.distance or 0) > reach:
        raise Refusal(
            f"A blow reaches {reach} m, not {shown(declared.distance or 0)} m. Get closer."
        )
    if method.move in (HOLD, CHOKE) and not grip_by(state, attacker, target):
        raise Refusal(f"A {method.move} needs a grip on {target.name}. Use --move grapple first.")
    if method.move == GRAPPLE and (theirs := grip_on(state, target)):
        raise Refusal(f"{state.name(theirs.by)} already has a grip on {target.name}.")
    if method.move == ESCAPE and not grip_by(state, target, attacker):
        raise Refusal(f"{target.name} has no grip on {attacker.name}, so there is none to escape.")
    if method.move == DISARM and not wielded(target):
        raise Refusal(
            f"{target.name} has no weapon in hand. `weapon` with --draw says which it is."
        )


def follow_through(state: TalorianState, attacker: Talorian, target: Talorian, move: str) -> Events:
    """What a manoeuvre that lands does, beside any damage."""
    if move in (GRAPPLE, HOLD, CHOKE) and grip_by(state, attacker, target) != move:
        yield Gripped(attacker.id, target.id, move)
    elif move == ESCAPE:
        yield Gripped(target.id, attacker.id)
    elif move == DISARM and (weapon := wielded(target)):
        yield GearMoved(target.id, weapon.name, DROPPED)
    elif move in (THROW, SWEEP):
        if move == THROW and target.grip:
            yield Gripped(target.grip.by, target.id)
        yield Floored(target.id)
