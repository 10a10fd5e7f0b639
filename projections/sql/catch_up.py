"""Bringing the tables up to the journal, rows and position in one transaction."""

from collections.abc import Iterable

from sqlalchemy import Connection, Table, inspect, select
from sqlalchemy.sql import ColumnElement

from ledger.application.history import History
from ledger.core.errors import StoreError
from ledger.core.version import __version__
from ledger.store.database import Database
from ledger.store.journal import Journal, Progress, read_campaign_info
from ledger.systems import load_system
from projections.revisited import valid_until
from projections.sql import schema
from projections.sql.rows import Rows
from projections.sql.staleness import changed_characters
from projections.sql.table_store import TableStore
from projections.timeline import timeline
from projections.view import View
from projections.viewer import gm_or_public

CHARACTERS_AT_ONCE = 500


def catch_up(
    store: TableStore, database: Database, only: str | None = None, progress: Progress | None = None
) -> bool:
    """Update the rows of every campaign, or of `only` one. True if the tables were made anew."""
    # The journal is read only once it is our turn, so nobody can have got further than we do.
    with store.writing() as connection:
        anew = not _is_whole(store, connection)
        if anew:
            store.make_tables(connection)
            connection.execute(schema.layout.delete())
            connection.execute(schema.layout.insert().values(release=__version__))
        names = []
        for campaign in [only] if only else database.campaigns():
            info = read_campaign_info(database, campaign)
            names.append(info.name)
            journal = Journal(database, campaign, load_system(info.system))
            journal.progress = progress
            try:
                _CampaignTables(store, connection, info.name).follow(journal)
            except StoreError as error:
                raise StoreError(f"{info.name}: {error}") from error
        if not only:
            held = set(connection.scalars(select(schema.campaigns.c.campaign)))
            for stranger in held.difference(names):
                _CampaignTables(store, connection, stranger).delete(schema.TABLES)
    return anew


def _is_whole(store: TableStore, connection: Connection) -> bool:
    found = {
        table: [column["name"] for column in columns]
        for (_, table), columns in inspect(connection).get_multi_columns().items()
    }
    return (
        schema.columns_by_table().items() <= found.items()
        and connection.scalar(select(schema.layout)) == __version__
        and store.has_views(connection)
    )


class _CampaignTables:
    def __init__(self, store: TableStore, connection: Connection, campaign: str) -> None:
        self._store = store
        self._connection = connection
        self._campaign = campaign

    def follow(self, journal: Journal) -> None:
        tracked = self._tracked(journal)
        if tracked == journal.head():
            return
        history = History.stored(journal)
        history.load()
        after = valid_until(history, tracked)
        changed = changed_characters(history, tracked) | self._players(history)
        if not tracked:
            self.delete(schema.TABLES)
        view = View(history, gm_or_public(self._store.gm))
        rows = self._rewind(view, after)
        for step in timeline(view, after):
            rows.add_step(step)
        rows.flush()
        self._replace_characters(rows, sorted(changed | rows.created))
        self.delete([schema.campaigns])
        self._connection.execute(
            schema.campaigns.insert().values(
                campaign=self._campaign,
                system=journal.system.name,
                rules_revision=journal.system.revision,
                position=history.position,
                hash=journal.receipt(history.position).hash,
            )
        )

    def delete(self, tables: Iterable[Table], *where: ColumnElement[bool]) -> None:
        for table in tables:
            self._connection.execute(table.delete().where(self._ours(table), *where))

    def _tracked(self, journal: Journal) -> int:
        """How far the rows go, or 0 if they were not made from this very journal."""
        table = schema.campaigns
        found = self._connection.execute(select(table).where(self._ours(table))).first()
        same = (
            found is not None
            and found.rules_revision == journal.system.revision
            and found.position <= journal.head()
            and found.hash == journal.receipt(found.position).hash
        )
        return int(found.position) if found and same else 0

    def _players(self, history: History) -> set[str]:
        """The player characters in the tables and in the campaign.

        A reveal can change what is known of one without touching it.
        """
        table = schema.characters
        held = select(table.c.character_id).where(self._ours(table), ~table.c.npc)
        return {*self._connection.scalars(held), *history.state.header.players}

    def _rewind(self, view: View, after: int) -> Rows:
        """Take out what came of the places after a position."""
        entries = schema.entries
        kept = select(entries.c.step).where(self._ours(entries), entries.c.position <= after)
        last_step = self._connection.scalar(kept.order_by(entries.c.step.desc()).limit(1)) or 0
        for table in schema.BY_STEP:
            self.delete([table], table.c.step > last_step)
        then = view.history.state_at(after, corrected=True)
        self.delete([schema.sessions], schema.sessions.c.session > then.header.last_session)
        rows = Rows(self._store, self._connection, view, last_step)
        if then.session:
            rows.end_session(then.session, None)
        return rows

    def _replace_characters(self, rows: Rows, ids: list[str]) -> None:
        for start in range(0, len(ids), CHARACTERS_AT_ONCE):
            some = ids[start : start + CHARACTERS_AT_ONCE]
            for table in (schema.characters, schema.traits):
                self.delete([table], table.c.character_id.in_(some))
            for who in some:
                rows.add_character(who)
            rows.flush()

    def _ours(self, table: Table) -> ColumnElement[bool]:
        return table.c.campaign == self._campaign
