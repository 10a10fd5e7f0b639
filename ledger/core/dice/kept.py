"""The dice for an entry that is decided again."""

from collections.abc import Callable, Iterable

from ledger.core.dice.formula import Formula
from ledger.core.dice.source import Dice, Die, RecordedDice
from ledger.core.dice.table import TableDice
from ledger.core.state import Character


class KeptDice(Dice):
    """Gives an entry its recorded dice again, and asks the table for any that it never rolled.

    Several entries can share one `TableDice` in turn, so the caller begins and finishes that.
    """

    def __init__(self, own: Iterable[Die], table: TableDice) -> None:
        self._own = RecordedDice(own)
        self._table = table
        self._fallen: list[Die] = []
        self.asked = False
        """Whether the table has been asked for a die."""

    def begin(self, setting: str, story: Callable[[], list[str]] = list) -> None:
        self._table.story = story

    def finish(self) -> tuple[Die, ...]:
        return tuple(self._fallen)

    def roll(
        self, sides: int, purpose: str, who: Character | None = None, *, unasked: bool = True
    ) -> int:
        if (die := self._own.take(purpose, who, sides)) is None:
            self.asked = True
            self._table.roll(sides, purpose, who, unasked=unasked)
            die = self._table.fallen[-1]
        self._fallen.append(die)
        return die.face

    def typed_total(self, formula: Formula, purpose: str, who: Character | None) -> int | None:
        if (die := self._own.take(purpose, who, formula=str(formula))) is None:
            if any(each.purpose == purpose for each in self._own.unused):
                return None
            self.asked = True
            if self._table.typed_total(formula, purpose, who) is None:
                return None
            die = self._table.fallen[-1]
        self._fallen.append(die)
        return die.face
