"""What a game suggests at the end of an evening. `wrap-up` asks it, and the GM decides."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from ledger.core.facts import Rolled
from ledger.core.state import AnyState


class Suggestion(NamedTuple):
    points: int
    basis: str


class Evening(NamedTuple):
    hours: float
    """Of real time, from the session's first entry to its last."""
    dangerous: bool
    """Whether there was a fight, a wound or a loss of sanity."""


class Purchase(Struct):
    """Something that a character can afford, and the command that buys it."""

    text: str
    words: tuple[str, ...]


class Advice:
    """As it stands, it is for a game whose text gives no guidance."""

    def __init__(self, chart: Sequence[str] = (), advance: str = "") -> None:
        self.chart = chart
        """The game's guidance, in lines for the GM to read."""
        self.advance = advance
        """An example of the command with which the GM advances {who}, where nothing is bought."""

    def experience(self, rolls: Sequence[Rolled]) -> Suggestion | None:
        """For one character's rolls of one skill. It is recorded as `award WHO SKILL=N`."""
        return None

    def award(self, evening: Evening) -> Suggestion | None:
        """For each of the party. It is recorded as `award WHO POINTS`."""
        return None

    def purchases(self, state: AnyState, character: Any) -> list[Purchase]:
        return []
