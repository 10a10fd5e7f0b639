"""Weapon codes, and the tables that their letters stand for."""

import re
from collections.abc import Iterable

from ledger.core.dice.formula import parse_formula
from ledger.core.errors import Refusal
from ledger.core.names import name_key, new_name
from ledger.core.text import listing
from ledger.core.values import whole
from ledger.systems.talorian.model.gear import EXOTIC, MELEE, Weapon

MOST_SHOTS = 100_000
MOST_ACCURACY = 100

SKILL_BY_TYPE = {
    "P": "Handgun",
    "SMG": "Submachinegun",
    "SHG": "Rifle",
    "RIF": "Rifle",
    "HVY": "Heavy Weapons",
    MELEE: "Melee",
    EXOTIC: "",
}
CONCEALABILITY = ("Po", "J", "L", "N")
JAMS_ON = {"VR": 3, "ST": 5, "UR": 8}
# Each with the least and the most that the listed cost is multiplied by.
AVAILABILITY = {
    "E": ("excellent", 1, 1),
    "C": ("common", 1, 1),
    "P": ("poor", 5, 10),
    "R": ("rare", 10, 25),
}

_BLANKS = ("", "-", "–", "—", "na", "n/a")
_LAYOUT = (
    "Name * Type * Accuracy * Concealability * Availability * Damage/Ammo * Shots * "
    "Rate of fire * Reliability"
)
# After a slash, a lone 2 or 3 divides the dice, as in 1d6/2. Anything else is a calibre.
_DAMAGE = r"((?:[^/]|/\s*[23](?![\w.]))*)(?:/(.*))?"


def parse_code(code: str) -> Weapon:
    parts = [part.strip() for part in code.strip().removesuffix(".").split("*")]
    if len(parts) == 8:
        parts.insert(6, "-")
    if len(parts) != 9:
        raise Refusal(
            f"A weapon code has 9 fields, or 8 without the shots, and this has {len(parts)}. "
            f"Write it in quotes, as {_LAYOUT}."
        )
    name, kind, accuracy, hiding, availability, damage, shots, rate, reliability = parts
    kind = _letters(kind or "?", "type", SKILL_BY_TYPE, optional=False)
    found = re.fullmatch(_DAMAGE, damage, re.DOTALL)
    assert found is not None
    formula, ammunition = parse_formula(found[1]), (found[2] or "").strip()
    if formula.bounds[1] < 1:
        raise Refusal(f"A weapon's damage must be above 0, not {formula}.")
    return Weapon(
        name=new_name(name, "weapon"),
        type=kind,
        accuracy=_number(accuracy, "A weapon's accuracy", -MOST_ACCURACY, MOST_ACCURACY),
        concealability=_letters(
            "Po" if hiding.upper() == "P" else hiding, "concealability", CONCEALABILITY
        ),
        availability=_letters(availability, "availability", AVAILABILITY),
        damage=str(formula),
        ammunition="" if ammunition.lower() in _BLANKS else ammunition,
        shots=_number(shots, "A weapon's number of shots", 0, MOST_SHOTS),
        rate=_number(rate, "A weapon's rate of fire", 0, MOST_SHOTS),
        reliability=_letters(reliability, "reliability", JAMS_ON),
        skill=SKILL_BY_TYPE[kind],
    )


def _number(text: str, what: str, low: int, high: int) -> int:
    return 0 if text.lower() in _BLANKS else whole(text.replace("−", "-"), what, low, high)


def _letters(text: str, what: str, table: Iterable[str], *, optional: bool = True) -> str:
    if optional and text.lower() in _BLANKS:
        return ""
    for letters in table:
        if name_key(letters) == name_key(text):
            return letters
    raise Refusal(
        f"A weapon's {what} is {listing(table, 'or')}, not '{text}'. A code is {_LAYOUT}."
    )


def market(weapon: Weapon) -> tuple[str, int, int]:
    """How hard it is to come by, and the least and the most that it then costs."""
    if not weapon.availability:
        return "", weapon.cost, weapon.cost
    levels = list(AVAILABILITY)
    level = min(len(levels) - 1, levels.index(weapon.availability) + weapon.unregistered)
    word, low, high = AVAILABILITY[levels[level]]
    return word, low * weapon.cost, high * weapon.cost
