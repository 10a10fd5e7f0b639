"""A store in one SQLite file."""

import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Self

from ledger.core.errors import StoreError
from ledger.core.version import FORMAT
from ledger.store.chain import hash_of
from ledger.store.database import (
    JOURNAL,
    SNAPSHOTS,
    Conflict,
    Cursor,
    Database,
    Row,
    Watcher,
)
from ledger.store.sqlite_connection import (
    Datastore,
    FileDatastore,
    Replaced,
    connect,
    result_code,
    wait_for_the_disk,
)
from ledger.store.sqlite_file import APPLICATION_ID, file_uri, stamp_of

POLL_EVERY = 0.005
"""Seconds between a watcher's looks at the file."""

_FAULTS = {
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that, and try again",
    sqlite3.SQLITE_READONLY: "is read-only. Make it and its folder writable, or use a copy",
    sqlite3.SQLITE_FULL: "is on a full disk. Free some space, and try again",
    sqlite3.SQLITE_IOERR: "cannot be read or written. Check that its disk is there and not full",
    sqlite3.SQLITE_CORRUPT: "is damaged or cut short. Copy it again, or restore a backup",
    sqlite3.SQLITE_READONLY_ROLLBACK: (
        "was left in the middle of a write. Any command by a user who can write to it mends that"
    ),
}


class SqliteDatabase(Database):
    """A store in a file, with SQLite's rollback journal, so that between writes it is one file."""

    # A hand-edited row may hold text or nothing, and must still be reported as damage.
    state = "coalesce(CAST(state AS BLOB), x'')"

    def __init__(self, label: str, datastore: Datastore) -> None:
        self.label = label
        self._datastore = datastore

    @classmethod
    def open(cls, path: str, *, create: bool = False) -> Self:
        """With `create`, a missing or empty file becomes a new store."""
        database = cls(path, FileDatastore(path, path))
        if create and not (os.path.exists(path) and os.path.getsize(path)):
            database._create(path)
        with database._faults(), database._datastore.connected():
            return database

    @classmethod
    def scratch(cls) -> Self:
        """A private database on disk, which SQLite deletes when it is closed."""
        database = cls("a temporary file", Datastore())
        database._create_tables(JOURNAL, SNAPSHOTS)
        return database

    def append(
        self, campaign: str, rows: Sequence[bytes], after: int, previous: bytes | None
    ) -> None:
        from ledger.store import sqlite_recorder

        with self._faults():
            try:
                with self._datastore.transaction() as cursor:
                    if previous and self._hash(cursor, campaign, after) != previous:
                        raise Conflict
                    sqlite_recorder.insert(cursor, campaign, rows, after)
            except (sqlite3.IntegrityError, Replaced) as error:
                raise Conflict from error

    def select(self, sql: str, params: Row = ()) -> list[Row]:
        with self._faults(), self._datastore.connected() as connection:
            return connection.execute(sql, params).fetchall()

    @contextmanager
    def writing(self, *, wait: bool = True) -> Iterator[Cursor]:
        with self._faults(), self._datastore.transaction(wait=wait) as cursor:
            yield cursor

    def create_snapshots(self) -> None:
        self._create_tables(SNAPSHOTS)

    def watch(self) -> Watcher:
        assert isinstance(self._datastore, FileDatastore)
        return _FileWatcher(self._datastore.path)

    def close(self) -> None:
        self._datastore.close()

    def _create(self, path: str) -> None:
        """In one transaction, so that a crash leaves an empty file and never half a store."""
        from ledger.store import sqlite_recorder

        try:
            with closing(connect(file_uri(path, "mode=rwc"))) as connection:
                # A row that outgrows a quarter of a page spills over, and reads far slower.
                connection.execute("PRAGMA page_size = 16384")
                wait_for_the_disk(connection)
                connection.execute("BEGIN IMMEDIATE")
                connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.execute(f"PRAGMA user_version = {FORMAT}")
                sqlite_recorder.create_tables(connection.cursor(), JOURNAL, SNAPSHOTS)
                connection.commit()
        except sqlite3.Error as error:
            raise StoreError(
                f"Cannot create a store at {path}: {error}. Check that its folder exists, can be "
                "written to and has room."
            ) from error

    def _create_tables(self, *tables: str) -> None:
        from ledger.store import sqlite_recorder

        with self._faults(), self._datastore.transaction() as cursor:
            sqlite_recorder.create_tables(cursor, *tables)

    def _hash(self, cursor: sqlite3.Cursor, campaign: str, number: int) -> bytes | None:
        sql = (
            f"SELECT {self.state} FROM {JOURNAL} WHERE originator_id = ? AND originator_version = ?"
        )
        found = cursor.execute(sql, (campaign, number)).fetchone()
        return hash_of(found[0]) if found else None

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            exact = _FAULTS.get(getattr(error, "sqlite_errorcode", 0))
            fault = exact or _FAULTS.get(result_code(error), "cannot be used")
            raise StoreError(f"The store {self.label} {fault}. (SQLite: {error})") from error
        except OSError as error:
            raise StoreError(f"The store {self.label} cannot be used: {error}.") from error


class _FileWatcher(Watcher):
    def __init__(self, path: str) -> None:
        self._path = path
        self._datastore = FileDatastore(path, path)
        self._seen = self._look()

    def wait_for_change(self, timeout: float) -> bool:
        deadline = time.monotonic() + timeout
        while (found := self._look()) == self._seen:
            if (left := deadline - time.monotonic()) <= 0:
                return False
            time.sleep(min(POLL_EVERY, left))
        self._seen = found
        return True

    def close(self) -> None:
        self._datastore.close()

    def _look(self) -> object:
        """The stamp shows a replaced file, and `data_version` a commit that the clock missed."""
        stamp = stamp_of(self._path)
        try:
            with self._datastore.connected() as connection:
                return stamp, connection.execute("PRAGMA data_version").fetchone()
        except (sqlite3.Error, OSError, StoreError):
            return stamp, None
