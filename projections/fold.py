"""The state that goes with a timeline. It is set up only once a step is asked what it changed.

After a correction deep in the past that takes a long read, which words alone do not need.
"""

from ledger.application.history import apply_step
from ledger.core.entries.changes import Change, Traits, changes
from ledger.core.entries.entry import Place, Step
from ledger.core.state import AnyState
from projections.view import View

RECENT = 200
"""An event that names nobody is checked against the party and this many of the latest NPCs."""


class Fold:
    """Follows every step, and answers for the current one."""

    def __init__(self, view: View, about: str | None, known: int | None) -> None:
        self._view, self._about, self._known = view, about, known
        self._party = [who for who in view.history.state.header.players if self._follows(who)]
        self._state: AnyState | None = None
        self._step: Step
        self._applied = True
        self._changes: dict[str, list[Change]] | None = None
        self._subjects: list[str] = []
        """The followed characters that the current step may change."""
        self._touched: dict[str, None] = {}
        self._recent: dict[str, None] = dict.fromkeys([about] if about else [])
        self._traits: dict[str, Traits] = {}
        """As they were before the current step, where that is known."""

    def move_to(self, step: Step) -> None:
        if self._state and not self._applied:
            self._apply()
        if self._changes is None:
            for who in self._subjects:
                self._traits.pop(who, None)
        self._step, self._applied, self._changes = step, False, None
        self._subjects = self._subjects_of(step) if step.stands else []
        self._touched.update(dict.fromkeys(self._subjects))

    def touched(self) -> list[str]:
        state = self._after() if self._touched else None
        return [who for who in self._touched if state and state.characters.get(who)]

    def forget_touched(self) -> None:
        self._touched.clear()

    def changes(self) -> dict[str, list[Change]]:
        if self._changes is None:
            self._changes = self._compare() if self._subjects else {}
        return self._changes

    def state_for(self, who: str) -> AnyState:
        return self._for_viewer(self._after(), who, self._step.place)

    def _compare(self) -> dict[str, list[Change]]:
        view, place = self._view, self._step.place
        if unread := [who for who in self._subjects if who not in self._traits]:
            state = (
                view.history.state_before(place, self._known) if self._applied else self._before()
            )
            # No step lies between this place and the current one.
            earlier = (*place[:-1], place[-1] - 1, view.history.position + 1)
            for who in unread:
                self._traits[who] = view.traits(self._for_viewer(state, who, earlier), who)
        found = {}
        for who in self._subjects:
            before, after = self._traits[who], view.traits(self.state_for(who), who)
            self._traits[who] = after
            if before != after and (changed := changes(before, after)):
                found[who] = changed
        return found

    def _subjects_of(self, step: Step) -> list[str]:
        subjects: dict[str, None] = {}
        for event in step.entry.events:
            if event.changes_state:
                involved = event.involves() or (*self._party, *self._recent)
                subjects.update(dict.fromkeys(filter(self._follows, involved)))
        self._recent.update(subjects)
        while len(self._recent) > len(self._party) + RECENT:
            del self._recent[oldest := next(iter(self._recent))]
            self._traits.pop(oldest, None)
        return list(subjects)

    def _follows(self, who: str) -> bool:
        return self._about in (None, who) and self._view.sees_character(who)

    def _for_viewer(self, state: AnyState, who: str, place: Place) -> AnyState:
        players = self._view.filter
        return players.for_sheet(state, who, place) if players else state

    def _before(self) -> AnyState:
        self._state = self._state or self._view.history.state_before(self._step.place, self._known)
        return self._state

    def _after(self) -> AnyState:
        if not self._applied:
            self._apply()
        return self._before()

    def _apply(self) -> None:
        apply_step(self._before(), self._step)
        self._applied = True
