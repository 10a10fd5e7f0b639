"""An invocation whose key is already in the journal."""

from ledger.application.history import History
from ledger.core.common.corrections import Correct, Rewrite, Targeted
from ledger.core.dice.table import TableDice
from ledger.core.entries.entry import Entry
from ledger.core.errors import Refusal
from ledger.core.requests import Invocation, Request


def repeat(history: History, invocation: Invocation, entry: Entry, dice: TableDice) -> Entry:
    """The entry that has the invocation's key, if the invocation is the one that made it."""
    if invocation.secret and not entry.secret:
        raise Refusal(
            f"The key '{invocation.key}' belongs to entry {entry.number}, which is not secret. "
            f"`amend {entry.number} --secret` makes it so."
        )
    if not (_same_request(history, invocation.request, entry) and dice.agree_with(entry.dice)):
        raise Refusal(
            f"The key '{invocation.key}' belongs to entry {entry.number}, which is a different "
            "command. Give this one a key of its own."
        )
    return entry


def _same_request(history: History, request: Request, entry: Entry) -> bool:
    correction = entry.correction
    if (request.kind if isinstance(request, Correct) else None) != (correction and correction.kind):
        return False
    if correction:
        if isinstance(request, Targeted) and request.entry != correction.target:
            return False
        if not isinstance(request, Rewrite):
            return True
        if request.date and request.date != entry.date:
            return False
        request = request.invocation.request
    try:
        return request.resolve(history.state_before(entry.place, entry.number - 1)) == entry.command
    except Refusal:
        return False
