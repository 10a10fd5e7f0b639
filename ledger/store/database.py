"""What the journal and the snapshots need of SQLite or PostgreSQL."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from eventsourcing.persistence import StoredEvent

from ledger.core.errors import StoreError

JOURNAL = "journal"
SNAPSHOTS = "snapshots"
URL_FORM = "postgresql://USER@HOST:PORT/DATABASE"

Row = Sequence[Any]


class Conflict(Exception):
    """Another writer recorded an entry with the same number first."""


class NotAGm(StoreError):
    """The server lets this role in, and keeps the journal from it."""


class Cursor(Protocol):
    def execute(self, sql: str, params: Row = ..., /) -> Any: ...

    def executemany(self, sql: str, rows: Iterable[Row], /) -> Any: ...

    def fetchall(self) -> list[Any]: ...


class Database(ABC):
    """Two of eventsourcing's tables, JOURNAL and SNAPSHOTS. Every fault is a StoreError.

    SQL given to it marks parameters with `?`.
    """

    label: str
    """Where it is, without any password."""
    state: str = "state"
    """The expression that reads the `state` column as bytes."""

    @abstractmethod
    def append(self, rows: Sequence[StoredEvent]) -> None:
        """Add rows to the journal through its recorder, all or none, or raise Conflict."""

    @abstractmethod
    def select(self, sql: str, params: Row = ()) -> list[Row]: ...

    @abstractmethod
    def writing(self) -> AbstractContextManager[Cursor]:
        """A transaction on the snapshots, which excludes every other such transaction."""

    @abstractmethod
    def create_snapshots(self) -> None:
        """Make the snapshots table if it is missing."""

    @abstractmethod
    def close(self) -> None: ...

    def campaigns(self) -> list[str]:
        # One index seek a campaign, where SELECT DISTINCT would read the whole journal.
        found = [""]
        sql = f"SELECT min(originator_id) FROM {JOURNAL} WHERE originator_id > ?"
        while following := self.select(sql, (found[-1],))[0][0]:
            found.append(following)
        return found[1:]
