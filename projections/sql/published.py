"""When the players' views must catch up. Asking does not import SQLAlchemy."""

from ledger.application.campaign import Campaign
from ledger.core.common.corrections import Revealed
from ledger.core.common.sessions import SessionEnded
from ledger.core.entries.entry import Entry
from ledger.core.errors import StoreError

FILTERED_TABLES = "ledger_filtered"


def views_are_due(campaign: Campaign, recorded: list[Entry]) -> bool:
    """At a session's end, at a reveal, and when something that they show is taken back."""
    events = (event for entry in recorded for event in entry.events)
    if any(isinstance(event, SessionEnded | Revealed) for event in events):
        return True
    reached = [entry.correction.earliest for entry in recorded if entry.correction]
    return bool(reached) and min(reached) <= _position(campaign)


def _position(campaign: Campaign) -> int:
    sql = f"SELECT max(position) FROM {FILTERED_TABLES}.campaigns WHERE campaign = ?"
    try:
        name = campaign.history().state.header.name
        return campaign.journal.database.select(sql, (name,))[0][0] or 0
    except StoreError:
        # The views are first made when a session ends.
        return 0
