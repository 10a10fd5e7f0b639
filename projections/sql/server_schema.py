"""The tables of a PostgreSQL store, in schemas beside the journal's."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

import psycopg
from psycopg import errors
from psycopg.types.string import TextLoader
from sqlalchemy import Connection, Table, inspect

from ledger.core.errors import LedgerError, Refusal, StoreError
from ledger.store.postgres.session import cause, open_connection
from ledger.store.postgres.url import ServerUrl
from projections.sql import schema
from projections.sql.answer import LONGEST_VALUE, Answer
from projections.sql.published import FILTERED_TABLES, PLAYERS_VIEWS, SHOWN, view_statements
from projections.sql.table_store import (
    PATIENCE,
    TOO_LONG,
    Row,
    TableStore,
    connected,
    one_campaign_views,
    query_failed,
    timed_out,
)

GM_TABLES = "ledger_gm"

# Dates, arrays, JSON and the rest come as the server writes them, as they do from SQLite.
_NOT_TEXT = {
    psycopg.postgres.types[name].oid
    for name in ("bool", "int2", "int4", "int8", "float4", "float8", "numeric", "bytea")
}
_OVERSIZE = "oversize row of "
# Group 1 is a string, a quoted name or a comment, in which a semicolon ends nothing.
_SEMICOLON = re.compile(
    r"""(\b[eE]'(?:\\.|''|[^'])*+'|'[^']*'|"[^"]*"|(\$\w*\$).*?\2|--[^\n]*|/\*.*?\*/)|;""", re.S
)

# Any change that is not a catching up makes the next one start afresh.
_DISTRUST = """
CREATE OR REPLACE FUNCTION distrust() RETURNS trigger LANGUAGE plpgsql
AS 'BEGIN DELETE FROM {schema}.layout; RETURN NULL; END'
"""
_WATCH = """
CREATE TRIGGER edited AFTER INSERT OR UPDATE OR DELETE OR TRUNCATE ON {table} FOR EACH STATEMENT
WHEN (current_setting('ledger.catching_up', true) IS NULL) EXECUTE FUNCTION distrust()
"""


class ServerSchema(TableStore):
    def __init__(self, address: ServerUrl, *, gm: bool, patience: int = PATIENCE) -> None:
        """`patience` is how many seconds to wait for another's catching up."""
        self.gm = gm
        self._address = address
        self._patience = patience
        self._schema = GM_TABLES if gm else FILTERED_TABLES

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        try:
            with connected("postgresql+psycopg", self._connect) as connection, connection.begin():
                connection.exec_driver_sql("LOCK TABLE layout IN EXCLUSIVE MODE")
                yield connection
        except psycopg.Error as error:
            raise StoreError(
                f"Cannot write the tables in {self._address.label}: {cause(error)}."
            ) from error

    def make_tables(self, connection: Connection) -> None:
        run, names = connection.exec_driver_sql, list(schema.columns_by_table())
        run(f"DROP TABLE IF EXISTS {', '.join(names)} CASCADE")
        schema.metadata.create_all(connection)
        run(_DISTRUST.format(schema=self._schema))
        for name in names:
            run(_WATCH.format(table=name))
        if not self.gm:
            for statement in view_statements(names):
                run(statement)

    def has_views(self, connection: Connection) -> bool:
        if self.gm:
            return True
        views = inspect(connection).get_view_names
        return SHOWN in views(FILTERED_TABLES) and set(schema.columns_by_table()).issubset(
            views(PLAYERS_VIEWS)
        )

    def insert(self, connection: Connection, table: Table, rows: list[Row]) -> None:
        # Several times quicker than INSERT, which matters to the first query on a long campaign.
        statement = f"COPY {table.name} ({', '.join(rows[0])}) FROM STDIN"
        with connection.connection.cursor().copy(statement) as copy:
            for row in rows:
                copy.write_row(tuple(row.values()))

    def read(self, sql: str, campaign: str | None, seconds: float) -> Answer:
        source = GM_TABLES if self.gm else PLAYERS_VIEWS
        try:
            # Closed without a commit, so even what a read-only transaction allows is not kept.
            with closing(open_connection(self._address, source)) as connection:
                connection.execute("SET standard_conforming_strings = on")
                for statement in one_campaign_views(source, campaign):
                    connection.execute(statement)
                connection.execute(f"SET statement_timeout = {max(1, round(seconds * 1000))}")
                connection.execute("BEGIN READ ONLY")
                # The server declares a cursor for nothing but a single SELECT.
                with connection.cursor("rehearsal") as rehearsal:
                    columns = rehearsal.execute(sql).description or []
                cursor = connection.cursor()
                for kind in {column.type_code for column in columns} - _NOT_TEXT:
                    cursor.adapters.register_loader(kind, TextLoader)
                with closing(cursor.stream(_guarded(sql))) as rows:  # type: ignore[type-var]
                    return Answer((column.name for column in columns), rows)
        except psycopg.Error as error:
            raise self._explained(error, seconds) from error

    def discard(self) -> None:
        # The rows stay until they are replaced, so that players never find the views empty.
        # No game has this revision, so the next catching up starts afresh.
        with self.writing() as connection:
            if inspect(connection).has_table(schema.campaigns.name):
                connection.execute(schema.campaigns.update().values(rules_revision=-1))

    def _connect(self) -> psycopg.Connection:
        connection = open_connection(self._address, self._schema)
        # IF NOT EXISTS fails when it loses a race, and by then the winner has made both.
        with suppress(errors.UniqueViolation, errors.DuplicateSchema, errors.DuplicateTable):
            connection.execute(
                f"CREATE SCHEMA IF NOT EXISTS {self._schema}; "
                "CREATE TABLE IF NOT EXISTS layout (release text)"
            )
        connection.execute(
            f"SET ledger.catching_up = on; SET lock_timeout = '{self._patience}s'; "
            "SET idle_in_transaction_session_timeout = '10min'"
        )
        connection.autocommit = False
        return connection

    def _explained(self, error: psycopg.Error, seconds: float) -> LedgerError:
        why = cause(error)
        if isinstance(error, errors.QueryCanceled):
            return timed_out(seconds)
        if isinstance(error, psycopg.OperationalError):
            return StoreError(f"{self._address.label} could not finish the query: {why}.")
        if _OVERSIZE in why:
            return Refusal(TOO_LONG)
        return query_failed(
            why, names_unknown=isinstance(error, errors.UndefinedTable | errors.UndefinedColumn)
        )


def _guarded(sql: str) -> str:
    """libpq would take in a row of any size, so the server is made to fail on a huge one."""
    unended = _SEMICOLON.sub(r"\1", sql)
    # OFFSET keeps the planner from trying the guard on rows that the query itself leaves out.
    rows = f"SELECT * FROM ({unended}\n) AS asked OFFSET 0"
    size = "octet_length(each_row::text)"
    return (
        f"SELECT * FROM ({rows}) AS each_row WHERE CASE WHEN {size} > {LONGEST_VALUE} "
        f"THEN ('{_OVERSIZE}' || {size})::boolean ELSE true END"
    )
