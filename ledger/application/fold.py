"""A state that is moved through history only as far as it is needed."""

from collections.abc import Iterator

from ledger.application.history import History, apply_effects
from ledger.application.index import Effect
from ledger.core.entries.decider import move_to
from ledger.core.entries.entry import Entry, Place
from ledger.core.state import AnyState


class Fold:
    """History from a place on, as it is or with a proposed correction. It only moves forward."""

    def __init__(self, history: History, first: Place, proposed: Entry | None = None) -> None:
        self.state, base = history.base(first[0] - 1)
        self._effects = history.effects(base, proposed=proposed)
        self._next = next(self._effects, None)

    def before(self, place: Place) -> AnyState:
        """The state that the entry at a place meets."""
        if self._next and self._next[0] < place:
            apply_effects(self.state, self._until(place))
        move_to(self.state, place)
        return self.state

    def take_over(self, place: Place) -> AnyState:
        """As `before`, but the caller applies the entry at that place, or leaves it out."""
        self.before(place)
        if self._next and self._next[0] == place:
            self._next = next(self._effects, None)
        return self.state

    def _until(self, place: Place) -> Iterator[Effect]:
        while self._next and self._next[0] < place:
            yield self._next
            self._next = next(self._effects, None)
