"""Going through a whole journal in stretches, side by side, without trusting a checkpoint.

A stretch is a run of entries. The first starts from the empty state, and each other from a stored
checkpoint. Each makes its snapshots again and compares them with the stored ones, so it checks the
checkpoint that the next one starts from. If all agree, and nothing else is stored, all are right.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec import json

from ledger.application import history as history_module
from ledger.application.history import History
from ledger.store.checkpoints import layout
from ledger.store.comparison import ComparedSnapshots
from ledger.store.journal import Journal
from projections.audit.processes import run_together, usable_cores

T = TypeVar("T")

Work = Callable[[History, int], T]
"""Takes a history up to a position, and gives what it found on the way."""

SHORTEST_STRETCH = 2000
"""With fewer entries, starting a process takes longer than it saves."""
FAR = 100_000
"""A correction that reaches back much further than this holds many NPCs in memory at once."""
FOLDS_A_READ = 3
"""About how many entries can be folded again in the time that one takes to check."""


def in_stretches(journal: Journal, work: Work[T]) -> tuple[History, list[T]] | None:
    """The history at its end, and what `work` found in each stretch.

    None if the journal or its snapshots are not sound. The caller then goes through the events
    alone, in one process, which shows why.
    """
    try:
        return _in_stretches(journal, work)
    except Exception:
        # A forged snapshot can cause any error. Any other error recurs when the caller starts over.
        return None


def interims_hold(history: History, interims: list[tuple[int, bytes]]) -> bool:
    """Whether the stored interim checkpoints agree with a history that has been checked."""
    return all(
        0 < position <= history.position and json.encode(history.interim_at(position)) == value
        for position, value in interims
    )


def _in_stretches(journal: Journal, work: Work[T]) -> tuple[History, list[T]] | None:
    stored = History.stored(journal)
    stored.snapshots.mend = None
    last, interims, head = stored.snapshots.resume(), stored.snapshots.interims(), journal.head()
    if not 0 <= head - last <= history_module.SAVE_EVERY:
        return None
    ended: list[History] = []

    def check(start: int, end: int) -> tuple[T, int]:
        own = Journal(journal.database, journal.campaign, journal.system)
        own.progress = journal.progress if end == head else None
        snapshots = ComparedSnapshots(own.database, own.campaign, layout(own.system), start, last)
        history = History(own, snapshots, start)
        found = work(history, end)
        if end == head:
            ended.append(history)
        return found, snapshots.matched if history.position == end else -1

    starts = _starts(stored, last, head)
    jobs = [partial(check, *each) for each in zip(starts, (*starts[1:], head), strict=True)]
    found, matched = zip(*run_together(journal.database, jobs), strict=True)
    whole = min(matched) >= 0 and sum(matched) == stored.snapshots.count(last)
    return (ended[0], list(found)) if whole and interims_hold(ended[0], interims) else None


def _starts(stored: History, last: int, head: int) -> list[int]:
    """The checkpoints at which stretches of about equal work begin."""
    count = min(usable_cores(stored.journal.database), last // SHORTEST_STRETCH)
    if count < 2 or _needs_much_memory(stored, head):
        return [0]
    # An early correction among the latest entries has the last stretch fold the rest again.
    work = head + (head // FOLDS_A_READ if stored.snapshots.interims() else 0)
    every = history_module.CHECKPOINT_EVERY
    return sorted({min(last - every, work * n // count // every * every) for n in range(count)})


def _needs_much_memory(stored: History, head: int) -> bool:
    """Whether a correction may reach so far back that there is room for only one process."""
    if head > 2 * FAR and stored.snapshots.interims():
        return True
    return any(stored.index.deep_reach(at, head) < at - FAR for at in range(2 * FAR, head, FAR))
