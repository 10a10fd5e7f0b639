"""Connections to SQLite, in place of eventsourcing's pool, which switches every file to WAL."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ledger.core.errors import StoreError
from ledger.store.sqlite_file import (
    APPLICATION_ID,
    Stamp,
    check_identity,
    file_uri,
    is_in_wal_mode,
    new_mark,
    remove_foreign_logs,
    stamp_of,
)

LOCK_TIMEOUT = 60
BRIEF_TIMEOUT = 0.05
"""For a write that need not wait. It is long enough for another process to finish a read."""


class Replaced(StoreError):
    """Another file took the store's place during a write."""


def connect(uri: str) -> sqlite3.Connection:
    """In autocommit mode. It may be handed from thread to thread, but not shared."""
    return sqlite3.connect(
        uri, timeout=LOCK_TIMEOUT, isolation_level=None, check_same_thread=False, uri=True
    )


def wait_for_the_disk(connection: sqlite3.Connection) -> None:
    """Make commits outlast a power cut."""
    # A commit is the deletion of the rollback journal, which only EXTRA waits for.
    connection.execute("PRAGMA synchronous = EXTRA")
    # On macOS, a plain fsync stops at the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")


def result_code(error: BaseException | None) -> int:
    """SQLite's primary result code, which is the low byte of the extended one. Else 0."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


class Datastore:
    """One connection. This base class opens a private temporary database."""

    def __init__(self) -> None:
        self._connection: sqlite3.Connection | None = None

    @contextmanager
    def connected(self) -> Iterator[sqlite3.Connection]:
        self._connection = self._connection or connect("")
        yield self._connection

    @contextmanager
    def transaction(self, *, wait: bool = True) -> Iterator[sqlite3.Cursor]:
        """Takes the write lock at once, so that what is read inside stays true."""
        with self.connected() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection.cursor()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None


class FileDatastore(Datastore):
    """A connection to whichever file is at a path now.

    People copy, sync and restore a store while it is open. SQLite would go on with the old file,
    or with the pages of it that it has cached, so it is opened anew whenever it changes.
    """

    def __init__(self, path: str, label: str) -> None:
        super().__init__()
        self.path = os.path.abspath(path)
        self._label = label
        self._stamp: Stamp | None = None
        self._wal = False

    @contextmanager
    def connected(self) -> Iterator[sqlite3.Connection]:
        stamp = stamp_of(self.path)
        if not self._connection or (stamp != self._stamp and not self._connection.in_transaction):
            self.close()
            self._connection, self._stamp = self._open(), stamp
        try:
            yield self._connection
        finally:
            # An idle connection would keep the write-ahead log, and so the mode, from ending.
            if self._wal and self._connection and not self._connection.in_transaction:
                self.close()

    @contextmanager
    def transaction(self, *, wait: bool = True) -> Iterator[sqlite3.Cursor]:
        """When it ends without an error, all that was written is in the file at the path."""
        # A file's times are too coarse to stake an entry on.
        self.close()
        with self.connected() as connection:
            opened = self._stamp
            try:
                _set_timeout(connection, LOCK_TIMEOUT if wait else BRIEF_TIMEOUT)
                _mark(connection)
                with connection:
                    connection.execute("BEGIN IMMEDIATE")
                    # Puts the header, and so the mark, first in the rollback journal.
                    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                    yield connection.cursor()
                if self._wal:
                    with suppress(sqlite3.Error):
                        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            except sqlite3.Error:
                self._check_still_there(opened)
                raise
            finally:
                _set_timeout(connection, LOCK_TIMEOUT)
            self._check_still_there(opened)

    def _check_still_there(self, opened: Stamp | None) -> None:
        now = stamp_of(self.path)
        if not (now and opened and now.inode == opened.inode):
            raise Replaced(f"The store {self._label} was replaced during a write. Try again.")

    def _open(self) -> sqlite3.Connection:
        path = os.path.realpath(self.path)
        check_identity(path, self._label)
        remove_foreign_logs(path)
        if not (os.access(path, os.W_OK) and os.access(os.path.dirname(path), os.W_OK)):
            self._wal = is_in_wal_mode(path)
            # In WAL mode, a reader would fail for want of a -shm file, or leave one behind that
            # keeps the owner from writing. Such a connection lasts for only one statement.
            alone = self._wal and not os.path.exists(f"{path}-wal")
            return connect(file_uri(path, "mode=ro&immutable=1" if alone else "mode=ro"))
        connection = connect(file_uri(path, "mode=rw"))
        try:
            self._wal = _stays_in_wal_mode(connection)
        except BaseException:
            connection.close()
            raise
        return connection


def _stays_in_wal_mode(connection: sqlite3.Connection) -> bool:
    """Switch a store from WAL mode, unless another program, such as release 1.0.0, has it open."""
    if connection.execute("PRAGMA journal_mode").fetchone() != ("wal",):
        return False
    wait_for_the_disk(connection)
    try:
        return bool(connection.execute("PRAGMA journal_mode = DELETE").fetchone() == ("wal",))
    except sqlite3.OperationalError:
        return True


def _set_timeout(connection: sqlite3.Connection, seconds: float) -> None:
    connection.execute(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")


def _mark(connection: sqlite3.Connection) -> None:
    """Give the file a new mark, by which `remove_foreign_logs` knows the next write's journal."""
    # Four bytes change, so there is no harm in losing or tearing this commit.
    connection.execute("PRAGMA synchronous = OFF")
    connection.execute(f"PRAGMA schema_version = {new_mark()}")
    wait_for_the_disk(connection)
