"""The house rules in force: for the GM to read, and as commands for another campaign."""

from collections.abc import Iterator
from typing import Annotated

from ledger.core.common.settings import BACKUP_FOLDER, RULE_NAMES
from ledger.core.house_rules import HouseRule
from ledger.core.params import Param
from ledger.core.requests import Question, Report, Usage
from ledger.core.rule_tables import RETIRED_COLUMN, AnyTable, cells_in_words
from ledger.core.sheet import shown
from ledger.core.state import AnyState
from ledger.core.text import aligned, listing, quoted


class ListRules(Question, frozen=True):
    """Show the house rules and tables, and what differs from the book.

    With a table's name, show all its rows.
    """

    usage = Usage("rule list", "Campaign", "rule list")

    name: Annotated[str, Param("NAME", names=RULE_NAMES)] = ""

    def answer(self, state: AnyState) -> Report:
        rules, tables = state.system.rules, state.system.tables
        if self.name in tables:
            return _whole_table(state, tables[self.name])
        if self.name:
            return Report(
                {"rules": {self.name: state.rules[self.name]}}, _rule_lines(state, rules[self.name])
            )
        lines = [line for rule in rules.values() for line in _rule_lines(state, rule)]
        lines += ["", "Tables (`rule list TABLE` shows the rows):"] if tables else []
        for table in tables.values():
            lines += [f"{table.name}  ({listing(table.columns)})", f"    {table.help}"]
        changed = _changed_rules(state)
        differences = {name: table.differences(state) for name, table in tables.items()}
        told = [
            *(f"{r.name} = {shown(state.rules[r.name])}, not {shown(r.default)}" for r in changed),
            *(line for table in tables.values() for line in _difference_lines(state, table)),
        ]
        lines += ["", "Differs from the book:" if told else "Nothing differs from the book."]
        data = {
            "rules": dict(state.rules),
            "tables": list(tables),
            "differs": {rule.name: state.rules[rule.name] for rule in changed}
            | {name: rows for name, rows in differences.items() if rows},
        }
        return Report(data, lines + [f"  {line}" for line in told])


def _changed_rules(state: AnyState) -> list[HouseRule]:
    """Where the backups go is no rule of the game, and suits only one machine."""
    rules = (rule for rule in state.system.rules.values() if rule.name != BACKUP_FOLDER)
    return [rule for rule in rules if state.rules[rule.name] != rule.default]


def _rule_lines(state: AnyState, rule: HouseRule) -> list[str]:
    value = state.rules[rule.name]
    default = "" if value == rule.default else f"; default {shown(rule.default)}"
    return [f"{rule.name} = {shown(value)}  ({rule.allowed}{default})", f"    {rule.help}"]


def _difference_lines(state: AnyState, table: AnyTable) -> Iterator[str]:
    for name, cells in table.differences(state).items():
        row = table.original(state, name)
        if cells is None:
            yield f"{table.name}: {name} is removed"
        elif row is None:
            yield f"{table.name}: {name} is added, and {cells_in_words(cells)}"
        else:
            book = table.cells(row)
            for column, value in cells.items():
                usual = "" if column == RETIRED_COLUMN else f", not {shown(book[column])}"
                yield f"{table.name}: {name} {cells_in_words({column: value})}{usual}"


def _whole_table(state: AnyState, table: AnyTable) -> Report:
    rows = {name: table.cells(row) for name, row in table.rows(state).items()}
    differs = table.differences(state)
    cells = [
        [name, *map(shown, row.values()), "house rule" if name in differs else ""]
        for name, row in rows.items()
    ]
    lines = [table.help, *(aligned([["", *table.columns, ""], *cells]) if rows else ["No rows."])]
    if removed := [name for name in differs if name not in rows]:
        lines.append(f"Removed: {listing(removed)}.")
    return Report({"table": table.name, "rows": rows, "differs": differs}, lines)


def house_rule_commands(state: AnyState) -> list[str]:
    """All that differs from the book, as command lines for another campaign to record in order."""
    rules = [
        f"rule set {rule.name} {quoted(str(state.rules[rule.name]))}"
        for rule in _changed_rules(state)
    ]
    tables = [
        " ".join(["rule set", name, *(quoted(f"{cell}={value}") for cell, value in typed.items())])
        for name, table in state.system.tables.items()
        if (typed := table.as_typed(table.differences(state)))
    ]
    return [*rules, *state.system.definitions(state), *tables]
