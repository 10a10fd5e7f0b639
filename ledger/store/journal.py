"""One campaign's stream of entries."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from msgspec import json

from ledger.core.entries.entry import Entry
from ledger.core.errors import DamagedEntry
from ledger.core.system import AnySystem
from ledger.store.chain import (
    GENESIS,
    CampaignInfo,
    Receipt,
    campaign_info,
    hash_of,
    read_rows,
    seal,
)
from ledger.store.database import JOURNAL, Conflict, Database
from ledger.store.decoder import decoder_of

CHUNK = 2000

Progress = Callable[[int, int], None]
"""Told now and then, during a long read, how many entries are done out of how many."""


def stored_rows(
    database: Database, campaign: str, after: int, upto: int, progress: Progress | None = None
) -> Iterator[bytes]:
    """The rows after one entry and up to another, read a page at a time. A gap is damage."""
    sql = (
        f"SELECT originator_version, {database.state} FROM {JOURNAL} WHERE originator_id = ? "
        "AND originator_version > ? AND originator_version <= ? ORDER BY originator_version"
    )
    for start in range(after, upto, CHUNK):
        end, number = min(start + CHUNK, upto), start
        for version, row in database.select(sql, (campaign, start, end)):
            if version != number + 1:
                break
            number = version
            yield row
        if number < end:
            raise DamagedEntry(number + 1, "it is missing")
        if progress and upto - after > CHUNK:
            progress(end - after, upto - after)


def read_campaign_info(database: Database, campaign: str) -> CampaignInfo:
    return campaign_info(next(stored_rows(database, campaign, 0, 1)))


class Journal:
    """One campaign's entries. Those that are staged read like stored ones until `commit`."""

    def __init__(self, database: Database, campaign: str, system: AnySystem) -> None:
        self.database = database
        self.campaign = campaign
        self.system = system
        self.progress: Progress | None = None
        self._staged: list[bytes] = []
        self._staged_after = 0
        self._base: Receipt | None = None
        """The stored entry that the staged ones follow."""
        self.acknowledged = 0
        """The last entry that a caller asked to have stored, and that is. Callers may reset it."""

    def stored_head(self) -> int:
        sql = f"SELECT max(originator_version) FROM {JOURNAL} WHERE originator_id = ?"
        return int(self.database.select(sql, (self.campaign,))[0][0] or 0)

    def head(self) -> int:
        return self._staged_after + len(self._staged) if self._staged else self.stored_head()

    def rows(self, after: int, upto: int) -> Iterator[bytes]:
        """The rows as they are stored, unchecked."""
        stored = min(upto, self._staged_after) if self._staged else upto
        yield from stored_rows(self.database, self.campaign, after, stored, self.progress)
        if stored < upto:
            yield from self._staged[max(0, after - stored) : upto - stored]

    def entries(self, after: int, upto: int) -> Iterator[Entry]:
        """The entries in the order of recording, each checked against the chain."""
        if after >= upto:
            return iter(())
        rows = self.rows(max(0, after - 1), upto)
        return read_rows(self.system, rows, after, hash_of(next(rows)) if after else GENESIS)

    def expect(self, after: int, most: int) -> None:
        """Get ready to decode the next few entries. This affects only speed."""
        with suppress(DamagedEntry):
            decoder_of(self.system).expect(self.rows(after, min(self.head(), after + most)))

    def containing(self, needles: Sequence[bytes], after: int, upto: int) -> Iterator[Entry]:
        """Only the entries whose rows hold one of these. The rest are not even decoded."""
        previous, search = self.hash(after), re.compile(b"|".join(map(re.escape, needles))).search
        for before, row in enumerate(self.rows(after, upto), after):
            if search(row):
                yield from read_rows(self.system, (row,), before, previous)
            previous = hash_of(row)

    def entry(self, number: int) -> Entry:
        return next(self.entries(number - 1, number))

    def hash(self, number: int) -> bytes:
        return hash_of(next(self.rows(number - 1, number))) if number else GENESIS

    def receipt(self, number: int) -> Receipt:
        return Receipt(number, self.hash(number).decode(errors="replace"))

    def begin(self, known: Receipt | None) -> None:
        """Chain what is staged next to this entry, whatever the store holds by then."""
        self._base = known

    def stage(self, entry: Entry) -> Entry:
        """Seal an entry, keep it in memory until `commit`, and give it as it will be read."""
        if self._staged:
            previous = hash_of(self._staged[-1])
        else:
            self._staged_after = entry.number - 1
            self._base = self._base or self.receipt(self._staged_after)
            previous = self._base.hash.encode()
        row = seal(previous, json.encode(entry))
        if not self._staged:  # Only a lone entry is in such a hurry.
            decoder_of(self.system).expect((row,))
        # Reading it back costs little, and an unreadable entry could never be taken out again.
        read_back = next(read_rows(self.system, (row,), entry.number - 1, previous))
        self._staged.append(row)
        return read_back

    def holds(self, receipt: Receipt) -> bool:
        """Whether the store has this very entry. Its nonce makes an equal hash proof of that."""
        sql = (
            f"SELECT {self.database.state} FROM {JOURNAL} "
            "WHERE originator_id = ? AND originator_version = ?"
        )
        rows = self.database.select(sql, (self.campaign, receipt.number))
        return bool(rows) and hash_of(rows[0][0]).decode(errors="replace") == receipt.hash

    def commit(self) -> None:
        """Append what is staged after the entry that it was decided on, or raise Conflict."""
        if not self._staged:
            return
        rows, after, last = self._staged, self._staged_after, self.receipt(self.head())
        previous = self._base.hash.encode() if self._base and after else None
        self.discard()
        try:
            self.append(rows, after, previous)
            self.acknowledged = last.number
        except (Conflict, KeyboardInterrupt) as error:
            # Ctrl-C may come just after the commit. An append whose answer was lost is sent
            # again, and so may conflict with itself.
            if not self.holds(last):
                raise
            self.acknowledged = last.number
            if isinstance(error, KeyboardInterrupt):
                raise

    def append(self, rows: list[bytes], after: int, previous: bytes | None = None) -> None:
        """Store rows as they are. `previous` is the hash that row `after` must have."""
        self.database.append(self.campaign, rows, after, previous)

    def discard(self) -> None:
        self._staged, self._base = [], None
