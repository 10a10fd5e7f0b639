"""The tables as CSV and as a workbook. No user's text becomes a formula in either."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import chain, count
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

from ledger.application.campaign import Campaign
from ledger.core.errors import Refusal
from ledger.core.names import Index
from ledger.core.text import plain
from ledger.exchange.output_file import STANDARD_OUTPUT, FilePath, write_file, writing_whole
from ledger.exchange.tables import TABLES
from projections.view import View
from projections.viewer import gm_or_public

ROWS_A_SHEET = 1_048_575
FIRST_EXCEL_DAY = date(1900, 3, 1)

# Also after a semicolon, where a spreadsheet set to a European language starts a new cell.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[=+\-@＝＋－＠])')
_WIDTHS = {"date": 11, "character": 20, "source": 12, "skill": 24, "trait": 24, "dice": 32}
_WIDTHS |= {"reason": 60}


def export_csv(
    campaign: Campaign,
    path: FilePath,
    *,
    table: str = "statement",
    gm: bool = False,
    force: bool = False,
) -> int:
    """Write the `statement` or the `rolls`, and give the number of rows."""
    headings, rows = TABLES[Index("table", TABLES).find(table)]
    view = View(campaign.history(), gm_or_public(gm))
    lines = csv_lines(chain([headings], rows(view)))
    numbers = count()
    # Without the mark, Excel takes the file for Windows-1252.
    mark = [] if path == STANDARD_OUTPUT else ["\ufeff"]
    write_file(
        path, chain(mark, (line for line, _ in zip(lines, numbers, strict=False))), force=force
    )
    return next(numbers) - 1


def csv_lines(rows: Iterable[Sequence[object]]) -> Iterator[str]:
    # A writer gives back whatever its file's `write` does, which here is the line itself.
    line = csv.writer(SimpleNamespace(write=str)).writerow
    for row in rows:
        yield line([_defused(cell) if isinstance(cell, str) else cell for cell in row])


def _defused(text: str) -> str:
    return _FORMULA.sub(r"\1'", plain(text))


def export_xlsx(
    campaign: Campaign, path: FilePath, *, gm: bool = False, force: bool = False
) -> int:
    """Write a workbook with a sheet for each table, and give the number of rows."""
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    if path == STANDARD_OUTPUT:
        raise Refusal("A workbook needs a file. Give --output FILE.xlsx.")
    view = View(campaign.history(), gm_or_public(gm))
    with writing_whole(path, force=force) as temporary, TemporaryDirectory() as spool:
        options = {"constant_memory": True, "tmpdir": spool, "default_date_format": "yyyy-mm-dd"}
        book = Workbook(temporary, options | {"use_zip64": True})
        written = sum(
            _fill(book, name.title(), headings, rows(view))
            for name, (headings, rows) in TABLES.items()
        )
        try:
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None
    return written


def _fill(book: Any, title: str, headings: Sequence[str], rows: Iterable[Sequence[Any]]) -> int:
    sheet = _add_sheet(book, title, headings)
    written = 0
    for row in rows:
        page, line = divmod(written, ROWS_A_SHEET)
        if page and not line:
            sheet = _add_sheet(book, f"{title} {page + 1}", headings)
        for column, cell in enumerate(row):
            if type(cell) is int:
                sheet.write_number(line + 1, column, cell)
            elif type(cell) is date and cell >= FIRST_EXCEL_DAY:
                sheet.write_datetime(line + 1, column, cell)
            elif cell:
                sheet.write_string(line + 1, column, _literal(str(cell)))
        written += 1
    return written


def _literal(text: str) -> str:
    # XlsxWriter takes a string between <r> and </r> for ready-made XML.
    text = plain(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")
    return f"{text} " if text.endswith("</r>") else text


def _add_sheet(book: Any, title: str, headings: Sequence[str]) -> Any:
    sheet = book.add_worksheet(title)
    for column, heading in enumerate(headings):
        sheet.set_column(column, column, _WIDTHS.get(heading, 10))
    sheet.write_row(0, 0, headings, book.add_format({"bold": True}))
    sheet.freeze_panes(1, 0)
    return sheet
