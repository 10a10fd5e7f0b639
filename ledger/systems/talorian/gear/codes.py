"""Weapon codes, as the rules write them and as published tables print them."""

import re
from collections.abc import Iterable, Mapping

from msgspec import structs

from ledger.core.errors import Refusal
from ledger.core.names import Index, new_name
from ledger.core.text import listing
from ledger.core.values import sum_money, whole
from ledger.mechanics.measures import BLANKS, metres, printed_price
from ledger.systems.talorian.model.damage_field import read_damage
from ledger.systems.talorian.model.gear import EXOTIC, MELEE, THROWING_SKILL, Weapon

MOST_SHOTS = 100_000
MOST_ACCURACY = 100
SLOWEST = 10
"""A rate of 1/10 is one shot in ten rounds, and 1/20 is a single shot or twenty."""

SKILL_BY_TYPE = {
    "P": "Handgun",
    "SMG": "Submachinegun",
    "SHG": "Rifle",
    "RIF": "Rifle",
    "HVY": "Heavy Weapons",
    MELEE: "Melee",
    EXOTIC: "",
}
JAMS_ON = {"VR": 3, "ST": 5, "UR": 8}
# Each with the least and the most that the listed cost is multiplied by.
AVAILABILITY = {
    "E": ("excellent", 1, 1),
    "C": ("common", 1, 1),
    "P": ("poor", 5, 10),
    "R": ("rare", 10, 25),
}


def _letters(what: str, spellings: Mapping[str, str]) -> Index:
    others = {word: ours for ours, words in spellings.items() for word in words.split()}
    return Index(what, spellings, others)


_TYPES = _letters(
    "type",
    {
        "P": "pistol pistols handgun PST",
        "SMG": "submachinegun sub",
        "SHG": "shotgun SHT SG",
        "RIF": "rifle RFL",
        "HVY": "heavy heavy-weapon",
        MELEE: "MEL melee-weapon",
        EXOTIC: "exotic exotic-weapon EXO",
    },
)
_CONCEALABILITY = _letters(
    "concealability", {"Po": "P pocket", "J": "jacket", "L": "long-coat", "N": "no not none"}
)
_AVAILABILITY = _letters("availability", {key: row[0] for key, row in AVAILABILITY.items()})
_RELIABILITY = _letters(
    "reliability", {"VR": "very-reliable", "ST": "standard STD", "UR": "unreliable"}
)

_LAYOUT = (
    "Name * Type * Accuracy * Concealability * Availability * Damage/Ammo * Shots * "
    "Rate of fire * Reliability"
)
# The headings of a table's columns, for each field of a code.
_HEADINGS = (
    "name",
    "type",
    "accuracy wa acc",
    "concealability con conc conceal concealment",
    "availability avail av",
    "damage damageammo dmg dam",
    "shots numberofshots clip magazine capacity",
    "rateoffire rof rate",
    "reliability rel",
)
_THROWN = ("throw", "thrown")
"""What tables print for the range of a grenade or a throwing knife."""
_AMMUNITION_HEADINGS = ("ammo", "ammunition", "calibre", "caliber")


def parse_code(code: str) -> Weapon:
    """After the nine fields, a line from a table may have the range and then the cost."""
    parts = _fields(code.strip().removesuffix("."))
    if len(parts) == 8:
        parts.insert(6, "-")
    if not 9 <= len(parts) <= 11 or (parts[9:] and not _is_letters(parts[8], _RELIABILITY)):
        raise Refusal(
            f"A weapon code has 9 fields, or 8 without the shots, and this has {len(parts)}. "
            f"Write it in quotes, as {_LAYOUT}."
        )
    name, kind, accuracy, hiding, availability, damage, shots, rate, reliability, *more = parts
    kind = _read_letters(kind, _TYPES, optional=False)
    dice, ammunition = read_damage(damage)
    weapon = Weapon(
        name=new_name(name, "weapon"),
        type=kind,
        accuracy=_number(accuracy, "A weapon's accuracy", -MOST_ACCURACY, MOST_ACCURACY),
        concealability=_read_letters(hiding, _CONCEALABILITY),
        availability=_read_letters(availability, _AVAILABILITY),
        damage=dice,
        ammunition=ammunition,
        shots=_number(shots, "A weapon's number of shots", 0, MOST_SHOTS),
        reliability=_read_letters(reliability, _RELIABILITY),
        skill=SKILL_BY_TYPE[kind],
    )
    reach, cost, *_ = *more, "", ""
    if reach.lower() in _THROWN:
        weapon, reach = structs.replace(weapon, skill=THROWING_SKILL), ""
    return structs.replace(
        weapon,
        **_rate(rate),
        range=metres(reach, "The range after a weapon's code") or 0,
        cost=printed_price(cost, "The cost after a weapon's range") or 0,
    )


def _fields(code: str) -> list[str]:
    """Where the stars between the fields have spaces, the one in 2d6*3 multiplies."""
    spaced = re.split(r"(?<!\d)\*|\*(?!\d)", code) if code.count(" * ") >= 7 else code.split("*")
    return [" ".join(part.split()) for part in spaced]


def _number(text: str, what: str, low: int, high: int) -> int:
    return 0 if text.lower() in BLANKS else whole(re.sub("[−–]", "-", text), what, low, high)


def _rate(text: str) -> dict[str, int]:
    """1/2 is a shot every other round. Of several modes, as in 1/3/25, the fastest counts."""
    typed = [text] if text.lower() in BLANKS else text.replace("½", "1/2").split("/")
    rates = [_number(each.strip(), "A weapon's rate of fire", 0, MOST_SHOTS) for each in typed]
    if len(rates) == 2 and rates[0] == 1 and 1 < rates[1] <= SLOWEST:
        return {"rate": 1, "rounds_a_shot": rates[1]}
    return {"rate": max(rates)}


def _is_letters(text: str, table: Index) -> bool:
    return text.lower() in BLANKS or table.exact(text) is not None


def _read_letters(text: str, table: Index, *, optional: bool = True) -> str:
    if optional and text.lower() in BLANKS:
        return ""
    if letters := table.exact(text):
        return letters
    raise Refusal(
        f"A weapon's {table.kind} is {listing(table.names, 'or')}, not '{text}'. "
        f"A code is {_LAYOUT}."
    )


def code_in_line(line: str) -> str | None:
    """The code for a line that was pasted from a table, whatever stands between its fields."""
    if line.count("*") >= 7:
        return line
    for separator in "\t|;,":
        if len(cells := line.strip("|").split(separator)) >= 8:
            return " * ".join(cells)
    words = re.findall(r"(?i)very reliable|long coat|[^\s(]+(?:\s*\([^)]*\))?\S*|\S+", line)
    # The name may be several words, so look for the type with the code's letters after it.
    for at in range(1, len(words) - 6):
        kind, _, hiding, availability = words[at : at + 4]
        if (
            _TYPES.exact(kind)
            and _is_letters(hiding, _CONCEALABILITY)
            and _is_letters(availability, _AVAILABILITY)
            and not re.search("[a-z]", words[at + 1].lower().replace("n/a", "").replace("na", ""))
        ):
            return " * ".join((" ".join(words[:at]).rstrip(":, "), *words[at:]))
    return None


def code_in_row(cells: Mapping[str, str]) -> tuple[str, set[str]] | None:
    """The code for a row of a table, and the headings that went into it."""
    if "code" in cells and cells["code"].count("*") >= 7:
        return cells["code"], {"code"}
    found = [_heading_in(cells, headings.split()) for headings in _HEADINGS]
    parts = [cells.get(heading, "-") for heading in found]
    if not (_TYPES.exact(parts[1]) or any(found[5:])):
        return None
    if ammunition := _heading_in(cells, _AMMUNITION_HEADINGS):
        if not found[6] and cells[ammunition].isdigit():
            raise Refusal(
                f"{cells[ammunition]} under {ammunition} could be the number of shots or the "
                "calibre. Head the column Shots, or add a column for the shots."
            )
        parts[5] += f" ({cells[ammunition]})"
    if cells.get("range", "").lower() in _THROWN:
        parts.append(cells["range"])
        found.append("range")
    return " * ".join(parts), {*found, ammunition} - {""}


def _heading_in(cells: Mapping[str, str], headings: Iterable[str]) -> str:
    return next((heading for heading in headings if heading in cells), "")


def market(weapon: Weapon) -> tuple[str, int | float, int | float]:
    """How hard it is to come by, and the least and the most that it then costs."""
    if not weapon.availability:
        return "", weapon.cost, weapon.cost
    levels = list(AVAILABILITY)
    level = min(len(levels) - 1, levels.index(weapon.availability) + weapon.unregistered)
    word, low, high = AVAILABILITY[levels[level]]
    return word, sum_money(low * weapon.cost), sum_money(high * weapon.cost)
