"""The `odds` question. A system says what to read from each command that it covers.

Every command loads this module, so the search is imported only for an answer.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self

from msgspec import structs

from ledger.core.common.characters import ForSeveral
from ledger.core.dice.formula import Formula
from ledger.core.dice.source import Dice, MiddlingDice
from ledger.core.entries.decider import decide, move_to
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.params import Param
from ledger.core.requests import Command, Invocation, Question, Report
from ledger.core.several import OneOrSeveral
from ledger.core.state import AnyState
from ledger.core.text import listing

if TYPE_CHECKING:
    from ledger.core.odds.knowledge import Weights
    from ledger.core.odds.search import Play, Search, SearchDice, Tally

Reading = Mapping[str, int]
"""What one play came to: a bool for whatever happens or not, and an int for an amount."""
Reader = Callable[[Any, Sequence[Event], AnyState], Reading]
"""Given a command, its events and the state after them."""


class _FirstThrow(Exception):
    """Ends a play at the first throw of a formula, such as a hit's damage."""


class Odds(Question, frozen=True):
    """The base of a game's `odds`. The game gives `readers`, `chances` and `amounts`."""

    readers: ClassVar[Mapping[type[Command], Reader]]
    chances: ClassVar[Mapping[str, str]]
    """The label of each yes or no that a reader can give."""
    amounts: ClassVar[Mapping[str, str]]
    """The label of each number that a reader can give."""
    boost: ClassVar[str] = ""
    """What a player can spend points of to better the odds."""

    invocation: Annotated[Invocation, Param("COMMAND")]

    def check(self, state: AnyState, command: Any) -> None:
        """Refuse a form of a covered command that has no odds."""

    def heading(self, state: AnyState, command: Any, events: Sequence[Event]) -> list[str]:
        """What is being rolled, given the events of one ordinary play."""
        return []

    def boosted(self, state: AnyState, command: Any, events: Sequence[Event]) -> Sequence[Command]:
        """The command with 0, 1, 2… points spent. More points must never make it go worse."""
        return []

    def stand_ins(self, state: AnyState) -> Mapping[str, "Weights"]:
        """See `Search.stand_ins`."""
        return {}

    def merge_key(self, events: Sequence[Event], formula: Formula) -> Hashable | None:
        """A key for `SearchDice.merge`, if earlier dice and boosts no longer matter."""
        return None

    def needs_estimate(self, state: AnyState, command: Any) -> bool:
        """Whether it has too many courses of events to follow, as a hail of bullets does."""
        return False

    def read_early(self, command: Any, events: Sequence[Event]) -> Reading:
        """For an estimated command, the figures known by its first throw. They stay exact."""
        return {}

    def resolve(self, state: AnyState) -> Self:
        request = self.invocation.request
        if type(request) not in self.readers:
            covered = listing((f"`{kind.usage.words}`" for kind in self.readers), "or")
            raise Refusal(f"There are no odds for `{request.usage.words}`. Ask about {covered}.")
        if self.invocation.dice is not None:
            raise Refusal(
                "Odds are for dice that have not fallen. Leave out --dice, or leave out `odds` "
                "and add --dry-run to see what those faces do."
            )
        return structs.replace(self, invocation=Invocation(request.resolve(state)))

    def answer(self, state: AnyState) -> Report:
        command = self.invocation.request
        assert isinstance(command, Command)
        self.check(state, command)
        parts = [self._answer(state, each) for each in command.one_by_one()]
        data = {"command": command.usage.words, **parts[0].data}
        if isinstance(command, ForSeveral | OneOrSeveral):
            data["results"] = [part.data for part in parts]
        return Report(data, [line for part in parts for line in ("", *part.lines)][1:])

    def _answer(self, state: AnyState, command: Command) -> Report:
        from ledger.core.odds.chart import Chart
        from ledger.core.odds.estimate import estimate
        from ledger.core.odds.search import Search

        ordinary: list[Event] = []
        _play(state, command, MiddlingDice(), ordinary)
        search = Search(self.stand_ins(state))
        estimated = self.needs_estimate(state, command)
        read = self._read_early if estimated else self._read
        # Where nothing is settled early, there is nothing to search for.
        searchable = not estimated or self.read_early(command, ordinary)
        exact = search.tally(partial(read, state, command)) if searchable else {}
        rough = estimate(partial(self._read_in_full, state, command)) if estimated else {}
        chart = Chart(self.chances, self.amounts, rough | exact)
        if searchable and (boosted := self.boosted(state, command, ordinary)):
            plays = [partial(read, state, each) for each in boosted]
            chart.add_boost(self.boost, self._boosts(search, plays))
        if estimated:
            chart.mark_estimated([name for name in rough if name not in exact])
        who = {"character": state.name(ids[0])} if (ids := ordinary[0].involves()) else {}
        return Report(who | chart.data, [*self.heading(state, command, ordinary), *chart.lines])

    def _boosts(self, search: "Search", plays: Sequence["Play"]) -> list["Tally"]:
        # Once some points do as well as all of them, those between need not be played.
        best = search.tally(plays[-1], only=self.chances)
        tallies: list[Tally] = []
        for play in plays[:-1]:
            tallies.append(best if tallies[-1:] == [best] else search.tally(play, self.chances))
        return [*tallies, best]

    def _read(self, state: AnyState, command: Command, dice: "SearchDice") -> Reading:
        events: list[Event] = []
        dice.merge_key = partial(self.merge_key, events)
        return self.readers[type(command)](command, events, _play(state, command, dice, events))

    def _read_early(self, state: AnyState, command: Command, dice: "SearchDice") -> Reading:
        def stop(_: Formula) -> None:
            raise _FirstThrow

        events: list[Event] = []
        dice.merge_key = stop
        with suppress(_FirstThrow):
            _play(state, command, dice, events)
        return self.read_early(command, events)

    def _read_in_full(self, state: AnyState, command: Command, dice: Dice) -> Reading:
        events: list[Event] = []
        return self.readers[type(command)](command, events, _play(state, command, dice, events))


def _play(state: AnyState, command: Command, dice: Dice, events: list[Event]) -> AnyState:
    fork = state.fork()
    move_to(fork, (state.position + 1,))
    decide(fork, command, dice, events)
    return fork
