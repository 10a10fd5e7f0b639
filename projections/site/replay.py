"""The story in chapters, with every state of the sheets worked out beforehand.

A sheet is a list of numbers, each standing for a row in one table that all chapters share. A
chapter opens with the players' whole sheets, and each entry then carries only its splices.
"""

from collections.abc import Iterator

from msgspec import Struct

from ledger.application.history import History
from ledger.core.common.table import Noted
from ledger.core.entries.entry import Step
from ledger.core.facts import IpMoved, Rolled
from ledger.core.requests import of_type
from ledger.core.sheet import Sheet
from ledger.core.text import plain
from projections.reports.replay import marks_at
from projections.scenes import Scene
from projections.site.rows import Row, cuts, rows_of
from projections.viewer import GM_ENTRY, Viewer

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
    def __init__(self, history: History, viewer: Viewer) -> None:
        self.chapters: list[Chapter] = []
        self.rows: dict[Row, int] = {}
        self.seats: dict[str, int] = {}
        self.last_change: dict[str, int] = {}
        """The entry that last changed each character's sheet."""
        self._viewer = viewer
        self._sheets: dict[str, list[int]] = {}
        self._consulted: dict[str, set[str]] = {}
        """The others that each sheet depends on, such as whoever has the character in a grip."""
        self._drawn: dict[str, Sheet] = {}
        self._history = history
        self._players = set(history.state.header.players)

    def follows(self, who: str) -> bool:
        """An NPC is on the table from its first entry in a chapter to that chapter's end."""
        return (who in self._players or who in self._sheets) and self._viewer.sees_character(who)

    def add(self, scene: Scene) -> None:
        viewer, step = self._viewer, scene.step
        chapter = self._chapter(scene)
        open_entry = step.stands and viewer.sees(step)
        named = step.entry.involves()
        involved = [w for w in named if open_entry and viewer.sees_character(w)]
        newcomers = [who for who in involved if who not in self._sheets]
        dependent = [w for w in self._sheets if not self._consulted[w].isdisjoint(named)]
        stale = dict.fromkeys((*filter(self.follows, scene.touched), *newcomers, *dependent))
        splices = [splice for who in stale for splice in self._splices(scene, who)]
        # A chapter needs a beat, even if its session was started in secret.
        told = viewer.tell(scene) or ([f"{GM_ENTRY}."] if splices or not chapter.beats else [])
        if not told:
            return
        if involved and not splices:
            # An empty splice changes nothing, and brings that sheet to the front.
            splices = [(self.seats[involved[0]], 0, 0)]
        if chapter.session and not scene.session and chapter.aftermath is None:
            chapter.aftermath = len(chapter.beats)
        marks, why = " ".join(self._marks(step)), plain(self._reasons(step))
        chapter.beats.append(Beat(step.number, list(map(plain, told)), marks, why, splices))

    def _chapter(self, scene: Scene) -> Chapter:
        number, part = scene.state.header.last_session, 1
        if self.chapters and (latest := self.chapters[-1]).session == number:
            if len(latest.beats) < LONGEST_CHAPTER or not self._viewer.tell(scene):
                return latest
            part = latest.part + 1
        session = scene.state.sessions.get(str(number))
        title = self._viewer.title(session) if session else ""
        self._sheets = {who: rows for who, rows in self._sheets.items() if who in self._players}
        self._drawn = {who: self._drawn[who] for who in self._sheets}
        opening = [(self.seats[who], 0, 0, *rows) for who, rows in self._sheets.items()]
        day = self._history.day_of(scene.step)
        self.chapters.append(Chapter(number, part, title, day, opening))
        return self.chapters[-1]

    def _splices(self, scene: Scene, who: str) -> list[Splice]:
        # A fork starts with no character loaded, and so shows which ones the sheet reads.
        state = scene.state.fork()
        sheet = self._viewer.sheet(state, scene.state[who])
        self._consulted[who] = state.characters.loaded.keys() - {who}
        seat = self.seats.setdefault(who, len(self.seats))
        before = self._sheets.get(who, [])
        # Most entries that touch a whole party, such as a new round, change none of its sheets.
        if before and sheet == self._drawn[who]:
            return []
        self._drawn[who] = sheet
        after = [self.rows.setdefault(row, len(self.rows)) for row in rows_of(sheet)]
        if before == after:
            return []
        self._sheets[who], self.last_change[who] = after, scene.step.number
        return [(seat, *cut) for cut in cuts(before, after)]

    def _reasons(self, step: Step) -> str:
        """The entry's own, and those of its corrections."""
        viewer = self._viewer
        corrected = (step.entry.correction or not step.stands) and viewer.sees(step)
        marks = marks_at(self._history, viewer, step.place) if corrected else ()
        return " · ".join(filter(None, (viewer.why(step), *map(str, marks))))

    def _marks(self, step: Step) -> Iterator[str]:
        viewer, entry = self._viewer, step.entry
        facts = list(viewer.facts(step))
        if not viewer.sees(step):
            yield "unexplained"
            return
        if of_type(Noted, entry.events):
            yield "note"
        elif any(not isinstance(fact, IpMoved | Rolled) for fact in facts):
            yield "harm"
        elif facts:
            yield "ip" if any(isinstance(fact, IpMoved) for fact in facts) else "roll"
        if not step.stands:
            yield "voided"
        elif entry.correction:
            yield "amended" if entry.correction.kind == "amend" else "inserted"
        if viewer.is_secret(step):
            yield "secret"
