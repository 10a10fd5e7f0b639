"""The dice of a command that a player sends from a seat."""

from collections.abc import Callable, Container
from random import Random

from ledger.core.dice.formula import Formula
from ledger.core.dice.source import Die
from ledger.core.dice.table import AUTO, TableDice
from ledger.core.errors import Refusal
from ledger.core.state import Character


class SeatDice(TableDice):
    """Typed faces go to the seat's own characters, and the ledger rolls every other die.

    Once a die has fallen, nothing is refused. A refusal records nothing, so "the next die is the
    damage" would tell a player for free that a face hits, and let her try another.
    """

    def __init__(self, typed: str | None, plays: Container[str], random: Random | None) -> None:
        super().__init__(f"{typed},{AUTO}" if typed else AUTO, None, random)
        self._plays = plays
        self.unused: list[str] = []
        """The typed faces that no die of the seat's took."""

    def begin(self, setting: str, story: Callable[[], list[str]] = list) -> None:
        super().begin(setting, story)
        self._own, self.unused = [word for word in self._left if word != AUTO], []

    def roll(
        self, sides: int, purpose: str, who: Character | None = None, *, unasked: bool = True
    ) -> int:
        if self._own and who and who.id in self._plays:
            word = self._own.pop(0)
            self._left = [word]
            try:
                return super().roll(sides, purpose, who)
            except Refusal:
                if not self.fallen:
                    raise
                self.unused.append(word)
        self._left = [AUTO]
        return super().roll(sides, purpose, who)

    def typed_total(self, formula: Formula, purpose: str, who: Character | None) -> int | None:
        return None

    def finish(self) -> tuple[Die, ...]:
        self.unused += self._own
        return tuple(self.fallen)
