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
        return "long" if len(part.value + part.note) > BESIDE_A_LABEL else ""
    short = all(
        not each.note and len(each.label + each.value) <= HALF_A_LINE for each in part.items
    )
    return "pairs" if short and len(part.items) > 3 else ""


def rows_of(sheet: Sheet) -> Iterator[Row]:
    yield "name", sheet.name, sheet.subtitle
    for item in sheet.summary:
        yield "summary", item.label, item.value
    for section in sheet.sections:
        yield "section", section.title, layout(section)
        for item in section.items:
            yield "item", item.label, item.value, item.note, layout(item)
        for track in section.tracks:
            yield "track", track.label, track.filled, track.boxes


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
