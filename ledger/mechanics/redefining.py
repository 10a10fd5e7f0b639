"""`redefine`, which changes one row of a game's table of traits."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from ledger.core.common.settings import TableChanged
from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.params import Param, Vocabulary
from ledger.core.requests import Command, Events, Report, fields, of_type
from ledger.core.rule_tables import BOOK, NONE, RETIRED_COLUMN, AnyTable, Column
from ledger.core.sheet import shown
from ledger.core.state import AnyState
from ledger.core.text import listing, quoted
from ledger.core.values import switch

YES = shown(True)


def yes_or_no(name: str) -> Column:
    """A column that holds 'yes' or 'no'."""
    return Column(name, lambda _, what, text: shown(switch(text, what)), shown(False))


def stat_column(stats: Vocabulary) -> Column:
    """A column that holds one of a game's stats, or 'none'."""
    return Column(
        "stat", lambda state, _, text: NONE if text.lower() == NONE else stats.resolve(state, text)
    )


RETIRED = yes_or_no(RETIRED_COLUMN)


def retired(name: str) -> Refusal:
    """The refusal for using a trait that the GM has retired."""
    return Refusal(f"{name} is retired. `redefine {quoted(name)} --unretire` brings it back.")


class Redefine(Command, frozen=True, kw_only=True):
    """The base of a game's `redefine`, which adds an option named after each column of `table`."""

    table: ClassVar[AnyTable]

    trait: Annotated[str, Param("TRAIT")]
    retire: Annotated[
        bool, Param("--retire", "Take it out of play. Sheets keep the levels that they have.")
    ] = False
    unretire: Annotated[bool, Param("--unretire", "Bring it back into play.")] = False
    book: Annotated[bool, Param("--book", "Drop every change that was made to it.")] = False

    def decide(self, state: AnyState, dice: Dice) -> Events:
        options = [each for each in fields(type(self)) if each.name in self.table.columns]
        cells = {each.name: getattr(self, each.name) for each in options}
        if self.retire or self.unretire:
            cells[RETIRED.name] = shown(self.retire)
        texts = [f"{self.trait}.{each}={text}" for each, text in cells.items() if text is not None]
        if (self.retire and self.unretire) or (self.book and texts):
            raise Refusal("Those options contradict each other. Give one of them.")
        if not (texts or self.book):
            names = [*(each.param.name for each in options), "--retire", "--book"]
            raise Refusal(f"Say what changes, with {listing(names, 'or')}.")
        rows = self.table.read(state, texts or [f"{self.trait}={BOOK}"])
        yield TableChanged(self.table.name, rows)

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        (name,) = of_type(TableChanged, events)[0].rows
        row = self.table.rows(state).get(name) or self.table.original(state, name)
        return Report({"trait": name, **(self.table.cells(row) if row else {})})
