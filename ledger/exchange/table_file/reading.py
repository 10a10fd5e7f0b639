"""Reading the tables in a file, whichever kind it is."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from ledger.exchange.table_file.delimited import read_delimited
from ledger.exchange.table_file.markdown import read_markdown
from ledger.exchange.table_file.table import Table
from ledger.exchange.table_file.workbook import is_workbook, read_workbook
from ledger.exchange.text_file import decode, file_label, read_bytes


class TableFile(NamedTuple):
    """What a file holds."""

    tables: list[Table]
    notes: list[str]
    """What was assumed in reading it, to tell the user."""


def read_tables(
    path: str | os.PathLike[str],
    headings: Iterable[str] = (),
    *,
    encoding: str | None = None,
    separator: str | None = None,
) -> TableFile:
    """Each sheet of a workbook, each table in a Markdown note, or the one table in a CSV file.

    The content says which it is, so `path` may be '-'. The `headings` that the caller expects
    show which separator a CSV file uses.
    """
    data, name = read_bytes(path), file_label(path)
    if is_workbook(data):
        return TableFile(list(read_workbook(data, name)), [])
    text, notes = decode(data, name, encoding)
    return TableFile(tables_in_text(text, name, headings, separator), notes)


def tables_in_text(
    text: str, name: str, headings: Iterable[str], separator: str | None = None
) -> list[Table]:
    """The tables in a Markdown note, or else the text as one CSV table."""
    tables = [] if separator else read_markdown(text)
    return tables or [read_delimited(text, name, separator, headings)]
