"""Each player character's figures from session to session."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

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


class Figures(Struct):
    """One character's, at one moment."""

    earned: int
    spent: int
    skills: Mapping[str, int]
    gauges: dict[str, float]


class Sample(Struct):
    """The party's figures after a step that starts or ends a session, or may bring a newcomer."""

    session: int
    ends_session: bool
    touched: list[str]
    figures: dict[str, Figures]


class Trend(Struct):
    earned: Series = {}
    spent: Series = {}
    skills: dict[str, Series] = {}
    gauges: dict[str, Series] = {}

    def note_progress(self, session: int, figures: Figures) -> None:
        for skill in {**figures.skills, **self.skills}:
            if skill not in self.skills:
                self.skills[skill] = dict.fromkeys(self.earned, 0)
            self.skills[skill][session] = figures.skills.get(skill, 0)
        self.earned[session], self.spent[session] = figures.earned, figures.spent

    def note_gauges(self, session: int, figures: Figures) -> None:
        for gauge, value in figures.gauges.items():
            self.gauges.setdefault(gauge, {}).setdefault(session, value)


class Sampler:
    def __init__(self, view: View, accounts: Mapping[str, Account]) -> None:
        self.samples: list[Sample] = []
        self._view, self._accounts = view, accounts
        self._players = view.state.header.players
        self._untouched = set(self._players)

    def add(self, step: TimelineStep) -> None:
        if not step.stands:
            return
        starts = not self.samples or step.session != self.samples[-1].session
        ends = bool(of_type(SessionEnded, step.events))
        touched = [who for who in step.touched if who in self._untouched] if self._untouched else []
        if starts or ends or touched:
            self._untouched.difference_update(touched)
            figures = {
                who: _figures(self._view, state, who, self._accounts)
                for who in self._players
                if (state := step.state_for(who)).characters.get(who)
            }
            self.samples.append(Sample(step.session, ends, touched, figures))


def trends(
    view: View, samples: Iterable[Sample], accounts: Mapping[str, Account]
) -> dict[str, Trend]:
    """IP and skills count what follows a session with it, as awards and spends do.

    Gauges are read as the session ends, before the party has rested.
    """
    found: dict[str, Trend] = defaultdict(Trend)
    latest = ended = 0
    for sample in samples:
        if sample.session != latest:
            for who, trend in found.items():
                # Whoever has just been made keeps that first reading, for its growth to start from.
                if latest not in trend.earned:
                    trend.note_progress(latest, sample.figures[who])
            latest = sample.session
        elif sample.ends_session:
            ended = latest
            for who, trend in found.items():
                trend.note_gauges(ended, sample.figures[who])
        for who in sample.touched:
            if who not in found:
                found[who].note_progress(ended, sample.figures[who])
                found[who].note_gauges(ended, sample.figures[who])
    # With no session played, the present counts as the first.
    for who, trend in found.items():
        present = _figures(view, view.state, who, accounts)
        trend.note_progress(latest or 1, present)
        trend.note_gauges(latest or 1, present)
    return found


def _figures(view: View, state: AnyState, who: str, accounts: Mapping[str, Account]) -> Figures:
    system, traits = system_of(state), view.traits(state, who)
    gauges: dict[str, float] = {
        gauge: value
        for gauge in system.gauges
        if isinstance(value := traits.get(gauge), int | float)
    }
    account = accounts.get(who) or Account()
    return Figures(account.earned, account.spent, system.skills(state, state[who]), gauges)
