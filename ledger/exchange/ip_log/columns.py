"""Finding a log's header, and which column holds what."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ledger.core.errors import Refusal
from ledger.core.names import Index, name_key
from ledger.core.text import listing
from ledger.exchange.ip_log.grid import HEADER_WITHIN, Cell, Grid, text_of

# The headings that each column goes by. Those in a later group count only if no earlier one does.
HEADINGS = {
    "character": (("character", "character name", "char", "pc"), ("name", "who")),
    "amount": (("ip", "xp", "points", "amount", "improvement points", "experience"),),
    "date": (("date",),),
    "session": (("session", "session no", "session number"),),
    "skill": (("skill", "trait"),),
    "reason": (("reason", "why"), ("description",), ("note", "notes"), ("comment", "comments")),
    "entry": (("entry",),),
}
NEEDED = ("character", "amount")
USUAL = [heading for groups in HEADINGS.values() for group in groups for heading in group]

_FIELDS = Index("column", HEADINGS, dict.fromkeys(HEADINGS["amount"][0], "amount"))
_REMARK = re.compile(r"[(\[].*")


class Header(NamedTuple):
    grid: Grid
    row: int
    """As the spreadsheet numbers it."""
    columns: dict[str, int]

    @property
    def headings(self) -> list[str]:
        return [text_of(cell) for cell in self.grid.rows[self.row - 1]]


def find_header(
    grids: Sequence[Grid], path: str, mapped: Mapping[str, str], sheet: str | None
) -> Header:
    """`mapped` gives the heading of any column. An empty one leaves that column unread."""
    mapped = dict(_field_first(*each) for each in mapped.items())
    if sheet is not None:
        name = Index("sheet", (grid.name for grid in grids)).find(sheet)
        grids = [grid for grid in grids if grid.name == name]
    wanted = {
        field: [{name_key(mapped[field])} - {""}]
        if field in mapped
        else [{*map(name_key, group)} - {*map(name_key, mapped.values())} for group in groups]
        for field, groups in HEADINGS.items()
    }
    found = [each for grid in grids if (each := _likeliest_row(grid, wanted))]
    logs = [each for each in found if all(map(each[2].get, NEEDED))]
    if len(logs) > 1:
        names = listing(f"'{grid.name}'" for grid, _, _ in logs)
        raise Refusal(f"{path} has a log on each of {names}. Import one with --sheet NAME.")
    if not found:
        raise Refusal(f"{path} has no rows. It needs a header such as Character, IP, Reason.")
    grid, row, columns = logs[0] if logs else max(found, key=lambda each: len(each[2]))
    header = Header(grid, row, {field: places[0] for field, places in columns.items()})
    _check(header, columns, mapped, path)
    return header


def _field_first(left: str, right: str) -> tuple[str, str]:
    if not _FIELDS.exact(left) and _FIELDS.exact(right):
        left, right = right, left
    return _FIELDS.find(left, "Write it like --column amount=Gained."), right


def _likeliest_row(
    grid: Grid, wanted: dict[str, list[set[str]]]
) -> tuple[Grid, int, dict[str, list[int]]] | None:
    best, most = None, (-1, 0)
    for number, row in enumerate(grid.rows[:HEADER_WITHIN], 1):
        filled = sum(bool(text_of(cell)) for cell in row)
        columns = _columns(row, wanted)
        score = (sum(field in columns for field in NEEDED) * 10 + len(columns), min(filled, 2))
        if filled and score > most:
            best, most = (grid, number, columns), score
    return best


def _columns(row: Sequence[Cell], wanted: dict[str, list[set[str]]]) -> dict[str, list[int]]:
    texts = [text_of(cell)[:200] for cell in row]
    spellings = [{name_key(text), name_key(_REMARK.sub("", text))} for text in texts]
    columns = {}
    for field, groups in wanted.items():
        for group in groups:
            if places := [place for place, keys in enumerate(spellings) if keys & group]:
                columns[field] = places
                break
    return columns


def _check(
    header: Header, columns: dict[str, list[int]], mapped: Mapping[str, str], path: str
) -> None:
    headings = header.headings
    has = f"Its row {header.row} has {listing(f'{each[:40]!r}' for each in headings if each)}."
    for field in HEADINGS:
        places = columns.get(field, ())
        if len(places) > 1:
            raise Refusal(
                f"{path} has several columns for the {field}: "
                f"{listing(repr(headings[place]) for place in places)}. Choose one with "
                f"--column {field}=HEADING, or rename the others."
            )
        if not places and mapped.get(field):
            raise Refusal(f"{path} has no column '{mapped[field]}'. {has} Check --column.")
        if not places and field in NEEDED:
            raise Refusal(
                f"{path} has no column for the {field}. {has} Name the right one with "
                f"--column {field}=HEADING"
                + (", or give --separator." if header.grid.separator and len(headings) < 2 else ".")
            )
