"""The audit: examining the whole journal, and reporting what still holds today."""

from collections.abc import Iterator
from contextlib import closing

from ledger.application.campaign import Campaign
from ledger.application.history import History
from ledger.application.trial import stranded_now
from ledger.core.entries.entry import Revision
from projections.audit.examiner import Examiner, Observations
from projections.audit.report import Audit, Finding, Note
from projections.audit.stretches import in_stretches
from projections.view import View


def audit(campaign: Campaign, who: str | None = None, *, viewer: View | None = None) -> Audit:
    """Judge every entry, or one character's. With a `viewer`, give only what it may see."""
    subject = None if who is None else campaign.history().state.find(who).id
    players = None if viewer is None or viewer.gm else viewer

    def examine(history: History, upto: int | None) -> Observations:
        return Examiner(history, subject, players).examine(upto)

    if examined := in_stretches(campaign.journal, examine):
        history, (observed, *later) = examined
        for each in later:
            observed.extend(each)
        return _report(history, observed, players)
    history = History.afresh(campaign.journal)
    with closing(history.snapshots.database):
        return _report(history, examine(history, None), players)


def _report(history: History, observed: Observations, players: View | None) -> Audit:
    """The audit's result. A fault in an entry that was later voided or amended is only a note."""
    revised = history.revisions(0, history.position, history.position)

    def in_force(revision: Revision) -> bool:
        return revised.get(revision.place, revision) == revision

    def shown(number: int) -> bool:
        return players is None or players.sees_all_of(number)

    def findings_and_whether_they_hold() -> Iterator[tuple[Finding, bool]]:
        for fault in observed.faults:
            if shown(fault.recorded_in):
                yield fault.finding, in_force(fault.revision)
        if observed.strandings:
            first = min(each.revision.place for each in observed.strandings)
            still = stranded_now(history, first)
            for each in observed.strandings:
                if shown(each.recorded_in) and shown(each.revision.version):
                    yield each.finding, each.revision.place in still

    findings, notes = [], []
    for finding, holds in findings_and_whether_they_hold():
        if holds:
            findings.append(finding)
        else:
            notes.append(Note(finding.entry, "mended", finding.in_full))
    more = observed.note_counts.copy()
    for (kind, _), pending in observed.notes.items():
        more[kind] -= len(pending)
        for place, version, text, why in pending:
            stands = kind == "correction" or in_force(Revision(place, version, True))
            if stands and shown(version):
                notes.append(Note(place[-1], kind, text, why))
    if players:
        # These counts include entries that players may not know of.
        del more["correction"], more["older rules"]
    findings.sort(key=lambda finding: finding.entry)
    notes.sort(key=lambda note: note.entry)
    return Audit(not findings, history.position, findings, notes, dict(+more))
