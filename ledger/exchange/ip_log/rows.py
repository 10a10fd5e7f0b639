"""The rows under a log's header, as movements of IP."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial

from msgspec import Struct

from ledger.core.errors import Refusal
from ledger.core.text import listing
from ledger.exchange.ip_log.amounts import check_thousands, read_amount
from ledger.exchange.ip_log.columns import HEADINGS, USUAL, Header, find_header
from ledger.exchange.ip_log.dates import ORDERS, read_dates
from ledger.exchange.ip_log.grid import Cell, read_grids, text_of

_TOTAL = re.compile(r"(grand |sub-? ?)?(total|sum)s?( ip| xp| points)?:?", re.IGNORECASE)
_SUBTOTAL = re.compile(r".+ total:?|totals? .+", re.IGNORECASE)
_NOTHING = ("-", "–", "—", "n/a", "#n/a", "none")
_EXPORTED_FORMULA = re.compile(r"(^|;)'(?=[\s\"]*[=+\-@])")


class Layout(Struct, frozen=True, kw_only=True):
    """How to read a log, where the file itself does not say."""

    columns: Mapping[str, str] = {}
    """Headings by what they hold, such as {'amount': 'Gained'}."""
    sheet: str | None = None
    date_order: str | None = None
    decimal: str | None = None
    separator: str | None = None
    encoding: str | None = None


class Row(Struct, gc=False):
    number: int
    """As the spreadsheet numbers it."""
    character: str
    points: int
    skill: str
    date: str
    session: str
    reason: str
    entry: str
    """In our own export, the entry that the row came from."""

    @property
    def why(self) -> str:
        if not self.session:
            return self.reason
        session = f"Session {self.session}" if self.session[0].isdigit() else self.session
        return f"{self.reason} ({session})" if self.reason else session


class Log(Struct):
    rows: list[Row] = []
    problems: list[tuple[int, str]] = []
    passed_over: list[int] = []
    """Rows that move no IP: totals, headings, remarks and zeros."""
    unread: list[str] = []
    """The headings of columns that mean nothing to us."""


class _Cells(Struct, gc=False):
    """A row's cells, in the order of HEADINGS."""

    number: int
    character: Cell
    amount: Cell
    date: Cell
    session: Cell
    skill: Cell
    reason: Cell
    entry: Cell


def read_log(data: bytes, path: str, layout: Layout, is_character: Callable[[str], bool]) -> Log:
    if layout.date_order not in (None, *ORDERS):
        raise Refusal(f"--date-order is {listing(ORDERS, 'or')}, not '{layout.date_order}'.")
    headings = (*USUAL, *layout.columns, *layout.columns.values())
    grids = read_grids(data, path, layout.encoding, layout.separator, headings)
    header = find_header(grids, path, layout.columns, layout.sheet)
    read = header.columns.values()
    log = Log(unread=[text for at, text in enumerate(header.headings) if text and at not in read])
    lines = list(_lines(header, log, is_character))
    if not layout.decimal:
        check_thousands(((line.number, line.amount) for line in lines), header.grid.separator)
    dated: dict[Cell, int] = {}
    for line in lines:
        if line.date not in dated and _optional(line.date):
            dated[line.date] = line.number
    days = read_dates(dated, layout.date_order)
    amount = lru_cache(maxsize=4096, typed=True)(partial(read_amount, decimal=layout.decimal))
    total = 0
    for line in lines:
        row, problems = _row(line, amount, days.get(line.date, ""))
        unlabelled_total = row.points == total != 0 and not (row.character or row.date)
        if problems and not unlabelled_total:
            log.problems += ((line.number, problem) for problem in problems)
        elif row.points and row.character:
            log.rows.append(row)
            total += row.points
        else:
            log.passed_over.append(line.number)
    return log


def _row(line: _Cells, amount: Callable[[Cell], int], day: str | None) -> tuple[Row, list[str]]:
    character, points, problems = text_of(line.character), 0, []
    try:
        points = amount(line.amount)
    except Refusal as refusal:
        problems.append(refusal.message if text_of(line.amount) else "It has no amount.")
    if not character and (points or problems):
        problems.append("It names no character.")
    if day is None and (points or problems):
        problems.append(
            f"'{text_of(line.date)[:40]}' is not a whole date that fits the others. Write it like "
            "2026-03-14, or leave the column out with --column date="
        )
    skill, session = _optional(line.skill), _session(line.session)
    reason = _EXPORTED_FORMULA.sub(r"\1", text_of(line.reason))
    entry = text_of(line.entry)
    return Row(line.number, character, points, skill, day or "", session, reason, entry), problems


def _optional(cell: Cell) -> str:
    text = text_of(cell)
    return "" if text.lower() in _NOTHING else text


@lru_cache(maxsize=1024)
def _session(cell: Cell) -> str:
    """A number is written one way, so that 3.0 in another saving of the file is still 3."""
    text = _optional(cell)
    try:
        return text and str(read_amount(text.lower().removeprefix("session").lstrip(" #")))
    except Refusal:
        return text


def _lines(header: Header, log: Log, is_character: Callable[[str], bool]) -> Iterator[_Cells]:
    """The rows that are meant as movements. The others are noted in `log`."""
    width = len(header.headings)
    places = [header.columns.get(field, width) for field in HEADINGS]
    for number, row in enumerate(header.grid.rows[header.row :], header.row + 1):
        cells = [*row[:width], *[""] * (1 + max(0, width - len(row)))]
        line = _Cells(number, *[cells[place] for place in places])
        named = is_character(text_of(line.character))
        if not (named or any(map(text_of, row))):
            continue
        if header.grid.separator and (problem := _mend(line, row, header, width)):
            log.problems.append((number, problem))
        elif _TOTAL.fullmatch(text_of(line.date)) or (not named and _is_aside(line, row, header)):
            log.passed_over.append(number)
        else:
            yield line


def _is_aside(line: _Cells, row: Sequence[Cell], header: Header) -> bool:
    """Whether a row that names no character is a total, the header again, or a remark."""
    character = text_of(line.character)
    filled = [text for cell in row if (text := text_of(cell))]
    if filled == [heading for heading in header.headings if heading]:
        return True
    if not text_of(line.amount):
        return not character or len(filled) == 1
    if character:
        return bool(_TOTAL.fullmatch(character) or _SUBTOTAL.fullmatch(character))
    return any(map(_TOTAL.fullmatch, filled))


def _mend(line: _Cells, row: Sequence[Cell], header: Header, width: int) -> str | None:
    """Join a reason typed with bare separators, or say why the row's cells cannot be trusted."""
    separator, amount_at = header.grid.separator, header.columns["amount"]
    for cell in row:
        if isinstance(cell, str) and ("\n" in cell or "\r" in cell):
            for later in cell.splitlines()[1:]:
                swallowed = later.split(separator)[amount_at : amount_at + 1]
                if separator in later and re.fullmatch(r"\W*\d+\W*", "".join(swallowed)):
                    return "A quote in it is never closed, and swallows the rows below."
    if len(row) <= width or not any(map(text_of, row[width:])):
        return None
    split_number = re.fullmatch(r"\d{3}", text_of(row[amount_at + 1]))
    if header.columns.get("reason") != width - 1 or split_number:
        return (
            f"It has {len(row)} cells under {width} headings. Put quotes round any '{separator}'."
        )
    line.reason = f"{separator} ".join(filter(None, map(text_of, row[width - 1 :])))
    return None
