"""The commands, events and house rules that every game has."""

from ledger.core.common import settings
from ledger.core.common.calls import AnswerCall as AnswerCall
from ledger.core.common.calls import CallForRoll as CallForRoll
from ledger.core.common.characters import Counter as Counter
from ledger.core.common.characters import Rename as Rename
from ledger.core.common.characters import Retire as Retire
from ledger.core.common.corrections import Amend as Amend
from ledger.core.common.corrections import Insert as Insert
from ledger.core.common.corrections import Restore as Restore
from ledger.core.common.corrections import Reveal as Reveal
from ledger.core.common.corrections import Undo as Undo
from ledger.core.common.corrections import Void as Void
from ledger.core.common.notes import Note as Note
from ledger.core.common.notes import ThrowDice as ThrowDice
from ledger.core.common.proposals import Approve as Approve
from ledger.core.common.proposals import Decline as Decline
from ledger.core.common.proposals import ListProposals as ListProposals
from ledger.core.common.proposals import Propose as Propose
from ledger.core.common.rule_list import ListRules as ListRules
from ledger.core.common.seats import Invite as Invite
from ledger.core.common.seats import ListSeats as ListSeats
from ledger.core.common.seats import Revoke as Revoke
from ledger.core.common.sessions import EndSession as EndSession
from ledger.core.common.sessions import StartSession as StartSession
from ledger.core.common.settings import SetRule as SetRule
from ledger.core.events import events_in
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
    Invite,
    Revoke,
    ListSeats,
    CallForRoll,
    AnswerCall,
    ListProposals,
    Approve,
    Decline,
    Propose,
)
EVENTS = events_in(__name__)
RULES = settings.RULES
