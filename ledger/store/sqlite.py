"""A store in one SQLite file."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Self

from eventsourcing.persistence import IntegrityError, PersistenceError, StoredEvent
from eventsourcing.sqlite import SQLiteAggregateRecorder, SQLiteDatastore

from ledger.core.errors import StoreError
from ledger.core.version import FORMAT
from ledger.store.database import JOURNAL, SNAPSHOTS, Conflict, Cursor, Database, Row

APPLICATION_ID = int.from_bytes(b"CLgr")
LOCK_TIMEOUT = 60

_FAULTS = {
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that, and try again",
    sqlite3.SQLITE_READONLY: "is read-only. Make it and its folder writable, or use a copy",
    sqlite3.SQLITE_FULL: "is on a full disk. Free some space, and try again",
    sqlite3.SQLITE_IOERR: "cannot be read or written. Check that its disk is there and not full",
    sqlite3.SQLITE_CORRUPT: "is damaged or cut short. Copy it again, or restore a backup",
}


class SqliteDatabase(Database):
    # A hand-edited row may hold text or nothing, and must still be reported as damage.
    state = "coalesce(CAST(state AS BLOB), x'')"

    def __init__(self, label: str, uri: str) -> None:
        self.label = label
        self._datastore = SQLiteDatastore(uri, lock_timeout=LOCK_TIMEOUT, originator_id_type="text")
        self._journal = SQLiteAggregateRecorder(self._datastore, JOURNAL)

    @classmethod
    def open(cls, path: str, *, create: bool = False) -> Self:
        exists = os.path.exists(path)
        if create and not (exists and os.path.getsize(path)):
            cls._create(path)
        elif not exists:
            raise StoreError(
                f"There is no store at {path}. Check the path, or start a campaign there with "
                "`campaign init NAME`."
            )
        _check_identity(path)
        real = os.path.realpath(path)
        writable = os.access(real, os.W_OK) and os.access(os.path.dirname(real), os.W_OK)
        # Opened the usual way, a read-only store would fail for want of a -shm file, or leave
        # one behind that keeps it read-only for good.
        frozen = not writable and not os.path.exists(f"{real}-wal")
        return cls(path, _uri(path, "mode=ro&immutable=1" if frozen else "mode=rw"))

    @classmethod
    def scratch(cls) -> Self:
        """A private database on disk, which SQLite deletes when it is closed."""
        database = cls("a temporary file", "")
        with database.writing() as cursor:
            for statement in database._schema():
                cursor.execute(statement)
        return database

    @classmethod
    def _create(cls, path: str) -> None:
        """In one transaction, so that a crash leaves an empty file and never half a store."""
        uri = _uri(path, "mode=rwc")
        try:
            with closing(sqlite3.connect(uri, timeout=LOCK_TIMEOUT, uri=True)) as connection:
                # A row that outgrows a quarter of a page spills over, and reads far slower.
                connection.execute("PRAGMA page_size = 16384")
                connection.execute("BEGIN IMMEDIATE")
                connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.execute(f"PRAGMA user_version = {FORMAT}")
                for statement in cls(path, uri)._schema():
                    connection.execute(statement)
                connection.commit()
        except sqlite3.Error as error:
            raise StoreError(
                f"Cannot create a store at {path}: {error}. Check that its folder exists, can be "
                "written to and has room."
            ) from error

    def append(self, rows: Sequence[StoredEvent]) -> None:
        with self._faults():
            # SQLite's default, but a build may lower it, and a power cut could then lose an entry.
            self.select("PRAGMA synchronous = FULL")
            try:
                self._journal.insert_events(rows)
            except IntegrityError as error:
                raise Conflict from error
        # So that the main file is whole even while a shell holds the store open.
        with suppress(StoreError):
            self.select("PRAGMA wal_checkpoint(PASSIVE)")

    def select(self, sql: str, params: Row = ()) -> list[Row]:
        with self._faults(), self._datastore.get_connection(commit=False) as connection:
            cursor = connection.cursor().sqlite_cursor
            cursor.row_factory = None
            return cursor.execute(sql, params).fetchall()

    @contextmanager
    def writing(self) -> Iterator[Cursor]:
        with self._faults(), self._datastore.transaction(commit=True) as cursor:
            yield cursor

    def create_snapshots(self) -> None:
        with self._faults():
            SQLiteAggregateRecorder(self._datastore, SNAPSHOTS).create_table()

    def close(self) -> None:
        self._datastore.close()

    def _schema(self) -> list[str]:
        snapshots = SQLiteAggregateRecorder(self._datastore, SNAPSHOTS)
        return [*self._journal.create_table_statements, *snapshots.create_table_statements]

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except (PersistenceError, sqlite3.Error) as error:
            cause = error if isinstance(error, sqlite3.Error) else error.__cause__
            # The low byte of an extended result code is the primary one.
            fault = _FAULTS.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF, "cannot be used")
            raise StoreError(f"The store {self.label} {fault}. (SQLite: {error})") from error


def _uri(path: str, query: str) -> str:
    escaped = os.path.abspath(path).replace(os.sep, "/")
    # Besides the URI's own marks: eventsourcing takes ':memory:' or 'mode=memory' anywhere in
    # the name for a database in memory.
    for mark in "%?#:=":
        escaped = escaped.replace(mark, f"%{ord(mark):02X}")
    return f"file:///{escaped.lstrip('/')}?{query}"


def _header(path: str) -> tuple[int, int]:
    """A file's application id and format version, read without touching it."""
    with closing(sqlite3.connect(_uri(path, "mode=ro&immutable=1"), uri=True)) as connection:
        # Without its WAL, a file can look cut short while a checkpoint is under way or after
        # one was killed. This makes SQLite read the header all the same.
        connection.execute("PRAGMA writable_schema = ON")
        (identity,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
    return identity, version


def is_store(path: str) -> bool:
    try:
        return os.path.isfile(path) and _header(path)[0] == APPLICATION_ID
    except sqlite3.Error:
        return False


def _check_identity(path: str) -> None:
    """Before eventsourcing connects, because it switches any file that it opens to WAL."""
    try:
        identity, version = _header(path)
    except sqlite3.Error as error:
        raise StoreError(f"{path} is not a Campaign Ledger store ({error}). Check --db.") from error
    if identity != APPLICATION_ID:
        raise StoreError(f"{path} is not a Campaign Ledger store. Check --db.")
    if version > FORMAT:
        raise StoreError(
            f"{path} is in format {version}, and this release reads up to format {FORMAT}. "
            "Upgrade Campaign Ledger."
        )
