"""What each step of a timeline did to the sheets.

The state is set up only once a step is asked that, since the words of a step do not need it.
"""

import sys
from functools import cached_property

from msgspec import json

from ledger.application.fold import StateCursor
from ledger.application.history import apply_step
from ledger.core.entries.changes import Change, Traits, changes
from ledger.core.entries.entry import Place, Step
from ledger.core.state import AnyState
from projections.view import View

MOST_REMEMBERED = 500
"""Characters whose traits are kept from one step to the next."""


class SheetTracker:
    """Follows the steps of a timeline in order, and answers for the current one."""

    def __init__(self, view: View, about: str | None, known: int | None, *, gaps: bool) -> None:
        """With `gaps`, steps that change a followed character may be passed over."""
        self._view, self._about, self._known, self._gaps = view, about, known, gaps
        party = [about] if about else view.history.state.header.players
        self._party = list(filter(view.sees_character, party))
        self._everyone = view.gm and not about
        self._step: Step
        self._may_change = False
        self._changes: dict[str, list[Change]] | None = {}
        self._subjects: list[str] = []
        """The followed characters that the current step may change."""
        self._drawn: dict[str, AnyState] = {}
        """The viewer's state for each of them after it, once that has been compared."""
        self._touched: dict[str, None] = {}
        self._current: set[str] = set()
        """Those whose latest traits are known to be the ones before the current step."""
        self._latest: dict[str, tuple[bytes, Traits]] = {}
        """The traits last read of each character, with what they were read from."""
        self._rules = b""

    def move_to(self, step: Step) -> None:
        if self._gaps or (self._changes is None and self._may_change):
            self._current.clear()
        self._step, self._changes, self._subjects, self._may_change = step, None, [], False
        self._drawn.clear()
        for event in step.entry.events if step.stands else ():
            if event.changes_state:
                involved = event.involves()
                self._add_subjects(
                    list(filter(self._follows, involved)) if involved else self._party
                )
                self._may_change = bool(self._subjects) or self._everyone

    def touched(self) -> list[str]:
        self.changes()
        if not self._touched:
            return []
        characters = self._after().characters
        return [who for who in self._touched if characters.get(who)]

    def forget_touched(self) -> None:
        self._touched.clear()

    def changes(self) -> dict[str, list[Change]]:
        if self._changes is None:
            self._changes = self._compare() if self._may_change else {}
        return self._changes

    def state_for(self, who: str) -> AnyState:
        true = self._after()
        return self._drawn.get(who) or self._for_viewer(true, who, self._step.place)

    @cached_property
    def _cursor(self) -> StateCursor:
        return StateCursor(self._view.history, self._step.place, known=self._known)

    def _after(self) -> AnyState:
        # The cursor only moves forward, so the state before the step has to be read first.
        self.changes()
        return self._cursor.skip_to((*self._step.place, 0))

    def _compare(self) -> dict[str, list[Change]]:
        place = self._step.place
        state = self._cursor.skip_to(place)
        if self._everyone:
            self._add_subjects(self._reached_unnamed(state))
        if len(self._latest) > MOST_REMEMBERED:
            self._latest, self._current = {}, set()
        if (rules := _rules_of(state)) != self._rules:
            # A new rule or skill can change the traits of an NPC whom no step has touched.
            self._rules, self._current = rules, set()
        just_before = (*place[:-1], place[-1] - 1, sys.maxsize)
        before = [
            self._latest[who][1] if who in self._current else self._traits(state, who, just_before)
            for who in self._subjects
        ]
        state, found = self._cursor.before((*place, 0)), {}
        for who, old in zip(self._subjects, before, strict=True):
            new = self._traits(state, who, place)
            if new is not old and (changed := changes(old, new)):
                found[who] = changed
        self._current.update(self._subjects)
        return found

    def _traits(self, true: AnyState, who: str, place: Place) -> Traits:
        """A character's traits, worked out again only if it or the house rules changed."""
        state = self._drawn[who] = self._for_viewer(true, who, place)
        source = state.characters.encoded(who) + _rules_of(state)
        if who not in self._latest or self._latest[who][0] != source:
            self._latest[who] = source, self._view.traits(state, who)
        return self._latest[who][1]

    def _reached_unnamed(self, before: AnyState) -> list[str]:
        """The NPCs touched by an event that names nobody, such as the passing of time."""
        if all(event.involves() for event in self._step.entry.events if event.changes_state):
            return []
        trial = before.fork()
        apply_step(trial, self._step)
        return list(trial.characters.loaded)

    def _add_subjects(self, subjects: list[str]) -> None:
        for who in subjects:
            self._touched[who] = None
            if who not in self._subjects:
                self._subjects.append(who)

    def _follows(self, who: str) -> bool:
        return who in self._party if self._about else self._view.sees_character(who)

    def _for_viewer(self, state: AnyState, who: str, place: Place) -> AnyState:
        players = self._view.filter
        return players.for_sheet(state, who, place) if players else state


def _rules_of(state: AnyState) -> bytes:
    """All that traits follow from, beside the character."""
    return json.encode((state.rules, state.tables))
