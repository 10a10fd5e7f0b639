"""A value that a reader has worked out from a journal, and keeps in the store for the next."""

from contextlib import suppress
from zlib import crc32

from ledger.core.errors import StoreError
from ledger.store.checkpoints import layout
from ledger.store.database import SNAPSHOTS
from ledger.store.journal import Journal


class SavedValue:
    """One row of the snapshots' table. Losing it, or failing to write it, costs only time."""

    def __init__(self, journal: Journal, name: str) -> None:
        self._database, self._system = journal.database, journal.system
        # No campaign's id starts so, which keeps the row apart from those that `verify` compares.
        self._key = f"/{name}/{journal.campaign}"

    def read(self) -> bytes:
        """Empty if there is none, or if it is damaged or was made by another release."""
        sql = f"SELECT topic, {self._database.state} FROM {SNAPSHOTS} WHERE originator_id = ?"
        with suppress(StoreError):
            for checksum, value in self._database.select(sql, (self._key,)):
                if checksum == self._checksum(value):
                    return bytes(value)
        return b""

    def write(self, value: bytes) -> None:
        with suppress(StoreError), self._database.writing() as cursor:
            cursor.execute(f"DELETE FROM {SNAPSHOTS} WHERE originator_id = ?", (self._key,))
            if value:
                row = (self._key, self._checksum(value), value)
                cursor.execute(f"INSERT INTO {SNAPSHOTS} VALUES (?, 0, ?, ?)", row)

    def _checksum(self, value: bytes) -> str:
        return f"{crc32(value, crc32(layout(self._system).encode())):08x}"
