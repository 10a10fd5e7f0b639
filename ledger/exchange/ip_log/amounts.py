"""Amounts of IP as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from decimal import ROUND_DOWN, ROUND_HALF_UP, ROUND_UP, Decimal

from ledger.core.errors import Refusal
from ledger.core.values import LARGEST_AMOUNT
from ledger.exchange.table_file.table import Cell, text_of

NOTHING = ("", "-", "–", "—", "n/a", "#n/a", "na", "none", "null")
"""What stands in a cell that does not apply."""

_MINUS = str.maketrans("−–—‐‑’", "-----'")
_UNIT = re.compile(r"\s*(ip|xp|exp|karma|pts?|points?)\.?$", re.IGNORECASE)
_NEGATIVE = re.compile(r"-\s*(.+)|\((.+)\)|(.+)-")
_GROUPED = re.compile(r"([1-9]\d{0,2}([ ,.'])(?:\d{2,3}\2)*\d{3})(?!\2)([.,]\d*)?")
_PLAIN = re.compile(r"(\d+([.,]\d*)?|[.,]\d+)([eE]\+?\d{1,2})?")
_ROUNDINGS = {"down": ROUND_DOWN, "up": ROUND_UP, "nearest": ROUND_HALF_UP}


def read_amount(cell: Cell, decimal: str | None = None) -> Decimal:
    """1,200 and 1.200 are both twelve hundred, unless `decimal` is that mark."""
    written = text_of(cell)
    if written.lower() in NOTHING:
        return Decimal(0)
    text = _UNIT.sub("", written[:60].translate(_MINUS)).removeprefix("'")
    negative = _NEGATIVE.fullmatch(text)
    digits = (negative[negative.lastindex or 0] if negative else text.removeprefix("+")).strip()
    grouped = _GROUPED.fullmatch(digits) if isinstance(cell, str) else None
    if grouped and grouped[2] != decimal:
        digits = grouped[1].replace(grouped[2], "") + (grouped[3] or "")
    if not _PLAIN.fullmatch(digits):
        raise Refusal(f"The amount must be a number, not '{written[:40]}'.")
    if (number := Decimal(digits.replace(",", "."))) > LARGEST_AMOUNT:
        raise Refusal(f"The amount is at most {LARGEST_AMOUNT}, not '{written[:40]}'.")
    return -number if negative else number


def is_amount(cell: Cell) -> bool:
    try:
        return bool(read_amount(cell))
    except Refusal:
        return False


def whole_points(amount: Decimal, rounding: str | None) -> int:
    """A spend rounds by its size, so 'down' makes -2.5 a spend of 2."""
    if amount == int(amount):
        return int(amount)
    if rounding is None:
        raise Refusal(
            f"The amount {amount} has a fraction, and IP are whole. Give --round down, up or "
            "nearest."
        )
    return int(amount.to_integral_value(_ROUNDINGS[rounding]))


def check_thousands(cells: Iterable[tuple[int, Cell]], separator: str) -> None:
    """Refuse a column that may be whole numbers shown to three decimal places."""
    mark = "," if separator == ";" else "."
    filled = [(row, cell) for row, cell in cells if text_of(cell)]
    if filled and all(
        isinstance(cell, str) and re.fullmatch(rf"\D*\d+[{mark}]000\D*", cell) for _, cell in filled
    ):
        row, cell = filled[0]
        raise Refusal(
            f"The amount '{text_of(cell)}' in row {row} may be thousands or have three decimals, "
            "and no other row settles it. Give the decimal mark: --decimal . or --decimal ,"
        )
