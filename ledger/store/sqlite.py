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
LOCK_TIMEOUT = 30


class SqliteDatabase(Database):
    # A hand-edited row may hold text or nothing, and must still be reported as damage.
    state = "coalesce(CAST(state AS BLOB), x'')"

    def __init__(self, label: str, uri: str) -> None:
        self.label = label
        self._datastore = SQLiteDatastore(uri, lock_timeout=LOCK_TIMEOUT, originator_id_type="text")
        self._journal = SQLiteAggregateRecorder(self._datastore, JOURNAL)

    @classmethod
    def open(cls, path: str, *, create: bool = False) -> Self:
        if not os.path.lexists(path):
            if not create:
                raise StoreError(
                    f"There is no store at {path}. Check the path, or start a campaign there "
                    "with `campaign init NAME`."
                )
            cls._create(path)
        _check_identity(path)
        return cls(path, _uri(path, "mode=rw"))

    @classmethod
    def scratch(cls) -> Self:
        """A private database on disk, which SQLite deletes when it is closed."""
        database = cls("a temporary file", "")
        database._create_tables()
        return database

    @classmethod
    def _create(cls, path: str) -> None:
        # Made aside and then moved in, so that nobody can ever open half a store.
        draft = f"{path}.{os.urandom(4).hex()}"
        try:
            with closing(sqlite3.connect(_uri(draft, "mode=rwc"), uri=True)) as connection:
                # A row that outgrows a quarter of a page spills over, and reads far slower.
                connection.execute("PRAGMA page_size = 16384")
                connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.execute(f"PRAGMA user_version = {FORMAT}")
            with closing(cls(path, _uri(draft, "mode=rw"))) as database:
                database._create_tables()
            with suppress(FileExistsError):
                os.link(draft, path)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(
                f"Cannot create a store at {path}: {error}. Check that its folder exists and "
                "can be written to."
            ) from error
        finally:
            with suppress(OSError):
                os.remove(draft)

    def append(self, rows: Sequence[StoredEvent]) -> None:
        with self._faults():
            try:
                self._journal.insert_events(rows)
            except IntegrityError as error:
                raise Conflict from error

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

    def _create_tables(self) -> None:
        with self._faults():
            self._journal.create_table()
        self.create_snapshots()

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except (PersistenceError, sqlite3.Error) as error:
            raise StoreError(f"Cannot use the store {self.label}: {error}.") from error


def _uri(path: str, query: str) -> str:
    escaped = os.path.abspath(path).replace(os.sep, "/")
    # Besides the URI's own marks: eventsourcing takes ':memory:' or 'mode=memory' anywhere in
    # the name for a database in memory.
    for mark in "%?#:=":
        escaped = escaped.replace(mark, f"%{ord(mark):02X}")
    return f"file:///{escaped.lstrip('/')}?{query}"


def _check_identity(path: str) -> None:
    """Look without touching, because eventsourcing switches any file it opens to WAL."""
    try:
        with closing(sqlite3.connect(_uri(path, "mode=ro&immutable=1"), uri=True)) as connection:
            (identity,) = connection.execute("PRAGMA application_id").fetchone()
            (version,) = connection.execute("PRAGMA user_version").fetchone()
    except sqlite3.Error as error:
        raise StoreError(f"{path} cannot be opened as a store: {error}. Check --db.") from error
    if identity != APPLICATION_ID:
        raise StoreError(f"{path} is not a Campaign Ledger store. Check --db.")
    if version > FORMAT:
        raise StoreError(
            f"{path} is in format {version}, and this release reads up to format {FORMAT}. "
            "Upgrade Campaign Ledger."
        )
