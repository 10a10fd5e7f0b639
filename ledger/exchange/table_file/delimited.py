"""CSV, and its kin with semicolons, tabs or bars."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import islice

from ledger.core.errors import Refusal
from ledger.core.names import name_key
from ledger.exchange.table_file.table import (
    HEADER_WITHIN,
    Table,
    TableRow,
    check_row_count,
    is_filled,
)

SEPARATORS = ",;\t|"


def read_delimited(text: str, path: str, separator: str | None, headings: Iterable[str]) -> Table:
    """Without a `separator`, the one that brings most of the `headings` to light is used."""
    separator = separator or _likeliest_separator(text, {*map(name_key, headings)})
    separator = {"tab": "\t", "\\t": "\t"}.get(separator, separator)
    if len(separator) != 1 or separator in '"\r\n':
        raise Refusal(f"--separator is one character, such as ';', or 'tab', not '{separator}'.")
    rows, number = [], 0
    try:
        for number, cells in enumerate(_split(io.StringIO(text, newline=""), separator), 1):
            if is_filled(cells):
                rows.append(TableRow(number, cells))
            check_row_count(rows, path)
    except csv.Error as error:
        raise Refusal(
            f"Cannot read row {number + 1} of {path}: {error}. Is a quote never closed?"
        ) from None
    return Table(path, rows, separator)


def _split(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _likeliest_separator(text: str, headings: set[str]) -> str:
    # `csv.Sniffer` counts marks, and is misled by a title or by reasons that are full of commas.
    lines = [line[:10_000] for line in islice(text[:200_000].splitlines(), HEADER_WITHIN)]

    def fit(separator: str) -> tuple[int, int]:
        rows = [row for line in lines for row in _split([line], separator) if len(row) > 1]
        known = (len({*map(name_key, row)} & headings) for row in rows)
        return max(known, default=0), len(rows)

    return max(SEPARATORS, key=fit)
