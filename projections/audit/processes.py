"""Doing several jobs at once in forked processes, or one after another where that is unsafe."""

import os
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, TypeVar

from ledger.store.database import Database
from ledger.store.sqlite import SqliteDatabase

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")

MOST_PROCESSES = 4
"""Each takes about 40 MB."""


def usable_cores(database: Database) -> int:
    """How many jobs that read a database can run at once.

    A fork is safe only on Linux and with no other thread. Python's other ways of starting a
    process run the caller's script again, which a library must not do.
    """
    in_a_file = isinstance(database, SqliteDatabase)
    if not in_a_file or sys.platform != "linux" or threading.active_count() > 1:
        return 1
    return min(MOST_PROCESSES, len(os.sched_getaffinity(0)))


def run_together(database: Database, jobs: Sequence[Callable[[], T]]) -> list[T]:
    """Each job's result. The last runs in this process, as does any whose own process fails."""
    if len(jobs) > 1:
        # A connection must not be carried across a fork. Each process opens its own.
        database.close()
    with ExitStack() as stack:
        started = [_start(job, stack) for job in jobs[:-1]]
        last = jobs[-1]()
        return [*(result() for result in started), last]


def _start(job: Callable[[], T], stack: ExitStack) -> Callable[[], T]:
    """Start a job in a process that `stack` ends, and give the way to get its result."""
    import multiprocessing

    if multiprocessing.current_process().daemon:
        return job  # A pool's worker may start no process.
    context = multiprocessing.get_context("fork")
    try:
        receiver, sender = context.Pipe(duplex=False)
        stack.enter_context(receiver)
        with sender:
            process = context.Process(target=_answer, args=(job, sender), daemon=True)
            process.start()
    except OSError:
        return job
    stack.callback(process.join)
    stack.callback(process.kill)

    def result() -> T:
        try:
            answer: T = receiver.recv()
        except (EOFError, OSError):
            return job()
        return answer

    return result


def _answer(job: Callable[[], object], sender: "Connection") -> None:
    # Without an answer the parent does the job itself, and so meets and reports any error.
    with suppress(BaseException):
        sender.send(job())
