"""The one write path: load, decide, append at the expected version, and retry on conflict."""

import os
import time
from collections.abc import Callable
from datetime import datetime
from itertools import count
from random import Random, uniform
from typing import Any, Self, TypeVar

from msgspec import Struct, structs

from ledger.core import grammar
from ledger.core.changes import sheet_changes
from ledger.core.common.corrections import Correct, Reveal, Rewrite, Targeted
from ledger.core.decider import decide, move_to
from ledger.core.entries import Entry, EntryOf
from ledger.core.errors import LedgerError, Refusal, UsageError
from ledger.core.events import Event
from ledger.core.requests import Command, Order, Question, Report, Request, checked
from ledger.core.state import AnyState
from ledger.core.system import AnySystem
from ledger.core.table_dice import Ask, TableDice
from ledger.core.telling import tell
from ledger.core.text import listing
from ledger.core.version import FORMAT
from ledger.corrections import check_secret, correct
from ledger.store.chain import Receipt
from ledger.store.database import Conflict, Database
from ledger.store.history import History
from ledger.store.journal import Journal

T = TypeVar("T")


class Outcome(Struct):
    """What a command did. In a dry run, `entry` is what would have been recorded."""

    entry: Entry
    told: list[str]
    report: Report
    dry_run: bool = False
    repeated: bool = False

    @property
    def number(self) -> int | None:
        return None if self.dry_run and not self.repeated else self.entry.number

    @property
    def data(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {
            "entry": self.number,
            "dry_run": self.dry_run,
            "repeated": self.repeated,
            "told": self.told,
            "dice": self.entry.dice,
            **self.report.data,
        }


class Campaign:
    """One campaign in a store. It sees other writers' entries. Use it from one thread."""

    def __init__(self, database: Database, campaign: str, system: AnySystem) -> None:
        self.system = system
        self.journal = Journal(database, campaign, system)
        self.author = ""
        """Who entries are by, unless they say. Empty for the login name."""
        self.ask: Ask | None = None
        """How to ask for a die. Without it, a missing die is refused."""
        self.random: Random | None = None
        """In place of the operating system's random source."""
        self.after_recording: list[Callable[[list[Entry], Report], None]] = []
        """Each is given the entries just recorded, and a report to add to."""
        self.inline: grammar.Inline | None = None
        self._history = History.stored(self.journal)
        self._loaded = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.journal.database.close()

    def history(self) -> History:
        """The campaign up to its latest entry."""
        loaded, self._loaded = self._loaded, False
        if loaded:
            self._history.catch_up()
        else:
            self._history.load()
        self._loaded = True
        return self._history

    def receipt(self) -> Receipt:
        return self.journal.receipt(self.journal.head())

    def rebuild(self) -> None:
        self._loaded = False
        self._history.rebuild()

    def parse(self, line: str | list[str]) -> Order:
        words = grammar.split(line) if isinstance(line, str) else line
        return grammar.parse(self.system, words, self.inline)

    def do(self, line: str) -> Outcome:
        """Record a command, written as it would be typed after `campaign`."""
        return self.submit(self.parse(line))

    def record(
        self,
        request: Request,
        *,
        dice: str | None = None,
        why: str = "",
        secret: bool = False,
        by: str = "",
        key: str = "",
        dry_run: bool = False,
    ) -> Outcome:
        return self.submit(Order(request, dice, why, secret, by, key, dry_run))

    def answer(self, question: Request | str) -> Report:
        """Ask something that records nothing, such as `options Bork`."""
        if isinstance(question, str):
            question = self.parse(question).request
        if not isinstance(question, Question):
            raise UsageError(f"`{question.usage.words}` records an entry, and is not a question.")
        state = self.history().state
        return question.resolve(state).answer(state)

    def submit(self, order: Order) -> Outcome:
        order = flattened(order)
        outcome, after = self.transact(lambda batch: batch.perform(order), dry_run=order.dry_run)
        outcome.report.data |= after.data
        outcome.report.lines += after.lines
        return outcome

    def transact(self, work: Callable[["Batch"], T], *, dry_run: bool = False) -> tuple[T, Report]:
        """Record all that `work` adds, or nothing. It is called again if another writer was first.

        Also gives the report from `after_recording`.
        """
        dice: dict[int, TableDice] = {}
        for attempt in count(1):
            batch = Batch(self, self.history(), dice)
            self._loaded = False
            try:
                result = work(batch)
                if dry_run:
                    return result, Report()
                self.journal.commit()
                break
            except Conflict:
                time.sleep(uniform(0, min(0.2, 0.005 * attempt)))
            finally:
                self.journal.discard()
        self._history.snapshots.save()
        self._loaded = True
        report = Report()
        for hook in self.after_recording:
            try:
                hook(batch.entries, report)
            except LedgerError as error:
                # The entries are safe, and a failure here must not read as a refusal of them.
                report.data.setdefault("warnings", []).append(str(error))
                report.lines.append(f"Recorded, but: {error}")
        return result, report


class Batch:
    """Entries that are decided one after another and recorded together."""

    def __init__(self, campaign: Campaign, history: History, dice: dict[int, TableDice]) -> None:
        self.history = history
        self.entries: list[Entry] = []
        self._campaign = campaign
        self._dice = dice
        self._orders = 0
        self._different: list[int] = []
        self._at = datetime.now().astimezone().isoformat(timespec="seconds")
        self._author = campaign.author or _login_name()

    def add(self, order: Order) -> Entry:
        """Decide an order, or find the entry that has its key. A refusal changes nothing."""
        history, request = self.history, order.request
        order = checked(flattened(order), history.state)
        self._orders += 1
        campaign = self._campaign
        dice = self._dice.get(self._orders) or TableDice(order.dice, campaign.ask, campaign.random)
        if order.key and (number := history.keyed(order.key)):
            return self._repeat(order, history.entry(number), dice)
        if isinstance(request, Command):
            entry = self._decide(request, order, dice)
        elif isinstance(request, Correct):
            request = request.resolve(history.state)
            entry, self._different = correct(history, request, self._draft(order), dice)
        else:
            raise UsageError(f"`{request.usage.words}` records nothing, so it cannot go here.")
        if entry.dice:
            self._dice[self._orders] = dice
        history.journal.stage(entry)
        history.passed(entry)
        self.entries.append(entry)
        return entry

    def perform(self, order: Order) -> Outcome:
        """Add an order, and put what it did into words."""
        history = self.history
        before, position = history.state, history.position
        entry = self.add(order)
        repeated = entry.number <= position
        state = history.state_at(entry.number) if repeated else history.state
        if entry.correction:
            before = history.state_at(entry.number - 1) if repeated else before
            report = self._correction_report(entry, before, state)
        else:
            assert entry.command is not None
            report = entry.command.report(entry.events, state)
        told = tell(entry, history.name, history.entry)
        return Outcome(entry, told, report, order.dry_run, repeated)

    def _decide(self, command: Command, order: Order, dice: TableDice) -> Entry:
        history = self.history
        state = history.state
        move_to(state, (history.position + 1,))
        command = command.resolve(state)
        if command.needs_reason and not order.why.strip():
            raise Refusal(f"`{command.usage.words}` needs a reason. Give it with --why.")
        if isinstance(command, Reveal):
            check_secret(history, command.entry)
        events: list[Event] = []
        dice.begin(str(state.rules["dice"]))
        try:
            decide(state, command, dice, events)
            fallen = dice.finish()
            if not events:
                raise Refusal(f"`{command.usage.words}` was given nothing to record.")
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

    def _repeat(self, order: Order, entry: Entry, dice: TableDice) -> Entry:
        if not (self._same_request(order.request, entry) and dice.agree_with(entry.dice)):
            raise Refusal(
                f"The key '{order.key}' belongs to entry {entry.number}, which is a different "
                "command. Give this one a key of its own."
            )
        return entry

    def _same_request(self, request: Request, entry: Entry) -> bool:
        correction = entry.correction
        if isinstance(request, Correct) or correction:
            if not (
                isinstance(request, Correct) and correction and correction.kind == request.kind
            ):
                return False
            if isinstance(request, Targeted) and request.entry != correction.target:
                return False
            if not isinstance(request, Rewrite):
                return True
            request = request.order.request
        where = correction.revisions[0].place if correction else (entry.number,)
        try:
            return (
                request.resolve(self.history.state_before(where, entry.number - 1)) == entry.command
            )
        except Refusal:
            return False

    def _correction_report(self, entry: Entry, before: AnyState, after: AnyState) -> Report:
        assert entry.correction is not None
        history, correction = self.history, entry.correction
        ids = sorted({*before.characters.loaded, *history.touched(entry.number)})
        changed = sheet_changes(before, after, ids)
        report = Report(
            {
                "target": correction.target,
                "voided": [each.number for each in correction.revisions if not each.stands],
                "changes": {history.name(who): changes for who, changes in changed.items()},
                "would_differ": self._different,
            }
        )
        for who, changes in changed.items():
            if before.characters.get(who) and after.characters.get(who):
                report.lines.append(f"{history.name(who)}: {'; '.join(map(str, changes))}.")
            else:
                gone = after.characters.get(who) is None
                report.lines.append(f"{history.name(who)} {'no longer ' * gone}has a sheet.")
        if self._different:
            numbers = listing(f"entry {number}" for number in self._different)
            report.lines.append(
                f"Standing as recorded, but would have gone differently: {numbers}."
            )
        return report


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
