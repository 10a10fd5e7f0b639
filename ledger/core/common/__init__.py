"""The commands, events and house rules that every game has."""

from ledger.core.common import characters, corrections, sessions, settings, table
from ledger.core.common.characters import Counter as Counter
from ledger.core.common.characters import Rename as Rename
from ledger.core.common.characters import Retire as Retire
from ledger.core.common.corrections import Amend as Amend
from ledger.core.common.corrections import Insert as Insert
from ledger.core.common.corrections import Restore as Restore
from ledger.core.common.corrections import Reveal as Reveal
from ledger.core.common.corrections import Undo as Undo
from ledger.core.common.corrections import Void as Void
from ledger.core.common.rule_list import ListRules as ListRules
from ledger.core.common.sessions import EndSession as EndSession
from ledger.core.common.sessions import StartSession as StartSession
from ledger.core.common.settings import SetRule as SetRule
from ledger.core.common.table import Note as Note
from ledger.core.common.table import ThrowDice as ThrowDice
from ledger.core.events import Event
from ledger.core.requests import Request

REQUESTS: tuple[type[Request], ...] = (
    StartSession,
    EndSession,
    Note,
    SetRule,
    ListRules,
    Rename,
    Retire,
    Counter,
    ThrowDice,
    Undo,
    Void,
    Amend,
    Insert,
    Restore,
    Reveal,
)
EVENTS: tuple[type[Event], ...] = (
    settings.CampaignStarted,
    settings.RuleSet,
    settings.TableChanged,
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
