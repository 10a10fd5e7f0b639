"""Server-sent events. A feed is only a position in the journal, so a slow one holds no queue.

Feeds that are up to date all stand at the same position, and share one reading of what is new.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from functools import partial
from typing import NamedTuple

from msgspec import json
from sse_starlette import ServerSentEvent

from ledger.application.campaign import Campaign
from ledger.core.errors import StoreError
from ledger.core.seats import Seat
from ledger.server.limits import MOST_FEEDS
from ledger.server.workers import Worker
from ledger.store.chain import Receipt
from projections.reports.fight import Fight, fight
from projections.reports.news import news
from projections.view import View
from projections.viewer import gm_or_public

PAGE = 200
"""The most entries that are read at a time."""
RETRY_MS = 1000
"""How soon a browser connects again."""


class Update(NamedTuple):
    """What one reading of the journal has for a feed."""

    events: bytes
    reached: Receipt
    latest: bool
    """Whether the journal ended there."""
    seats: frozenset[str]
    """The token hashes that work."""
    fight: Fight


class Feeds:
    """All the open feeds of a server."""

    def __init__(self, writer: Worker, reader: Worker) -> None:
        self._writer, self._reader = writer, reader
        self._open: Counter[str] = Counter()
        self._changed = asyncio.Event()
        self._shared: dict[tuple[bool, Receipt], asyncio.Future[Update]] = {}

    def wake(self) -> None:
        """Have every feed look for new entries."""
        changed, self._changed, self._shared = self._changed, asyncio.Event(), {}
        changed.set()

    def has_room(self, seat: Seat) -> bool:
        return seat.gm or self._open[seat.token_hash] < MOST_FEEDS

    async def follow(self, seat: Seat, position: Receipt) -> AsyncIterator[bytes]:
        """The events after a position, until the seat is revoked or the store fails."""
        if not self.has_room(seat):
            return
        self._open[seat.token_hash] += 1
        try:
            yield ServerSentEvent(retry=RETRY_MS).encode()
            latest, known_fight = False, None
            while True:
                changed = self._changed
                update = await self._read(seat.gm, position, shared=latest)
                if seat.token_hash not in update.seats:
                    return
                if update.events:
                    yield update.events
                elif known_fight and update.fight != known_fight:
                    # A secret entry can pass the turn on, and a player must learn that it is hers.
                    yield _event("fight", update.fight).encode()
                position, latest, known_fight = update.reached, update.latest, update.fight
                if latest:
                    await changed.wait()
        except StoreError:
            # The response has begun. The client learns the cause when it connects again.
            return
        finally:
            self._open[seat.token_hash] -= 1

    async def _read(self, gm: bool, position: Receipt, *, shared: bool) -> Update:
        """The writer has the newest entries at hand, but must not wait on a long backlog."""
        job = partial(_update, gm=gm, after=position)
        if not shared:
            return await self._reader.read(job)
        if (gm, position) not in self._shared:
            self._shared[gm, position] = asyncio.ensure_future(self._writer.read(job))
        # Shielded, so that a feed which closes does not cancel the reading for the others.
        return await asyncio.shield(self._shared[gm, position])


def start_of(campaign: Campaign, after: int | None) -> Receipt:
    """Where a new feed begins. A number that this journal lacks gives a receipt that it lacks."""
    latest = campaign.history().position
    if after is not None and after > latest:
        return Receipt(after, "")
    return campaign.journal.receipt(latest if after is None else after)


def _update(campaign: Campaign, gm: bool, after: Receipt) -> Update:
    history, journal, viewer = campaign.history(), campaign.journal, gm_or_public(gm)
    if after.number and not journal.holds(after):
        # The store has been replaced by another copy, so all that was read is in doubt.
        upto = history.position
        events = [_event("correction", {"from": 1}, str(upto))]
    else:
        upto = min(history.position, after.number + PAGE)
        lines, reread_from = news(history, viewer, after.number, upto)
        # First and with no id, so that a connection lost in between gets it again.
        events = [_event("correction", {"from": reread_from})] if reread_from else []
        events += (_event("entry", line, str(line.entry)) for line in lines)
    return Update(
        b"".join(event.encode() for event in events),
        journal.receipt(upto),
        upto == history.position,
        frozenset(seat.token_hash for seat in history.state.header.seats.values()),
        fight(View(history, viewer)),
    )


def _event(kind: str, data: object, number: str | None = None) -> ServerSentEvent:
    return ServerSentEvent(json.encode(data).decode(), event=kind, id=number)
