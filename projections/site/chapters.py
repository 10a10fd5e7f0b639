"""The replay's chapters: each session, with what was recorded between it and the next."""

from msgspec import Struct

from projections.timeline import TimelineStep
from projections.view import View

LONGEST_CHAPTER = 500
"""Entries. A slider with more stops than that cannot be aimed, so a long session has parts."""

Splice = tuple[int, ...]
"""A character's number, where to cut its sheet, how many rows to take out, and those to put in."""


class StoryLine(Struct, array_like=True, omit_defaults=True, gc=False):
    """One entry, as assets/chapter.js reads it."""

    entry: int
    told: list[str]
    marks: str = ""
    splices: list[Splice] = []
    why: str = ""
    effects: list[str] = []


class Chapter(Struct):
    session: int
    """0 is the preparation before the first."""
    part: int
    title: str
    first: int
    last: int
    """The positions in history that it spans."""
    date: str = ""
    opening: list[Splice] = []
    lines: list[StoryLine] = []
    aftermath: int | None = None
    """The index of the first line after the session's end."""
    corrections: dict[int, int] = {}
    """For each correction of its entries, the entry that it corrects."""

    def holds(self, step: TimelineStep) -> bool:
        return step.session == self.session and step.place[0] <= self.last

    def has_entry(self, number: int) -> bool:
        return number in self.corrections or any(line.entry == number for line in self.lines)

    @property
    def key(self) -> str:
        return f"{self.session}.{self.part}" if self.part > 1 else str(self.session)

    @property
    def heading(self) -> str:
        name = f"Session {self.session}" if self.session else "Before play"
        return f"{name}, part {self.part}" if self.part > 1 else name

    @property
    def name(self) -> str:
        return f"{self.heading}: {self.title}" if self.title else self.heading

    @property
    def entries(self) -> dict[str, object]:
        """Where to find an entry by its number. An inserted entry is out of order."""
        ranges: list[list[int]] = []
        for line in self.lines:
            if ranges and line.entry == ranges[-1][1] + 1:
                ranges[-1][1] = line.entry
            else:
                ranges.append([line.entry, line.entry])
        return {"ranges": ranges, "corrections": self.corrections}


def outline(view: View) -> list[Chapter]:
    """Every chapter, with no lines yet. It reads the sessions alone, and no entry."""
    state = view.state
    numbers = range(1, state.header.last_session + 1)
    sessions = filter(None, (state.sessions.get(str(number)) for number in numbers))
    starts = [(0, "", 1), *((each.number, each.title, each.start) for each in sessions)]
    # An inserted start shares its position with the end of the session before it.
    ends = [*(start for *_, start in starts[1:]), view.history.position + 1]
    chapters = []
    for (number, title, start), end in zip(starts, ends, strict=True):
        firsts = range(start, max(start + 1, end), LONGEST_CHAPTER)
        lasts = [*(first - 1 for first in firsts[1:]), min(end, view.history.position)]
        for part, span in enumerate(zip(firsts, lasts, strict=True), 1):
            chapters.append(Chapter(number, part, title, *span))
    return chapters
