"""A log's rows as the system's own `award` and `spend`."""

from contextlib import suppress
from functools import cached_property

from ledger.application.batch import Batch
from ledger.core import grammar
from ledger.core.common.characters import Renamed
from ledger.core.dice.source import RecordedDice
from ledger.core.entries.entry import tag
from ledger.core.errors import Refusal, UsageError
from ledger.core.names import name_key
from ledger.core.requests import Command, Invocation, of_type
from ledger.core.system import system_of
from ledger.exchange.ip_log.memory import Meaning, essence, ip_moved
from ledger.exchange.ip_log.rows import Row


class Clerk:
    """Enters rows into a batch, and keeps a list of those that the rules refuse."""

    def __init__(self, batch: Batch, *, as_is: bool) -> None:
        self.problems: list[tuple[int, str]] = []
        self.wrong_prices: list[int] = []
        self._batch = batch
        self._as_is = as_is
        self._commands: dict[tuple[str, int, str], Command | str] = {}

    def meaning(self, row: Row) -> Meaning:
        state = self._batch.history.state
        name, trait = name_key(row.character), row.skill
        who = state.ids.get(name) or self._former_names.get(name)
        if who and trait and state.characters.get(who):
            with suppress(Refusal):
                trait = system_of(state).find_trait(state, state[who], trait)
        return Meaning(row.date, who or row.character, row.points, trait, essence(row.why))

    @cached_property
    def _former_names(self) -> dict[str, str]:
        history = self._batch.history
        entries = history.journal.containing([tag(Renamed).encode()], 0, history.position)
        renamed = (each for entry in entries for each in of_type(Renamed, entry.events))
        return {name_key(each.old): each.who for each in renamed}

    def enter(self, row: Row, *, why: str, secret: bool, by: str, key: str) -> None:
        try:
            command = self._command(row)
            if row.points < 0:
                command = self._priced(command, row)
            self._batch.add(
                Invocation(command, None, row.why or why, secret, by, key, date=row.date)
            )
        except Refusal as refusal:
            # A wrong price says more than the overdraft that may follow from it.
            if not self.problems or self.problems[-1][0] != row.number:
                self.problems.append((row.number, str(refusal)))

    def _command(self, row: Row) -> Command:
        said = row.character, row.points, row.skill
        if said not in self._commands:
            try:
                self._commands[said] = self._parse(row)
            except Refusal as refusal:
                self._commands[said] = refusal.message
        if isinstance(command := self._commands[said], str):
            raise Refusal(command)
        return command

    def _parse(self, row: Row) -> Command:
        state = self._batch.history.state
        system, who = state.system, state.find(row.character.lstrip("@"), exact=True).id
        if row.points > 0:
            words = ["award", who, str(row.points), *([f"--for={row.skill}"] if row.skill else [])]
        elif "spend" not in system.requests:
            raise Refusal(f"It is negative, and {system.title} has nothing to spend IP on.")
        elif not row.skill:
            raise Refusal(f"It spends {-row.points} IP and names no trait. Fill in its skill.")
        else:
            words = ["spend", f"--paid={-row.points}", "--", who, row.skill]
        try:
            command = grammar.parse(system, words).request
        except UsageError:
            raise Refusal(
                f"{system.title} tags no IP to skills. Leave the column out with --column skill="
            ) from None
        assert isinstance(command, Command)
        return command

    def _priced(self, as_written: Command, row: Row) -> Command:
        """The plain purchase if the row has its price right, and otherwise the one as written."""
        state = self._batch.history.state
        lawful = as_written.by_the_rules().resolve(state)
        paid = ip_moved([next(lawful.decide(state, RecordedDice(())))])
        price = -sum(fact.points for fact in paid)
        if price == -row.points:
            return lawful
        self.wrong_prices.append(row.number)
        if not self._as_is:
            problem = (
                f"{state.name(paid[0].who)}'s next level of {paid[0].bought} costs {price} IP, and "
                f"the row pays {-row.points}. Correct it, or give --as-is to record it as written."
            )
            self.problems.append((row.number, problem))
        # Entered all the same, so that the rows below are judged as their writer meant them.
        return as_written
