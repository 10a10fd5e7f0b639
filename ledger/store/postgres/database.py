"""A store in a PostgreSQL database, which several GMs share."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self

import psycopg
from eventsourcing.utils import retry
from psycopg.errors import InsufficientPrivilege, UndefinedTable, UniqueViolation

from ledger.core.errors import StoreError
from ledger.store.database import (
    JOURNAL,
    SNAPSHOTS,
    Conflict,
    Cursor,
    Database,
    NotAGm,
    Row,
    Watcher,
    check_format,
)
from ledger.store.postgres.session import SCHEMA, Connection, Unreachable, cause, open_connection
from ledger.store.postgres.url import ServerUrl
from ledger.store.postgres.watcher import CHANNEL, ServerWatcher

RESTART_WAIT = 8.0
"""Seconds for which a server that has gone away is given to come back."""

_NOT_RECORDED = "Nothing was recorded."

# The hash is bytes 10 to 73 of a row. The notice is sent only if the transaction commits.
_BEFORE_INSERTING = f"""
SELECT (
    SELECT substr(state, 10, 64) FROM {JOURNAL} WHERE originator_id = %s AND originator_version = %s
), pg_notify('{CHANNEL}', '')
"""


class _ConnectionLost(Exception):
    """The server went away, and may or may not have carried out the statement."""


class _Cursor:
    def __init__(self, connection: Connection) -> None:
        self._cursor = connection.cursor(binary=True)

    def execute(self, sql: str, params: Row = (), /) -> Self:
        self._cursor.execute(sql.replace("?", "%s"), params)
        return self

    def executemany(self, sql: str, rows: Iterable[Row], /) -> None:
        self._cursor.executemany(sql.replace("?", "%s"), rows)

    def fetchall(self) -> list[Any]:
        return self._cursor.fetchall()


class PostgresDatabase(Database):
    """A store on one plain connection, which is made again if the server restarts.

    eventsourcing's pool would connect in the background, and turn a wrong password into a slow
    time-out.
    """

    state = "coalesce(state, '')"

    def __init__(self, address: ServerUrl) -> None:
        self.address = address
        self.label = address.label
        self._outcome = _NOT_RECORDED
        """What a fault must say of the entries given to `append`."""
        self._lost_at = 0.0
        with self._faults():
            self._connection = open_connection(address, SCHEMA)

    @classmethod
    def open(cls, url: str, *, create: bool = False) -> Self:
        """With `create`, a database that has no store is given one."""
        database = cls(ServerUrl(url))
        try:
            with database._faults():
                if create:
                    from ledger.store.postgres.recorder import create_store

                    create_store(database._connection, database.label)
                database._check_identity()
        except BaseException:
            database.close()
            raise
        return database

    def append(
        self, campaign: str, rows: Sequence[bytes], after: int, previous: bytes | None
    ) -> None:
        self._outcome = _NOT_RECORDED
        with self._faults():
            try:
                self._insert(campaign, rows, after, previous)
            except UniqueViolation as error:
                raise Conflict from error
        self._outcome = ""

    def select(self, sql: str, params: Row = ()) -> list[Row]:
        with self._faults():
            rows: list[Row] = self._select(sql, params)
        # After a conflict, this is the read by which the journal learns whose entry it was.
        if self._outcome != _NOT_RECORDED:
            self._outcome = ""
        return rows

    @contextmanager
    def writing(self, *, wait: bool = True) -> Iterator[Cursor]:
        with self._faults(), self._connected() as connection, connection.transaction():
            # Readers pass this lock. Unlike an advisory one, a player's role cannot take it.
            lock = f"LOCK TABLE {SNAPSHOTS} IN EXCLUSIVE MODE"
            connection.execute(lock if wait else f"{lock} NOWAIT")
            yield _Cursor(connection)

    def create_snapshots(self) -> None:
        from ledger.store.postgres.recorder import create_snapshots

        with self._faults(), self._connected() as connection:
            create_snapshots(connection)

    def watch(self) -> Watcher:
        return ServerWatcher(self.address)

    def close(self) -> None:
        self._connection.close()

    @retry(_ConnectionLost, max_attempts=10, wait=0.2)
    def _insert(
        self, campaign: str, rows: Sequence[bytes], after: int, previous: bytes | None
    ) -> None:
        from ledger.store.postgres.recorder import insert

        try:
            with self._connected() as connection, connection.transaction():
                ((found, _),) = connection.execute(_BEFORE_INSERTING, (campaign, after))
                if previous and found != previous:
                    raise Conflict
                insert(connection, campaign, rows, after)
        except _ConnectionLost:
            self._outcome = (
                f"It is not known whether entry {after + 1} was recorded. When the "
                "server is back, look at `campaign log` before you repeat the command."
            )
            raise

    @retry(_ConnectionLost, max_attempts=3)
    def _select(self, sql: str, params: Row = ()) -> list[Row]:
        with self._connected() as connection:
            return _Cursor(connection).execute(sql, params).fetchall()

    @contextmanager
    def _connected(self) -> Iterator[Connection]:
        while self._connection.closed:
            try:
                self._connection = open_connection(self.address, SCHEMA)
            except Unreachable:
                if time.monotonic() > self._lost_at + RESTART_WAIT:
                    raise
                time.sleep(0.1)
        try:
            yield self._connection
        except psycopg.Error as error:
            if not self._connection.closed:
                raise
            self._lost_at = time.monotonic()
            raise _ConnectionLost(cause(error)) from error

    def _check_identity(self) -> None:
        try:
            ((version,),) = self._select(f"SELECT max(version) FROM {SCHEMA}.store_format")
        except UndefinedTable:
            raise StoreError(
                f"There is no store in {self.label}. Check the URL, or start a campaign there "
                "with `campaign init NAME`."
            ) from None
        except InsufficientPrivilege:
            raise NotAGm(
                f"This role may not read the journal in {self.label}. A GM's role must be a member "
                "of the one that owns the database. A player's can use `campaign query`."
            ) from None
        check_format(self.label, version or 0)

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except (psycopg.Error, _ConnectionLost) as error:
            message = f"Cannot use the store {self.label}: {cause(error)}. {self._outcome}"
            raise StoreError(message.strip()) from error
        except Unreachable as error:
            raise StoreError(f"{error.message} {self._outcome}".strip()) from None
