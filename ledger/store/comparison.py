"""Snapshots that compare their rows with the stored ones, and write nothing."""

from ledger.store.database import SNAPSHOTS, Database, Row
from ledger.store.snapshots import PAGE, DamagedSnapshot, Snapshots


class ComparedSnapshots(Snapshots):
    """Snapshots for `verify`, which raise DamagedSnapshot where a stored row differs.

    They start from the stored checkpoint at `start`. `last` is the latest one that is stored.
    """

    def __init__(
        self, database: Database, campaign: str, layout: str, start: int, last: int
    ) -> None:
        super().__init__(database, campaign, layout)
        self.horizon = self._latest = self._compared = start
        self.matched = 0
        """How many rows have been found in the store just as they were made here."""
        self._last = last
        self._own_interim = b""

    def interim(self) -> bytes:
        """Never the stored one, which nothing has vouched for."""
        return self._own_interim

    def put_interim(self, position: int, value: bytes) -> None:
        self._own_interim = value

    def _store(self, rows: list[Row]) -> bool:
        due = [row for row in rows if self._compared < row[1] <= self._last]
        for start in range(0, len(due), PAGE):
            page = due[start : start + PAGE]
            stored = self.database.select(
                f"SELECT {self._columns()} FROM (VALUES {','.join(['(?, ?)'] * len(page))}) "
                f"AS wanted JOIN {SNAPSHOTS} "
                "ON originator_id = column1 AND originator_version = column2",
                [each for row in page for each in row[:2]],
            )
            if set(map(tuple, stored)) != set(page):
                raise DamagedSnapshot
        self.matched += len(due)
        self._compared = self._latest
        # Rows that the store does not have yet must stay in memory.
        return self._latest <= self._last
