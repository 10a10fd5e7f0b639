"""A table as rows of cells, whatever kind of file it came from."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from ledger.core.errors import Refusal

MOST_ROWS = 1_000_000
HEADER_WITHIN = 100
"""A header is looked for in this many rows, since titles and remarks may stand above it."""

Cell = str | float | date
"""A workbook keeps numbers and dates apart from text, so 1.234 there is never a thousand."""


class TableRow(NamedTuple):
    """One row. It may be shorter or longer than its header."""

    number: int
    """As a spreadsheet numbers it. In Markdown, the line's number."""
    cells: Sequence[Cell]

    def cell(self, column: int | None) -> Cell:
        """The cell in a column counted from 0. It is empty if the row has none there."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def texts(self) -> list[str]:
        return [text_of(cell) for cell in self.cells]


class Table(NamedTuple):
    """A CSV file, a sheet of a workbook, or one table in a Markdown note."""

    name: str
    rows: list[TableRow]
    """Only those with something in them: titles, the header and what is under it."""
    separator: str = ""
    """What stands between the cells of a CSV file. Empty for any other table."""


def text_of(cell: Cell) -> str:
    """A cell as text on one line, with single spaces."""
    if isinstance(cell, str):
        return " ".join(cell.split())
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return str(cell)


def check_row_count(rows: Sequence[TableRow], path: str) -> None:
    if len(rows) > MOST_ROWS:
        raise Refusal(f"{path} has more than the limit of {MOST_ROWS} rows. Split it.")


def is_filled(cells: Sequence[Cell]) -> bool:
    return any(not isinstance(cell, str) or cell.strip() for cell in cells)


def column_letter(column: int) -> str:
    """What a spreadsheet calls the column: A for 0, and AA for 26."""
    before, last = divmod(column, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)
