"""eventsourcing's recorder for PostgreSQL. Only a command that writes to the journal imports it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from eventsourcing.persistence import StoredEvent
from eventsourcing.postgres import PostgresAggregateRecorder, PostgresDatastore

from ledger.core.errors import StoreError
from ledger.core.version import FORMAT
from ledger.store.database import JOURNAL, SNAPSHOTS, TOPIC
from ledger.store.postgres.session import SCHEMA, Connection

_CREATION_LOCK = int.from_bytes(b"CLgr")


class _Datastore(PostgresDatastore):
    """Lends the recorder our connection, so that its own pool is never opened."""

    def __init__(self, connection: Connection) -> None:
        super().__init__("", "", "", "", "", schema=SCHEMA, originator_id_type="text")
        self._connection = connection

    @contextmanager
    def get_connection(self) -> Iterator[Connection]:
        yield self._connection


def insert(connection: Connection, campaign: str, rows: Sequence[bytes], after: int) -> None:
    """Add rows to a campaign's journal, after entry `after`."""
    events = [StoredEvent(campaign, n, TOPIC, row) for n, row in enumerate(rows, after + 1)]
    _journal_recorder(connection).insert_events(events)


@lru_cache(maxsize=1)
def _journal_recorder(connection: Connection) -> PostgresAggregateRecorder:
    """Kept, because making one asks the server about its row type."""
    return PostgresAggregateRecorder(_Datastore(connection), events_table_name=JOURNAL)


def create_store(connection: Connection, label: str) -> None:
    """Make the store's schema and tables, unless they are there."""
    with _creating(connection) as tables:
        if "store_format" in tables:
            return
        if tables:
            raise StoreError(
                f"The schema `{SCHEMA}` in {label} holds another program's tables. "
                "Use another database."
            )
        encoding = connection.info.parameter_status("server_encoding")
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise StoreError(
                f"{label} is encoded in {encoding}, which cannot hold every name. Make "
                "a database with `createdb --encoding UTF8 --template template0`."
            )
        connection.execute(f"CREATE SCHEMA IF NOT EXISTS {SCHEMA}")
        connection.execute(f"CREATE TABLE store_format AS SELECT {FORMAT} AS version")
        _create_table(connection, JOURNAL)
        _create_table(connection, SNAPSHOTS)


def create_snapshots(connection: Connection) -> None:
    """Make the snapshots table, unless it is there."""
    with _creating(connection) as tables:
        if SNAPSHOTS not in tables:
            _create_table(connection, SNAPSHOTS)


@contextmanager
def _creating(connection: Connection) -> Iterator[set[str]]:
    """A transaction that keeps other creators out. Gives the names of the tables that exist."""
    with connection.transaction():
        connection.execute("SELECT pg_advisory_xact_lock(%s)", (_CREATION_LOCK,))
        sql = "SELECT tablename FROM pg_tables WHERE schemaname = %s"
        yield {name for (name,) in connection.execute(sql, (SCHEMA,))}


def _create_table(connection: Connection, table: str) -> None:
    recorder = PostgresAggregateRecorder(_Datastore(connection), events_table_name=table)
    for statement in recorder.sql_create_statements:
        # The recorder's row type is shared by both tables, and comes with the journal.
        if table == JOURNAL or "CREATE TYPE" not in statement.as_string():
            connection.execute(statement)
    # Keys are read in ranges, which a language's collation would put in another order.
    connection.execute(f'ALTER TABLE {table} ALTER originator_id TYPE text COLLATE "C"')
    if table == SNAPSHOTS:
        # The recorder all but switches vacuuming off, since it never deletes.
        connection.execute(f"ALTER TABLE {table} RESET (autovacuum_vacuum_threshold)")
