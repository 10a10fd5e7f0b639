"""A sheet as a flat list of rows, which assets/sheet.js draws."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from ledger.core.sheet import Item, Section, Sheet

HALF_A_LINE = 13
"""Letters, in a phone's width."""
BESIDE_A_LABEL = 22

Row = tuple[str | int, ...]


def layout(part: Section | Item) -> str:
    """Its class. Short items, such as stats, stand in pairs, and a long one takes more lines."""
    if isinstance(part, Item):
        return "long" if len(part.value + " ".join(part.note.split())) > BESIDE_A_LABEL else ""
    short = all(
        not each.note and len(each.label + each.value) <= HALF_A_LINE for each in part.items
    )
    return "pairs" if short and len(part.items) > 3 else ""


def rows_of(sheet: Sheet) -> Iterator[Row]:
    yield from _heading_rows(sheet)
    for section in sheet.sections:
        yield from _section_rows(section)


def _heading_rows(sheet: Sheet) -> Iterator[Row]:
    yield "name", sheet.name, sheet.subtitle
    for item in sheet.summary:
        yield "summary", item.label, item.value


def _section_rows(section: Section) -> Iterator[Row]:
    yield "section", section.title, layout(section)
    for item in section.items:
        # A terminal's columns are padded, and a wider neighbour is no change to this item.
        yield "item", item.label, item.value, " ".join(item.note.split()), layout(item)
    for track in section.tracks:
        yield "track", track.label, track.filled, track.boxes


class RowTable:
    """Numbers the rows of sheets, adding new ones to a table that has each row once."""

    def __init__(self, numbers: dict[Row, int]) -> None:
        self._numbers = numbers
        self._latest: dict[tuple[str, str], tuple[Section, list[int]]] = {}

    def numbers(self, sheet: Sheet) -> list[int]:
        """Most of a sheet's sections are as they were when it was last drawn."""
        numbers = self._numbered(_heading_rows(sheet))
        for section in sheet.sections:
            key = sheet.name, section.title
            if key not in self._latest or self._latest[key][0] != section:
                self._latest[key] = section, self._numbered(_section_rows(section))
            numbers += self._latest[key][1]
        return numbers

    def _numbered(self, rows: Iterator[Row]) -> list[int]:
        return [self._numbers.setdefault(row, len(self._numbers)) for row in rows]


def cuts(before: list[int], after: list[int]) -> Sequence[tuple[int, ...]]:
    """Where to cut, how many rows to take out and those to put in, from the bottom upward."""
    if len(before) == len(after):
        return [(at, 1, row) for at, row in enumerate(after) if row != before[at]][::-1]
    steps = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    return [
        (start, stop - start, *after[first:last])
        for kind, start, stop, first, last in reversed(steps)
        if kind != "equal"
    ]
