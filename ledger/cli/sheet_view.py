"""A character sheet in 80 columns."""

import textwrap

from ledger.cli.output import WIDTH, pad, say, width
from ledger.core.sheet import Item, Sheet, Track
from ledger.core.text import plain

GAP = 3
MOST_BOXES = 40


def say_sheet(sheet: Sheet) -> None:
    title = f"{sheet.name}  ({sheet.subtitle})" if sheet.subtitle else sheet.name
    for line in textwrap.wrap(title, WIDTH):
        say(line, "heading")
    for section in sheet.sections:
        say(f"── {section.title} " + "─" * (WIDTH - 4 - width(section.title)), "quiet")
        for line in (*_items(section.items), *_tracks(section.tracks)):
            say(line.rstrip())


def _items(items: list[Item]) -> list[str]:
    """As many columns as fit, read downwards."""
    for columns in range(min(5, len(items)), 0, -1):
        height = -(-len(items) // columns)
        blocks = [_column(items[top : top + height]) for top in range(0, len(items), height)]
        if sum(width(block[0]) + GAP for block in blocks) - GAP <= WIDTH:
            return [
                (" " * GAP).join(block[row] for block in blocks if row < len(block))
                for row in range(height)
            ]
    texts = ("  ".join(filter(None, (item.label, item.value, item.note))) for item in items)
    return [
        line for text in texts for line in textwrap.wrap(plain(text), WIDTH, subsequent_indent="  ")
    ]


def _column(items: list[Item]) -> list[str]:
    rows = [(plain(item.label), plain(item.value), plain(item.note)) for item in items]
    label, value, note = (max(map(width, part)) for part in zip(*rows, strict=True))
    short = value <= 7
    return [
        f"{pad(row[0], label)} {pad(row[1], value, right=short)}"
        + (f"  {pad(row[2], note)}" if note else "")
        for row in rows
    ]


def _tracks(tracks: list[Track]) -> list[str]:
    cells = []
    for track in tracks:
        boxes = "■" * track.filled + "□" * (track.boxes - track.filled)
        cells.append(
            (track.label, boxes if track.boxes <= MOST_BOXES else f"{track.filled}/{track.boxes}")
        )
    lines: list[str] = []
    for label, boxes in cells:
        size = max(width(label), len(boxes))
        if not lines or width(lines[-2]) + size > WIDTH:
            lines += ["", ""]
        lines[-2] += pad(label, size + 1)
        lines[-1] += pad(boxes, size + 1)
    return lines
