"""The walk through the journal, from the events alone."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import closing

from ledger.application.campaign import Campaign
from ledger.application.history import History
from ledger.application.trial import stranded_now
from ledger.core.common.characters import Created
from ledger.core.entries.entry import Correction, Entry, Place, Revision, Step
from ledger.core.entries.telling import tell
from ledger.core.errors import Refusal
from ledger.core.events import Event, Remark
from ledger.core.requests import of_type
from ledger.core.state import AnyState
from projections.audit.commands import Judge
from projections.audit.corrections import judge_correction
from projections.audit.report import Audit, Finding, Note
from projections.viewer import Viewer

MOST_NOTES = 500
"""Of one kind about one player character. The NPCs count as one."""

_TIMELESS = ("impossible die", "cannot stand")
"""Wrong under any revision of the rules."""

_Jotting = tuple[Place, int, str, str]
"""A note's place, the entry that holds it, its text and its reason."""


def audit(campaign: Campaign, who: str | None = None, *, viewer: Viewer | None = None) -> Audit:
    """Judge every entry, or one character's. With a `viewer`, give only what it may see."""
    subject = None if who is None else campaign.history().state.find(who).id
    history = History.afresh(campaign.journal)
    with closing(history.snapshots.database):
        auditor = _Auditor(history, subject, None if viewer is None or viewer.gm else viewer)
        auditor.walk()
        return auditor.report()


class _Auditor:
    def __init__(self, history: History, subject: str | None, players: Viewer | None) -> None:
        self.history = history
        self.subject = subject
        self.players = players
        self.judge = Judge(self.name)
        self.faults: list[tuple[Finding, int, Revision]] = []
        """Each with the entry that holds it, and what must be in force for it to matter."""
        self.stranded: list[tuple[Finding, Step]] = []
        self.jottings: dict[tuple[str, str], deque[_Jotting]] = defaultdict(
            lambda: deque(maxlen=MOST_NOTES)
        )
        self.jotted: Counter[str] = Counter()
        self.newcomers: dict[str, str] = {}
        """Those made by the correction being judged, whom the history does not know yet."""

    def name(self, who: str) -> str:
        if character := self.history.state.characters.get(who):
            return str(character.name)
        return self.newcomers.get(who) or (self.history.name(who) if self._made(who) else who)

    def _made(self, who: str) -> bool:
        number = who[1:].partition(".")[0]
        return number.isdecimal() and 0 < int(number) <= self.history.position

    def walk(self) -> None:
        history, number = self.history, 0
        try:
            for entry in history.walk():
                number = entry.number
                if entry.correction:
                    self._check_correction(entry, entry.correction)
                else:
                    self._check_command(history.state, entry, (number,))
        except Refusal as refusal:
            text = f"History cannot be played past it, so the audit ends here. {refusal}"
            start = Revision((1,), 1, True)
            self.faults.append((Finding("bad correction", text, entry=number), number, start))

    def _check_command(self, state: AnyState, entry: Entry, place: Place) -> None:
        if faults := self.judge(state, entry):
            self._find(faults, entry, place)
        for event in entry.events:
            if remark := event.remark(self.name):
                self._remark(remark, event, entry, place)

    def _concerns(self, *entries: Entry) -> bool:
        return self.subject is None or any(self.subject in each.involves() for each in entries)

    def _find(self, faults: list[Finding], entry: Entry, place: Place) -> None:
        # A forger may have stripped the events that would show whom it concerns.
        named = entry.command and self.subject in entry.command.named()
        if not (named or self._concerns(entry)):
            return
        for fault in faults:
            fault.entry = place[-1]
            fault.amended_by = entry.number if entry.number != place[-1] else None
            if 0 < entry.rules < self.history.system.revision and fault.kind not in _TIMELESS:
                self._jot("older rules", "", (place, entry.number, _in_full(fault), ""))
            else:
                self.faults.append((fault, entry.number, Revision(place, entry.number, True)))

    def _remark(self, remark: Remark, event: Event, entry: Entry, place: Place) -> None:
        involved = event.involves()
        if self.subject and self.subject not in involved:
            return
        if self.players and not self.players.sees_whole(Step(place, entry)):
            return
        who = involved[0] if involved and involved[0] in self.history.state.header.players else ""
        why = entry.why or (entry.correction.why if entry.correction else "")
        self._jot(remark.kind, who, (place, entry.number, remark.text, why))

    def _jot(self, kind: str, who: str, jotting: _Jotting) -> None:
        self.jottings[kind, who].append(jotting)
        self.jotted[kind] += 1

    def _check_correction(self, entry: Entry, correction: Correction) -> None:
        history, number = self.history, entry.number
        self.newcomers = {each.who: each.name for each in of_type(Created, entry.events)}
        ruling = judge_correction(history, entry, correction)
        if ruling.overreach:
            finding = Finding("bad correction", ruling.objection, entry=number)
            self.faults.append((finding, number, ruling.overreach))
        for step, why in ruling.stranded:
            if self._concerns(step.entry):
                text = f"It strands entry {step.number}. {why}"
                self.stranded.append((Finding("bad correction", text, entry=number), step))
        place = correction.revisions[0].place
        if correction.revisions[0].version == number:
            self._check_command(history.state_before(place), entry, place)
        versions = (history.journal.entry(each.version) for each in correction.revisions)
        if not ruling.overreach and (self.subject is None or self._concerns(*versions, entry)):
            told = " ".join(line.strip() for line in tell(entry, self.name, history.entry))
            self._jot("correction", "", ((number,), number, told, correction.why))

    def report(self) -> Audit:
        history = self.history
        revised = history.revisions(0, history.position, history.position)

        def in_force(revision: Revision) -> bool:
            return revised.get(revision.place, revision) == revision

        findings, notes = [], []
        for finding, holds in self._verdicts(in_force):
            if holds:
                findings.append(finding)
            else:
                notes.append(Note(finding.entry, "mended", _in_full(finding)))
        more = self.jotted.copy()
        for (kind, _), jottings in self.jottings.items():
            more[kind] -= len(jottings)
            for place, version, text, why in jottings:
                stands = kind == "correction" or in_force(Revision(place, version, True))
                if stands and self._shown(version):
                    notes.append(Note(place[-1], kind, text, why))
        if self.players:
            # These are counted before it is known whose they are.
            del more["correction"], more["older rules"]
        findings.sort(key=lambda finding: finding.entry)
        notes.sort(key=lambda note: note.entry)
        return Audit(not findings, history.position, findings, notes, dict(+more))

    def _verdicts(self, in_force: Callable[[Revision], bool]) -> Iterator[tuple[Finding, bool]]:
        """Each finding, and whether it still holds after all the corrections since."""
        for finding, number, revision in self.faults:
            if self._shown(number):
                yield finding, in_force(revision)
        if self.stranded:
            first = min(step.place for _, step in self.stranded)
            still = stranded_now(self.history, first)
            for finding, step in self.stranded:
                if self._shown(finding.entry) and self._shown(step.entry.number):
                    yield finding, step.place in still

    def _shown(self, number: int) -> bool:
        return self.players is None or self.players.sees_all_of(number)


def _in_full(finding: Finding) -> str:
    both = f" Recorded: {finding.recorded} By the rules: {finding.expected}"
    return finding.text + (both if finding.recorded else "")
