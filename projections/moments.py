"""Moments in a campaign: an entry number, or s3 for the end of session 3.

A moment is just after its entry, and so before anything that was inserted after that entry.
"""

import re

from ledger.application.history import ReadOnlyHistory
from ledger.core.common.sessions import SessionEnded, find_session
from ledger.core.entries.entry import Place
from ledger.core.errors import Refusal
from ledger.core.state import AnyState
from projections.sessions import boundary, first_place

Moment = int | str | None


def find_moment(history: ReadOnlyHistory, moment: Moment, *, start: bool = False) -> Place:
    """The place of a moment's last step. None is now. With `start`, s3 is when session 3 began."""
    if moment is None:
        return (history.position,)
    found = re.fullmatch(r"(s?)(\d{1,12})", str(moment).strip().lower())
    if not found:
        raise Refusal(
            f"'{str(moment)[:40]}' is not a moment. Give an entry number, or s3 for the end of "
            "session 3."
        )
    number = int(found[2])
    if not found[1]:
        return (history.entry(number).number,)
    if start:
        return first_place(history, number)
    end = find_session(history.state, number).end
    return boundary(history, end, SessionEnded, number) if end else (history.position,)


def position_of(history: ReadOnlyHistory, moment: Moment) -> int:
    return find_moment(history, moment)[0]


def state_as_of(history: ReadOnlyHistory, moment: Moment, *, corrected: bool = False) -> AnyState:
    """The state as it was known at a moment or, if `corrected`, with the corrections since."""
    if moment is None:
        return history.state
    place = find_moment(history, moment)
    # Inserts are numbered from 1, so (*place, 0) comes just after the place and before them all.
    return history.state_before((*place, 0)) if corrected else history.state_at(place[0])
