"""Threads that use the campaign, so that the event loop never waits for the store."""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from typing import TypeVar

from ledger.application.campaign import Campaign
from ledger.core.errors import DamagedEntry, StoreError
from ledger.store.database import Watcher

T = TypeVar("T")

STOP_WITHIN = 0.2
"""Seconds."""

log = logging.getLogger("campaign.serve")


class Worker:
    """One thread with a `Campaign` of its own, which does its jobs in order."""

    def __init__(self, name: str, open_campaign: Callable[[], Campaign]) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._campaign = self._thread.submit(open_campaign).result()

    async def run(self, job: Callable[[Campaign], T]) -> T:
        try:
            return await asyncio.wrap_future(self._thread.submit(job, self._campaign))
        except StoreError as error:
            log.warning("%s", error)
            raise

    async def read(self, job: Callable[[Campaign], T]) -> T:
        """Run a job that records nothing, and so can be done again."""
        return await self.run(partial(_with_second_try, job))

    def close(self) -> None:
        self._thread.submit(self._campaign.close)
        self._thread.shutdown()


def _with_second_try(job: Callable[[Campaign], T], campaign: Campaign) -> T:
    try:
        return job(campaign)
    except DamagedEntry:
        # A store that is replaced by its backup during a reading seems to have lost entries.
        return job(campaign)


@contextmanager
def watching(watcher: Watcher, on_change: Callable[[], object]) -> Iterator[None]:
    """Call `on_change`, on a thread of its own, whenever any process may have recorded."""
    stopped = threading.Event()

    def watch() -> None:
        with closing(watcher):
            while not stopped.is_set():
                if watcher.wait_for_change(STOP_WITHIN):
                    on_change()

    thread = threading.Thread(target=watch, name="watcher", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()
