"""Heights and weights, as people type them."""

import re

from ledger.core.errors import Refusal
from ledger.core.text import listing

_MEASURE = re.compile(r"(\d{1,6}(?:\.\d{1,3})?)\s*([a-z]*)")
_SPELLINGS = {"kgs": "kg", "kilos": "kg", "kilograms": "kg", "lbs": "lb", "pounds": "lb"}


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
