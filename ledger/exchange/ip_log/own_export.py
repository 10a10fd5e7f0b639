"""A campaign's own exported statement, whose rows name their entries."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from ledger.application.history import History
from ledger.core.entries.entry import Step
from ledger.exchange.ip_log.movement import LoggedMovement, ip_moved
from ledger.exchange.ip_log.rows import LogRow


def exported_rows(
    history: History, rows: Sequence[LogRow], movement: Callable[[LogRow], LoggedMovement]
) -> dict[LogRow, int]:
    """The entry of each row that is as it was exported, if the rows are this campaign's export."""
    numbered = _numbered(rows)
    entries = {row: int(row.entry) for row in numbered if _agrees(history, row, movement(row))}
    return entries if 2 * len(entries) >= len(numbered) else {}


def edited_exports(
    history: History,
    rows: Sequence[LogRow],
    movement: Callable[[LogRow], LoggedMovement],
    *,
    own: bool,
) -> list[tuple[int, str]]:
    """Those of the rows, about to be imported, that are edited exports of its own entries.

    Unless the file is known to be its `own` export, their characters and days must show it.
    """
    numbered = _numbered(rows)
    suspects = [
        row
        for row in numbered
        for step in islice(_versions(history, int(row.entry)), 1)
        if any(
            own or (history.day_of(step), fact.who) == movement(row).occasion
            for fact in ip_moved(step.entry.events)
        )
    ]
    return [
        (row.number, f"It was exported from entry {row.entry}, and no longer agrees with it.")
        for row in (suspects if own or 2 * len(suspects) >= len(numbered) else ())
        if not _agrees(history, row, movement(row))
    ]


def _numbered(rows: Sequence[LogRow]) -> list[LogRow]:
    return [row for row in rows if row.entry.isdecimal() and len(row.entry) < 13]


def _versions(history: History, number: int) -> Iterator[Step]:
    """An export may be older than an amendment, or than its undoing."""
    if 0 < number <= history.position:
        entry = history.entry(number)
        yield from (Step(entry.place, each) for each in history.versions(entry))


def _agrees(history: History, row: LogRow, said: LoggedMovement) -> bool:
    return any(
        history.day_of(step) == said.date and said.points in _amounts(step, said)
        for step in _versions(history, int(row.entry))
    )


def _amounts(step: Step, said: LoggedMovement) -> Iterator[int]:
    """As the GM sees the movement, and as players see a secret one: by the balance that paid."""
    moved = [fact for fact in ip_moved(step.entry.events) if fact.who == said.who]
    yield sum(fact.points for fact in moved if (fact.bought or fact.tag) == said.trait)
    yield sum(fact.points for fact in moved if fact.tag == said.trait)
