"""Sessions of play."""

from collections.abc import Sequence
from typing import Annotated

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event, Names
from ledger.core.params import Param
from ledger.core.requests import Command, Events, Report, Usage
from ledger.core.state import AnyState
from ledger.core.state_parts import Session


def find_session(state: AnyState, number: int) -> Session:
    session = state.sessions.get(str(number))
    if session is None:
        last = state.header.last_session
        way_out = f"The latest is {last}." if last else "`campaign session start` opens one."
        raise Refusal(f"There is no session {number}. {way_out}")
    return session


def latest_session(state: AnyState) -> int:
    if not state.header.last_session:
        raise Refusal("No session has been played. `campaign session start` opens one.")
    return state.header.last_session


class SessionStarted(Event, frozen=True, tag="ledger.session-started"):
    number: int
    title: str = ""

    def check(self, state: AnyState) -> None:
        if state.session:
            raise Refusal(f"Session {state.session} is still open. `campaign session end` ends it.")
        if self.number <= state.header.last_session:
            raise Refusal(f"Session {state.header.last_session} has already been played.")

    def apply(self, state: AnyState) -> None:
        state.header.last_session, state.header.in_session = self.number, True
        state.sessions.put(str(self.number), Session(self.number, self.title, state.position))

    def tell(self, name: Names) -> str:
        return f"Session {self.number} begins" + (f": {self.title}" if self.title else ".")


class StartSession(Command, frozen=True, tag="ledger.session-start"):
    """Open the next session."""

    usage = Usage("session start", "Campaign", 'session start "The docks"')

    title: Annotated[str, Param("TITLE")] = ""

    def decide(self, state: AnyState, dice: Dice) -> Events:
        yield SessionStarted(state.header.last_session + 1, self.title.strip())

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        return Report({"session": state.header.last_session})


class SessionEnded(Event, frozen=True, tag="ledger.session-ended"):
    number: int

    def check(self, state: AnyState) -> None:
        if state.session != self.number:
            raise Refusal("No session is open. `campaign session start` opens one.")

    def apply(self, state: AnyState) -> None:
        state.header.in_session = False
        state.header.calls.clear()
        find_session(state, self.number).end = state.position

    def tell(self, name: Names) -> str:
        return f"Session {self.number} ends."


class EndSession(Command, frozen=True, tag="ledger.session-end"):
    """Close the session, list the skills used, and print the receipt."""

    usage = Usage("session end", "Campaign", "session end")

    def decide(self, state: AnyState, dice: Dice) -> Events:
        yield SessionEnded(state.header.last_session)
        yield from state.system.session_ending(state)

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        return Report({"session": state.header.last_session})
