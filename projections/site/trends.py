"""Each player character's figures from session to session."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec import Struct

from ledger.core.facts import IpMoved
from ledger.core.state import AnyState
from ledger.core.system import system_of
from projections.scenes import Scene
from projections.viewer import GM_ENTRY, Viewer

Series = dict[int, float]
"""Values by session. A character's first is as it was made, before its first session."""


class Trend(Struct):
    earned: Series = {}
    spent: Series = {}
    skills: dict[str, Series] = {}
    gauges: dict[str, Series] = {}


class Trends:
    """IP and skills count what follows a session with it, as awards and spends do.

    Gauges are read as the session ends, before the party has rested.
    """

    def __init__(self, viewer: Viewer) -> None:
        self.characters: dict[str, Trend] = defaultdict(Trend)
        self._viewer = viewer
        self.earned: Counter[str] = Counter()
        self.spent: Counter[str] = Counter()
        self._latest = 0
        self._ended = 0

    def add(self, scene: Scene) -> None:
        if not scene.step.stands:
            return
        state = scene.state
        for fact in self._viewer.facts(scene.step):
            if isinstance(fact, IpMoved):
                if fact.source == "spend" or (fact.source == GM_ENTRY and fact.points < 0):
                    self.spent[fact.who] -= fact.points
                else:
                    self.earned[fact.who] += fact.points
        if state.header.last_session != self._latest:
            # Whoever has just been made keeps that first reading, for its growth to start from.
            older = [w for w, each in self.characters.items() if self._latest not in each.earned]
            self._read_progress(state, self._latest, older)
            self._latest = state.header.last_session
        elif scene.session and not state.session:
            self._ended = self._latest
            self._read_gauges(state, self._latest, self.characters)
        if new := [w for w in scene.touched if w not in self.characters and not state[w].npc]:
            self._read_progress(state, self._ended, new)
            self._read_gauges(state, self._ended, new)

    def finish(self, state: AnyState) -> None:
        """Bring the figures up to the present. With no session played, that counts as the first."""
        self._read_progress(state, self._latest or 1, self.characters)
        self._read_gauges(state, self._latest or 1, self.characters)

    def _read_progress(self, state: AnyState, session: int, characters: Iterable[str]) -> None:
        for who in characters:
            trend = self.characters[who]
            levels = system_of(state).skills(state, state[who])
            for skill in levels | trend.skills:
                if skill not in trend.skills:
                    trend.skills[skill] = dict.fromkeys(trend.earned, 0)
                trend.skills[skill][session] = levels.get(skill, 0)
            trend.earned[session], trend.spent[session] = self.earned[who], self.spent[who]

    def _read_gauges(self, state: AnyState, session: int, characters: Iterable[str]) -> None:
        for who in characters:
            traits = self._viewer.traits(state, who)
            for gauge in system_of(state).gauges:
                if isinstance(value := traits.get(gauge), int | float):
                    self.characters[who].gauges.setdefault(gauge, {}).setdefault(session, value)
