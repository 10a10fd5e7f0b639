"""Which session a step belongs to. One between two sessions belongs to the earlier."""

from bisect import bisect_right
from collections.abc import Container

from ledger.application.history import ReadOnlyHistory
from ledger.core.common.sessions import SessionEnded, SessionStarted, find_session
from ledger.core.entries.entry import Place
from ledger.core.lazy_map import READ_AHEAD
from ledger.core.requests import of_type
from ledger.core.state import AnyState
from ledger.core.state_parts import Session

Boundary = type[SessionStarted] | type[SessionEnded]


class Sessions:
    """Finds the session of each of a series of places, which must come in order."""

    def __init__(
        self, history: ReadOnlyHistory, known: int | None, revised: Container[int]
    ) -> None:
        """Only the `revised` positions can hold an inserted start or end of a session."""
        self._history, self._known, self._revised = history, known, revised
        self._state = history.state if known is None else history.state_at(known)
        self._number = 0
        self._read_ahead_to = 0
        self._end: Place | None = ()
        self._next: Place | None = ()

    def at(self, place: Place) -> tuple[int, bool]:
        """The session's number, or 0 before the first, and whether it was still open."""
        if self._next is not None and place >= self._next:
            self._move_to(place)
        return self._number, self._end is None or place <= self._end

    def _move_to(self, place: Place) -> None:
        state = self._state
        numbers = range(1, state.header.last_session + 1)

        def start(number: int) -> Place:
            found = _first_from(state, number)
            assert found is not None
            return self._place(found.start, SessionStarted, found.number)

        # The very next session is the likeliest, and the search would load several others.
        begun = self._number + 1
        if begun >= len(numbers) or start(begun + 1) <= place or start(begun) > place:
            begun = bisect_right(numbers, place, key=start)
        elif begun + 2 > self._read_ahead_to:
            self._read_ahead_to = min(begun + READ_AHEAD, len(numbers))
            state.sessions.expect(map(str, numbers[begun : self._read_ahead_to]))
        session = state.sessions.get(str(begun))
        self._number, self._end = 0, ()
        if session:
            self._number = session.number
            self._end = self._place(session.end, SessionEnded, begun) if session.end else None
        self._next = start(begun + 1) if begun < len(numbers) else None

    def _place(self, position: int, kind: Boundary, number: int) -> Place:
        if position not in self._revised:
            return (position,)
        return boundary(self._history, position, kind, number, self._known)


def boundary(
    history: ReadOnlyHistory, position: int, kind: Boundary, number: int, known: int | None = None
) -> Place:
    """The place of a session's start or end, among the steps that share a position."""
    return next(
        step.place
        for step in history.steps(position - 1, position, known)
        if step.stands and any(each.number == number for each in of_type(kind, step.entry.events))
    )


def first_place(history: ReadOnlyHistory, number: int) -> Place:
    """The place of a session's start."""
    return boundary(history, find_session(history.state, number).start, SessionStarted, number)


def last_position(history: ReadOnlyHistory, number: int) -> int:
    """The last position that a step of a session, or of the time after it, can have."""
    following = _first_from(history.state, find_session(history.state, number).number + 1)
    return following.start if following else history.position


def _first_from(state: AnyState, number: int) -> Session | None:
    """The first session with at least this number. A voided session leaves a gap."""
    numbers = range(number, state.header.last_session + 1)
    return next(filter(None, (state.sessions.get(str(each)) for each in numbers)), None)
