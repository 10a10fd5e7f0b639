"""The story in chapters, with every state of the sheets worked out beforehand.

A sheet is a list of numbers, each standing for a row in one table that all chapters share. A
chapter opens with the players' whole sheets, and each entry then carries only its splices.
"""

from collections.abc import Iterator

from msgspec import Struct

from ledger.core.common.table import Noted
from ledger.core.facts import IpMoved, Rolled
from ledger.core.requests import of_type
from ledger.core.sheet import Sheet
from ledger.core.text import plain
from projections.site.rows import Row, cuts, rows_of
from projections.timeline import TimelineStep
from projections.view import View
from projections.viewer import GM_ENTRY

LONGEST_CHAPTER = 500
"""Entries. A slider with more stops than that cannot be aimed."""
Splice = tuple[int, ...]
"""A character's seat, where to cut its sheet, how many rows to take out, and those to put in."""


class Beat(Struct, array_like=True, omit_defaults=True, gc=False):
    """One entry, as replay.js reads it."""

    entry: int
    told: list[str]
    marks: str = ""
    why: str = ""
    splices: list[Splice] = []


class Chapter(Struct):
    """A session, and what was recorded between it and the next. Session 0 is the preparation."""

    session: int
    part: int
    title: str
    date: str
    opening: list[Splice]
    beats: list[Beat] = []
    aftermath: int | None = None
    """The first beat after the session's end."""

    @property
    def key(self) -> str:
        return f"{self.session}" + (f".{self.part}" if self.part > 1 else "")

    @property
    def entries(self) -> list[list[int]]:
        """The numbers of its entries as ranges. An inserted entry is out of order."""
        ranges: list[list[int]] = []
        for beat in self.beats:
            if ranges and beat.entry == ranges[-1][1] + 1:
                ranges[-1][1] = beat.entry
            else:
                ranges.append([beat.entry, beat.entry])
        return ranges

    @property
    def heading(self) -> str:
        name = f"Session {self.session}" if self.session else "Before play"
        return name + (f", part {self.part}" if self.part > 1 else "")


class Replay:
    def __init__(self, view: View) -> None:
        self.chapters: list[Chapter] = []
        self.rows: dict[Row, int] = {}
        self.seats: dict[str, int] = {}
        self.last_change: dict[str, int] = {}
        """The entry that last changed each character's sheet."""
        self._view = view
        self._sheets: dict[str, list[int]] = {}
        self._dependent: set[str] = set()
        """Those whose sheets read another character, such as whoever has them in a grip."""
        self._drawn: dict[str, Sheet] = {}
        self._players = set(view.state.header.players)

    def add(self, step: TimelineStep) -> None:
        """An NPC is on the table from its first entry in a chapter to that chapter's end."""
        chapter = self._chapter(step)
        involved = list(filter(self._view.sees_character, step.involved)) if step.stands else []
        touched = [who for who in step.touched if who in self._players or who in self._sheets]
        newcomers = [who for who in involved if who not in self._sheets]
        dependent = [who for who in self._sheets if who in self._dependent]
        stale = dict.fromkeys((*touched, *newcomers, *dependent))
        splices = [splice for who in stale for splice in self._splices(step, who)]
        # A chapter needs a beat, even if its session was started in secret.
        told = step.told or ([f"{GM_ENTRY}."] if splices or not chapter.beats else [])
        if not told:
            return
        if involved and not splices:
            # An empty splice changes nothing, and brings that sheet to the front.
            splices = [(self.seats[involved[0]], 0, 0)]
        if chapter.session and not step.in_session and chapter.aftermath is None:
            chapter.aftermath = len(chapter.beats)
        why = " · ".join(filter(None, (step.why, *map(str, step.corrections))))
        marks = " ".join(_marks(step))
        chapter.beats.append(Beat(step.number, list(map(plain, told)), marks, plain(why), splices))

    def _chapter(self, step: TimelineStep) -> Chapter:
        part = 1
        if self.chapters and (latest := self.chapters[-1]).session == step.session:
            if len(latest.beats) < LONGEST_CHAPTER or not step.told:
                return latest
            part = latest.part + 1
        session = self._view.state.sessions.get(str(step.session))
        title = session.title if session else ""
        self._sheets = {who: rows for who, rows in self._sheets.items() if who in self._players}
        self._drawn = {who: self._drawn[who] for who in self._sheets}
        opening = [(self.seats[who], 0, 0, *rows) for who, rows in self._sheets.items()]
        self.chapters.append(Chapter(step.session, part, title, step.day, opening))
        return self.chapters[-1]

    def _splices(self, step: TimelineStep, who: str) -> list[Splice]:
        # A fork starts with no character loaded, and so shows which ones the sheet reads.
        state = step.state_for(who).fork()
        sheet = self._view.sheet(state, who)
        self._dependent.discard(who)
        if state.characters.loaded.keys() - {who}:
            self._dependent.add(who)
        seat = self.seats.setdefault(who, len(self.seats))
        before = self._sheets.get(who, [])
        # Most entries that touch a whole party, such as a new round, change none of its sheets.
        if before and sheet == self._drawn[who]:
            return []
        self._drawn[who] = sheet
        after = [self.rows.setdefault(row, len(self.rows)) for row in rows_of(sheet)]
        if before == after:
            return []
        self._sheets[who], self.last_change[who] = after, step.number
        return [(seat, *cut) for cut in cuts(before, after)]


def _marks(step: TimelineStep) -> Iterator[str]:
    facts = step.facts
    if step.kind == GM_ENTRY:
        yield "unexplained"
        return
    if of_type(Noted, step.events):
        yield "note"
    elif any(not isinstance(fact, IpMoved | Rolled) for fact in facts):
        yield "harm"
    elif facts:
        yield "ip" if any(isinstance(fact, IpMoved) for fact in facts) else "roll"
    if not step.stands:
        yield "voided"
    elif step.amended_by:
        yield "amended"
    elif step.inserted:
        yield "inserted"
    if step.secret:
        yield "secret"
