"""Checking a log's running balance against its amounts."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from ledger.core.names import name_key
from ledger.exchange.ip_log.lines import Problem


class Figures(NamedTuple):
    """The numbers in one row of a log, before any rounding."""

    number: int
    character: str
    earned: Decimal
    spent: Decimal
    balance: Decimal | None


class OpeningBalance(NamedTuple):
    """What a character must have had before the log began, going by the balance in a row."""

    number: int
    character: str
    points: Decimal


class BalanceCheck(NamedTuple):
    """How far a column of balances agrees with the amounts."""

    agreeing: int
    openings: list[OpeningBalance]
    """Those that are not 0."""
    newest_first: bool
    problem: Problem | None


def check_balances(figures: Sequence[Figures]) -> BalanceCheck:
    """The column may run down or up, leave out spends as a career total does, or be the party's.

    Of those readings, the one that explains most rows is taken.
    """
    checks = (
        _check(figures, newest_first=newest_first, spends=spends, pooled=pooled)
        for pooled in (False, True)
        for spends in (True, False)
        for newest_first in (False, True)
    )
    return max(checks, key=lambda check: (check.agreeing, not check.openings))


def _check(
    figures: Sequence[Figures], *, newest_first: bool, spends: bool, pooled: bool
) -> BalanceCheck:
    running: dict[str, Decimal] = {}
    openings: dict[str, OpeningBalance] = {}
    agreeing, problem = 0, None
    for row in reversed(figures) if newest_first else figures:
        who = "" if pooled else name_key(row.character)
        running[who] = running.get(who, Decimal(0)) + row.earned - (row.spent if spends else 0)
        if row.balance is None:
            continue
        if who not in openings:
            openings[who] = OpeningBalance(row.number, row.character, row.balance - running[who])
            agreeing += not openings[who].points
        elif row.balance == running[who]:
            agreeing += 1
        elif problem is None:
            problem = (
                row.number,
                f"Its balance is {row.balance}, and the amounts make it {running[who]}. Correct "
                "the log, or leave the balance unchecked with --column balance=",
            )
        running[who] = row.balance
    unusual = [opening for opening in openings.values() if opening.points]
    return BalanceCheck(agreeing, unusual, newest_first, problem)
