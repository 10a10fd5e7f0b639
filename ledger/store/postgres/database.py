"""A store in a PostgreSQL database, which several GMs share."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self

import psycopg
from eventsourcing.persistence import OperationalError, StoredEvent
from eventsourcing.postgres import PostgresAggregateRecorder, PostgresDatastore
from eventsourcing.utils import retry
from psycopg.errors import InsufficientPrivilege, UndefinedTable, UniqueViolation
from psycopg.types.composite import register_composite

from ledger.core.errors import StoreError
from ledger.core.version import FORMAT
from ledger.store.database import JOURNAL, SNAPSHOTS, Conflict, Cursor, Database, NotAGm, Row
from ledger.store.postgres.session import SCHEMA, Connection, Unreachable, cause, open_connection
from ledger.store.postgres.url import Address

RESTART_WAIT = 8.0
"""Seconds for which a server that has gone away is given to come back."""

_NOT_RECORDED = "Nothing was recorded."
_CREATION_LOCK = int.from_bytes(b"CLgr")


class _Datastore(PostgresDatastore):
    """One plain connection in place of eventsourcing's pool.

    The pool connects in the background, and turns a wrong password into a slow time-out. The
    recorder tries again after any OperationalError, so only a lost connection is made one.
    """

    def __init__(self, address: Address) -> None:
        super().__init__("", "", "", "", "", schema=SCHEMA, originator_id_type="text")
        self.address = address
        self.losses = 0
        self._lost_at = 0.0
        self._connection = self._connect()

    @contextmanager
    def get_connection(self) -> Iterator[Connection]:
        while self._connection.closed:
            try:
                self._connection = self._connect()
            except Unreachable:
                if time.monotonic() > self._lost_at + RESTART_WAIT:
                    raise
                time.sleep(0.1)
        try:
            yield self._connection
        except psycopg.Error as error:
            if not self._connection.closed:
                raise
            self.losses, self._lost_at = self.losses + 1, time.monotonic()
            raise OperationalError(cause(error)) from error

    def close(self) -> None:
        if hasattr(self, "_connection"):
            self._connection.close()

    def _connect(self) -> Connection:
        connection = open_connection(self.address, SCHEMA)
        # A laptop that falls asleep must not keep a lock from the other GMs.
        connection.execute("SET idle_in_transaction_session_timeout = '20s'")
        for info in self.psycopg_type_adapters.values():
            register_composite(info, connection)
        return connection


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
    state = "coalesce(state, '')"

    def __init__(self, address: Address) -> None:
        self.address = address
        self.label = address.label
        self._recorder: PostgresAggregateRecorder | None = None
        self._outcome = _NOT_RECORDED
        """What a fault must say of the entries given to `append`."""
        with self._faults():
            self._datastore = _Datastore(address)

    @classmethod
    def open(cls, url: str, *, create: bool = False) -> Self:
        database = cls(Address(url))
        try:
            with database._faults():
                if create:
                    database._create()
                database._check_identity()
        except BaseException:
            database.close()
            raise
        return database

    def append(self, rows: Sequence[StoredEvent]) -> None:
        self._outcome = _NOT_RECORDED
        with self._faults():
            self._recorder = self._recorder or self._recorder_of(JOURNAL)
            losses = self._datastore.losses
            try:
                self._recorder.insert_events(rows)
            except UniqueViolation as error:
                raise Conflict from error
            finally:
                if self._datastore.losses > losses:
                    self._outcome = (
                        f"It is not known whether entry {rows[0].originator_version} was "
                        "recorded. When the server is back, look at `campaign log` before you "
                        "repeat the command."
                    )
        self._outcome = ""

    def select(self, sql: str, params: Row = ()) -> list[Row]:
        with self._faults():
            rows: list[Row] = self._select(sql, params)
        # After a conflict, this is the read by which the journal learns whose entry it was.
        if self._outcome != _NOT_RECORDED:
            self._outcome = ""
        return rows

    @contextmanager
    def writing(self) -> Iterator[Cursor]:
        with self._faults(), self._transaction() as connection:
            # Readers pass this lock. Unlike an advisory one, a player's role cannot take it.
            connection.execute(f"LOCK TABLE {SNAPSHOTS} IN EXCLUSIVE MODE")
            yield _Cursor(connection)

    def create_snapshots(self) -> None:
        with self._faults(), self._creating():
            self._create_table(SNAPSHOTS)

    def close(self) -> None:
        self._datastore.close()

    @retry(OperationalError, max_attempts=3)
    def _select(self, sql: str, params: Row = ()) -> list[Row]:
        with self._datastore.get_connection() as connection:
            return _Cursor(connection).execute(sql, params).fetchall()

    def _recorder_of(self, table: str) -> PostgresAggregateRecorder:
        return PostgresAggregateRecorder(self._datastore, events_table_name=table)

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with self._datastore.get_connection() as connection, connection.transaction():
            yield connection

    @contextmanager
    def _creating(self) -> Iterator[Connection]:
        """IF NOT EXISTS alone does not keep two creators apart."""
        with self._transaction() as connection:
            connection.execute("SELECT pg_advisory_xact_lock(%s)", (_CREATION_LOCK,))
            yield connection

    def _exists(self, table: str) -> bool:
        sql = "SELECT 1 FROM pg_tables WHERE schemaname = ? AND tablename = ?"
        return bool(self._select(sql, (SCHEMA, table)))

    def _create(self) -> None:
        with self._creating() as connection:
            if self._exists("store_format"):
                return
            if self._select("SELECT 1 FROM pg_tables WHERE schemaname = ?", (SCHEMA,)):
                raise StoreError(
                    f"The schema `{SCHEMA}` in {self.label} holds another program's tables. "
                    "Use another database."
                )
            encoding = connection.info.parameter_status("server_encoding")
            if encoding not in ("UTF8", "SQL_ASCII"):
                raise StoreError(
                    f"{self.label} is encoded in {encoding}, which cannot hold every name. Make "
                    "a database with `createdb --encoding UTF8 --template template0`."
                )
            connection.execute(f"CREATE SCHEMA IF NOT EXISTS {SCHEMA}")
            connection.execute(f"CREATE TABLE store_format AS SELECT {FORMAT} AS version")
            self._create_table(JOURNAL)
            self._create_table(SNAPSHOTS)

    def _create_table(self, table: str) -> None:
        if self._exists(table):
            return
        with self._transaction() as connection:
            for statement in self._recorder_of(table).sql_create_statements:
                # The recorder's row type is shared by both tables, and comes with the journal.
                if table == JOURNAL or "CREATE TYPE" not in statement.as_string():
                    connection.execute(statement)
            # Keys are read in ranges, which a language's collation would put in another order.
            connection.execute(f'ALTER TABLE {table} ALTER originator_id TYPE text COLLATE "C"')
            if table == SNAPSHOTS:
                # The recorder all but switches vacuuming off, since it never deletes.
                connection.execute(f"ALTER TABLE {table} RESET (autovacuum_vacuum_threshold)")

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
        if (version or 0) > FORMAT:
            raise StoreError(
                f"{self.label} is in format {version}, and this release reads up to format "
                f"{FORMAT}. Upgrade Campaign Ledger."
            )

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except (psycopg.Error, OperationalError) as error:
            message = f"Cannot use the store {self.label}: {cause(error)}. {self._outcome}"
            raise StoreError(message.strip()) from error
        except Unreachable as error:
            raise StoreError(f"{error.message} {self._outcome}".strip()) from None
