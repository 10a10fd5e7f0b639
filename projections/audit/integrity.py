"""Checking that the journal is the one that was recorded, and the snapshots true to it."""

from itertools import zip_longest

from msgspec import Struct

from ledger.application.campaign import Campaign
from ledger.application.history import History
from ledger.core.errors import DamagedEntry, StoreError
from ledger.store.chain import Receipt
from ledger.store.snapshots import Snapshots
from projections.audit.stretches import in_stretches, interims_hold


class Verdict(Struct):
    """What `verify` found."""

    ok: bool
    entries: int
    """How many entries are sound."""
    receipt: str | None
    """The receipt for the last sound entry."""
    bad_entry: int | None = None
    problems: list[str] = []


def verify(campaign: Campaign, *, receipt: str | None = None) -> Verdict:
    """Check every entry's hash, and every snapshot against the events. Bad ones are rebuilt."""
    kept = None if receipt is None else Receipt.parse(receipt)
    journal = campaign.journal
    bad, problems, of_snapshots = None, [], []
    if checked := in_stretches(journal, History.catch_up):
        sound = checked[0].position
    else:
        stored, rebuilt = History.stored(journal), History.afresh(journal)
        checkpoint, interims = _saved_states(stored.snapshots)
        try:
            rebuilt.catch_up()
        except DamagedEntry as damage:
            bad, problems = damage.number, [damage.message]
        sound = rebuilt.position
        if not (bad or (kept and kept.number > sound)):
            of_snapshots = _check_snapshots(stored, rebuilt, checkpoint, interims)
    if kept and kept.number > sound and not bad:
        bad = sound + 1
        problems.append(
            f"The receipt is for entry {kept.number}, and the journal ends at entry {sound}. "
            "Its tail has been cut, or this is another campaign."
        )
    elif kept and kept.number <= sound and journal.receipt(kept.number) != kept:
        problems.append(
            f"The receipt does not match entry {kept.number}. That entry or one before it has "
            "been rewritten, or this is another campaign."
        )
    problems += of_snapshots
    return Verdict(
        not problems, sound, str(journal.receipt(sound)) if sound else None, bad, problems
    )


def _saved_states(snapshots: Snapshots) -> tuple[int, list[tuple[int, bytes]]]:
    """The latest checkpoint's position, and the interim checkpoints unless they are unreadable."""
    checkpoint, snapshots.mend = 0, None
    try:
        checkpoint = snapshots.resume()
        return checkpoint, snapshots.interims()
    except StoreError:
        return checkpoint, []


def _check_snapshots(
    stored: History, rebuilt: History, checkpoint: int, interims: list[tuple[int, bytes]]
) -> list[str]:
    """Replace the stored snapshots by the rebuilt ones, and say if they differed.

    A row with a bad checksum is no problem to report, since no command would have used it.
    """
    try:
        theirs = (row for row in stored.snapshots.rows() if row[1] <= checkpoint)
        ours = (row for row in rebuilt.snapshots.rows() if row[1] <= checkpoint)
        different = next((pair for pair in zip_longest(theirs, ours) if pair[0] != pair[1]), None)
    except StoreError:
        stored.adopt(rebuilt)
        return []
    stored.adopt(rebuilt)
    if different is None and interims_hold(rebuilt, interims):
        return []
    if different and different[0] and not stored.snapshots.intact(different[0]):
        return []
    latest = max([checkpoint, *(position for position, _ in interims)])
    if latest > rebuilt.position:
        return [
            f"A snapshot was taken at entry {latest}, and the journal ends at entry "
            f"{rebuilt.position}. Its tail has been cut: restore a backup."
        ]
    return ["The snapshots did not match the events, and have been rebuilt. Read the sheets again."]
