"""An attack from its declaration to its last save: what it is made with, to hit, and the hits."""

import re

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.requests import Events
from ledger.core.sheet import shown
from ledger.core.state import living
from ledger.core.text import counted, listing, quoted
from ledger.systems.talorian.combat.blasts import blast
from ledger.systems.talorian.combat.damage import bare_damage, weapon_damage
from ledger.systems.talorian.combat.declaration import (
    DEFENDERS_POINTS,
    AttackMethod,
    Declaration,
    TargetResult,
    ToHit,
)
from ledger.systems.talorian.combat.events import AttackEnded, AttackMade, WeaponThrown
from ledger.systems.talorian.combat.facedowns import end_cowing
from ledger.systems.talorian.combat.manoeuvres import (
    DODGE,
    ESCAPE,
    MOVES,
    STRIKE,
    THROW,
    best_unarmed,
    is_unarmed,
    skill_share,
)
from ledger.systems.talorian.combat.melee import fight_close, follow_through
from ledger.systems.talorian.combat.shooting import is_held, shoot
from ledger.systems.talorian.gear.handling import find_piece
from ledger.systems.talorian.gear.weapons import check_skill, radius, to_hand, wielded
from ledger.systems.talorian.model.ailments import grip_on
from ledger.systems.talorian.model.character import Talorian, TalorianState, acting
from ledger.systems.talorian.model.fight import CHOKE
from ledger.systems.talorian.model.gear import GRAMS, Weapon, kilograms
from ledger.systems.talorian.model.scales import HUMAN
from ledger.systems.talorian.model.terms import modified
from ledger.systems.talorian.model.track import TORSO
from ledger.systems.talorian.wounds.hits import Hit, take_hit
from ledger.systems.talorian.wounds.saves import SaveMade

THROWN_STUN = -2


def play_attack(declared: Declaration, state: TalorianState, dice: Dice) -> Events:
    """All the events of one character's attack."""
    attacker = acting(state, declared.who)
    method = method_of(declared, state)
    _check(declared, state, attacker, method)
    weapon = method.weapon.name if method.weapon else ""
    manner = _manner(declared)
    yield AttackMade(declared.who, declared.targets, weapon, method.move, manner, method.thrown)
    landings = yield from to_hit(declared, state, dice, method)
    # A fumble may have dropped it before it could be thrown.
    if method.thrown and not attacker.gear[weapon].place:
        yield WeaponThrown(
            declared.who, weapon, str(method.damage.formula) if method.damage else ""
        )
    for landing in landings:
        target, was_able = landing.target, landing.target.able
        if method.weapon or method.damage or not landing.hits:
            yield AttackEnded(declared.who, target.id, landing.hits, landing.avoided)
        if landing.hits:
            yield from follow_through(state, attacker, target, method.move)
        if landing.hits and method.damage and not declared.no_damage:
            hit = hit_of(declared, attacker, method, landing)
            yield from _land(state, dice, attacker, landing, hit)
        if was_able and not target.able:
            yield from end_cowing(attacker, target)


def method_of(declared: Declaration, state: TalorianState) -> AttackMethod:
    """The weapon or manoeuvre that an attack is made with, and its skill and damage."""
    attacker = state[declared.who]
    if declared.skill:
        check_skill(state, declared.skill)
    if declared.move:
        declared.forbid(("weapon",), "a manoeuvre is made bare-handed")
    elif weapon := _weapon(declared, attacker):
        skill = declared.skill or weapon.skill
        return AttackMethod(skill, weapon_damage(state, attacker, weapon, skill), weapon)
    move, skill = declared.move or STRIKE, declared.skill or best_unarmed(attacker)
    if move == ESCAPE and not declared.skill:
        skill = max(DODGE, skill, key=attacker.level)
    share = skill_share(state, attacker, skill, move)
    return AttackMethod(
        skill, bare_damage(state, attacker, MOVES[move], share) if MOVES[move] else None, None, move
    )


def to_hit(declared: Declaration, state: TalorianState, dice: Dice, method: AttackMethod) -> ToHit:
    """Roll to hit as a blow, a blast or a shot, and give the result for each target."""
    weapon = method.weapon
    if weapon is None or weapon.melee:
        declared.forbid(("area", "apart", "no_dodge"), "a blow has no area")
        return fight_close(declared, state, dice, method)
    if area := radius(declared.area) if declared.area else weapon.area:
        return blast(declared, state, dice, method, area)
    declared.forbid(("apart", "no_dodge"), "this attack has no --area")
    return shoot(declared, state, dice, method)


def hit_of(
    declared: Declaration, attacker: Talorian, method: AttackMethod, landing: TargetResult
) -> Hit:
    """The hit that an attack deals to one target, ready for `take_hit`."""
    assert method.damage is not None
    weapon, choking = method.weapon, method.move == CHOKE
    usual_scale = HUMAN if weapon and not weapon.melee else attacker.scale
    return Hit(
        method.damage.formula,
        TORSO if choking else declared.at,
        declared.aggravated or bool(weapon and weapon.aggravated),
        ignores_armour=declared.ignore_armour or choking,
        scale=(weapon and weapon.scale) or usual_scale,
        armour_piercing=declared.ap or bool(weapon and has_ap_ammunition(weapon)),
        parried=landing.parried,
        stun_modifier=(THROWN_STUN if method.move == THROW else 0),
        working=method.damage.working,
        luck=declared.save_luck,
        willpower=declared.save_willpower,
    )


def has_ap_ammunition(weapon: Weapon) -> bool:
    """Whether its code names ammunition such as '9mm AP'."""
    return bool(re.search(r"(?<![A-Z])AP\b|(?i:armou?r.piercing)", weapon.ammunition))


def _land(
    state: TalorianState, dice: Dice, attacker: Talorian, landing: TargetResult, hit: Hit
) -> Events:
    """Each hit in turn, until the target is dead. Luck and willpower are spent only once."""
    for _ in range(landing.hits):
        if not landing.target.alive:
            return
        for event in take_hit(state, dice, landing.target, hit, attacker):
            yield event
            if isinstance(event, SaveMade):
                unspent = tuple(save for save in hit.willpower if save != event.save)
                hit = structs.replace(hit, luck=0, willpower=unspent)


def _weapon(declared: Declaration, attacker: Talorian) -> Weapon | None:
    if not declared.weapon:
        if is_unarmed(declared.skill):
            return None
        weapon, choice = wielded(attacker), [each.name for each in to_hand(attacker)]
        if choice and not weapon:
            raise Refusal(f"Choose {listing(choice, 'or')} with --with, or a bare-handed --move.")
        if not choice and (declared.distance or 0) > 1:
            raise Refusal(f"{attacker.name} has no weapon to hand. `weapon` gives or picks up one.")
        return weapon
    weapon = find_piece(attacker, Weapon, declared.weapon, "For bare hands, give a --move.")
    if weapon.place:
        raise Refusal(
            f"{attacker.name} has dropped {weapon.name}. `weapon {quoted(attacker.name)} "
            f"{quoted(weapon.name)} --pick-up` gets it back."
        )
    return weapon


def _check(
    declared: Declaration, state: TalorianState, attacker: Talorian, method: AttackMethod
) -> None:
    if not declared.targets:
        raise Refusal("An attack needs a target.")
    for who in declared.targets:
        living(state, who)
    weapon, body = method.weapon, modified(state, attacker, "BODY")
    if declared.who in declared.targets and not (declared.area or (weapon and weapon.area)):
        raise Refusal(f"{attacker.name} is on both sides. `wound` records a self-inflicted hurt.")
    if len(declared.targets) > 1:
        declared.forbid(DEFENDERS_POINTS, "there are several targets")
    if method.thrown:
        declared.forbid(("burst", "auto", "sweep"), "a weapon is thrown one at a time")
    if method.move == CHOKE or not method.damage:
        declared.forbid(("at",), f"a {method.move or 'weapon with no damage'} strikes no location")
    if method.move != THROW:
        declared.forbid(("no_damage",), "only a throw leaves that to the attacker")
    if method.move != ESCAPE and is_held(state, attacker) and (grip := grip_on(state, attacker)):
        raise Refusal(f"{state.name(grip.by)} holds {attacker.name} fast. Use --move escape.")
    if weapon and weapon.melee and weapon.grams > 2 * GRAMS * body:
        raise Refusal(
            f"{weapon.name} weighs {kilograms(weapon.grams)}, and with BODY {body} "
            f"{attacker.name} can wield {2 * body} kg at the most."
        )


def _manner(declared: Declaration) -> tuple[str, ...]:
    words = (
        "in a burst" if declared.burst else "",
        f"firing {counted(declared.auto, 'round')}" if declared.auto else "",
        f"sweeping {declared.sweep} m" if declared.sweep else "",
        "" if declared.distance is None else f"at {shown(declared.distance)} m",
    )
    return tuple(filter(None, words))
