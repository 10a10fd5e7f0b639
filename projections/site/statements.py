"""Statements as a player reads them: a raise is one line, whichever balances paid for it."""

from collections import defaultdict
from itertools import groupby

from msgspec import Struct

from ledger.core.system import system_of
from projections.reports.statement import Balances, Movement
from projections.site.templating import arrow
from projections.timeline import TimelineStep
from projections.view import View
from projections.viewer import GM_ENTRY


class StatementLine(Struct, gc=False):
    entry: int
    session: int
    date: str
    text: str
    why: str
    points: int
    balance: int
    voided: bool


class Account(Struct):
    earned: int = 0
    spent: int = 0
    lines: list[StatementLine] = []

    def extend(self, later: "Account") -> None:
        """Take over the lines that follow, whose balances were counted from 0."""
        for line in later.lines:
            line.balance += self.earned - self.spent
        self.lines += later.lines
        self.earned += later.earned
        self.spent += later.spent


class Statements:
    """Every character's account, as of the latest step that was added."""

    def __init__(self, view: View) -> None:
        self.accounts: dict[str, Account] = defaultdict(Account)
        self._balances = Balances(view)
        self._points = system_of(view.state).points

    def add(self, step: TimelineStep) -> None:
        movements = self._balances.movements(step)
        for (who, bought), group in groupby(movements, lambda each: (each.who, each.bought)):
            account, moved = self.accounts[who], list(group)
            if bought:
                account.lines.append(_line(self._raised(step, moved), moved))
            else:
                account.lines += (_line(_source(each), [each]) for each in moved)
            for each in moved if step.stands else ():
                if each.bought or (each.source == GM_ENTRY and each.points < 0):
                    account.spent -= each.points
                else:
                    account.earned += each.points

    def _raised(self, step: TimelineStep, moved: list[Movement]) -> str:
        """Such as 'Raised Melee 5 → 6, with 22 of its own IP'."""
        who, trait = moved[0].who, moved[0].bought
        change = next((each for each in step.changes.get(who, ()) if each.trait == trait), None)
        levels = f" {arrow(change)}" if change else ""
        tagged = -sum(each.points for each in moved if each.tag)
        paid = f", with {tagged} of its own {self._points}" if tagged else ""
        return f"Raised {trait}{levels}{paid}"


def _source(movement: Movement) -> str:
    source = movement.source[:1].upper() + movement.source[1:]
    return f"{source} in {movement.tag}" if movement.tag else source


def _line(text: str, moved: list[Movement]) -> StatementLine:
    last, points = moved[-1], sum(each.points for each in moved)
    return StatementLine(
        last.entry, last.session, last.date, text, last.why, points, last.balance, last.voided
    )
