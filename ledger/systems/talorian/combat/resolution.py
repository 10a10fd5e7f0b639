"""An attack from its declaration to its last save: what it is made with, to hit, and the hits."""

from msgspec import structs

from ledger.core.dice import Dice
from ledger.core.errors import Refusal
from ledger.core.requests import Events
from ledger.core.sheet import shown
from ledger.core.state import living
from ledger.core.text import counted, listing, quoted
from ledger.systems.talorian.character import Game, Talorian, acting
from ledger.systems.talorian.combat.blasts import blast
from ledger.systems.talorian.combat.damage import bare_damage, weapon_damage
from ledger.systems.talorian.combat.declaration import Declaration, Landing, Means, ToHit
from ledger.systems.talorian.combat.events import AttackEnded, AttackMade
from ledger.systems.talorian.combat.facedowns import beaten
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
from ledger.systems.talorian.combat.state import CHOKE
from ledger.systems.talorian.condition import grip_on
from ledger.systems.talorian.gear.handling import find_piece
from ledger.systems.talorian.gear.pieces import GRAMS, Weapon, kilograms
from ledger.systems.talorian.gear.weapons import check_skill, radius, to_hand, wielded
from ledger.systems.talorian.saves import SaveMade
from ledger.systems.talorian.scales import HUMAN
from ledger.systems.talorian.track import TORSO
from ledger.systems.talorian.wounds import Hit, take_hit

THROWN_STUN = -2


def resolve(order: Declaration, state: Game, dice: Dice) -> Events:
    attacker = acting(state, order.who)
    means = means_of(order, state)
    _check(order, state, attacker, means)
    weapon = means.weapon.name if means.weapon else ""
    yield AttackMade(order.who, order.targets, weapon, means.move, _manner(order))
    for landing in (yield from to_hit(order, state, dice, means)):
        target, was_able = landing.target, landing.target.able
        if means.damage or not landing.hits:
            yield AttackEnded(order.who, target.id, landing.hits, landing.avoided)
        if landing.hits:
            yield from follow_through(state, attacker, target, means.move)
        if landing.hits and means.damage and not order.no_damage:
            hit = hit_of(order, attacker, means, landing)
            yield from _land(state, dice, attacker, landing, hit)
        if was_able and not target.able:
            yield from beaten(attacker, target)


def means_of(order: Declaration, state: Game) -> Means:
    attacker = state[order.who]
    if order.skill:
        check_skill(state, order.skill)
    if order.move:
        order.forbid(("weapon",), "a manoeuvre is made bare-handed")
    elif weapon := _weapon(order, attacker):
        skill = order.skill or weapon.skill
        return Means(skill, weapon_damage(attacker, weapon, skill), weapon)
    move, skill = order.move or STRIKE, order.skill or best_unarmed(attacker)
    if move == ESCAPE and not order.skill:
        skill = max(DODGE, skill, key=attacker.level)
    share = skill_share(state, attacker, skill, move)
    return Means(
        skill, bare_damage(attacker, MOVES[move], share) if MOVES[move] else None, None, move
    )


def to_hit(order: Declaration, state: Game, dice: Dice, means: Means) -> ToHit:
    weapon = means.weapon
    if weapon is None or weapon.melee:
        order.forbid(("area", "apart", "no_dodge"), "a blow has no area")
        return fight_close(order, state, dice, means)
    if area := radius(order.area) if order.area else weapon.area:
        return blast(order, state, dice, means, area)
    order.forbid(("apart", "no_dodge"), "this attack has no --area")
    return shoot(order, state, dice, means)


def hit_of(order: Declaration, attacker: Talorian, means: Means, landing: Landing) -> Hit:
    assert means.damage is not None
    weapon, choking = means.weapon, means.move == CHOKE
    usual_scale = HUMAN if weapon and not weapon.melee else attacker.scale
    return Hit(
        means.damage.formula,
        TORSO if choking else order.at,
        order.aggravated or bool(weapon and weapon.aggravated),
        ignores_armour=order.ignore_armour or choking,
        scale=(weapon and weapon.scale) or usual_scale,
        parried=landing.parried,
        stun_modifier=THROWN_STUN * (means.move == THROW),
        working=means.damage.working,
        luck=order.save_luck,
        willpower=order.save_willpower,
    )


def _land(state: Game, dice: Dice, attacker: Talorian, landing: Landing, hit: Hit) -> Events:
    """Each hit in turn, until the target is dead. Luck and willpower are spent only once."""
    for _ in range(landing.hits):
        if not landing.target.alive:
            return
        for event in take_hit(state, dice, landing.target, hit, attacker):
            yield event
            if isinstance(event, SaveMade):
                unspent = tuple(save for save in hit.willpower if save != event.save)
                hit = structs.replace(hit, luck=0, willpower=unspent)


def _weapon(order: Declaration, attacker: Talorian) -> Weapon | None:
    if not order.weapon:
        if is_unarmed(order.skill):
            return None
        weapon, choice = wielded(attacker), [each.name for each in to_hand(attacker)]
        if choice and not weapon:
            raise Refusal(f"Choose {listing(choice, 'or')} with --with, or a bare-handed --move.")
        if not choice and (order.distance or 0) > 1:
            raise Refusal(f"{attacker.name} has no weapon to hand. `weapon` gives or picks up one.")
        return weapon
    weapon = find_piece(attacker, Weapon, order.weapon, "For bare hands, give a --move.")
    if weapon.place:
        raise Refusal(
            f"{attacker.name} has dropped {weapon.name}. `weapon {quoted(attacker.name)} "
            f"{quoted(weapon.name)} --pick-up` gets it back."
        )
    return weapon


def _check(order: Declaration, state: Game, attacker: Talorian, means: Means) -> None:
    if not order.targets:
        raise Refusal("An attack needs a target.")
    for who in order.targets:
        living(state, who)
    weapon, body = means.weapon, attacker.stats["BODY"]
    if order.who in order.targets and not (order.area or (weapon and weapon.area)):
        raise Refusal(f"{attacker.name} is on both sides. `wound` records a self-inflicted hurt.")
    if len(order.targets) > 1:
        spending = ("their_luck", "their_willpower", "save_luck", "save_willpower")
        order.forbid(spending, "there are several targets")
    if means.move == CHOKE or not means.damage:
        order.forbid(("at",), f"a {means.move} strikes no location")
    if means.move != THROW:
        order.forbid(("no_damage",), "only a throw leaves that to the attacker")
    if means.move != ESCAPE and is_held(state, attacker) and (grip := grip_on(state, attacker)):
        raise Refusal(f"{state.name(grip.by)} holds {attacker.name} fast. Use --move escape.")
    if weapon and weapon.melee and weapon.grams > 2 * GRAMS * body:
        raise Refusal(
            f"{weapon.name} weighs {kilograms(weapon.grams)}, and with BODY {body} "
            f"{attacker.name} can wield {2 * body} kg at the most."
        )


def _manner(order: Declaration) -> tuple[str, ...]:
    words = (
        "in a burst" * order.burst,
        f"firing {counted(order.auto, 'round')}" * bool(order.auto),
        f"sweeping {order.sweep} m" * bool(order.sweep),
        "" if order.distance is None else f"at {shown(order.distance)} m",
    )
    return tuple(filter(None, words))
