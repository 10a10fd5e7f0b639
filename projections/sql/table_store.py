"""Where one viewer's tables are kept: all that differs between SQLite and PostgreSQL."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from sqlalchemy import Connection, NullPool, Table, create_engine
from sqlalchemy.exc import DBAPIError

from ledger.core.errors import Refusal, StoreError
from projections.sql import schema
from projections.sql.answer import LONGEST_VALUE, Answer

PATIENCE = 600
"""Seconds to wait for another query, which may be making the tables of a long campaign."""

ONE_SELECT = "A query is one SELECT, and cannot change anything."
TOO_LONG = (
    f"The query makes a row or a value of more than {LONGEST_VALUE} bytes. Select less in each."
)

Row = dict[str, Any]


class DamagedTables(StoreError):
    """The tables cannot be used. Discarding them mends that."""


class TableStore(ABC):
    """One viewer's tables, in a file or on a server. `gm` says whose they are."""

    gm: bool

    @abstractmethod
    def writing(self) -> AbstractContextManager[Connection]:
        """A transaction that excludes every other like it, and takes no lock on the journal."""

    @abstractmethod
    def make_tables(self, connection: Connection) -> None:
        """Make empty tables, in place of whatever is there."""

    def has_views(self, connection: Connection) -> bool:
        return True

    def insert(self, connection: Connection, table: Table, rows: list[Row]) -> None:
        """Insert rows, all of which have the same keys in the same order."""
        connection.execute(table.insert(), rows)

    @abstractmethod
    def read(self, sql: str, campaign: str | None, seconds: float) -> Answer:
        """Run a user's query where it can change nothing, on one campaign's rows or on all."""

    @abstractmethod
    def discard(self) -> None:
        """Have the next `catch_up` make all the rows again."""


@contextmanager
def connected(dialect: str, connect: Callable[[], Any]) -> Iterator[Connection]:
    """A SQLAlchemy connection whose errors are raised as the driver's own."""
    engine = create_engine(f"{dialect}://", creator=connect, poolclass=NullPool)
    try:
        with engine.connect() as connection:
            yield connection
    except DBAPIError as error:
        raise error.orig or error from None


def one_campaign_views(source: str, campaign: str | None) -> Iterator[str]:
    """Statements that hide each table behind a temporary view of one campaign's rows."""
    if campaign is not None:
        # A view takes no parameters. Doubling is all the quoting that standard SQL has.
        ours = "campaign = '{}'".format(campaign.replace("'", "''"))
        for name in schema.columns_by_table():
            yield f"CREATE TEMP VIEW {name} AS SELECT * FROM {source}.{name} WHERE {ours}"


def query_failed(cause: str, *, names_unknown: bool = False) -> Refusal:
    way_out = (
        "`campaign query` alone lists the tables and columns." if names_unknown else ONE_SELECT
    )
    return Refusal(f"The query failed: {cause}. {way_out}")


def timed_out(seconds: float) -> Refusal:
    return Refusal(f"The query was stopped after {seconds:g} s. Narrow it, or raise --timeout.")
