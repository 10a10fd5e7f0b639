"""Amounts of IP as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from decimal import Decimal

from ledger.core.errors import Refusal
from ledger.core.values import LARGEST_AMOUNT
from ledger.exchange.ip_log.grid import Cell, text_of

_MINUS = str.maketrans("−–—‐‑’", "-----'")
_UNIT = re.compile(r"\s*(ip|xp|pts?|points?)\.?$", re.IGNORECASE)
_NEGATIVE = re.compile(r"-\s*(.+)|\((.+)\)|(.+)-")
_GROUPED = re.compile(r"([1-9]\d{0,2}([ ,.'])(?:\d{2,3}\2)*\d{3})(?!\2)([.,]\d*)?")
_PLAIN = re.compile(r"\d+([.,]\d*)?([eE]\+?\d{1,2})?")


def read_amount(cell: Cell, decimal: str | None = None) -> int:
    """IP are whole, so 1,200 and 1.200 are both twelve hundred unless `decimal` is that mark."""
    written = text_of(cell)
    text = _UNIT.sub("", written[:60].translate(_MINUS)).removeprefix("'")
    if text == "-":  # How an accounting format shows zero.
        return 0
    negative = _NEGATIVE.fullmatch(text)
    digits = (negative[negative.lastindex or 0] if negative else text.removeprefix("+")).strip()
    grouped = _GROUPED.fullmatch(digits) if isinstance(cell, str) else None
    if grouped and grouped[2] != decimal:
        digits = grouped[1].replace(grouped[2], "") + (grouped[3] or "")
    if not _PLAIN.fullmatch(digits) or (number := Decimal(digits.replace(",", "."))) != int(number):
        raise Refusal(f"The amount must be a whole number, not '{written[:40]}'.")
    if number > LARGEST_AMOUNT:
        raise Refusal(f"The amount is at most {LARGEST_AMOUNT}, not '{written[:40]}'.")
    return -int(number) if negative else int(number)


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
