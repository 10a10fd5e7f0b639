"""A CSV file or a workbook as rows of cells."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import Any, NamedTuple

from ledger.core.errors import Refusal
from ledger.core.names import name_key
from ledger.exchange.table_file.delimited import read_delimited
from ledger.exchange.text_file import decode

MOST_ROWS = 1_000_000
HEADER_WITHIN = 100
LARGEST_UNPACKED = 500_000_000
SEPARATORS = ",;\t|"

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_CELL = re.compile(f"[^{SEPARATORS}]+")

Corner = tuple[int, int]
Cell = str | float | date
"""A workbook keeps numbers and dates apart from text, so 1.234 there is never a thousand."""


class Grid(NamedTuple):
    name: str
    rows: Sequence[Sequence[Cell]]
    """From the spreadsheet's row 1, empty ones included."""
    separator: str = ""
    """Empty for a workbook's sheet."""


def read_grids(
    data: bytes, path: str, encoding: str | None, separator: str | None, headings: Iterable[str]
) -> list[Grid]:
    """Each sheet of a workbook, or the one table in a text file."""
    if data.startswith((_ZIP, _OLD_EXCEL)):
        grids = list(_sheets(data, path))
    else:
        text = decode(data, path, encoding).content
        grids = [_table(text, path, separator or _sniff(text, {*map(name_key, headings)}))]
    if (rows := max((len(grid.rows) for grid in grids), default=0)) > MOST_ROWS:
        raise Refusal(f"A log has at most {MOST_ROWS} rows, and {path} has {rows}. Split it.")
    return grids


def text_of(cell: Cell) -> str:
    if isinstance(cell, str):
        return " ".join(cell.split())
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return str(cell)


def _table(text: str, path: str, separator: str) -> Grid:
    separator = {"tab": "\t", "\\t": "\t"}.get(separator, separator)
    if len(separator) != 1 or separator in '"\r\n':
        raise Refusal(f"--separator is one character, such as ';', or 'tab', not '{separator}'.")
    rows: list[list[str]] = []
    try:
        lines = io.StringIO(text, newline="")
        rows.extend(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise Refusal(
            f"Cannot read row {len(rows) + 1} of {path}: {error}. Is a quote never closed?"
        ) from None
    return Grid(path, rows, separator)


def _sniff(text: str, headings: set[str]) -> str:
    return read_delimited(text[:100_000], "", None, headings).separator


def _sheets(data: bytes, path: str) -> Iterator[Grid]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

    try:
        # The reader knows of merged cells in Excel's formats only, and ods alone has this part.
        knows_merges = not data.startswith(_ZIP) or "content.xml" not in _parts(data, path)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for each in book.sheets_metadata:
            if each.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(each.name, load_merged_cells=knows_merges)
                rows: Any = sheet.to_python(skip_empty_area=False)
                _fill_down(rows, sheet.merged_cell_ranges if knows_merges else [])
                yield Grid(each.name, rows)
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise Refusal(
            f"{path} cannot be read as a workbook: {error}. Save it again as xlsx, ods or CSV, "
            "without a password."
        ) from None


def _fill_down(rows: list[list[Cell]], merges: Iterable[tuple[Corner, Corner]]) -> None:
    """A cell merged over several rows, such as an evening's date, belongs to each of them."""
    for (top, column), (bottom, _) in merges:
        for row in rows[top + 1 : bottom + 1]:
            row[column : column + 1] = rows[top][column : column + 1]


def _parts(data: bytes, path: str) -> list[str]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names, size = archive.namelist(), sum(part.file_size for part in archive.infolist())
    if size > LARGEST_UNPACKED:
        raise Refusal(
            f"{path} unpacks to {size} bytes, and the limit is {LARGEST_UNPACKED}. Save the log's "
            "sheet alone as CSV."
        )
    return names
