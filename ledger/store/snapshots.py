"""Everything that is derived from a journal and kept beside it: a versioned key-value table.

Each row is a key, a journal position and a value. What a journal's rows are depends on that
journal alone, so writers cannot disagree, and a rebuild can be compared byte for byte.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from zlib import crc32

from ledger.core.errors import StoreError
from ledger.store.database import SNAPSHOTS, Database, Row

CHECKPOINT = "checkpoint"
INTERIM = "interim"
CHUNK = 2000
PAGE = 400

Snapshot = tuple[str, int, bytes]

_LAST = "\U0010ffff"
_INSERT = f"INSERT INTO {SNAPSHOTS} VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
_CHECKPOINT_ROW = f"FROM {SNAPSHOTS} WHERE originator_id = ? AND originator_version = ?"
_LATEST_VERSION = (
    f"SELECT max(originator_version) FROM {SNAPSHOTS} "
    "WHERE originator_id = wanted.column1 AND originator_version <= ?"
)


class DamagedSnapshot(StoreError):
    """A stored row is missing or wrong, so the snapshots must be made again."""

    def __init__(self) -> None:
        super().__init__("The store's snapshots no longer match its journal. Try again.")


def saved_values_prefix(campaign: str) -> str:
    """How the keys of `SavedValue` rows start. No campaign's own rows start with a slash."""
    return f"/{campaign}/"


class Snapshots:
    """One campaign's rows. Those up to the checkpoint at `horizon` are read from the store.

    Later ones wait in memory until `save`.
    """

    def __init__(self, database: Database, campaign: str, layout: str) -> None:
        self.database = database
        self.horizon = 0
        self.mend: Callable[[], None] | None = None
        self._root = f"{campaign}/"
        self._saved_values = saved_values_prefix(campaign)
        # Rows that were made for another layout of the state then count as damaged.
        self._salt = crc32(layout.encode())
        self._waiting: dict[str, list[tuple[int, bytes]]] = {}
        self._interim: Snapshot | None = None
        self._latest = 0

    def put(self, key: str, position: int, value: bytes) -> None:
        self._waiting.setdefault(key, []).append((position, value))
        if key == CHECKPOINT:
            self._latest, self._interim = position, None

    def get(self, key: str, upto: int) -> tuple[int, bytes]:
        """A key's latest position and value up to a position. Zero and empty if it has none."""
        for position, value in reversed(self._waiting.get(key, ())):
            if position <= upto:
                return position, value
        rows = self._stored(
            "originator_id = ? AND originator_version <= ? "
            "ORDER BY originator_version DESC LIMIT 1",
            (self._root + key, min(upto, self.horizon)),
        )
        return rows[0][1:] if rows else (0, b"")

    def get_many(self, keys: Sequence[str], upto: int) -> dict[str, bytes]:
        """The latest values up to a position of at most PAGE keys. Those with none are left out."""
        found: dict[str, bytes] = {}
        if keys:
            rows = self._stored(
                f"(originator_id, originator_version) IN (SELECT column1, ({_LATEST_VERSION}) "
                f"FROM (VALUES {','.join(['(?)'] * len(keys))}) AS wanted)",
                (min(upto, self.horizon), *(self._root + key for key in keys)),
            )
            found = {key: value for key, _, value in rows}
        for key in self._waiting.keys() & keys:
            for position, value in self._waiting[key]:
                if position <= upto:
                    found[key] = value
        return found

    def versions(self, key: str, after: int, upto: int, page: int = CHUNK) -> Iterator[bytes]:
        """A key's values between two positions, in order. They are read `page` at a time."""
        while after < min(upto, self.horizon):
            rows = self._stored(
                "originator_id = ? AND originator_version > ? AND originator_version <= ? "
                f"ORDER BY originator_version LIMIT {page}",
                (self._root + key, after, stored := min(upto, self.horizon)),
            )
            yield from (value for _, _, value in sorted(rows))
            after = max(rows)[1] if len(rows) == page else stored
        yield from [value for at, value in self._waiting.get(key, ()) if after < at <= upto]

    def between(self, first: str, last: str, upto: int, after: int = 0) -> list[Snapshot]:
        """The keys from `first` to `last` and its extensions, between two positions, in order."""
        last += _LAST
        rows = []
        if after < (stored := min(upto, self.horizon)):
            rows = self._stored(
                "originator_id >= ? AND originator_id < ? "
                "AND originator_version > ? AND originator_version <= ?",
                (self._root + first, self._root + last, after, stored),
            )
        for key, versions in self._waiting.items():
            if first <= key < last:
                rows += ((key, at, value) for at, value in versions if after < at <= upto)
        return sorted(rows)

    def keys(self, prefix: str, upto: int) -> set[str]:
        rows = self._select(
            "DISTINCT originator_id",
            "originator_id >= ? AND originator_id < ? AND originator_version <= ?",
            (self._root + prefix, self._root + prefix + _LAST, min(upto, self.horizon)),
        )
        stored = {row[0].removeprefix(self._root) for row in rows}
        return stored | {key for key in self._waiting if key.startswith(prefix)}

    def interim(self) -> bytes:
        """The latest interim checkpoint, if there is one. Only it may lie past the horizon."""
        if self._interim:
            return self._interim[2]
        return max(self.interims(), default=(0, b""))[1]

    def interims(self) -> list[tuple[int, bytes]]:
        """The stored interim checkpoints that are intact. Writers who race can leave several."""
        # Not `_stored`, which reads nothing before the first checkpoint.
        sql = f"SELECT {self._columns()} FROM {SNAPSHOTS} WHERE originator_id = ?"
        try:
            rows = self.database.select(sql, (self._root + INTERIM,))
        except StoreError:
            return []
        return [(row[1], row[3]) for row in rows if self.intact(row)]

    def put_interim(self, position: int, value: bytes) -> None:
        """It takes the place of any earlier one."""
        self._interim = INTERIM, position, value

    def resume(self) -> int:
        """Start again from the latest stored checkpoint, and give its position."""
        sql = f"SELECT max(originator_version) FROM {SNAPSHOTS} WHERE originator_id = ?"
        try:
            latest = self.database.select(sql, (self._root + CHECKPOINT,))[0][0]
        except StoreError as error:
            raise DamagedSnapshot from error
        self._waiting, self._interim = {}, None
        self.horizon = self._latest = int(latest or 0)
        return self.horizon

    def save(self) -> None:
        """Store the rows up to the latest checkpoint, and the interim one."""
        if self._latest == self.horizon and not self._interim:
            return
        rows = [
            (key, at, value)
            for key, versions in self._waiting.items()
            for at, value in versions
            if at <= self._latest
        ]
        if self._interim:
            rows.append(self._interim)
        if self._store([self._row(*each) for each in rows]):
            self.horizon, self._interim = self._latest, None
            self._waiting = {
                key: later
                for key, versions in self._waiting.items()
                if (later := [version for version in versions if version[0] > self.horizon])
            }

    def _store(self, rows: list[Row]) -> bool:
        """Whether the rows could be written. Failing to loses only time."""
        try:
            with self.database.writing() as cursor:
                cursor.execute(
                    f"DELETE FROM {SNAPSHOTS} WHERE originator_id = ? AND originator_version < ?",
                    (self._root + INTERIM, max(row[1] for row in rows)),
                )
                cursor.executemany(_INSERT, rows)
                # A checkpoint holds only what changed, so it is worthless without the one before.
                cursor.execute(f"SELECT 1 {_CHECKPOINT_ROW}", self._horizon_row())
                if self.horizon and not cursor.fetchall():
                    raise DamagedSnapshot
        except StoreError:
            return False
        return True

    def rows(self) -> Iterator[Row]:
        """The stored rows in order, as they are, apart from interim checkpoints."""
        sql = (
            f"SELECT {self._columns()} FROM {SNAPSHOTS} "
            "WHERE (originator_id, originator_version) > (?, ?) AND originator_id < ? "
            f"ORDER BY originator_id, originator_version LIMIT {CHUNK}"
        )
        last: Row = (self._root, 0)
        while rows := self.database.select(sql, (last[0], last[1], self._root + _LAST)):
            yield from (row for row in rows if row[0] != self._root + INTERIM)
            last = rows[-1]

    def count(self, upto: int) -> int:
        """How many `rows` there are up to a position."""
        sql = (
            f"SELECT count(*) FROM {SNAPSHOTS} WHERE originator_id >= ? AND originator_id < ? "
            "AND originator_version <= ? AND originator_id <> ?"
        )
        params = self._root, self._root + _LAST, upto, self._root + INTERIM
        return int(self.database.select(sql, params)[0][0])

    def intact(self, row: Row) -> bool:
        """Whether a stored row matches its checksum."""
        key, at, checksum, value = row
        return bool(checksum == self._checksum(key.removeprefix(self._root), at, value))

    def replace_with(self, rebuilt: "Snapshots") -> None:
        """The saved values go too, since they were worked out from the old rows."""
        self.database.create_snapshots()
        with self.database.writing() as cursor:
            for prefix in (self._root, self._saved_values):
                cursor.execute(
                    f"DELETE FROM {SNAPSHOTS} WHERE originator_id >= ? AND originator_id < ?",
                    (prefix, prefix + _LAST),
                )
            cursor.executemany(_INSERT, rebuilt.rows())

    def _stored(self, where: str, params: Row) -> list[Snapshot]:
        rows = self._select(self._columns(), where, params, self.intact)
        return [(key.removeprefix(self._root), at, value) for key, at, _, value in rows]

    def _select(
        self, columns: str, where: str, params: Row, intact: Callable[[Row], bool] = bool
    ) -> list[Row]:
        if not self.horizon:
            return []
        # Joined to the horizon's own row, so that a table emptied under us gives no rows at all
        # and cannot pass for a key that has no value.
        sql = (
            f"SELECT found.* FROM (SELECT 1 {_CHECKPOINT_ROW}) AS horizon "
            f"LEFT JOIN (SELECT {columns} FROM {SNAPSHOTS} WHERE {where}) AS found ON 1 = 1"
        )
        for mend in (self.mend, None):
            with suppress(StoreError):
                rows = self.database.select(sql, (*self._horizon_row(), *params))
                found = [row for row in rows if row[0] is not None]
                if rows and all(map(intact, found)):
                    return found
            if mend is None:
                break
            mend()
        raise DamagedSnapshot

    def _columns(self) -> str:
        return f"originator_id, originator_version, topic, {self.database.state} AS state"

    def _horizon_row(self) -> Row:
        return self._root + CHECKPOINT, self.horizon

    def _row(self, key: str, position: int, value: bytes) -> Row:
        return self._root + key, position, self._checksum(key, position, value), value

    def _checksum(self, key: str, position: int, value: bytes) -> str:
        return f"{crc32(value, crc32(f'{key} {position}'.encode(), self._salt)):08x}"
