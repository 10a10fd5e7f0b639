"""Turning the steps of a timeline into a replay."""

from ledger.core.common.notes import Noted
from ledger.core.entries.changes import Change
from ledger.core.facts import IpMoved, Rolled
from ledger.core.requests import of_type
from ledger.core.text import plain
from projections.site.chapters import Chapter, Splice, StoryLine, outline
from projections.site.redrawing import Redrawer
from projections.site.replay import Replay
from projections.site.rows import RowTable, cuts
from projections.site.templating import arrow
from projections.timeline import TimelineStep, timeline
from projections.view import View
from projections.viewer import GM_ENTRY

MOST_EFFECTS = 8


class ReplayWriter:
    def __init__(self, view: View) -> None:
        self.replay = Replay(outline(view))
        self._view, self._party = view, view.state.header.players
        self._later = iter(self.replay.outline)
        self._chapter: Chapter | None = None
        self._rows, self._cast = RowTable(self.replay.rows), self.replay.cast
        self._sheets: dict[str, list[int]] = {}
        self._redrawer = Redrawer(view)

    def read(self, key: str) -> None:
        """Add the steps of one chapter alone."""
        for chapter in (each for each in self.replay.outline if each.key == key):
            for step in timeline(self._view, chapter.first - 1, chapter.last):
                if step.session == chapter.session:
                    self.add(step)

    def add(self, step: TimelineStep) -> None:
        """An NPC's sheet is on show from its first entry in a chapter to that chapter's end."""
        # A reading that starts in the middle of history has yet to meet the party.
        present = [] if self._chapter else self._present(step)
        chapter = self._chapter_of(step)
        involved = list(filter(self._view.sees_character, step.involved)) if step.stands else []
        touched = [who for who in step.touched if who in self._sheets or who in self._party]
        newcomers = [who for who in (*involved, *present) if who not in self._sheets]
        dependent = sorted(self._redrawer.dependent) if step.stands else []
        stale = dict.fromkeys((*touched, *newcomers, *dependent))
        splices = [splice for who in stale for splice in self._splices(step, who)]
        if not (told := step.told or ([f"{GM_ENTRY}."] if splices else [])):
            return
        if involved and not splices:
            # An empty splice changes nothing, and brings that sheet to the front.
            splices = [(self._cast[involved[0]], 0, 0)]
        if chapter.session and not step.in_session and chapter.aftermath is None:
            chapter.aftermath = len(chapter.lines)
        why = step.why
        for note in step.corrections:
            chapter.corrections.setdefault(note.entry, step.number)
            why = f"{why} · {note}" if why else str(note)
        told, effects = list(map(plain, told)), self._effects(step.changes)
        chapter.lines.append(
            StoryLine(step.number, told, _marks(step), splices, plain(why), effects)
        )

    def _present(self, step: TimelineStep) -> list[str]:
        return [who for who in self._party if step.state_for(who).characters.get(who)]

    def _chapter_of(self, step: TimelineStep) -> Chapter:
        if self._chapter and self._chapter.holds(step):
            return self._chapter
        self._chapter = next(chapter for chapter in self._later if chapter.holds(step))
        for npc in self._sheets.keys() - set(self._party):
            del self._sheets[npc]
            self._redrawer.forget(npc)
        self._chapter.date = step.day
        self._chapter.opening = [
            (self._cast[who], 0, 0, *rows) for who, rows in self._sheets.items()
        ]
        return self._chapter

    def _splices(self, step: TimelineStep, who: str) -> list[Splice]:
        if not (sheet := self._redrawer.sheet_if_changed(step.state_for(who), who)):
            return []
        number = self._cast.setdefault(who, len(self._cast))
        before = self._sheets.get(who, [])
        after = self._sheets[who] = self._rows.numbers(sheet)
        if before != after and who not in self._party:
            self.replay.last_change[who] = step.number
        return [(number, *cut) for cut in cuts(before, after)]

    def _effects(self, changes: dict[str, list[Change]]) -> list[str]:
        """Such as 'Teo: Damage 0 → 6', for when that part of the sheet is off the screen."""
        effects = [
            plain(f"{self._view.name(who)}: {each.trait} {arrow(each)}")
            for who, changed in changes.items()
            # Every trait of a new character has changed.
            if not any(each.trait == "Name" and each.before is None for each in changed)
            for each in changed
        ]
        if len(effects) > MOST_EFFECTS:
            return [*effects[: MOST_EFFECTS - 1], f"and {len(effects) - MOST_EFFECTS + 1} more"]
        return effects


def _marks(step: TimelineStep) -> str:
    """The classes that story.css has for an entry."""
    if step.kind == GM_ENTRY:
        return "unexplained"
    facts, marks = step.facts, []
    if of_type(Noted, step.events):
        marks.append("note")
    elif any(not isinstance(fact, IpMoved | Rolled) for fact in facts):
        marks.append("harm")
    elif facts:
        marks.append("ip" if any(isinstance(fact, IpMoved) for fact in facts) else "roll")
    if not step.stands:
        marks.append("voided")
    elif step.amended_by:
        marks.append("amended")
    elif step.inserted:
        marks.append("inserted")
    return " ".join([*marks, "secret"] if step.secret else marks)
