"""The tables in a Markdown note."""

import re
from typing import TYPE_CHECKING

from ledger.exchange.table_file.table import Table, TableRow, is_filled

if TYPE_CHECKING:
    from markdown_it.token import Token

_ALIGNMENT_ROW = re.compile(r"^(?=.*\|)[ \t>|]*:?-[-:| \t]*$", re.MULTILINE)
# Obsidian's [[Page|what is shown]], [[Folder/Page#Heading]] and ==highlight==.
_LABELLED_LINK = re.compile(r"\[\[[^\[\]|\n]*\|([^\[\]|\n]*)\]\]")
_BARE_LINK = re.compile(r"\[\[(?:[^\[\]#\n]*/(?=[^\W\d]))?([^\[\]\n]+?)(?:#[^\W\d][^\[\]\n]*)?\]\]")
_HIGHLIGHT = re.compile(r"==([^\s=|][^=|\n]*)(?<!\s)==")
_BAR = re.compile(r"(?<!\\)\|")


def read_markdown(text: str) -> list[Table]:
    """Each table, named after the heading above it, with its cells as a reader would see them."""
    text = re.sub("\r\n?", "\n", text)
    if not _ALIGNMENT_ROW.search(text):
        return []
    from markdown_it import MarkdownIt

    for markup in (_LABELLED_LINK, _BARE_LINK, _HIGHLIGHT):
        text = markup.sub(r"\1", text)
    lines = text.split("\n")
    tables: list[Table] = []
    heading, line = "", 0
    cells: list[str] = []
    tokens = MarkdownIt().enable("table").parse(text)
    for before, token in zip(["", *(each.type for each in tokens)], tokens, strict=False):
        if token.type == "table_open":
            taken = not heading or any(table.name == heading for table in tables)
            tables.append(Table(f"Table {len(tables) + 1}" if taken else heading, []))
        elif token.type == "tr_open" and token.map:
            line, cells = token.map[0], []
        elif before == "heading_open":
            heading = _shown(token)
        elif before in ("th_open", "td_open"):
            cells.append(_shown(token))
        elif token.type == "tr_close":
            # The parser drops the cells past the last heading, which would lose them silently.
            cells += _BAR.split(lines[line].strip(" \t>").removeprefix("|"))[len(cells) :]
            if is_filled(cells):
                tables[-1].rows.append(TableRow(line + 1, cells))
    return tables


def _shown(inline: "Token") -> str:
    """The text without its emphasis and links. An HTML tag, such as <br>, parts words."""
    parts = inline.children or []
    return "".join(" " if part.type == "html_inline" else part.content for part in parts)
