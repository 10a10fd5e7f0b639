"""Deciding orders and staging their entries."""

import os
from collections.abc import Callable
from datetime import datetime
from typing import Any

from msgspec import structs

from ledger.core.common.corrections import Correct, Rewrite
from ledger.core.decider import move_to
from ledger.core.entries import Entry, EntryOf
from ledger.core.errors import Refusal, UsageError
from ledger.core.events import Event
from ledger.core.requests import Command, Order, checked
from ledger.core.table_dice import TableDice
from ledger.core.version import FORMAT
from ledger.recording.corrections import correct
from ledger.recording.play import play
from ledger.recording.repeats import repeat
from ledger.store.history import History


class Batch:
    """Entries that are decided one after another and recorded together.

    `thrown` keeps each order's dice from one attempt to the next.
    """

    def __init__(
        self,
        history: History,
        author: str,
        new_dice: Callable[[str | None], TableDice],
        thrown: dict[int, TableDice],
    ) -> None:
        self.history = history
        self.entries: list[Entry] = []
        self.different: list[int] = []
        """The entries that the latest correction would have made go differently."""
        self._new_dice = new_dice
        self._thrown = thrown
        self._orders = 0
        self._at = datetime.now().astimezone().isoformat(timespec="seconds")
        self._author = author or _login_name()

    def add(self, order: Order) -> Entry:
        """Decide an order, or find the entry that has its key. A refusal changes nothing."""
        history, request = self.history, order.request
        order = checked(flattened(order), history.state)
        self._orders += 1
        dice = self._thrown.get(self._orders) or self._new_dice(order.dice)
        if order.key and (number := history.keyed(order.key)):
            return repeat(history, order, history.entry(number), dice)
        if isinstance(request, Command):
            entry = self._decide(request, order, dice)
        elif isinstance(request, Correct):
            request = request.resolve(history.state)
            entry, self.different = correct(history, request, self._draft(order), dice)
        else:
            raise UsageError(f"`{request.usage.words}` records nothing, so it cannot go here.")
        if entry.dice:
            self._thrown[self._orders] = dice
        history.journal.stage(entry)
        history.passed(entry)
        self.entries.append(entry)
        return entry

    def _decide(self, command: Command, order: Order, dice: TableDice) -> Entry:
        history = self.history
        state = history.state
        move_to(state, (history.position + 1,))
        command = command.resolve(state)
        if command.needs_reason and not order.why.strip():
            raise Refusal(f"`{command.usage.words}` needs a reason. Give it with --why.")
        events: list[Event] = []
        try:
            fallen = play(history, state, command, dice, events)
        except Refusal:
            if events:
                history.back_out()
            raise
        return self._draft(order, command=command, dice=fallen, events=tuple(events))

    def _draft(self, order: Order, **decided: Any) -> Entry:
        return EntryOf(
            FORMAT,
            self.history.journal.campaign,
            self.history.position + 1,
            self._at,
            order.by or self._author,
            os.urandom(12).hex(),
            self.history.system.revision,
            why=order.why.strip(),
            secret=order.secret,
            key=order.key,
            date=order.date,
            **decided,
        )


def flattened(order: Order) -> Order:
    """An `amend` or `insert` obeys these options on either side of its `--`."""
    if not isinstance(order.request, Rewrite):
        return order
    inner = order.request.order
    return structs.replace(
        order,
        dice=inner.dice if order.dice is None else order.dice,
        by=order.by or inner.by,
        key=order.key or inner.key,
        dry_run=order.dry_run or inner.dry_run,
    )


def _login_name() -> str:
    import getpass

    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "unknown"
