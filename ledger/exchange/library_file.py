"""A file for `library add`: a spreadsheet of gear, weapon lines, or a `library export`."""

import os
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from ledger.core.errors import Refusal
from ledger.core.text import listing
from ledger.exchange.table_file.reading import tables_in_text
from ledger.exchange.table_file.table import Table, column_letter
from ledger.exchange.table_file.workbook import is_workbook, read_workbook
from ledger.exchange.text_file import decode, file_label, read_bytes, split_lines
from ledger.exchange.typography import straightened
from ledger.mechanics.library.definitions import STARTER
from ledger.mechanics.library.lines import MOST_LINES, LibraryLine, heading_key, is_command

LARGEST_LIBRARY_FILE = 10_000_000
LONGEST_CELL = 10_000

_NAME_HEADINGS = ("name", "weapon", "armour", "item", "code")
_OTHER_HEADINGS = ("kind", "type", "cost", "weight", "damage", "sp", "modifiers", "atk", "con")


def read_library(path: str) -> dict[str, Any]:
    """The values that a file gives to the fields of `library add`."""
    if path == STARTER:
        return {}
    data, name, notes = read_bytes(path, LARGEST_LIBRARY_FILE), file_label(path), list[str]()
    if is_workbook(data):
        lines = _rows(list(read_workbook(data, name)), notes)
    else:
        text, notes = decode(data, name)
        lines = list(_text_lines(text))
        if not any(is_command(line.text) for line in lines):
            tables = tables_in_text(text, name, (*_NAME_HEADINGS, *_OTHER_HEADINGS))
            if any(_is_header(row.texts) for table in tables for row in table.rows):
                lines = _rows(tables, notes)
    if not lines:
        raise Refusal(f"{name} lists nothing. A table needs a heading row with Name in it.")
    if len(lines) > MOST_LINES:
        raise Refusal(f"{name} has more than the limit of {MOST_LINES} lines. Split it.")
    # The entry keeps the file's name, and not the folders of this machine.
    return {"source": os.path.basename(name), "lines": tuple(lines), "notes": tuple(notes)}


def _text_lines(text: str) -> Iterator[LibraryLine]:
    for number, typed in enumerate(split_lines(text), 1):
        line = straightened(typed).strip(" ")
        if line.strip() and not line.lstrip().startswith("#"):
            yield LibraryLine(number, line.strip().removeprefix("campaign "))


def _is_header(texts: list[str]) -> bool:
    """A row with 'Weapon' under Kind, or a title that says 'Weapons', is no header."""
    headings = {heading_key(text) for text in texts if not text.startswith("# ")}
    named, described = headings.intersection(_NAME_HEADINGS), headings.intersection(_OTHER_HEADINGS)
    return bool(named and (described or "name" in named or "code" in named))


def _rows(tables: list[Table], notes: list[str]) -> list[LibraryLine]:
    """Each row under a header. A sheet may hold several tables, one below another."""
    lines: list[LibraryLine] = []
    for table in tables:
        sheet, header = table.name if len(tables) > 1 else "", list[str]()
        above: list[int] = []
        for row in table.rows:
            texts = row.texts
            if max(map(len, texts)) > LONGEST_CELL:
                raise Refusal(f"Row {row.number} has a cell of over {LONGEST_CELL} characters.")
            if _is_header(texts):
                header = _checked_header(texts, row.number)
            elif not header:
                above.append(row.number)
            elif not _is_remark(texts):
                lines.append(_row(header, texts, row.number, sheet))
        if above:
            where = f" of {sheet}" if sheet else ""
            notes.append(f"Under no headings, and so not read: row {listing(above)}{where}.")
    return lines


def _is_remark(texts: list[str]) -> bool:
    """A remark, a row of totals, or the fence round text from a chat."""
    first = next(text for text in texts if text)
    return first.startswith(("# ", "```")) or heading_key(first) in ("total", "totals", "subtotal")


def _checked_header(texts: list[str], number: int) -> list[str]:
    keys = [key for key in map(heading_key, texts) if key]
    if twice := [text for text in texts if keys.count(heading_key(text)) > 1]:
        raise Refusal(f"In row {number}, {listing(twice)} head the same thing. Keep one of them.")
    return texts


def _row(header: list[str], texts: list[str], number: int, sheet: str) -> LibraryLine:
    columns = list(zip_longest(header, texts, fillvalue=""))
    strays = (
        f"'{text}' in column {column_letter(n)}"
        for n, (heading, text) in enumerate(columns)
        if text and not heading
    )
    cells = {heading: text for heading, text in columns if heading}
    return LibraryLine(number, cells=cells, sheet=sheet, stray=next(strays, ""))
