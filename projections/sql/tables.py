"""Querying the tables, and keeping the players' views fresh."""

from contextlib import suppress

from ledger.application.campaign import Campaign
from ledger.core.errors import LedgerError, Refusal, StoreError
from ledger.store.database import Database
from ledger.store.journal import Progress, read_campaign_info
from ledger.store.sqlite import SqliteDatabase
from projections.sql.answer import SECONDS, Answer
from projections.sql.cache_file import CacheFile
from projections.sql.catch_up import catch_up
from projections.sql.table_store import ONE_SELECT, PATIENCE, DamagedTables, TableStore

LONGEST_QUERY = 100_000
PATIENCE_AT_THE_TABLE = 5


def query(
    campaign: Campaign,
    sql: str,
    *,
    every_campaign: bool = False,
    players: bool = False,
    timeout: float = SECONDS,
) -> Answer:
    """Run one SELECT on this campaign's rows, or on those of every campaign in its store.

    With `players`, it sees what the players' role sees. `timeout` is in seconds.
    """
    journal = campaign.journal
    only = None if every_campaign else journal.campaign
    return query_store(journal.database, sql, only, players, timeout, journal.progress)


def query_store(
    database: Database,
    sql: str,
    only: str | None,
    players: bool,
    timeout: float,
    progress: Progress | None,
) -> Answer:
    """`only` is a campaign's id."""
    _check(sql)
    store = _store(database, gm=not players)
    name = read_campaign_info(database, only).name if only else None

    def attempt() -> Answer:
        catch_up(store, database, only, progress)
        return store.read(sql, name, timeout)

    try:
        return attempt()
    except DamagedTables:
        store.discard()
        return attempt()


def query_as_player(url: str, sql: str, timeout: float) -> Answer:
    """For a role that can read only the players' views, and so cannot catch them up."""
    from ledger.store.postgres.url import ServerUrl
    from projections.sql.server_schema import ServerSchema

    _check(sql)
    return ServerSchema(ServerUrl(url), gm=False).read(sql, None, timeout)


def refresh_views(campaign: Campaign) -> None:
    """Catch up the players' rows of one campaign, without keeping its table waiting."""
    journal = campaign.journal
    store = _store(journal.database, gm=False, patience=PATIENCE_AT_THE_TABLE)
    try:
        anew = catch_up(store, journal.database, journal.campaign, journal.progress)
    except StoreError as error:
        raise StoreError(
            f"The players' views are behind. {error} Any query with --players catches them up."
        ) from error
    if anew:
        # The other campaigns' rows went with the old tables. Their faults are not this GM's.
        with suppress(LedgerError):
            catch_up(store, journal.database)


def discard_tables(campaign: Campaign) -> None:
    for gm in (True, False):
        _store(campaign.journal.database, gm=gm).discard()


def _store(database: Database, *, gm: bool, patience: int = PATIENCE) -> TableStore:
    if isinstance(database, SqliteDatabase):
        return CacheFile(database.label, gm=gm)
    from ledger.store.postgres.database import PostgresDatabase
    from projections.sql.server_schema import ServerSchema

    assert isinstance(database, PostgresDatabase)
    return ServerSchema(database.address, gm=gm, patience=patience)


def _check(sql: str) -> None:
    if len(sql) > LONGEST_QUERY:
        raise Refusal(f"A query has at most {LONGEST_QUERY} characters, not {len(sql)}.")
    if not sql.strip():
        raise Refusal(f"The query is empty. {ONE_SELECT}")
    # A driver would stop at the first, and fail on the second.
    if "\0" in sql or sql != sql.encode(errors="replace").decode():
        raise Refusal("The query holds a NUL, or bytes that are not text. Type it again.")
