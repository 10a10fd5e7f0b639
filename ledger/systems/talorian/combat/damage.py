"""The damage of weapons and bare hands, with what Body and skill add to it."""

from typing import NamedTuple

from ledger.core.dice.formula import DiceTerm, Formula, Handful, parse_formula
from ledger.mechanics.arithmetic import Term, total, working
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.gear import Weapon
from ledger.systems.talorian.model.terms import body_type_of

POINTS_A_DIE = 4


class Damage(NamedTuple):
    formula: Formula
    working: str = ""
    """How the formula came about, if anything was added to it."""


def weapon_damage(
    state: TalorianState, character: Talorian, weapon: Weapon, skill: str
) -> Damage | None:
    """A weapon's damage in this character's hands, or None if it does none."""
    if weapon.damage is None:
        return None
    base = parse_formula(weapon.damage)
    if not (weapon.melee or weapon.muscle):
        return Damage(base)
    body = Term("Body", min(body_type_of(state, character).damage_done, base.bounds[1] // 2))
    if weapon.melee:
        return _with(base, [body, Term(skill, character.level(skill))], converting=True)
    return _with(base, [body], converting=False)


def bare_damage(state: TalorianState, character: Talorian, dice: str, skill: Term) -> Damage:
    """A manoeuvre's damage, with Body and the skill's share."""
    body = Term("Body", body_type_of(state, character).damage_done)
    return _with(parse_formula(dice), [body, skill], converting=True)


def _with(base: Formula, terms: list[Term], *, converting: bool) -> Damage:
    """Add terms to a formula. With `converting`, each 4 points of bonus become a d6."""
    terms = [term for term in terms if term.value]
    bonus, thrown = base.bonus + total(terms), list(base.terms)
    if converting and bonus >= POINTS_A_DIE:
        dice, bonus = divmod(bonus, POINTS_A_DIE)
        if thrown and thrown[-1] == _d6s(count := base.handfuls[-1].count):
            thrown.pop()
            dice += count
        thrown.append(_d6s(dice))
    added = working([Term("", 0), *terms]).removeprefix("0")
    return Damage(Formula(tuple(thrown), bonus), f"{base}{added}" if terms else "")


def _d6s(count: int) -> DiceTerm:
    return DiceTerm(Handful(count, 6))
