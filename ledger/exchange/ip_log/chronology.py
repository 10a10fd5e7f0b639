"""Putting a log's rows in the order in which they happened."""

from collections.abc import Iterator
from itertools import pairwise

from ledger.exchange.ip_log.rows import IpLog, LogRow


def orderings(log: IpLog) -> Iterator[list[LogRow]]:
    """The rows from the oldest: as the file runs and, should the rules refuse that, by date."""
    rows = log.rows
    times = [row.date for row in rows]
    if not all(times) and all(row.session_number for row in rows):
        times = [row.session_number for row in rows]
    known = [time for time in times if time]
    falling = len(set(known)) > 1 and all(above >= below for above, below in pairwise(known))
    # Sorted and not reversed, so that a row's award still comes before its spend.
    first = sorted(rows, key=lambda row: -row.number) if falling or log.newest_first else rows
    yield first
    if all(times):
        by_time = [rows[at] for at in sorted(range(len(rows)), key=times.__getitem__)]
        if by_time != first:
            yield by_time
