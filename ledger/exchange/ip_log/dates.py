"""Dates as people and spreadsheets write them. A column as a whole says how to read 03/04."""

import re
import warnings
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta

from ledger.core.errors import Refusal
from ledger.core.text import listing
from ledger.exchange.ip_log.layout import DATE_ORDERS
from ledger.exchange.table_file.table import Cell, text_of

_NUMERIC = re.compile(
    r"(?:[^\W\d]+\.?,? )?(\d{1,4}) ?([-/. ]) ?(\d{1,2}) ?\2 ?(\d{1,4})(?![\d:]).*"
)
_SERIAL = re.compile(r"([2-7]\d{4})([.,]\d+)?")
_SERIAL_ZERO = date(1899, 12, 30)
_LAST_SHORT_YEAR = 68


def read_dates(cells: Mapping[Cell, int], order: str | None) -> dict[Cell, str | None]:
    """The ISO day in each cell, or None if it has none. `cells` gives each one's first row."""
    readings = {cell: _readings(cell) for cell in cells}
    order = order or _settle(readings, cells)
    return {cell: found.get(order) or found.get("") for cell, found in readings.items()}


def is_date(cell: Cell) -> bool:
    return bool(_readings(cell))


def _settle(readings: Mapping[Cell, dict[str, str]], rows: Mapping[Cell, int]) -> str:
    fits = {order: sum(order in found for found in readings.values()) for order in DATE_ORDERS}
    best = [order for order in DATE_ORDERS if fits[order] == max(fits.values())]
    for cell, found in readings.items():
        if len({found.get(order) for order in best}) > 1:
            choices = (f"--date-order {order} ({found.get(order, 'no date')})" for order in best)
            raise Refusal(
                f"The date '{text_of(cell)}' in row {rows[cell]} can be read in more than one "
                f"way, and the other rows do not settle it. Give {listing(choices, 'or')}."
            )
    return best[0]


def _readings(cell: Cell) -> dict[str, str]:
    """The day under each order that gives one. Under '' if the order does not matter."""
    if isinstance(cell, date):
        return {"": cell.isoformat()[:10]}
    text = text_of(cell).removeprefix("'")
    if serial := _SERIAL.fullmatch(text):
        return {"": (_SERIAL_ZERO + timedelta(int(serial[1]))).isoformat()}
    if not (numeric := _NUMERIC.fullmatch(text)):
        return _spelled(text)
    first, mark, middle, last = numeric.groups()
    if len(first) == 4:
        parts = {"": (first, middle, last)}
    else:
        parts = {"dmy": (last, middle, first), "mdy": (last, first, middle)}
        # Year first with two digits is only ever written with dashes.
        parts |= {"ymd": (first, middle, last)} if mark == "-" else {}
    found = {}
    for order, (year, month, day) in parts.items():
        century = 0 if len(year) == 4 else 2000 if int(year) <= _LAST_SHORT_YEAR else 1900
        if len(year) in (2, 4):
            with suppress(ValueError):
                found[order] = date(century + int(year), int(month), int(day)).isoformat()
    return found


def _spelled(text: str) -> dict[str, str]:
    from dateutil.parser import parse

    if len(text) > 60 or not re.search(r"[^\W\d]{3}|^\d{8}(?!\d)", text):
        return {}
    # dateutil fills in what is missing, which two different defaults bring to light.
    with suppress(ValueError, ArithmeticError), warnings.catch_warnings(action="ignore"):
        one, other = (parse(text, default=datetime(2000 + n, n, n)).date() for n in (1, 3))
        if one == other:
            return {"": one.isoformat()}
    return {}
