"""Going through recorded entries in order, and collecting their faults and notes."""

from collections import Counter, deque
from typing import NamedTuple

from ledger.application.history import History
from ledger.core.common.characters import Created
from ledger.core.entries.entry import Correction, Entry, Place, Revision, Step
from ledger.core.entries.telling import tell
from ledger.core.errors import Refusal
from ledger.core.events import Event, Remark
from ledger.core.requests import of_type
from ledger.core.state import AnyState
from projections.audit.commands import Judge
from projections.audit.corrections import judge_correction
from projections.audit.report import Finding
from projections.view import View

MOST_NOTES = 500
"""Of one kind about one player character. The NPCs count as one."""

_WRONG_UNDER_ANY_RULES = ("impossible die", "cannot stand")


class Fault(NamedTuple):
    """A finding, which later corrections may have put right."""

    finding: Finding
    recorded_in: int
    revision: Revision
    """The version of an entry that it is about."""


class PendingNote(NamedTuple):
    """A note, which is dropped if its entry has since been voided or amended."""

    place: Place
    recorded_in: int
    text: str
    why: str = ""


class Observations:
    """What was found in a run of entries."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.strandings: list[Fault] = []
        """Each is about an entry that a correction left standing, though it no longer could."""
        self.notes: dict[tuple[str, str], deque[PendingNote]] = {}
        """The latest of each kind about each player character."""
        self.note_counts: Counter[str] = Counter()

    def add_note(self, kind: str, who: str, note: PendingNote) -> None:
        self._notes_of((kind, who)).append(note)
        self.note_counts[kind] += 1

    def extend(self, later: "Observations") -> None:
        self.faults += later.faults
        self.strandings += later.strandings
        self.note_counts += later.note_counts
        for key, notes in later.notes.items():
            self._notes_of(key).extend(notes)

    def _notes_of(self, key: tuple[str, str]) -> deque[PendingNote]:
        return self.notes.setdefault(key, deque(maxlen=MOST_NOTES))


class Examiner:
    """Judges each entry on the state that was known when it was recorded.

    With a `subject`, it keeps only what concerns that character.
    """

    def __init__(self, history: History, subject: str | None, players: View | None) -> None:
        self._history = history
        self._subject = subject
        self._players = players
        self._judge = Judge(self._name)
        self._observed = Observations()
        self._newcomers: dict[str, str] = {}
        """Those made by the correction being judged, whom the history does not know yet."""

    def examine(self, upto: int | None) -> Observations:
        """Move the history on to an entry, or to the last."""
        history, number = self._history, 0
        try:
            for entry in history.walk(upto):
                number = entry.number
                if entry.correction:
                    self._check_correction(entry, entry.correction)
                else:
                    self._check_command(history.state, entry, (number,))
        except Refusal as refusal:
            text = f"History cannot be played past it, so the audit ends here. {refusal}"
            # Entry 1 is never corrected, so this finding always holds.
            self._observed.faults.append(_bad_correction(text, number, Revision((1,), 1, True)))
        return self._observed

    def _check_command(self, state: AnyState, entry: Entry, place: Place) -> None:
        if findings := self._judge(state, entry):
            self._add_findings(findings, entry, place)
        name = self._name
        for event in entry.events:
            if remark := event.remark(name):
                self._add_remark(remark, event, entry, place)

    def _check_correction(self, entry: Entry, correction: Correction) -> None:
        history, number, observed = self._history, entry.number, self._observed
        self._newcomers = {each.who: each.name for each in of_type(Created, entry.events)}
        judgement = judge_correction(history, entry, correction)
        history.offer(judgement.folded)
        if judgement.by_todays_rules and self._has_older_rules(entry):
            observed.add_note(
                "older rules", "", PendingNote((number,), number, judgement.objection)
            )
        elif judgement.wrong_revision:
            observed.faults.append(
                _bad_correction(judgement.objection, number, judgement.wrong_revision)
            )
        for step, why in judgement.stranded:
            if self._concerns(step.entry):
                text = f"It strands entry {step.number}. {why}"
                left = Revision(step.place, step.entry.number, True)
                observed.strandings.append(_bad_correction(text, number, left))
        if correction.revisions[0].version == number:
            self._check_command(history.state_before(entry.place), entry, entry.place)
        if not judgement.wrong_revision and self._correction_concerns(entry, correction):
            told = " ".join(line.strip() for line in tell(entry, self._name, history.entry))
            observed.add_note(
                "correction", "", PendingNote((number,), number, told, correction.why)
            )

    def _add_findings(self, findings: list[Finding], entry: Entry, place: Place) -> None:
        # A forger may have stripped the events that would show whom it concerns.
        named = entry.command and self._subject in entry.command.named()
        if not (named or self._concerns(entry)):
            return
        for finding in findings:
            finding.entry = place[-1]
            finding.amended_by = entry.number if entry.number != place[-1] else None
            if self._has_older_rules(entry) and finding.kind not in _WRONG_UNDER_ANY_RULES:
                note = PendingNote(place, entry.number, finding.in_full)
                self._observed.add_note("older rules", "", note)
            else:
                revision = Revision(place, entry.number, True)
                self._observed.faults.append(Fault(finding, entry.number, revision))

    def _add_remark(self, remark: Remark, event: Event, entry: Entry, place: Place) -> None:
        involved = event.involves()
        if self._subject and self._subject not in involved:
            return
        if self._players and not self._players.sees_whole(Step(place, entry)):
            return
        who = involved[0] if involved and involved[0] in self._history.state.header.players else ""
        why = entry.why or (entry.correction.why if entry.correction else "")
        self._observed.add_note(
            remark.kind, who, PendingNote(place, entry.number, remark.text, why)
        )

    def _has_older_rules(self, entry: Entry) -> bool:
        return 0 < entry.rules < self._history.system.revision

    def _concerns(self, entry: Entry) -> bool:
        return self._subject is None or self._subject in entry.involves()

    def _correction_concerns(self, entry: Entry, correction: Correction) -> bool:
        return self._subject is None or any(
            self._concerns(
                entry.version_at(each.place)
                if each.version == entry.number
                else self._history.version(each)
            )
            for each in correction.revisions
        )

    def _name(self, who: str) -> str:
        """A forged entry may name a character who was never made. That one is shown by its id."""
        if character := self._history.state.characters.get(who):
            return str(character.name)
        if who in self._newcomers:
            return self._newcomers[who]
        maker = who[1:].partition(".")[0]
        made = maker.isdecimal() and 0 < int(maker) <= self._history.position
        return self._history.name(who) if made else who


def _bad_correction(text: str, number: int, revision: Revision) -> Fault:
    return Fault(Finding("bad correction", text, entry=number), number, revision)
