"""The part of history that a replay covers."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from msgspec import Struct

from ledger.application.history import History
from ledger.core.common.sessions import SessionEnded, SessionStarted
from ledger.core.entries.entry import Place, Step
from ledger.core.errors import Refusal
from ledger.core.state import Session, maker
from projections.moments import Moment, position_of, session_span

SESSIONS = re.compile(r"s?(\d{1,9})(?:\s*(?:-|\.\.)\s*s?(\d{1,9}))?", re.IGNORECASE)


class Stretch(Struct, frozen=True):
    """The positions of a replay's first and last entries."""

    first: int
    last: int
    sessions: range | None = None


def find_stretch(
    history: History, sessions: int | str | None, first: Moment, last: Moment
) -> Stretch:
    if sessions is None:
        stretch = Stretch(_start_of(history, first), position_of(history, last))
    elif first is not None or last is not None:
        raise Refusal("Give sessions, or --from and --to, but not both.")
    elif found := SESSIONS.fullmatch(str(sessions).strip()):
        low, high = int(found[1]), int(found[2] or found[1])
        start, end = session_span(history, low)[0], session_span(history, high)[1]
        stretch = Stretch(start, end, range(low, high + 1))
    else:
        raise Refusal(f"'{str(sessions)[:40]}' names no sessions. Write 3, or a range as 2-4.")
    if stretch.first > stretch.last:
        raise Refusal(
            f"That runs backwards, from entry {stretch.first} to entry {stretch.last}. "
            "Give the earlier one first."
        )
    return stretch


def _start_of(history: History, moment: Moment) -> int:
    """A replay from s3 starts with session 3, not at its end."""
    if moment is None:
        return 1
    if found := re.fullmatch(r"s(\d{1,9})", str(moment).strip().lower()):
        return session_span(history, int(found[1]))[0]
    return position_of(history, moment)


def birthplace(history: History, who: str) -> Place:
    """Nothing before this place concerns the character."""
    return history.place_of(maker(who))


def steps_in(history: History, after: int, stretch: Stretch) -> Iterator[tuple[Step, int | None]]:
    """Each step with its session."""
    session = _session_at(history, after)
    for step in history.steps(after, stretch.last):
        during = session
        for event in step.entry.events if step.stands else ():
            if isinstance(event, SessionStarted):
                during = session = event.number
            elif isinstance(event, SessionEnded):
                session = None
        # An insert shares its position with the entry before it, which may bound a session.
        at_edge = step.place[0] in (stretch.first, stretch.last)
        if not (at_edge and stretch.sessions and during not in stretch.sessions):
            yield step, during


def _session_at(history: History, position: int) -> int | None:
    """The session that an entry left open."""
    state = history.state

    def latest(upto: int) -> Session | None:
        # A voided session leaves a gap in the numbers.
        return next(filter(None, (state.sessions.get(str(n)) for n in range(upto, 0, -1))), None)

    def start(number: int) -> int:
        return found.start if (found := latest(number)) else 0

    session = latest(bisect_right(range(1, state.header.last_session + 1), position, key=start))
    return session.number if session and (session.end or position + 1) > position else None
