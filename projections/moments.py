"""Moments in a campaign: an entry number, or s3 for the end of session 3."""

import re

from ledger.application.history import History
from ledger.core.common.sessions import find_session
from ledger.core.errors import Refusal
from ledger.core.state import AnyState

Moment = int | str | None


def session_span(history: History, number: int) -> tuple[int, int]:
    """The positions of a session's first and last entries. An open one runs up to now."""
    session = find_session(history.state, number)
    return session.start, session.end or history.position


def position_of(history: History, moment: Moment) -> int:
    """None is now."""
    if moment is None:
        return history.position
    found = re.fullmatch(r"(s?)(\d{1,12})", str(moment).strip().lower())
    if not found:
        raise Refusal(
            f"'{str(moment)[:40]}' is not a moment. Give an entry number, or s3 for the end of "
            "session 3."
        )
    return (
        session_span(history, int(found[2]))[1] if found[1] else history.entry(int(found[2])).number
    )


def state_as_of(history: History, moment: Moment, *, corrected: bool = False) -> AnyState:
    if moment is None:
        return history.state
    return history.state_at(position_of(history, moment), corrected=corrected)
