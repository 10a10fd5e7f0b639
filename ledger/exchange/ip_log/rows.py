"""A log's rows, as movements of IP."""

import re
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache, partial

from msgspec import Struct

from ledger.core.errors import Refusal
from ledger.core.names import name_key
from ledger.core.text import listing
from ledger.exchange.ip_log.amounts import NOTHING, check_thousands, read_amount, whole_points
from ledger.exchange.ip_log.balances import Figures, OpeningBalance, check_balances
from ledger.exchange.ip_log.dates import read_dates
from ledger.exchange.ip_log.header import LogHeader, find_header
from ledger.exchange.ip_log.headings import USUAL, is_later_heading
from ledger.exchange.ip_log.layout import Layout
from ledger.exchange.ip_log.lines import Problem, RawRow, read_raw_rows
from ledger.exchange.output_file import FilePath
from ledger.exchange.table_file.reading import read_tables
from ledger.exchange.table_file.table import Cell, text_of
from ledger.exchange.text_file import file_label

_EXPORTED_FORMULA = re.compile(r"(^|;)'(?=[\s\"]*[=+\-@])")
_SPENDING = re.compile(r"\b(spen[dt]|purchase|buy|bought|cost|expense|debit)", re.IGNORECASE)
_REFUND = re.compile(r"refund(ed)?\b", re.IGNORECASE)
_SESSION_NUMBER = re.compile(r"\D*(\d+)")
_MONEY = ("nuyen", "money", "cash", "gold", "gp", "credits")
_TICKED = ("yes", "y", "true", "x", "1", "✓", "✔")


class LogRow(Struct, eq=False, gc=False):
    """One award or spend. A row of the file may hold several, and equal ones stay apart."""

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
    refund: bool = False

    @property
    def session_number(self) -> str:
        """The number in '3', 'S3' or 'Week 3', padded so that it sorts. Empty if there is none."""
        found = _SESSION_NUMBER.match(self.session)
        return found[1].zfill(20) if found else ""

    @property
    def why(self) -> str:
        if not self.session:
            return self.reason
        session = f"Session {self.session}" if self.session[0].isdigit() else self.session
        return f"{self.reason} ({session})" if self.reason else session


class IpLog(Struct):
    """What a file says, before the rules have seen it."""

    sheet: str = ""
    """Which of the file's sheets or tables it is, if the user chose one."""
    rows: list[LogRow] = []
    problems: list[Problem] = []
    notes: list[str] = []
    openings: list[OpeningBalance] = []
    newest_first: bool = False
    """Whether its running balance shows that it is to be read from the bottom."""
    later_fields: list[str] = []
    """The fields of `LogRow` that release 1.0.0 did not read in this file."""


def read_log(path: FilePath, layout: Layout, is_character: Callable[[str], bool]) -> IpLog:
    """Read a file's awards and spends, and gather the problems of the rows that cannot be read."""
    headings = (*USUAL, *layout.columns, *layout.columns.values())
    file = read_tables(path, headings, encoding=layout.encoding, separator=layout.separator)
    header = find_header(file.tables, file_label(path), layout, is_character)
    found = read_raw_rows(header, layout.character, is_character)
    if not layout.decimal:
        cells = ((each.number, cell) for each in found.lines for cell in (each.amount, each.spent))
        check_thousands(cells, header.table.separator)
    log = IpLog(
        header.table.name if layout.sheet else "", problems=found.problems, notes=file.notes
    )
    figures = _read_rows(_without_money(found.lines, header), layout, log)
    if header.sessions:
        log.rows.sort(key=lambda row: (row.date, row.session_number))
    log.later_fields = [
        field
        for field, at in header.columns.items()
        if field in ("date", "skill", "reason") and is_later_heading(header.headings[at])
    ]
    # The balances in our own export include what the players' edition leaves out.
    if "balance" in header.columns and "entry" not in header.columns and not log.problems:
        check = check_balances(figures)
        log.problems += [check.problem] if check.problem else []
        log.openings, log.newest_first = check.openings, check.newest_first
    idle = {line.number for line in found.lines} - {row.number for row in log.rows}
    if passed_over := {*found.passed_over, *idle}:
        log.notes.append(f"Passed over as a total, a remark or no IP: {row_list(passed_over)}.")
    if unread := [header.headings[at] for at in header.unread if header.has_heading(at)]:
        log.notes.append(f"Columns not read: {listing(unread)}. --column says what one holds.")
    return log


def row_list(numbers: Sequence[int] | set[int]) -> str:
    """Row numbers in words, such as 'row 3, row 4 and row 9'."""
    return listing((f"row {number}" for number in sorted(set(numbers))), most=10)


def _without_money(lines: list[RawRow], header: LogHeader) -> list[RawRow]:
    """A character manager keeps money and IP under one 'Amount', and says which in the type."""
    amounts = [header.headings[at] for field, at in header.columns.items() if field == "amount"]
    if "type" not in header.columns or {*map(name_key, amounts)}.isdisjoint(("amount", "value")):
        return lines
    return [line for line in lines if name_key(text_of(line.type)) not in _MONEY]


def _read_rows(lines: list[RawRow], layout: Layout, log: IpLog) -> list[Figures]:
    """Put each line's movements, or its problems, into the log."""
    dated = {line.date: line.number for line in reversed(lines) if _optional(line.date)}
    days = read_dates(dict(reversed(dated.items())), layout.date_order)
    amount = lru_cache(maxsize=4096, typed=True)(partial(read_amount, decimal=layout.decimal))
    # Some logs write every spend with a minus. In the others, a minus there is a refund.
    minus_spends = not any(text_of(line.spent)[:1] in tuple("123456789") for line in lines)
    unnamed = bool(layout.character)
    figures, total = [], Decimal(0)
    for line in lines:
        character, day = text_of(line.character), days.get(line.date, "")
        try:
            earned, spent = amount(line.amount), amount(line.spent)
            spent = abs(spent) if minus_spends else spent
            if earned < 0 or _SPENDING.match(text_of(line.type)):
                earned, spent = Decimal(0), spent + abs(earned)
            if earned - spent == total and _may_be_a_total(line, lines, unnamed=unnamed):
                continue
            total += earned - spent
            log.rows += _movements(line, earned, spent, day, layout.rounding)
            balance = _balance(line, amount)
            figures.append(Figures(line.number, character, earned, spent, balance))
        except Refusal as refusal:
            log.problems.append((line.number, refusal.message))
    return figures


def _may_be_a_total(line: RawRow, lines: list[RawRow], *, unnamed: bool) -> bool:
    """Whether a line lacks what the others are told apart by, as an unlabelled total does."""
    if not text_of(line.character):
        return not text_of(line.date)
    # Where no column names the character, only a last row with nothing but numbers can be one.
    first, this = ((each.date, each.session, each.reason, each.skill) for each in (lines[0], line))
    last = line.number == lines[-1].number
    return last and unnamed and any(map(text_of, first)) and not any(map(text_of, this))


def _movements(
    line: RawRow, earned: Decimal, spent: Decimal, day: str | None, rounding: str | None
) -> Iterator[LogRow]:
    """A line's award, and then its spend or refund."""
    gain, cost = whole_points(earned, rounding), whole_points(spent, rounding)
    if not (gain or cost):
        return
    if not (character := text_of(line.character)):
        raise Refusal("It names no character.")
    if day is None:
        raise Refusal(
            f"'{text_of(line.date)[:40]}' is not a whole date that fits the others. Write it like "
            "2026-03-14, or leave the column out with --column date="
        )
    skill, reason = _optional(line.skill), _EXPORTED_FORMULA.sub(r"\1", text_of(line.reason))
    said = day, _session(line.session), reason, text_of(line.entry)
    if gain:
        ticked = text_of(line.refund).lower() in _TICKED
        refund = bool(ticked or _REFUND.match(text_of(line.type)) or _REFUND.match(reason))
        yield LogRow(line.number, character, gain, "" if cost else skill, *said, refund)
    if cost:
        yield LogRow(line.number, character, -cost, skill, *said, refund=cost < 0)


def _balance(line: RawRow, amount: Callable[[Cell], Decimal]) -> Decimal | None:
    try:
        return amount(line.balance) if _optional(line.balance) else None
    except Refusal:
        raise Refusal(
            f"The balance must be a number, not '{text_of(line.balance)[:40]}'. --column balance= "
            "leaves it unchecked."
        ) from None


def _optional(cell: Cell) -> str:
    text = text_of(cell)
    return "" if text.lower() in NOTHING else text


@lru_cache(maxsize=1024)
def _session(cell: Cell) -> str:
    """A number is written one way, so that 3.0 in another saving of the file is still 3."""
    text = _optional(cell)
    try:
        number = text.lower().removeprefix("session").lstrip(" #")
        return number and str(whole_points(read_amount(number), None))
    except Refusal:
        return text
