"""Tables of the rules whose rows a GM can change, add or remove.

A game declares a `RuleTable`, lists it in `System.own_tables`, and reads it with `rows` or `row`.
The state holds only the cells that were changed, so an untouched table is the book's own dict.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from ledger.core.errors import Refusal
from ledger.core.house_rules import Cells, RowChanges, Setting
from ledger.core.names import Index, new_name
from ledger.core.sheet import shown
from ledger.core.state import AnyState
from ledger.core.text import listing
from ledger.core.values import pair, whole, within

BOOK, NONE = "book", "none"
"""Typed as a row's value, these put it back as the book has it, and remove it."""
RETIRED_COLUMN = "retired"
MOST_ROWS = 200
"""The limit on changed or added rows in one table, since every command loads them."""

Row = TypeVar("Row")


class Column(NamedTuple):
    """One figure of a row. A new row must give it, unless it has a `default`."""

    name: str
    read: Callable[[Any, str, str], Setting]
    """The value, from the state, the cell's name for a refusal, and what was typed."""
    default: Setting | None = None


def number(name: str, low: int, high: int, default: int | None = None) -> Column:
    """A column of whole numbers."""
    return Column(name, lambda _, what, text: whole(text, what, low, high), default)


def cells_in_words(cells: Cells) -> str:
    """What a sentence says of a row: 'has low 3 and high 6', or 'is retired'."""
    figures = listing(
        f"{column.replace('_', ' ')} {shown(value)}"
        for column, value in cells.items()
        if column != RETIRED_COLUMN
    )
    told = [f"has {figures}"] if figures else []
    if RETIRED_COLUMN in cells:
        told.append("is retired" if cells[RETIRED_COLUMN] == shown(True) else "is in play")
    return ", and ".join(told)


class RuleTable(Generic[Row]):
    """A table as the book has it, and what a campaign may do to it.

    With one column, a row is that value. With several, `make` builds a tuple from them.
    `open` lets the GM add and remove rows. `check` refuses rows that do not fit together.
    """

    def __init__(
        self,
        name: str,
        help: str,
        book: Mapping[str, Row],
        *columns: Column,
        make: Callable[[Iterable[Any]], Row] | None = None,
        open: bool = False,
        check: Callable[[Mapping[str, Row]], None] | None = None,
        aliases: Mapping[str, str] | None = None,
    ) -> None:
        self.name = name
        self.help = help
        self.book = book
        self.columns = {column.name: column for column in columns}
        self.open = open
        self.check = check
        self._make = make
        self.aliases = aliases or {}

    def rows(self, state: AnyState) -> Mapping[str, Row]:
        """The table as it stands in this campaign."""
        changes = state.tables.get(self.name)
        if changes is None:
            return self.book
        rows = dict(self.book)
        for name, cells in changes.items():
            if cells is None:
                rows.pop(name, None)
            else:
                rows[name] = self.changed(self.original(state, name), cells)
        return rows

    def row(self, state: AnyState, name: str) -> Row:
        """The row with this full name."""
        changes = state.tables.get(self.name)
        cells = changes.get(name, {}) if changes else {}
        row = self.original(state, name)
        if cells:
            return self.changed(row, cells)
        if row is None or cells is None:
            raise Refusal(f"The table {self.name} has no {name} at this point.")
        return row

    def index(self, state: AnyState, kind: str) -> Index:
        """For finding a row by what was typed. `kind` is what a refusal calls a row."""
        return _index(self, kind, tuple(self.rows(state)))

    def original(self, state: AnyState, name: str) -> Row | None:
        """A row without its changes, or None if it is the campaign's own."""
        return self.book.get(name)

    def cells(self, row: Any) -> Cells:
        """A row's values by column."""
        return dict(zip(self.columns, row if self._make else (row,), strict=True))

    def changed(self, row: Row | None, cells: Cells) -> Row:
        """A row with some of its cells replaced."""
        cells = cells if row is None else self.cells(row) | cells
        values: list[Any] = [cells.get(name, each.default) for name, each in self.columns.items()]
        return self._make(values) if self._make else values[0]

    def find_row(self, state: AnyState, typed: str) -> str:
        """The row that a change is meant for. In an open table, an unknown name is a new row."""
        known = _index(self, f"{self.name} row", (*self.book, *state.tables.get(self.name, ())))
        if not self.open:
            return known.find(typed)
        name = known.exact(typed) or new_name(typed, "row")
        if not name[0].isalpha():
            raise Refusal(f"A row's name starts with a letter, and '{name}' does not.")
        return name

    def read(self, state: AnyState, texts: Sequence[str]) -> RowChanges:
        """Changes typed as ROW=VALUE, ROW=VALUE/VALUE…, ROW.COLUMN=VALUE, ROW=none or ROW=book."""
        changes: RowChanges = {}
        for typed, text in map(pair, texts):
            name, column = self._cell_named(state, typed)
            name = Index("row", changes).exact(name) or name
            cells = self._read_cells(state, name, column, text)
            earlier = changes.get(name)
            if name in changes and not (earlier and cells and earlier.keys().isdisjoint(cells)):
                raise Refusal(f"{typed} is given twice.")
            changes[name] = earlier | cells if earlier and cells else cells
        return {name: cells and self._filled(state, name, cells) for name, cells in changes.items()}

    def _cell_named(self, state: AnyState, typed: str) -> tuple[str, str]:
        row, _, column = typed.rpartition(".")
        if not row or len(self.columns) == 1 or Index("row", self.rows(state)).exact(typed):
            return self.find_row(state, typed), ""
        return self.find_row(state, row), Index(f"{self.name} column", self.columns).find(column)

    def _read_cells(self, state: AnyState, name: str, column: str, text: str) -> Cells | None:
        if not column and text.lower() == BOOK:
            self._check_known(state, name)
            return {}
        if not column and text.lower() == NONE and self.open:
            self._check_known(state, name)
            return None
        values = [text] if column or len(self.columns) == 1 else text.split("/")
        if len(values) > len(self.columns):
            raise Refusal(f"A row of {self.name} is {'/'.join(self.columns)}, not '{text}'.")
        return {
            each: self.columns[each].read(state, f"The {each} of {name}", value.strip())
            for each, value in zip([column] if column else self.columns, values, strict=False)
        }

    def _check_known(self, state: AnyState, name: str) -> None:
        if self.original(state, name) is None and name not in state.tables.get(self.name, ()):
            raise Refusal(f"{self.name} has no row {name}. `rule list {self.name}` shows its rows.")

    def _filled(self, state: AnyState, name: str, cells: Cells) -> Cells:
        """A row of the campaign's own is recorded whole, so that it needs no earlier entry."""
        if self.original(state, name) is not None:
            return cells
        known = (state.tables.get(self.name, {}).get(name) or {}) | cells
        needed = (each for each, column in self.columns.items() if column.default is None)
        if missing := [each for each in needed if each not in known]:
            raise Refusal(
                f"{name} is a new row of {self.name}, and needs its {listing(missing)}. Write it "
                f"as {name}={'/'.join(self.columns).upper()}."
            )
        return known

    def change(self, state: AnyState, rows: RowChanges) -> None:
        """Add to the campaign's changes. No cells at all puts a row back as the book has it."""
        changes = state.tables.setdefault(self.name, {})
        for name, cells in rows.items():
            if cells:
                changes[name] = (changes.get(name) or {}) | cells
            elif cells is None and name in self.book:
                changes[name] = None
            else:
                changes.pop(name, None)
        if not changes:
            del state.tables[self.name]

    def check_rows(self, state: AnyState, names: Iterable[str]) -> None:
        """Refuse the table as it stands, after a change to these rows."""
        self.check_room(state)
        for name in names:
            self.check_row(state, name)
        if self.check:
            self.check(self.rows(state))

    def check_room(self, state: AnyState, *more: str) -> None:
        """Refuse too many changed rows, counting any `more` that are about to be."""
        rows = {*state.tables.get(self.name, ()), *more}
        within(len(rows), f"The number of changed rows in {self.name}", 0, MOST_ROWS)

    def check_row(self, state: AnyState, name: str) -> None:
        """Refuse a changed row that does not fit the rest of the campaign."""

    def differences(self, state: AnyState) -> RowChanges:
        """The cells that are not as the book has them, and None for each row that was removed."""
        found: RowChanges = {}
        for name, cells in state.tables.get(self.name, {}).items():
            row = self.original(state, name)
            usual = {each: column.default for each, column in self.columns.items()}
            book = usual if row is None else self.cells(row)
            if cells is None:
                found[name] = None
            elif other := {each: value for each, value in cells.items() if value != book[each]}:
                found[name] = other
        return found

    def as_typed(self, changes: RowChanges) -> dict[str, Setting]:
        """Each changed cell with its value, under the name that `read` takes."""
        typed: dict[str, Setting] = {}
        for name, cells in changes.items():
            if not cells:
                typed[name] = NONE if cells is None else BOOK
            for column, value in (cells or {}).items():
                typed[f"{name}.{column}" if len(self.columns) > 1 else name] = value
        return typed


@lru_cache(maxsize=32)
def _index(table: RuleTable[Any], kind: str, names: tuple[str, ...]) -> Index:
    aliases = {alias: name for alias, name in table.aliases.items() if name in names}
    return Index(kind, dict.fromkeys(names), aliases)


AnyTable = RuleTable[Any]
