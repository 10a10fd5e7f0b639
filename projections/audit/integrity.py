"""Checking that the journal is the one that was recorded, and the snapshots true to it."""

from itertools import zip_longest

from msgspec import Struct

from ledger.application.campaign import Campaign
from ledger.application.history import History
from ledger.core.errors import DamagedEntry, StoreError
from ledger.store.chain import Receipt
from ledger.store.snapshots import Snapshots


class Verdict(Struct):
    ok: bool
    entries: int
    """How many entries are sound."""
    receipt: str | None
    """The receipt for the last sound entry."""
    bad_entry: int | None = None
    problems: list[str] = []


def verify(campaign: Campaign, *, receipt: str | None = None) -> Verdict:
    kept = None if receipt is None else Receipt.parse(receipt)
    journal = campaign.journal
    stored = History.stored(journal)
    checkpoint = _latest_checkpoint(stored.snapshots)
    rebuilt = History.afresh(journal)
    bad, problems = None, []
    try:
        rebuilt.catch_up()
    except DamagedEntry as damage:
        bad, problems = damage.number, [damage.message]
    sound = rebuilt.position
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
    if not bad:
        problems += _check_snapshots(stored, rebuilt, checkpoint)
    return Verdict(
        not problems, sound, str(journal.receipt(sound)) if sound else None, bad, problems
    )


def _latest_checkpoint(snapshots: Snapshots) -> int:
    try:
        return snapshots.resume()
    except StoreError:
        return 0


def _check_snapshots(stored: History, rebuilt: History, checkpoint: int) -> list[str]:
    """Mend any difference. It is a problem only if a sheet could have been read from it."""
    try:
        theirs = (row for row in stored.snapshots.rows() if row[1] <= checkpoint)
        ours = (row for row in rebuilt.snapshots.rows() if row[1] <= checkpoint)
        different = next((pair for pair in zip_longest(theirs, ours) if pair[0] != pair[1]), None)
    except StoreError:
        stored.adopt(rebuilt)
        return []
    if different is None:
        return []
    stored.adopt(rebuilt)
    if different[0] and not stored.snapshots.intact(different[0]):
        return []
    if checkpoint > rebuilt.position:
        return [
            f"A snapshot was taken at entry {checkpoint}, and the journal ends at entry "
            f"{rebuilt.position}. Its tail has been cut: restore a backup."
        ]
    return ["The snapshots did not match the events, and have been rebuilt. Read the sheets again."]
