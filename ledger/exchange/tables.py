"""The IP statement and the rolls as rows, for a viewer."""

from collections.abc import Callable, Iterator
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from ledger.application.history import History
from ledger.core.common.sessions import SessionStarted
from ledger.core.dice.source import Die
from ledger.core.facts import Rolled
from projections.reports.statement import movements
from projections.viewer import Viewer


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


def statement_rows(history: History, viewer: Viewer) -> Iterator[StatementRow]:
    return (row for _, row in owned_rows(history, viewer))


def owned_rows(history: History, viewer: Viewer) -> Iterator[tuple[str, StatementRow]]:
    """Each row with its character's id. A purchase is one row, however many balances paid."""
    for (entry, who, _), group in groupby(
        movements(history, viewer), lambda each: (each.entry, each.who, each.bought or each.tag)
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


def roll_rows(history: History, viewer: Viewer) -> Iterator[RollRow]:
    session = None
    names = {"": "GM"}
    for step in history.steps():
        if not step.stands:
            continue
        for event in step.entry.events:
            if isinstance(event, SessionStarted):
                session = event.number
        for fact in viewer.facts(step) if step.entry.dice else ():
            if isinstance(fact, Rolled):
                if fact.who not in names:
                    names[fact.who] = viewer.name(fact.who)
                yield RollRow(
                    step.number,
                    date.fromisoformat(history.day_of(step)),
                    session,
                    names[fact.who],
                    fact.trait,
                    fact.total,
                    fact.target,
                    "fumble" if fact.fumble else _RESULTS[fact.success],
                    ", ".join(_die(die) for die in viewer.dice(step) if die.who == fact.who),
                    viewer.why(step),
                )


_RESULTS = {True: "success", False: "failure", None: ""}


def _die(die: Die) -> str:
    typed = " (typed)" if die.typed else ""
    return f"{die.purpose} {die.formula or f'd{die.sides}'}: {die.face}{typed}"


class Table(NamedTuple):
    headings: tuple[str, ...]
    rows: Callable[[History, Viewer], Iterator[StatementRow] | Iterator[RollRow]]


TABLES = {
    "statement": Table(StatementRow._fields, statement_rows),
    "rolls": Table(RollRow._fields, roll_rows),
}
