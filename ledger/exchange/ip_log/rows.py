"""The rows under a log's header, as movements of IP."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache

from msgspec import Struct

from ledger.core.errors import Refusal
from ledger.core.text import listing
from ledger.exchange.ip_log.amounts import check_thousands, read_amount
from ledger.exchange.ip_log.columns import HEADINGS, Header, find_header
from ledger.exchange.ip_log.dates import ORDERS, read_dates
from ledger.exchange.ip_log.grid import Cell, read_grids, text_of

_TOTAL = re.compile(r"(grand |sub-? ?)?(total|sum)s?( ip| xp| points)?:?", re.IGNORECASE)
_SUBTOTAL = re.compile(r".+ total:?|totals? .+", re.IGNORECASE)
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
    grids = read_grids(data, path, layout.encoding, layout.separator)
    header = find_header(grids, path, layout.columns, layout.sheet)
    read = header.columns.values()
    log = Log(unread=[text for at, text in enumerate(header.headings) if text and at not in read])
    lines = list(_lines(header, log, is_character))
    if not layout.decimal:
        check_thousands(((line.number, line.amount) for line in lines), header.grid.separator)
    dated = {line.date: line.number for line in reversed(lines) if text_of(line.date)}
    days = read_dates(dict(sorted(dated.items(), key=lambda each: each[1])), layout.date_order)
    amount = cache(read_amount)
    for line in lines:
        problems = []
        if not (character := text_of(line.character)):
            problems.append("It names no character.")
        try:
            points = amount(line.amount, layout.decimal)
        except Refusal as refusal:
            problems.append(refusal.message if text_of(line.amount) else "It has no amount.")
        if (day := days.get(line.date, "")) is None:
            problems.append(
                f"'{text_of(line.date)[:40]}' is not a whole date that fits the others. Write it "
                "like 2026-03-14, or leave the column out with --column date="
            )
        if problems:
            log.problems += ((line.number, problem) for problem in problems)
        elif points:
            skill, session = text_of(line.skill).strip("-–—"), text_of(line.session)
            reason = _EXPORTED_FORMULA.sub(r"\1", text_of(line.reason))
            entry = text_of(line.entry)
            log.rows.append(
                Row(line.number, character, points, skill, day or "", session, reason, entry)
            )
        else:
            log.passed_over.append(line.number)
    log.passed_over.sort()
    return log


def _lines(header: Header, log: Log, is_character: Callable[[str], bool]) -> Iterator[_Cells]:
    """The rows that are meant as movements. The others are noted in `log`."""
    width = len(header.headings)
    places = [header.columns.get(field, width) for field in HEADINGS]
    for number, row in enumerate(header.grid.rows[header.row :], header.row + 1):
        cells = [*row[:width], *[""] * (1 + max(0, width - len(row)))]
        line = _Cells(number, *[cells[place] for place in places])
        if not is_character(text_of(line.character)) or (
            isinstance(line.date, str) and _TOTAL.fullmatch(line.date.strip())
        ):
            if not any(map(text_of, row)):
                continue
            if _is_aside(line, row, header):
                log.passed_over.append(number)
                continue
        if header.grid.separator and (problem := _mend(line, row, header, width)):
            log.problems.append((number, problem))
        else:
            yield line


def _is_aside(line: _Cells, row: Sequence[Cell], header: Header) -> bool:
    """Whether it is a total, the header again, or a remark that stands alone."""
    character, amount = text_of(line.character), text_of(line.amount)
    filled = [text for cell in row if (text := text_of(cell))]
    if filled == [heading for heading in header.headings if heading]:
        return True
    if not amount:
        return not character or len(filled) == 1
    labels = (character, text_of(line.date)) if character else filled
    return (
        any(map(_TOTAL.fullmatch, labels))
        or bool(_SUBTOTAL.fullmatch(character))
        or filled == [amount]
    )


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
