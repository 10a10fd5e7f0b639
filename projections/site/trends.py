"""Each player character's figures from session to session."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct

from ledger.core.common.sessions import SessionEnded
from ledger.core.requests import of_type
from ledger.core.state import AnyState
from ledger.core.system import system_of
from projections.site.statements import Account
from projections.timeline import TimelineStep
from projections.view import View

Series = dict[int, float]
"""Values by session. A character's first is as it was made, before its first session."""
StateFor = Callable[[str], AnyState]
"""Gives the state from which to read one character."""


class Trend(Struct):
    earned: Series = {}
    spent: Series = {}
    skills: dict[str, Series] = {}
    gauges: dict[str, Series] = {}


class Trends:
    """IP and skills count what follows a session with it, as awards and spends do.

    Gauges are read as the session ends, before the party has rested.
    """

    def __init__(self, view: View, accounts: Mapping[str, Account]) -> None:
        self.characters: dict[str, Trend] = defaultdict(Trend)
        self._view = view
        self._players = set(view.state.header.players)
        self._accounts = accounts
        self._latest = 0
        self._ended = 0

    def add(self, step: TimelineStep) -> None:
        if not step.stands:
            return
        state = step.state_for
        if step.session != self._latest:
            # Whoever has just been made keeps that first reading, for its growth to start from.
            older = [w for w, each in self.characters.items() if self._latest not in each.earned]
            self._read_progress(state, self._latest, older)
            self._latest = step.session
        elif of_type(SessionEnded, step.events):
            self._ended = self._latest
            self._read_gauges(state, self._latest, self.characters)
        if new := [w for w in step.touched if w not in self.characters and w in self._players]:
            self._read_progress(state, self._ended, new)
            self._read_gauges(state, self._ended, new)

    def finish(self) -> None:
        """Bring the figures up to the present. With no session played, that counts as the first."""

        def state(_: str) -> AnyState:
            return self._view.state

        self._read_progress(state, self._latest or 1, self.characters)
        self._read_gauges(state, self._latest or 1, self.characters)

    def _read_progress(self, state_for: StateFor, session: int, characters: Iterable[str]) -> None:
        for who in characters:
            trend, state = self.characters[who], state_for(who)
            levels = system_of(state).skills(state, state[who])
            for skill in levels | trend.skills:
                if skill not in trend.skills:
                    trend.skills[skill] = dict.fromkeys(trend.earned, 0)
                trend.skills[skill][session] = levels.get(skill, 0)
            account = self._accounts.get(who) or Account()
            trend.earned[session], trend.spent[session] = account.earned, account.spent

    def _read_gauges(self, state_for: StateFor, session: int, characters: Iterable[str]) -> None:
        for who in characters:
            state = state_for(who)
            traits = self._view.traits(state, who)
            for gauge in system_of(state).gauges:
                if isinstance(value := traits.get(gauge), int | float):
                    self.characters[who].gauges.setdefault(gauge, {}).setdefault(session, value)
