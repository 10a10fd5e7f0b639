"""The damage of weapons and bare hands, with what Body and skill add to it."""

from typing import NamedTuple

from msgspec import structs

from ledger.core.dice.formula import Formula, Handful, parse_formula
from ledger.mechanics.arithmetic import Term, total, working
from ledger.systems.talorian.model.character import Talorian
from ledger.systems.talorian.model.gear import Weapon
from ledger.systems.talorian.model.stats import build

POINTS_A_DIE = 4


class Damage(NamedTuple):
    formula: Formula
    working: str = ""
    """How the formula came about, if anything was added to it."""


def weapon_damage(character: Talorian, weapon: Weapon, skill: str) -> Damage | None:
    if weapon.damage is None:
        return None
    base = parse_formula(weapon.damage)
    body = Term("Body", min(build(character.stats["BODY"]).damage_done, base.bounds[1] // 2))
    if weapon.melee:
        return _with(base, [body, Term(skill, character.level(skill))], converting=True)
    return _with(base, ([body] if weapon.muscle else []), converting=False)


def bare_damage(character: Talorian, dice: str, skill: Term) -> Damage:
    body = Term("Body", build(character.stats["BODY"]).damage_done)
    return _with(parse_formula(dice), [body, skill], converting=True)


def _with(base: Formula, terms: list[Term], *, converting: bool) -> Damage:
    terms = [term for term in terms if term.value]
    bonus, handfuls = base.bonus + total(terms), list(base.handfuls)
    if converting and bonus >= POINTS_A_DIE:
        dice, bonus = divmod(bonus, POINTS_A_DIE)
        if handfuls and structs.replace(handfuls[-1], count=1) == Handful(1, 6):
            dice += handfuls.pop().count
        handfuls.append(Handful(dice, 6))
    added = working([Term("", 0), *terms]).removeprefix("0")
    return Damage(Formula(tuple(handfuls), bonus), (f"{base}{added}" if terms else ""))
