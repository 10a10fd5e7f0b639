"""Picking out the cells that say who gained or spent what, and passing over totals and remarks."""

import re
from collections.abc import Callable, Iterator

from msgspec import Struct, structs

from ledger.core.text import quoted
from ledger.exchange.ip_log.amounts import is_amount, read_amount
from ledger.exchange.ip_log.dates import is_date
from ledger.exchange.ip_log.header import LogHeader
from ledger.exchange.table_file.table import Cell, TableRow, text_of

_TOTAL = re.compile(r"(grand |sub-? ?)?(total|sum)s?( ip| xp| points| karma)?:?", re.IGNORECASE)
_SUBTOTAL = re.compile(r".+ total:?|totals? .+", re.IGNORECASE)

Problem = tuple[int, str]
"""A row's number, and what is wrong with it."""


class RawRow(Struct, gc=False):
    """One character's cells in one row, as yet unread. The fields are those of `HEADINGS`."""

    number: int
    character: Cell = ""
    amount: Cell = ""
    spent: Cell = ""
    balance: Cell = ""
    date: Cell = ""
    session: Cell = ""
    skill: Cell = ""
    reason: Cell = ""
    type: Cell = ""
    refund: Cell = ""
    entry: Cell = ""


class RawRows(Struct):
    """What stands under a header."""

    lines: list[RawRow] = []
    problems: list[Problem] = []
    passed_over: list[int] = []


def read_raw_rows(
    header: LogHeader, character: str | None, is_character: Callable[[str], bool]
) -> RawRows:
    """A line for each row of a log or, if the log is wide, for each of its amounts."""
    found, wide = RawRows(), bool(header.characters or header.sessions)
    places = [header.columns.get(field) for field in RawRow.__struct_fields__[1:]]
    last = max(place for place, text in enumerate(header.row.texts) if text)
    first = min([*header.columns.values(), *header.characters])
    # What stands left of the table, such as row numbers, cannot have spilled out of a cell.
    unheaded = [at for at in header.unread if at > first and not header.has_heading(at)]
    for row in header.body:
        line = RawRow(row.number, *map(row.cell, places))
        named = is_character(text_of(line.character))
        if problem := _spilled(line, row, header, unheaded, last):
            found.problems.append((row.number, problem))
        elif _TOTAL.fullmatch(text_of(line.date)) or (not named and _is_aside(line, row, header)):
            found.passed_over.append(row.number)
        elif wide:
            found.lines += _spread(line, row, header)
            found.problems += _unplaced(row, header)
        else:
            line.character = character or line.character
            found.lines.append(line)
    return found


def _spread(line: RawRow, row: TableRow, header: LogHeader) -> Iterator[RawRow]:
    """A wide log's row, as a line for each amount in it. Its totals are not running balances."""
    for place in (*header.characters, *header.sessions):
        if text_of(amount := row.cell(place)):
            heading = header.row.cell(place)
            field = "date" if is_date(heading) else "session"
            field = "character" if header.characters else field
            yield structs.replace(line, amount=amount, balance="", **{field: heading})


def _unplaced(row: TableRow, header: LogHeader) -> Iterator[Problem]:
    """In a wide log, numbers in another column may be a missing character's or session's."""
    for place in header.unread:
        if header.has_heading(place) and is_amount(row.cell(place)):
            heading = header.headings[place]
            if header.characters:
                advice = f"If it is a character, make it: campaign new {quoted(heading)} --as-is."
            else:
                advice = "If it is a session, start its heading with the session's number."
            yield (
                header.row.number,
                f"The column '{heading}' has numbers. {advice} Otherwise give --skip "
                f"{quoted(heading)}.",
            )


def _is_aside(line: RawRow, row: TableRow, header: LogHeader) -> bool:
    """Whether a row that names no character is a total, the header again, or a remark."""
    filled = [text for text in row.texts if text]
    if filled == [text for text in header.row.texts if text]:
        return True
    amounts = (line.amount, line.spent, line.balance)
    if not any(map(text_of, (*amounts, *map(row.cell, header.characters + header.sessions)))):
        return not text_of(line.character) or len(filled) == 1
    label = text_of(line.character) or text_of(line.date) or text_of(line.session)
    if label:
        return bool(_TOTAL.fullmatch(label) or _SUBTOTAL.fullmatch(label))
    return any(map(_TOTAL.fullmatch, filled)) or _sums_the_columns(row, header)


def _sums_the_columns(row: TableRow, header: LogHeader) -> bool:
    """Whether the last row of a wide log, which has no label, is the total of those above it."""
    places = header.characters + header.sessions
    if not places or row is not header.table.rows[-1]:
        return False
    columns = ([each.cell(place) for each in header.body] for place in places)
    amounts = ([read_amount(cell) if is_amount(cell) else 0 for cell in each] for each in columns)
    return all(sum(above) == last for *above, last in amounts)


def _spilled(line: RawRow, row: TableRow, header: LogHeader, unheaded: list[int], last: int) -> str:
    """Why a row's cells cannot be trusted to be under their headings, if they cannot.

    A reason in the last column is put together again if it was typed with bare separators.
    """
    separator = header.table.separator
    if separator and (problem := _split_wrongly(row, header)):
        return problem
    stray = [place for place in unheaded if text_of(row.cell(place))]
    if not stray:
        return ""
    overflows = len(row.cells) > len(header.row.cells) and stray[0] > last
    if separator and overflows and header.columns.get("reason") == last:
        line.reason = f"{separator} ".join(filter(None, row.texts[last:]))
        return ""
    value, letter = text_of(row.cell(stray[0]))[:40], header.headings[stray[0]]
    quotes = f"Put quotes round a cell with '{separator}' in it, or give" if separator else "Give"
    return f"'{value}' is under no heading. {quotes} its column a heading, or --skip {letter}."


def _split_wrongly(row: TableRow, header: LogHeader) -> str:
    """What a missing quote does to a row of a CSV file."""
    separator, columns = header.table.separator, header.columns
    places = [columns[field] for field in ("amount", "spent") if field in columns]
    for cell in row.cells:
        if isinstance(cell, str) and ("\n" in cell or "\r" in cell):
            for later in cell.splitlines()[1:]:
                swallowed = TableRow(0, later.split(separator))
                if separator in later and any(is_amount(swallowed.cell(at)) for at in places):
                    return "A quote in it is never closed, and swallows the rows below."
    for place in places if separator == "," else ():
        after = str(row.cell(place + 1))
        is_text = place + 1 in (columns.get("reason"), columns.get("skill"))
        if after.isdecimal() and (
            (is_text and len(after) == 3) or len(row.cells) > len(header.row.cells)
        ):
            return (
                f"'{row.cell(place)},{after}' may be one number, with '{after}' under no heading "
                "or the wrong one. Put quotes round it, or leave out its comma."
            )
    return ""
