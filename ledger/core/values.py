"""Numbers, switches, days and NAME=VALUE pairs, as people type them."""

import re
from datetime import date
from functools import lru_cache

from ledger.core.errors import Refusal

LARGEST_AMOUNT = 1_000_000_000

_WHOLE = re.compile(r"[+-]?\d{1,18}")
_MONEY = re.compile(r"[+-]?(?:\d{1,18}(?:\.\d{1,2})?|\.\d{1,2})")
_SWITCHES = {"yes": True, "on": True, "true": True, "1": True}
_SWITCHES |= {"no": False, "off": False, "false": False, "0": False}


@lru_cache(maxsize=1024)
def is_whole(text: str) -> bool:
    return _WHOLE.fullmatch(text.strip()) is not None


def is_change(text: str) -> bool:
    """Whether a value is written as a change ('+1', '-2') and not as a new total."""
    return text.lstrip().startswith(("+", "-"))


def within(number: float, what: str, low: float, high: float) -> None:
    """Refuse a number outside its limits. The refusal calls it `what`."""
    if not low <= number <= high:
        raise Refusal(f"{what} must be from {low} to {high}, not {number}.")


def whole(text: str, what: str, low: int = -LARGEST_AMOUNT, high: int = LARGEST_AMOUNT) -> int:
    """Read a whole number within limits."""
    if not is_whole(text):
        raise Refusal(f"{what} must be a whole number, not '{text}'.")
    within(number := int(text), what, low, high)
    return number


def money(text: str, what: str, low: int = -LARGEST_AMOUNT) -> int | float:
    """An amount with at most two decimals. A whole amount is an integer."""
    if not _MONEY.fullmatch(text.strip()):
        raise Refusal(
            f"{what} must be a whole number or have up to two decimals, as in 1200 or 12.50, "
            f"not '{text}'."
        )
    amount = sum_money(float(text))
    within(amount, what, low, LARGEST_AMOUNT)
    return amount


def sum_money(*amounts: int | float) -> int | float:
    """Amounts are added in whole hundredths, so that 0.10 + 0.20 is exactly 0.30."""
    hundredths = sum(round(amount * 100) for amount in amounts)
    return hundredths / 100 if hundredths % 100 else hundredths // 100


def money_text(amount: int | float) -> str:
    """'40' or '12.50'"""
    return str(amount) if isinstance(amount, int) else f"{amount:.2f}"


def switch(text: str, what: str) -> bool:
    """Read yes or no, which may also be typed as on, off, true, false, 1 or 0."""
    try:
        return _SWITCHES[text.strip().lower()]
    except KeyError:
        raise Refusal(f"{what} must be yes or no, not '{text}'.") from None


def iso_day(text: str) -> str:
    try:
        return date.fromisoformat(text.strip()).isoformat()
    except ValueError:
        raise Refusal(f"'{text}' is not a day. Write it like 2026-03-14.") from None


def pair(text: str) -> tuple[str, str]:
    """Split NAME=VALUE."""
    name, equals, value = text.partition("=")
    if not equals or not name.strip():
        raise Refusal(f"'{text}' should be NAME=VALUE. Put quotes round a name with spaces.")
    return name.strip(), value.strip()
