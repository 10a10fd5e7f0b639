"""A state that is moved through history only as far as it is needed."""

from collections.abc import Iterator

from ledger.application import history as history_module
from ledger.application.history import ReadOnlyHistory, apply_effects
from ledger.application.index import Effect
from ledger.application.saved_states import FoldedState
from ledger.core.entries.decider import move_to
from ledger.core.entries.entry import Entry, Place
from ledger.core.state import AnyState

WINDOW = 1000
"""How many positions' effects are looked up at a time."""


class StateCursor:
    """A state that moves forward through history, with or without a proposed correction.

    `known` is the last entry whose corrections count.
    """

    def __init__(
        self,
        history: ReadOnlyHistory,
        first: Place,
        proposed: Entry | None = None,
        known: int | None = None,
    ) -> None:
        self._history, self._proposed = history, proposed
        self._known = history.position if known is None else known
        self._next: Effect | None
        self._start_from(*history.base(first[0] - 1, known))

    def before(self, place: Place) -> AnyState:
        """The state just before a place."""
        if self._next and self._next[0] < place:
            apply_effects(self.state, self._until(place))
        move_to(self.state, place)
        return self.state

    def skip_to(self, place: Place) -> AnyState:
        """As `before`, but quicker over a long gap, since it may jump to a checkpoint.

        Checkpoints know nothing of a proposed correction, so there must be none.
        """
        assert self._proposed is None
        if self._next and place[0] - self._next[0][0] > history_module.CHECKPOINT_EVERY:
            state, base = self._history.base(place[0] - 1, self._known)
            if base >= self._next[0][0]:
                self._start_from(state, base)
        return self.before(place)

    def take_over(self, place: Place) -> AnyState:
        """As `before`, but the caller applies the entry at that place, or leaves it out."""
        self.before(place)
        if self._next and self._next[0] == place:
            self._next = next(self._effects, None)
        return self.state

    def finish(self) -> FoldedState:
        """The state at the end of history."""
        return FoldedState(self.before((self._known + 1,)), self._base)

    def _start_from(self, state: AnyState, base: int) -> None:
        self.state, self._base = state, base
        self._effects = self._effects_after(base)
        self._next = next(self._effects, None)

    def _effects_after(self, position: int) -> Iterator[Effect]:
        for after in range(position, self._known, WINDOW):
            upto = min(after + WINDOW, self._known)
            yield from self._history.effects(after, upto, self._known, self._proposed)

    def _until(self, place: Place) -> Iterator[Effect]:
        while self._next and self._next[0] < place:
            yield self._next
            self._next = next(self._effects, None)
