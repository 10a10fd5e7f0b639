"""The commands, events and house rules that every game has."""

from ledger.core.common import characters, corrections, sessions, settings, table
from ledger.core.events import Event
from ledger.core.requests import Request

REQUESTS: tuple[type[Request], ...] = (
    sessions.StartSession,
    sessions.EndSession,
    table.Note,
    settings.SetRule,
    settings.ListRules,
    characters.Rename,
    characters.Retire,
    characters.Counter,
    table.ThrowDice,
    corrections.Undo,
    corrections.Void,
    corrections.Amend,
    corrections.Insert,
    corrections.Restore,
    corrections.Reveal,
)
EVENTS: tuple[type[Event], ...] = (
    settings.CampaignStarted,
    settings.RuleSet,
    sessions.SessionStarted,
    sessions.SessionEnded,
    table.Noted,
    table.DiceThrown,
    characters.Renamed,
    characters.Retired,
    characters.CounterMoved,
    corrections.Revealed,
)
RULES = settings.RULES
