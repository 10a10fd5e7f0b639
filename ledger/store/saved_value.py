"""A value that a reader has worked out from a journal, and keeps in the store for the next."""

from contextlib import suppress
from zlib import crc32

from ledger.core.errors import StoreError
from ledger.store.checkpoints import layout
from ledger.store.database import SNAPSHOTS
from ledger.store.journal import Journal
from ledger.store.snapshots import saved_values_prefix


class SavedValue:
    """One row of the snapshots' table. Losing it, or failing to write it, costs only time.

    Its checksum covers its key, the release, and the hash of the last entry that it was worked out
    from. So it is never taken for another value, or for that of another journal.
    """

    def __init__(self, journal: Journal, name: str) -> None:
        self._journal, self._database = journal, journal.database
        self._key = saved_values_prefix(journal.campaign) + name

    def read(self, upto: int) -> tuple[int, bytes]:
        """Its position and value. Zero and empty unless it is sound, and no later than `upto`."""
        sql = (
            f"SELECT originator_version, topic, {self._database.state} FROM {SNAPSHOTS} "
            "WHERE originator_id = ? AND originator_version BETWEEN 1 AND ?"
        )
        with suppress(StoreError):
            for position, checksum, value in self._database.select(sql, (self._key, upto)):
                if checksum == self._checksum(int(position), value):
                    return int(position), bytes(value)
        return 0, b""

    def write(self, position: int, value: bytes) -> None:
        """Save what the entries up to a position gave, in place of any earlier value."""
        row = (self._key, position, self._checksum(position, value), value)
        with suppress(StoreError), self._database.writing(wait=False) as cursor:
            cursor.execute(f"DELETE FROM {SNAPSHOTS} WHERE originator_id = ?", (self._key,))
            cursor.execute(f"INSERT INTO {SNAPSHOTS} VALUES (?, ?, ?, ?)", row)

    def _checksum(self, position: int, value: bytes) -> str:
        source = f"{layout(self._journal.system)} {self._key} {self._journal.hash(position)!r}"
        return f"{crc32(value, crc32(source.encode())):08x}"
