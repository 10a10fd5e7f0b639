"""Hearing of new entries from a PostgreSQL server."""

import time
from contextlib import suppress

import psycopg

from ledger.store.database import Watcher
from ledger.store.postgres.session import SCHEMA, Connection, Unreachable, open_connection
from ledger.store.postgres.url import ServerUrl

CHANNEL = "campaign_ledger"
"""Each append notifies this. A player's role can listen too, so a notice holds nothing."""

RECONNECT_EVERY = 0.5


class ServerWatcher(Watcher):
    """Listens for appends, and connects again after the server has been away."""

    def __init__(self, address: ServerUrl) -> None:
        self._address = address
        self._connection = self._listen()

    def wait_for_change(self, timeout: float) -> bool:
        deadline = time.monotonic() + timeout
        if self._connection is None:
            # Notices that were sent while nobody listened are lost, so coming back is a change.
            return self._reconnect(deadline)
        try:
            return bool(list(self._connection.notifies(timeout=timeout, stop_after=1)))
        except psycopg.Error:
            self.close()
            return True

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _reconnect(self, deadline: float) -> bool:
        while (connection := self._listen()) is None:
            if (left := deadline - time.monotonic()) <= 0:
                return False
            time.sleep(min(RECONNECT_EVERY, left))
        self._connection = connection
        return True

    def _listen(self) -> Connection | None:
        with suppress(Unreachable, psycopg.Error):
            connection = open_connection(self._address, SCHEMA)
            connection.execute(f"LISTEN {CHANNEL}")
            return connection
        return None
