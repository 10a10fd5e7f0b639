"""An invocation whose key is already in the journal."""

from ledger.application.history import History
from ledger.application.redeciding import dice_added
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
    request = invocation.request
    if isinstance(request, Targeted) and request.redecide:
        # An amendment's own command may have taken the first faces, or had faces of its own.
        later = dice_added(history, entry, entry.redecided)
        own = dice_added(history, entry, (entry,) if entry.command else ())
        same_dice = dice.agree_with(later) or dice.agree_with(own + later)
    else:
        same_dice = dice.agree_with(entry.dice) and not entry.redecided
    if not (_same_request(history, request, entry) and same_dice):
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
