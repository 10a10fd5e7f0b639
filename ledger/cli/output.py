"""Writing to the terminal. All text passes through `plain`, so none of it can be an escape code.

This is on every table command's path, so it leaves rich, and its 30 ms, unimported.
"""

import codecs
import os
import re
import sys
import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

import click
from msgspec import json

from ledger.core.text import plain

WIDTH = 80

PLAIN_SYMBOLS = "campaign-plain-symbols"
"""The error handler for a stream that is not UTF-8, such as a pipe on Windows."""

_OWN_SYMBOLS = {"■": "#", "□": ".", "█": "#", "→": "->", "−": "-", "─": "-", "…": "..."}
_OWN_SYMBOLS |= {"×": "x", "÷": "/", "·": "-", "–": "-", "—": "-", "≤": "<=", "≥": ">="}

_STYLES: dict[str, dict[str, Any]] = {
    "heading": {"bold": True},
    "quiet": {"dim": True},
    "good": {"fg": "green"},
    "bad": {"fg": "red"},
}


def _plain_symbols(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_OWN_SYMBOLS.get(char, "?") for char in lacking), error.end


codecs.register_error(PLAIN_SYMBOLS, _plain_symbols)


def say(text: str = "", style: str = "", *, hang: int | None = None, err: bool = False) -> None:
    """One line. In a terminal it wraps, with `hang` columns of indent on the later rows."""
    text = plain(text)
    stream = sys.stderr if err else sys.stdout
    # Only a real terminal has a size. `isatty` will not do, since Windows says that NUL is one.
    try:
        columns = os.get_terminal_size(stream.fileno()).columns or WIDTH
    except (OSError, ValueError):
        stream.write(text + "\n")
        return
    if len(text) > columns:
        indent = " " * (len(text) - len(text.lstrip()) + 2 if hang is None else hang)
        text = textwrap.fill(
            text, columns, subsequent_indent=indent, break_on_hyphens=False, break_long_words=False
        )
    if style and not os.environ.get("NO_COLOR"):
        text = click.style(text, **_STYLES[style])
    click.echo(text, err=err)


def say_all(lines: Iterable[str], style: str = "") -> None:
    for line in lines:
        say(line, style)


def json_text(data: Any) -> str:
    text = json.format(json.encode(data), indent=2).decode()
    if text.isascii() and "\x7f" not in text:
        return text
    # JSON leaves these as they are, and a terminal would act on them.
    return re.sub("[\x7f-\x9f\u202a-\u202e\u2066-\u2069]", lambda c: f"\\u{ord(c[0]):04x}", text)


def say_json(data: Any) -> None:
    click.echo(json_text(data).encode())


def width(text: str) -> int:
    """The columns that a text takes in a terminal, where some characters take two."""
    if text.isascii() or all(char < "\u0300" or char in _OWN_SYMBOLS for char in text):
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def pad(text: str, columns: int, *, right: bool = False) -> str:
    space = " " * (columns - width(text))
    return space + text if right else text + space


def say_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Columns of numbers align to the right, and the last column wraps under itself."""
    cells = [["" if cell is None else plain(str(cell)) for cell in row] for row in rows]
    columns = list(zip(headings, *cells, strict=True))
    widths = [max(map(width, column)) for column in columns]
    numeric = [bool(re.fullmatch(r"[-+\d./%]*", "".join(column[1:]))) for column in columns]
    hang = min(sum(widths[:-1]) + 2 * len(widths[:-1]), WIDTH - 20)
    for row in (headings, *cells):
        padded = (pad(c, w, right=n) for c, w, n in zip(row, widths, numeric, strict=True))
        say("  ".join(padded).rstrip(), "heading" if row is headings else "", hang=hang)
