"""Heights, weights, distances and prices, as people type them."""

import re
from contextlib import suppress

from ledger.core.errors import Refusal
from ledger.core.text import listing
from ledger.core.values import is_whole, money, whole

BLANKS = ("", "-", "–", "—", "na", "n/a")
"""What tables print in a field that does not apply."""

_MEASURE = re.compile(r"(\d{1,6}(?:\.\d{1,3})?)\s*([a-z]*)")
_SPELLINGS = {"kgs": "kg", "kilos": "kg", "kilograms": "kg", "lbs": "lb", "pounds": "lb"}
_SPELLINGS |= dict.fromkeys(("metres", "meters"), "m")
_THOUSANDS = r"(?<=\d),(?=\d{3}(?!\d))"
_CURRENCY = r"^[$€£¥]\s*|\s*(?:[$€£¥]|eb|cr|gp|credits?)$"
_KILOGRAMS = {"kg": 1, "g": 0.001, "lb": 0.45359237}


def measure(text: str, what: str, *units: str) -> tuple[int | float, str]:
    """A number and its unit. The unit can be left out where there is only one."""
    found = _MEASURE.fullmatch(text.strip().lower())
    if found:
        unit = _SPELLINGS.get(found[2], found[2]) or (units[0] if len(units) == 1 else "")
        if unit in units:
            number = float(found[1])
            return (int(number) if number.is_integer() else number), unit
    examples = listing((f"90{unit}" for unit in units), "or")
    raise Refusal(f"{what} must be written like {examples}, not '{text}'.")


def metres(text: str, what: str) -> int | None:
    """A distance such as 50, 50m or 1.5km. A dash or NA is no distance."""
    if text.strip().lower() in BLANKS:
        return None
    text = re.sub(_THOUSANDS, "", text)
    if is_whole(text):
        return whole(text, what, low=0)
    number, unit = measure(text, what, "m", "km")
    distance = round(number * 1000, 3) if unit == "km" else number
    if distance != int(distance):
        raise Refusal(f"{what} must be a whole number of metres, not '{text}'.")
    return int(distance)


def weight_in_kg(text: str, what: str) -> float:
    """A weight such as 2.5, 2.5kg, 500g or 3lb."""
    with suppress(ValueError):
        return float(text)
    number, unit = measure(text, what, *_KILOGRAMS)
    return round(number * _KILOGRAMS[unit], 3)


def printed_price(text: str, what: str) -> int | float | None:
    """A price as a table prints it: $1,200, 12,50 € or 75eb. A dash or NA is no price."""
    if text.strip().lower() in BLANKS:
        return None
    digits = re.sub(_THOUSANDS, "", re.sub(_CURRENCY, "", text.strip().lower()))
    return money(digits.replace(",", "."), what, low=0)
