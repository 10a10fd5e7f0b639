"""How much one seat may ask of the server. docs/http-api.md states these limits."""

import threading
import time

from ledger.core.seats import Seat
from ledger.server.failures import HttpError

LARGEST_BODY = 64_000
MOST_FEEDS = 20
"""Open at once, for one player."""
MOST_LINES = 2000
"""In one answer from the log or the replay."""
COMMANDS_A_SECOND, READS_A_SECOND = 10, 50
BURST_SECONDS = 10
"""A seat that has been quiet may use this many seconds' allowance at once."""


class RateLimit:
    """A limit on each player's requests a second. Any thread may use it."""

    def __init__(self, a_second: int, noun: str) -> None:
        self._a_second, self._noun = a_second, noun
        self._used_until: dict[str, float] = {}
        """For each seat, the time by which its requests so far are paid off."""
        self._lock = threading.Lock()

    def count(self, seat: Seat) -> None:
        if seat.gm:
            return
        with self._lock:
            now = time.monotonic()
            until = max(now, self._used_until.get(seat.name, now)) + 1 / self._a_second
            if until > now + BURST_SECONDS:
                raise HttpError(
                    429, f"A seat may send {self._a_second} {self._noun} a second. Wait a moment."
                )
            self._used_until[seat.name] = until
