"""The IP statement and the rolls as rows, for a viewer."""

from collections.abc import Callable, Iterator
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from ledger.core.dice.source import Die
from ledger.core.facts import Rolled
from projections.reports.statement import movements
from projections.timeline import timeline
from projections.view import View


class StatementRow(NamedTuple):
    entry: int
    date: date
    session: int | None
    character: str
    source: str
    skill: str
    ip: int
    balance: int
    reason: str


class RollRow(NamedTuple):
    entry: int
    date: date
    session: int | None
    character: str
    trait: str
    total: int
    target: int | None
    result: str
    dice: str
    reason: str


def statement_rows(view: View) -> Iterator[StatementRow]:
    return (row for _, row in owned_rows(view))


def owned_rows(view: View) -> Iterator[tuple[str, StatementRow]]:
    """Each row with its character's id. A purchase is one row, however many balances paid."""
    standing = (step for step in timeline(view) if step.stands)
    for (entry, who, _), group in groupby(
        movements(view, standing), lambda each: (each.entry, each.who, each.bought or each.tag)
    ):
        *_, last = parts = list(group)
        row = StatementRow(
            entry,
            date.fromisoformat(last.date),
            last.session or None,
            last.character,
            last.source,
            last.bought or last.tag,
            sum(map(attrgetter("points"), parts)),
            last.balance,
            last.why,
        )
        yield who, row


def roll_rows(view: View) -> Iterator[RollRow]:
    for step in timeline(view):
        for fact in step.facts if step.stands else ():
            if isinstance(fact, Rolled):
                yield RollRow(
                    step.number,
                    date.fromisoformat(step.day),
                    step.session or None,
                    view.name(fact.who) if fact.who else "GM",
                    fact.trait,
                    fact.total,
                    fact.target,
                    "fumble" if fact.fumble else _RESULTS[fact.success],
                    ", ".join(_die(die) for die in step.dice if die.who == fact.who),
                    step.why,
                )


_RESULTS = {True: "success", False: "failure", None: ""}


def _die(die: Die) -> str:
    typed = " (typed)" if die.typed else ""
    return f"{die.purpose} {die.formula or f'd{die.sides}'}: {die.face}{typed}"


class ExportTable(NamedTuple):
    """A table's headings, and the function that gives its rows for a viewer."""

    headings: tuple[str, ...]
    rows: Callable[[View], Iterator[StatementRow] | Iterator[RollRow]]


TABLES = {
    "statement": ExportTable(StatementRow._fields, statement_rows),
    "rolls": ExportTable(RollRow._fields, roll_rows),
}
