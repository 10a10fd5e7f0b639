"""What an invocation did, in words and as data."""

from typing import Any

from msgspec import Struct

from ledger.application.batch import Batch
from ledger.application.history import History
from ledger.core.entries.changes import sheet_changes
from ledger.core.entries.entry import Entry
from ledger.core.entries.telling import tell
from ledger.core.requests import Invocation, Report
from ledger.core.state import AnyState
from ledger.core.text import listing


class Outcome(Struct):
    """What a command did. In a dry run, `entry` is what would have been recorded."""

    entry: Entry
    told: list[str]
    report: Report
    dry_run: bool = False
    repeated: bool = False

    @property
    def number(self) -> int | None:
        return None if self.dry_run and not self.repeated else self.entry.number

    @property
    def data(self) -> dict[str, Any]:
        """What `--json` prints."""
        dice = self.entry.dice + tuple(die for each in self.entry.redecided for die in each.dice)
        return {
            "entry": self.number,
            "dry_run": self.dry_run,
            "repeated": self.repeated,
            "told": self.told,
            "dice": dice,
            **self.report.data,
        }


def perform(batch: Batch, invocation: Invocation) -> Outcome:
    """Add an invocation, and put what it did into words."""
    history = batch.history
    before, position = history.state, history.position
    entry = batch.add(invocation)
    repeated = entry.number <= position
    state = history.state_at(entry.number) if repeated else history.state
    if entry.correction:
        before = history.state_at(entry.number - 1) if repeated else before
        report = _correction_report(
            history, entry, before, state, None if repeated else batch.different
        )
    else:
        assert entry.command is not None
        report = entry.command.report(entry.events, state)
    told = tell(entry, history.name, history.entry)
    return Outcome(entry, told, report, invocation.dry_run, repeated)


def _correction_report(
    history: History, entry: Entry, before: AnyState, after: AnyState, different: list[int] | None
) -> Report:
    """How a correction changed the sheets. `different` is None for a repeat: it is not stored."""
    assert entry.correction is not None
    correction = entry.correction
    loaded = (*before.characters.own_keys(), *after.characters.own_keys())
    ids = sorted({*loaded, *history.touched(entry.number - 1)})
    changed = sheet_changes(before, after, ids)
    report = Report(
        {
            "target": correction.target,
            "voided": [each.number for each in correction.revisions if not each.stands],
            "redecided": [each.place[-1] for each in entry.redecided],
            "changes": {history.name(who): changes for who, changes in changed.items()},
            "would_differ": different,
        }
    )
    for who, changes in changed.items():
        if before.characters.get(who) and after.characters.get(who):
            report.lines.append(f"{history.name(who)}: {'; '.join(map(str, changes))}.")
        else:
            gone = after.characters.get(who) is None
            report.lines.append(f"{history.name(who)} {'no longer ' if gone else ''}has a sheet.")
    if different:
        numbers = listing(f"entry {number}" for number in different)
        report.lines.append(f"Standing as recorded, but would have gone differently: {numbers}.")
    return report
