"""What the journal and the snapshots need of SQLite or PostgreSQL."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from eventsourcing.persistence import StoredEvent

from ledger.core.errors import StoreError

DEFAULT_FILE = "campaign.db"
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


def locate(given: "str | os.PathLike[str] | None", *, create: bool = False) -> str:
    """The store that is named, or else the nearest one. A new one goes in this folder."""
    if given is not None and not os.fspath(given):
        raise StoreError("--db is empty. Give it a path or a URL.")
    if named := given or os.environ.get("CAMPAIGN_DB"):
        return os.fspath(named)
    folder = os.getcwd()
    while not create and not os.path.exists(os.path.join(folder, DEFAULT_FILE)):
        if folder == os.path.dirname(folder):
            raise StoreError(
                f"There is no {DEFAULT_FILE} in this folder or above it. `campaign init NAME` "
                "starts a campaign, and --db names a store elsewhere."
            )
        folder = os.path.dirname(folder)
    return os.path.join(folder, DEFAULT_FILE)


def is_url(location: str) -> bool:
    """Whether this is meant for a server, however badly. It may then hold a password."""
    meant = r"://|^\W*postgres(ql)?:|^[^/\\]{2,}:.*@|password\s*="
    return not os.path.lexists(location) and bool(re.search(meant, location, re.I | re.S))


def without_passwords(text: str) -> str:
    """For a message that repeats the user's words, among which a URL may have strayed."""
    return re.sub(r"(:/+[^\s:/]*:)\S*(?=@)|(password=)[^\s&]+", r"\1\2***", text)


def connect(location: str, *, create: bool = False) -> Database:
    if not is_url(location):
        from ledger.store.sqlite import SqliteDatabase

        return SqliteDatabase.open(location, create=create)
    if not location.startswith(("postgresql://", "postgres://")):
        raise StoreError(f"A store is a file's path, or a URL of the form {URL_FORM}. Check --db.")
    try:
        from ledger.store.postgres import PostgresDatabase
    except ImportError as error:
        raise StoreError(
            "A PostgreSQL store needs the `postgres` extra. Install it with "
            "`pip install '.[postgres]'` in a clone of Campaign Ledger."
        ) from error
    return PostgresDatabase.open(location, create=create)
