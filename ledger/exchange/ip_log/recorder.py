"""Recording a log's rows as the game's own `award`, `spend` and `adjust`."""

import re
from contextlib import suppress
from difflib import get_close_matches
from functools import cached_property

from ledger.application.batch import Batch
from ledger.core import grammar
from ledger.core.common.characters import Renamed
from ledger.core.dice.source import RecordedDice
from ledger.core.entries.entry import tag
from ledger.core.errors import NotFound, Refusal, UsageError
from ledger.core.names import name_key
from ledger.core.requests import Command, Field, Invocation, Request, fields, of_type
from ledger.core.state import GameSystem
from ledger.core.system import system_of
from ledger.exchange.ip_log.keys import normalised
from ledger.exchange.ip_log.lines import Problem
from ledger.exchange.ip_log.movement import LoggedMovement, ip_moved
from ledger.exchange.ip_log.rows import LogRow

# The level after a trait that was bought: Melee 4, Melee 3 -> 4 or Melee (to 4).
_WITH_LEVEL = re.compile(r"(.+?) \(?(?:(?:from )?(?:\d+ ?)?(?:[-=]?>|→|to) ?)?(\d+)\)?")


class Recorder:
    """Adds rows to a batch, and keeps a list of those that the rules refuse."""

    def __init__(self, batch: Batch, *, as_is: bool) -> None:
        self.problems: list[Problem] = []
        self.wrong_prices: list[int] = []
        self.adjusted: list[int] = []
        """The rows that moved IP and changed no trait: refunds, and spends on something else."""
        self.unknown: dict[str, str] = {}
        """The characters who are not in the campaign, by `name_key`."""
        self._batch, self._as_is = batch, as_is
        self._commands: dict[tuple[str, ...], Command] = {}
        self._traits: dict[str, bool] = {}

    def movement(self, row: LogRow) -> LoggedMovement:
        """What the row's entry would say."""
        state = self._batch.history.state
        name, trait = name_key(row.character), "" if self._adjusts(row) else self._bought(row)[0]
        who = state.ids.get(name) or self._former_names.get(name)
        if who and trait and state.characters.get(who):
            with suppress(Refusal):
                trait = system_of(state).find_trait(state, state[who], trait)
        why = normalised(self.reason(row))
        return LoggedMovement(row.date, who or row.character, row.points, trait, why)

    def words(self, row: LogRow, who: str) -> list[str]:
        """The command that a GM would type for the row."""
        if self._adjusts(row):
            system = system_of(self._batch.history.state)
            spent = ["--spent"] if _field(system, "adjust", "spent") else []
            return ["adjust", who, f"{system.points}={row.points:+}", *spent]
        if row.points > 0:
            return ["award", who, str(row.points), *(["--for", row.skill] if row.skill else [])]
        trait, level = self._bought(row)
        to = ["--to", level] if level else []
        return ["spend", who, trait.lstrip("-"), *to, "--paid", str(-row.points)]

    def reason(self, row: LogRow) -> str:
        """An adjustment has no trait, so what its skill column says goes into the reason."""
        return ": ".join(filter(None, (row.skill, row.why))) if self._adjusts(row) else row.why

    def add(self, row: LogRow, *, why: str, secret: bool, by: str, key: str) -> None:
        if name_key(row.character) in self.unknown:
            return
        try:
            command, why = self._command(row), self.reason(row) or why
            if self._adjusts(row):
                if not why:
                    raise Refusal(
                        f"It moves {row.points:+} IP and names no trait or reason. Fill one in, "
                        "or give --why."
                    )
                self.adjusted.append(row.number)
            elif row.points < 0:
                command = self._priced(command, row)
            self._batch.add(Invocation(command, None, why, secret, by, key, date=row.date))
        except Refusal as refusal:
            if isinstance(refusal, NotFound) and refusal.kind == "character":
                self.unknown[name_key(row.character)] = row.character
            # A wrong price says more than the overdraft that may follow from it.
            if not self.problems or self.problems[-1][0] != row.number:
                self.problems.append((row.number, str(refusal)))

    def _bought(self, row: LogRow) -> tuple[str, str]:
        """A row's trait and, if it is a purchase that gives one, the level that it buys."""
        state = self._batch.history.state
        found = _WITH_LEVEL.fullmatch(row.skill) if row.points < 0 else None
        field = (
            found and _field(state.system, "spend", "to") and _field(state.system, "spend", "trait")
        )
        if not (found and field and field.param.names):
            return row.skill, ""
        with suppress(Refusal):  # The number may be part of the name.
            return field.param.names.resolve(state, row.skill), ""
        return found[1], found[2]

    def _adjusts(self, row: LogRow) -> bool:
        return row.refund or (row.points < 0 and not self._is_trait(self._bought(row)[0]))

    def _is_trait(self, name: str) -> bool:
        """A near miss counts, so that a misspelt skill is refused and not taken for a purchase."""
        state = self._batch.history.state
        if name not in self._traits:
            field = _field(state.system, "spend", "trait")
            if not (name and field and (traits := field.param.names)):
                return self._traits.setdefault(name, False)
            try:
                traits.resolve(state, name)
            except NotFound:
                known = [*map(name_key, traits.complete(state))]
                key = name_key(name)
                close = get_close_matches(key, known, cutoff=0.8)
                self._traits[name] = bool(close) or any(len(k) > 3 and k in key for k in known)
            except Refusal:
                pass
        return self._traits.setdefault(name, True)

    @cached_property
    def _former_names(self) -> dict[str, str]:
        history = self._batch.history
        entries = history.journal.containing([tag(Renamed).encode()], 0, history.position)
        renamed = (each for entry in entries for each in of_type(Renamed, entry.events))
        return {name_key(each.old): each.who for each in renamed}

    def _command(self, row: LogRow) -> Command:
        state = self._batch.history.state
        words = tuple(self.words(row, state.find(row.character.lstrip("@"), exact=True).id))
        if words not in self._commands:
            try:
                command = grammar.parse(state.system, words).request
            except UsageError:
                raise Refusal(
                    f"{state.system.title} tags no IP to '{row.skill}'. Leave the column out with "
                    "--column skill="
                ) from None
            assert isinstance(command, Command)
            self._commands[words] = command
        return self._commands[words]

    def _priced(self, as_written: Command, row: LogRow) -> Command:
        """The plain purchase if the row has its price right, and otherwise the one as written."""
        state = self._batch.history.state
        plain = as_written.by_the_rules().resolve(state)
        paid = ip_moved([next(plain.decide(state, RecordedDice(())))])
        price = -sum(fact.points for fact in paid)
        if price == -row.points:
            return plain
        self.wrong_prices.append(row.number)
        if not self._as_is:
            level = self._bought(row)[1]
            what = f"rise to level {level}" if level else "next level"
            problem = (
                f"{state.name(paid[0].who)}'s {what} of {paid[0].bought} costs {price} IP, and "
                f"the row pays {-row.points}. Correct it, or give --as-is to record it as written."
            )
            self.problems.append((row.number, problem))
        # Entered all the same, so that the rows below are judged as their writer meant them.
        return as_written


def _field(system: GameSystem, command: str, name: str) -> Field | None:
    """A field of one of the game's commands, if the game has both."""
    kind: type[Request] | None = system.requests.get(command)
    return next((each for each in fields(kind) if each.name == name), None) if kind else None
