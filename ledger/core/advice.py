"""What a game suggests at the end of an evening. `wrap-up` asks it, and the GM decides."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from ledger.core.facts import Rolled
from ledger.core.state import AnyState


class Suggestion(NamedTuple):
    """A suggested award, with the reason for its size."""

    points: int
    basis: str


class Evening(NamedTuple):
    """What a session was like, as far as it bears on the award."""

    hours: float
    """The real time from the session's first entry to its last."""
    dangerous: bool
    """Whether there was a fight, a wound or a loss of sanity."""


class Purchase(Struct):
    """Something that a character can afford, and the command that buys it."""

    text: str
    words: tuple[str, ...]


class Advice:
    """A game's suggestions. This base class makes none, for a game whose text gives no guidance."""

    def __init__(self, chart: Sequence[str] = (), advance: str = "") -> None:
        self.chart = chart
        """The game's guidance, in lines for the GM to read."""
        self.advance = advance
        """An example of the command with which the GM advances {who}, where nothing is bought."""

    def experience(self, rolls: Sequence[Rolled]) -> Suggestion | None:
        """The award for one character's rolls of one skill, to record as `award WHO SKILL=N`."""
        return None

    def award(self, evening: Evening) -> Suggestion | None:
        """The award for each member of the party, to record as `award WHO POINTS`."""
        return None

    def purchases(self, state: AnyState, character: Any) -> list[Purchase]:
        """What a character can afford, the likeliest first."""
        return []
