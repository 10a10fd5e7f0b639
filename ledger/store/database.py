"""What the journal and the snapshots need of SQLite or PostgreSQL."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from ledger.core.errors import StoreError
from ledger.core.version import FORMAT

JOURNAL = "journal"
SNAPSHOTS = "snapshots"
TOPIC = "ledger.entry"
URL_FORM = "postgresql://USER@HOST:PORT/DATABASE"

Row = Sequence[Any]


def check_format(what: str, version: int) -> None:
    """Refuse a store or an entry that a later release wrote in a later format."""
    if version > FORMAT:
        raise StoreError(
            f"{what} is in format {version}, and this release reads up to format {FORMAT}. "
            "Upgrade Campaign Ledger."
        )


class Conflict(Exception):
    """The journal no longer ends with the entry that the new ones were to follow."""


class NotAGm(StoreError):
    """The server lets this role connect, but not read the journal."""


class Cursor(Protocol):
    def execute(self, sql: str, params: Row = ..., /) -> Any: ...

    def executemany(self, sql: str, rows: Iterable[Row], /) -> Any: ...

    def fetchall(self) -> list[Any]: ...


class Watcher(ABC):
    """Learns of new entries, on a connection of its own. One thread may use it at a time."""

    @abstractmethod
    def wait_for_change(self, timeout: float) -> bool:
        """Wait up to `timeout` seconds for a change since the last call, or since it was made.

        True means "look again": the change may be to another campaign, or to no entry at all.
        A store that goes away or comes back is a change, and never an error.
        """

    @abstractmethod
    def close(self) -> None: ...


class Database(ABC):
    """Two of eventsourcing's tables, JOURNAL and SNAPSHOTS. Every fault is a StoreError.

    SQL given to it marks parameters with `?`.
    """

    label: str
    """Where it is, without any password."""
    state: str = "state"
    """The expression that reads the `state` column as bytes."""

    @abstractmethod
    def append(
        self, campaign: str, rows: Sequence[bytes], after: int, previous: bytes | None
    ) -> None:
        """Add rows to a campaign's journal after entry `after`, all or none, or raise Conflict.

        `previous` is the hash that row `after` must have, if that is to be checked.
        """

    @abstractmethod
    def select(self, sql: str, params: Row = ()) -> list[Row]: ...

    @abstractmethod
    def writing(self, *, wait: bool = True) -> AbstractContextManager[Cursor]:
        """A transaction on the snapshots, which excludes every other such transaction.

        Without `wait`, it gives up almost at once if the store is busy.
        """

    @abstractmethod
    def create_snapshots(self) -> None:
        """Make the snapshots table if it is missing."""

    @abstractmethod
    def watch(self) -> Watcher:
        """Start to watch for entries, whichever process records them."""

    @abstractmethod
    def close(self) -> None: ...

    def campaigns(self) -> list[str]:
        # One index seek a campaign, where SELECT DISTINCT would read the whole journal.
        found = [""]
        sql = f"SELECT min(originator_id) FROM {JOURNAL} WHERE originator_id > ?"
        while following := self.select(sql, (found[-1],))[0][0]:
            found.append(following)
        return found[1:]
