"""The players' views on PostgreSQL, and when they must catch up. This does not import SQLAlchemy.

The rows behind the views are written after an entry is committed, and that can be interrupted. So
the views themselves read the journal, and show none of a campaign's rows from the moment when a
correction reaches into them until they have been written again.
"""

from collections.abc import Iterable, Iterator

from ledger.application.campaign import Campaign
from ledger.core.common.corrections import Revealed
from ledger.core.common.sessions import SessionEnded
from ledger.core.entries.entry import Entry
from ledger.store.database import JOURNAL, Database

FILTERED_TABLES = "ledger_filtered"
PLAYERS_VIEWS = "ledger_players"
"""The use of this schema is all that a player's role is granted."""
SHOWN = "shown_campaigns"
"""A view of the campaigns whose rows still hold."""

# The ids are found with one index seek each. A row's hash is its bytes 10 to 73, and ties the
# tables to their journal. Quotes in a user's text are escaped, so the text cannot pass for a place.
_SHOWN = rf"""
CREATE OR REPLACE VIEW {FILTERED_TABLES}.{SHOWN} AS
WITH RECURSIVE ids (id) AS (
    SELECT min(originator_id) FROM ledger.{JOURNAL}
    UNION ALL
    SELECT (SELECT min(originator_id) FROM ledger.{JOURNAL} WHERE originator_id > id)
    FROM ids WHERE id IS NOT NULL
)
SELECT held.campaign FROM {FILTERED_TABLES}.campaigns AS held, ids
WHERE held.hash = (
    SELECT encode(substr(state, 10, 64), 'escape') FROM ledger.{JOURNAL}
    WHERE originator_id = id AND originator_version = held.position
) AND NOT EXISTS (
    SELECT FROM ledger.{JOURNAL}, regexp_matches(
        encode(substr(state, position('"correction":{{' IN state)), 'escape'),
        '"place":\[(\d+)',
        'g'
    ) AS place
    WHERE originator_id = id AND originator_version > held.position
    AND position('"correction":{{' IN state) > 0 AND place[1]::bigint <= held.position
    OFFSET 0
)
"""


def view_statements(tables: Iterable[str]) -> Iterator[str]:
    """The SQL that gives the players a view of each filtered table."""
    yield f"CREATE SCHEMA IF NOT EXISTS {PLAYERS_VIEWS}"
    yield _SHOWN
    for table in tables:
        # The barrier keeps a player's own conditions, whose errors quote values, off hidden rows.
        yield (
            f"CREATE OR REPLACE VIEW {PLAYERS_VIEWS}.{table} WITH (security_barrier) AS "
            f"SELECT * FROM {FILTERED_TABLES}.{table} "
            f"WHERE campaign = ANY (ARRAY(SELECT campaign FROM {FILTERED_TABLES}.{SHOWN}))"
        )
        # A grant to a named role would be lost with the view. The schema is the gate.
        yield f"GRANT SELECT ON {PLAYERS_VIEWS}.{table} TO PUBLIC"


def guard_old_views(database: Database) -> None:
    """Replace views that release 1.0.0 made, which would go on showing what is taken back."""
    if _exists(database, "campaigns") and not _exists(database, SHOWN):
        sql = (
            "SELECT viewname FROM pg_views JOIN pg_tables ON viewname = tablename "
            "WHERE pg_views.schemaname = ? AND pg_tables.schemaname = ?"
        )
        tables = [name for (name,) in database.select(sql, (PLAYERS_VIEWS, FILTERED_TABLES))]
        with database.writing() as cursor:
            for statement in view_statements(tables):
                cursor.execute(statement)


def views_are_due(campaign: Campaign, recorded: list[Entry]) -> bool:
    """Whether to update the views: after `session end`, a reveal, or a correction that hid them."""
    events = (event for entry in recorded for event in entry.events)
    if any(isinstance(event, SessionEnded | Revealed) for event in events):
        return True
    database = campaign.journal.database
    if not (any(entry.correction for entry in recorded) and _exists(database, SHOWN)):
        return False
    sql = (
        f"SELECT 1 FROM {FILTERED_TABLES}.campaigns WHERE campaign = ? "
        f"AND campaign NOT IN (SELECT campaign FROM {FILTERED_TABLES}.{SHOWN})"
    )
    return bool(database.select(sql, (campaign.history().state.header.name,)))


def _exists(database: Database, relation: str) -> bool:
    sql = "SELECT to_regclass(?) IS NOT NULL"
    return bool(database.select(sql, (f"{FILTERED_TABLES}.{relation}",))[0][0])
