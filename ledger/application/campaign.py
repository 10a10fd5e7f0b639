"""The one write path: load, decide, append at the expected version, and retry on conflict."""

import time
from collections.abc import Callable
from itertools import count
from random import Random, uniform
from typing import Self, TypeVar

from msgspec import structs

from ledger.application.batch import Batch, flattened
from ledger.application.history import History
from ledger.application.outcome import Outcome, perform
from ledger.core import grammar
from ledger.core.common.seats import Invite
from ledger.core.dice.table import Ask, TableDice
from ledger.core.entries.entry import Entry
from ledger.core.errors import LedgerError, UsageError
from ledger.core.requests import Invocation, Question, Report, Request
from ledger.core.system import AnySystem
from ledger.store.chain import Receipt
from ledger.store.database import Conflict, Database
from ledger.store.journal import Journal

T = TypeVar("T")
NewDice = Callable[[str | None], TableDice]
"""Makes the dice for one command, from what its --dice says."""
Hook = Callable[[list[Entry], Report], None]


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
        """What rolls the dice, if not the operating system's random source."""
        self.before_recording: list[Callable[[list[Entry]], None]] = []
        """Each is given the entries that are about to be recorded, and may refuse them."""
        self.after_recording: list[Hook] = []
        """Each is given the entries just recorded, and a report to add to."""
        self.after_repeating: list[Hook] = []
        """The same, for an entry that was found by its key."""
        self.inline: grammar.Inline | None = None
        self._history = History.stored(self.journal)
        self._known: Receipt | None = None
        """The last entry that `_history` has read. None if it must be loaded again."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.journal.database.close()

    def history(self) -> History:
        """The campaign up to its latest entry."""
        known, self._known = self._known, None
        reached = known and self._catch_up(known)
        if not reached:
            self._history.load()
            reached = self.journal.receipt(self._history.position)
        self._known = reached
        return self._history

    def _catch_up(self, known: Receipt) -> Receipt | None:
        """Read on from an entry, and give the last one.

        None if the store has been replaced by a backup or another machine's copy, even during the
        reading, so that what is in memory is of no use.
        """
        if not self.journal.holds(known):
            return None
        self._history.catch_up()
        if self._history.position == known.number:
            return known
        reached = self.journal.receipt(self._history.position)
        return reached if self.journal.holds(known) else None

    def receipt(self) -> Receipt:
        """The latest entry's number and hash."""
        return self.journal.receipt(self.journal.head())

    def rebuild(self) -> None:
        self._known = None
        self._history.rebuild()

    def parse(self, line: str | list[str]) -> Invocation:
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
        """Record a command object, with the options that every command takes."""
        return self.submit(Invocation(request, dice, why, secret, by, key, dry_run))

    def answer(self, question: Request | str) -> Report:
        """Ask something that records nothing, such as `options Bork`."""
        if isinstance(question, str):
            question = self.parse(question).request
        if not isinstance(question, Question):
            raise UsageError(f"`{question.usage.words}` records an entry, and is not a question.")
        state = self.history().state
        return question.resolve(state).answer(state)

    def submit(self, invocation: Invocation) -> Outcome:
        """Record a parsed command."""
        if isinstance(invocation.request, Invite):
            return self._invite(invocation.request, invocation)
        return self._submit(flattened(invocation))

    def _invite(self, invite: Invite, invocation: Invocation) -> Outcome:
        """The token is shown once, in the outcome. The entry holds only its hash."""
        from ledger.application import invitations

        token, url = invitations.new_token(), invite.url and invitations.table_url(invite.url)
        invite = structs.replace(invite, token_hash=invitations.hash_token(token))
        outcome = self._submit(structs.replace(invocation, request=invite))
        if not outcome.dry_run:
            outcome.report.extend(invitations.invitation(token, url))
        return outcome

    def _submit(self, invocation: Invocation) -> Outcome:
        outcome, after = self.transact(
            lambda batch: perform(batch, invocation), dry_run=invocation.dry_run
        )
        if outcome.repeated:
            self.journal.acknowledged = outcome.entry.number
            _follow_up(self.after_repeating, [outcome.entry], after)
        outcome.report.extend(after)
        return outcome

    def transact(
        self, work: Callable[[Batch], T], *, dry_run: bool = False, new_dice: NewDice | None = None
    ) -> tuple[T, Report]:
        """Record all that `work` adds, or nothing. It is called again if another writer was first.

        Also gives the report from `after_recording`.
        """
        thrown: dict[int, TableDice] = {}
        for attempt in count(1):
            batch = Batch(self.history(), self.author, new_dice or self._new_dice, thrown)
            self.journal.begin(self._known)
            self._known = None
            try:
                result = work(batch)
                if dry_run:
                    return result, Report()
                for prepare in self.before_recording:
                    prepare(batch.entries)
                last = self.journal.receipt(self._history.position)
                self.journal.commit()
                break
            except Conflict:
                time.sleep(uniform(0, min(0.2, 0.005 * attempt)))
            finally:
                self.journal.discard()
        self._history.snapshots.save()
        self._known = last
        report = Report()
        _follow_up(self.after_recording, batch.entries, report)
        return result, report

    def _new_dice(self, typed: str | None) -> TableDice:
        return TableDice(typed, self.ask, self.random)


def _follow_up(hooks: list[Hook], entries: list[Entry], report: Report) -> None:
    for hook in hooks:
        try:
            hook(entries, report)
        except (LedgerError, OSError) as error:
            # The entries are safe, and a failure here must not read as a refusal of them.
            report.data.setdefault("warnings", []).append(str(error))
            report.lines.append(f"Recorded, but: {error}")
