"""eventsourcing's recorder for SQLite. Only a command that writes to the journal imports it."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from eventsourcing.persistence import StoredEvent
from eventsourcing.sqlite import SQLiteAggregateRecorder, SQLiteCursor, SQLiteDatastore

from ledger.store.database import JOURNAL, TOPIC


class _Datastore(SQLiteDatastore):
    """Lends the recorder our transaction, so that its own pool is never opened."""

    def __init__(self, cursor: sqlite3.Cursor) -> None:
        super().__init__("", originator_id_type="text")
        self._cursor = cursor

    @contextmanager
    def transaction(self, *, commit: bool) -> Iterator[SQLiteCursor]:
        yield SQLiteCursor(self._cursor)


def create_tables(cursor: sqlite3.Cursor, *tables: str) -> None:
    """Make those that are missing."""
    for table in tables:
        SQLiteAggregateRecorder(_Datastore(cursor), table).create_table()


def insert(cursor: sqlite3.Cursor, campaign: str, rows: Sequence[bytes], after: int) -> None:
    """Add rows to a campaign's journal, after entry `after`."""
    events = [StoredEvent(campaign, n, TOPIC, row) for n, row in enumerate(rows, after + 1)]
    SQLiteAggregateRecorder(_Datastore(cursor), JOURNAL).insert_events(events)
