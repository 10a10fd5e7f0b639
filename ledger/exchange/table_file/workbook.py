"""The sheets of an Excel or OpenDocument workbook."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any

from ledger.core.errors import Refusal
from ledger.exchange.table_file.table import (
    Cell,
    Table,
    TableRow,
    check_row_count,
    column_letter,
    is_filled,
)

LARGEST_UNPACKED = 500_000_000
MOST_EMPTY_CELLS = 3_000_000
"""In the rectangle round a sheet's cells, beyond 20 for each cell in use."""

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ODS_PART = "content.xml"
_XLSX_VALUE = re.compile(rb'<(?:\w+:)?c\s[^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>\s*<(?!/)')
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^<>]*)>")
# How each format marks a cell as an error such as #REF!, and the marks that make it text instead.
_ERRORS_AS_TEXT = {
    b' t="e"': b' t="str"',
    b' office:string-value="" calcext:value-type="error"': b"",
}
_ODS_REPEATS = re.compile(rb'-repeated="(\d{1,12})"')

Corner = tuple[int, int]
"""A row and a column, each counted from 0."""


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_workbook(data: bytes, path: str) -> Iterator[Table]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

    try:
        # The reader knows of merged cells in Excel's formats only.
        knows_merges = True
        if data.startswith(_ZIP):
            knows_merges = _ODS_PART not in _checked_parts(data, path)
            data = _with_errors_as_text(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for each in book.sheets_metadata:
            if each.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(each.name, load_merged_cells=knows_merges)
                grid: Any = sheet.to_python(skip_empty_area=False)
                _fill_down(grid, sheet.merged_cell_ranges if knows_merges else [])
                rows = [TableRow(at, cells) for at, cells in enumerate(grid, 1) if is_filled(cells)]
                check_row_count(rows, path)
                yield Table(each.name, rows)
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise Refusal(
            f"{path} cannot be read as a workbook: {error}. Save it again as xlsx, ods or CSV, "
            "without a password."
        ) from None


def _fill_down(grid: list[list[Cell]], merges: Iterable[tuple[Corner, Corner]]) -> None:
    """A cell merged over several rows, such as an evening's date, belongs to each of them."""
    for (top, column), (bottom, _) in merges:
        for row in grid[top + 1 : bottom + 1]:
            row[column : column + 1] = grid[top][column : column + 1]


def _with_errors_as_text(data: bytes) -> bytes:
    """The reader gives an error as an empty cell, which would drop a broken amount silently."""
    rewritten = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(rewritten, "w") as target:
        for name in source.namelist():
            part = source.read(name)
            if name == _ODS_PART or ("worksheets/" in name and name.endswith(".xml")):
                for error, text in _ERRORS_AS_TEXT.items():
                    part = part.replace(error, text)
            target.writestr(name, part)
    return rewritten.getvalue()


def _checked_parts(data: bytes, path: str) -> list[str]:
    """The names of the archive's parts, once it is known that they fit in memory."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if (size := sum(part.file_size for part in archive.infolist())) > LARGEST_UNPACKED:
            raise Refusal(
                f"{path} unpacks to {size} bytes, and the limit is {LARGEST_UNPACKED}. Save the "
                "sheet that you need alone as CSV."
            )
        for name in archive.namelist():
            if name == _ODS_PART:
                for corners in _ods_cells(archive.read(name)):
                    _check_spread(corners, path)
            elif "worksheets/" in name and name.endswith(".xml"):
                _check_spread(_xlsx_cells(archive.read(name)), path)
        return archive.namelist()


def _check_spread(cells: Iterable[Corner], path: str) -> None:
    """The reader sets memory aside for the whole rectangle round a sheet's cells, empty or not."""
    used, lowest, rightmost = 0, (0, 0), (0, 0)
    for cell in cells:
        used += 1
        lowest = cell if cell[0] > lowest[0] else lowest
        rightmost = cell if cell[1] > rightmost[1] else rightmost
    if (lowest[0] + 1) * (rightmost[1] + 1) > MOST_EMPTY_CELLS + 20 * used:
        far = {f"{column_letter(column)}{row + 1}": None for row, column in (lowest, rightmost)}
        raise Refusal(
            f"A sheet of {path} reaches as far as {' and '.join(far)}, and is nearly empty. "
            "Delete what stands far from the table, or copy the table to a new workbook."
        )


def _xlsx_cells(sheet: bytes) -> Iterator[Corner]:
    for cell in _XLSX_VALUE.finditer(sheet):
        column = 0
        for letter in cell[1]:
            column = 26 * column + letter - ord("A") + 1
        yield int(cell[2]) - 1, column - 1


def _ods_cells(content: bytes) -> Iterator[list[Corner]]:
    """For each sheet, where each run of equal cells ends. The format stores runs, not addresses."""
    cells: list[Corner] = []
    rows = columns = 0
    for tag in _ODS_TAG.finditer(content):
        repeats = int(found[1]) if (found := _ODS_REPEATS.search(tag[2])) else 1
        if tag[1] == b"table":
            yield cells
            cells, rows = [], 0
        elif tag[1] == b"table-row":
            rows, columns = rows + repeats, 0
        else:
            columns += repeats
            if b"value-type" in tag[2]:
                cells.append((rows - 1, columns - 1))
    yield cells
