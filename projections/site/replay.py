"""The story in chapters, with every state of the sheets worked out beforehand.

A sheet is a list of numbers, each standing for a row in one table that all chapters share. A
chapter opens with the players' whole sheets, and each entry then carries only its splices.
"""

from collections.abc import Iterator

from markupsafe import Markup
from msgspec import Struct, json

from projections.site.chapters import Chapter, Splice
from projections.site.members import colour_of, slug_of
from projections.site.rows import Row
from projections.site.templating import data_block
from projections.view import View

UNPACKED = 1_500_000
"""Bytes of the latest chapters that stay readable in the page's source. The rest are gzipped."""


class Replay(Struct):
    outline: list[Chapter]
    rows: dict[Row, int] = {}
    """The number of each row that any sheet has had."""
    cast: dict[str, int] = {}
    """The number of each character whose sheet has been on show."""
    last_change: dict[str, int] = {}
    """The entry that last changed each NPC's sheet."""

    @property
    def chapters(self) -> list[Chapter]:
        """Those that have anything to show."""
        return [chapter for chapter in self.outline if chapter.lines]

    def extend(self, later: "Replay") -> None:
        """Take over the chapters that follow, giving their rows and characters our numbers."""
        rows = [self.rows.setdefault(row, len(self.rows)) for row in later.rows]
        cast = [self.cast.setdefault(who, len(self.cast)) for who in later.cast]

        def renumbered(splices: list[Splice]) -> list[Splice]:
            return [
                (cast[who], start, removed, *[rows[row] for row in added])
                for who, start, removed, *added in splices
            ]

        for chapter in later.outline:
            chapter.opening = renumbered(chapter.opening)
            for line in chapter.lines:
                line.splices = renumbered(line.splices)
        self.outline += later.outline
        self.last_change |= later.last_change

    def data_blocks(self, view: View) -> Iterator[tuple[str, Markup]]:
        """What assets/chapter.js reads, by the id of the element that holds it."""
        cast = [(slug_of(who), colour_of(view, who)) for who in self.cast]
        yield "rows", data_block(json.encode([list(self.rows), cast]))
        size = 0
        for chapter in reversed(self.chapters):
            data = json.encode([chapter.opening, chapter.lines, chapter.aftermath])
            size += len(data)
            yield f"story-{chapter.key}", data_block(data, packed=size > UNPACKED)
