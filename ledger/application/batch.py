"""Deciding invocations and staging their entries."""

import os
from collections.abc import Callable
from datetime import datetime
from typing import Any

from msgspec import structs

from ledger.application.history import History
from ledger.application.play import play
from ledger.application.repeats import repeat
from ledger.core.common.corrections import Correct, Rewrite
from ledger.core.dice.table import TableDice
from ledger.core.entries.decider import move_to
from ledger.core.entries.entry import Entry, EntryOf
from ledger.core.errors import Refusal, UsageError
from ledger.core.events import Event
from ledger.core.requests import Command, Invocation, resolve_fields
from ledger.core.version import FORMAT


class Batch:
    """Entries that are decided one after another and recorded together.

    If another writer is first, the invocations are decided again in a new batch. `thrown` carries
    each one's dice over to it, so that nobody rolls twice.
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
        self._invocations = 0
        self._at = datetime.now().astimezone().isoformat(timespec="seconds")
        self._author = author or _login_name()

    def add(self, invocation: Invocation) -> Entry:
        """Decide an invocation, or find the entry that has its key. A refusal changes nothing."""
        history, request = self.history, invocation.request
        invocation = resolve_fields(flattened(invocation), history.state)
        self._invocations += 1
        dice = self._thrown.get(self._invocations) or self._new_dice(invocation.dice)
        if invocation.key and (number := history.keyed(invocation.key)):
            return repeat(history, invocation, history.entry(number), dice)
        folded = None
        if isinstance(request, Command):
            entry = self._decide(request, invocation, dice)
        elif isinstance(request, Correct):
            from ledger.application.corrections import correct

            request = request.resolve(history.state)
            entry, self.different, folded = correct(
                history, request, self._new_entry(invocation), dice
            )
        else:
            raise UsageError(f"`{request.usage.words}` records nothing, so it cannot go here.")
        if entry.dice or entry.redecided:
            self._thrown[self._invocations] = dice
        history.stage(entry, folded)
        self.entries.append(entry)
        return entry

    def _decide(self, command: Command, invocation: Invocation, dice: TableDice) -> Entry:
        history = self.history
        state = history.state
        move_to(state, (history.position + 1,))
        command = command.resolve(state)
        command.check_reason(invocation.why)
        events: list[Event] = []
        try:
            fallen = play(history, state, command, dice, events)
        except Refusal:
            if events:
                history.discard_unrecorded()
            raise
        return self._new_entry(invocation, command=command, dice=fallen, events=tuple(events))

    def _new_entry(self, invocation: Invocation, **decided: Any) -> Entry:
        return EntryOf(
            FORMAT,
            self.history.journal.campaign,
            self.history.position + 1,
            self._at,
            invocation.by or self._author,
            os.urandom(12).hex(),
            self.history.system.revision,
            why=invocation.why.strip(),
            secret=invocation.secret,
            key=invocation.key,
            date=invocation.date,
            **decided,
        )


def flattened(invocation: Invocation) -> Invocation:
    """Move --dice, --by, --key and --dry-run from after the `--` of an `amend` or `insert`."""
    if not isinstance(invocation.request, Rewrite):
        return invocation
    inner = invocation.request.invocation
    # With --redecide, the dice before the -- are for the later entries.
    one_side = invocation.dice is None and not invocation.request.redecide
    return structs.replace(
        invocation,
        dice=inner.dice if one_side else invocation.dice,
        by=invocation.by or inner.by,
        key=invocation.key or inner.key,
        dry_run=invocation.dry_run or inner.dry_run,
    )


def _login_name() -> str:
    import getpass

    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "unknown"
