"""The tables of a SQLite store, in a file of their own so that writing them never locks it."""

import os
import sqlite3
import stat
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from ledger.core.errors import Refusal, StoreError
from ledger.store.sqlite_connection import result_code
from ledger.store.sqlite_file import file_uri, is_store
from projections.sql import schema
from projections.sql.answer import LONGEST_VALUE, MOST_COLUMNS, Answer
from projections.sql.cache_path import cache_path
from projections.sql.table_store import (
    PATIENCE,
    TOO_LONG,
    DamagedTables,
    TableStore,
    connected,
    one_campaign_views,
    query_failed,
    timed_out,
)

_READING = (
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
)
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# In the file's header. SQLite counts every commit, and we count ours in `user_version`.
_ALL_COMMITS, _OUR_COMMITS = slice(24, 28), slice(60, 64)


class CacheFile(TableStore):
    def __init__(self, store: str, *, gm: bool) -> None:
        self.gm = gm
        self._store = Path(store).resolve()
        self._path = cache_path(store, gm=gm)
        if not self._store.is_file() or self._path.is_dir() or is_store(self._path):
            self._move_aside()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        try:
            self._prepare()
        except OSError:
            self._move_aside()
        try:
            with connected("sqlite", partial(self._connect, "rwc", 0.2)) as connection:
                _take_turn(connection)
                schema.layout.create(connection, checkfirst=True)
                yield connection
                if connection.exec_driver_sql("SELECT total_changes()").scalar():
                    commits = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
                    connection.exec_driver_sql(f"PRAGMA user_version = {commits + 1}")
                    connection.commit()
        except sqlite3.Error as error:
            lasting = result_code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL)
            raise (StoreError if lasting else DamagedTables)(
                f"Cannot write the tables in {self._path}: {error}. The journal is unharmed."
            ) from error

    def make_tables(self, connection: Connection) -> None:
        schema.metadata.drop_all(connection)
        schema.metadata.create_all(connection)

    def read(self, sql: str, campaign: str | None, seconds: float) -> Answer:
        deadline = time.monotonic() + seconds
        try:
            with closing(self._connect("ro", seconds)) as connection:
                for statement in one_campaign_views("main", campaign):
                    connection.execute(statement)
                connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LONGEST_VALUE)
                connection.setlimit(sqlite3.SQLITE_LIMIT_COLUMN, MOST_COLUMNS)
                # A read-only connection could still attach the journal, or VACUUM INTO a file.
                connection.set_authorizer(_authorise)
                connection.set_progress_handler(lambda: time.monotonic() > deadline, 10_000)
                cursor = connection.execute(sql)
                if cursor.description is None:
                    raise query_failed("it selects nothing")
                return Answer((column[0] for column in cursor.description), cursor)
        except sqlite3.Error as error:
            if result_code(error) in _DAMAGE:
                raise DamagedTables(f"The tables in {self._path} are damaged.") from error
            if time.monotonic() > deadline:
                raise timed_out(seconds) from error
            if result_code(error) == sqlite3.SQLITE_INTERRUPT:
                # Ctrl-C is raised inside the progress handler, where the driver swallows it.
                raise KeyboardInterrupt from None
            if result_code(error) == sqlite3.SQLITE_TOOBIG:
                raise Refusal(TOO_LONG) from error
            cause = str(error).rstrip(".")
            raise query_failed(cause, names_unknown=cause.startswith("no such")) from error

    def discard(self) -> None:
        for path in (self._path, Path(f"{self._path}-journal")):
            with suppress(OSError):
                path.unlink()

    def _prepare(self) -> None:
        """Leave a file that nobody else has written to, and that is as private as the store."""
        if self._path.is_symlink() or self._was_edited():
            self.discard()
        with suppress(FileExistsError):
            self._path.touch(0o600, exist_ok=False)
        store = self._store.stat()
        mode = stat.S_IMODE(store.st_mode) & 0o666 | stat.S_IWUSR
        cache = self._path.stat()
        if cache.st_gid != store.st_gid:
            os.chown(self._path, -1, store.st_gid)
        if stat.S_IMODE(cache.st_mode) != mode:
            self._path.chmod(mode)
        if not os.access(self._path.parent, os.W_OK):
            raise PermissionError

    def _was_edited(self) -> bool:
        if not self._path.exists():
            return False
        with self._path.open("r+b") as file:
            header = file.read(100)
        return header[_ALL_COMMITS] != header[_OUR_COMMITS]

    def _move_aside(self) -> None:
        """With no place beside the store, the tables last only as long as this object."""
        self._folder = TemporaryDirectory()
        self._path = Path(self._folder.name, "tables.cache")

    def _connect(self, mode: str, patience: float) -> sqlite3.Connection:
        uri = file_uri(self._path, f"mode={mode}")
        return sqlite3.connect(uri, timeout=patience, isolation_level=None, uri=True)


def _take_turn(connection: Connection) -> None:
    # In short waits, because Ctrl-C cannot reach SQLite while it waits.
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            break
        except OperationalError as error:
            if result_code(error.orig) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
    connection.exec_driver_sql(f"PRAGMA busy_timeout = {PATIENCE * 1000}")


def _authorise(action: int, subject: str | None, *_: str | None) -> int:
    # Functions such as json_each declare their columns by way of an update of the catalogue.
    declaring = action == sqlite3.SQLITE_UPDATE and subject == "sqlite_master"
    return sqlite3.SQLITE_OK if action in _READING or declaring else sqlite3.SQLITE_DENY
