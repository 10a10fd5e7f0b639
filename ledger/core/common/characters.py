"""Making, renaming and retiring characters, and the GM's own tallies."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Event, Names
from ledger.core.names import Index, name_key, new_name
from ledger.core.params import CHARACTERS, Param
from ledger.core.requests import Command, Events, Report, ReportTable, Several, Usage, Who, of_type
from ledger.core.seats import Permit
from ledger.core.several import Everyone, OneOrMore, OneOrSeveral, with_all_ids
from ledger.core.state import AnyState, Character
from ledger.core.text import listing
from ledger.core.values import is_change, money, money_text, pair, sum_money

MOST_COPIES = 100


def check_free(state: AnyState, name: str, who: str) -> None:
    """Refuse a name that belongs to any character but `who`."""
    holder = state.ids.get(name_key(name))
    if holder not in (None, who):
        raise Refusal(
            f"There is already a character called {state.name(holder)}. Choose another name."
        )


class Created(CharacterEvent, frozen=True):
    """The base of the event that makes a character. A game adds its starting values."""

    creates = True

    name: str
    npc: bool = False

    def character(self, state: AnyState) -> Character:
        """The new character, with the recorded values."""
        raise NotImplementedError

    def check(self, state: AnyState) -> None:
        check_free(state, self.name, self.who)

    def apply(self, state: AnyState) -> None:
        state.characters.put(self.who, self.character(state))
        state.register_name(self.who, self.name)
        if not self.npc:
            state.header.players.append(self.who)


class New(Command, frozen=True):
    """The base of a game's `new`, with the options that all games share."""

    takes_from = True

    name: Annotated[str, Param("NAME")]
    traits: Annotated[tuple[str, ...], Param("TRAIT=VALUE")] = ()
    as_is: Annotated[bool, Param("--as-is", "A veteran or an NPC: no budget applies.")] = False
    npc: Annotated[bool, Param("--npc", "The GM plays this character.")] = False
    like: Annotated[
        str, Param("--like", "Start from a copy of this one.", metavar="WHO", names=CHARACTERS)
    ] = ""
    count: Annotated[
        int | None, Param("--count", "Make this many, numbered.", low=1, high=MOST_COPIES)
    ] = None
    counters: Annotated[
        tuple[str, ...], Param("--counter", "A tally to start with. Repeatable.", metavar="NAME=N")
    ] = ()

    def make(self, state: AnyState, dice: Dice) -> Events:
        """Yield a `Created` for each of the `newcomers`, and whatever else they start with."""
        raise NotImplementedError

    def decide(self, state: AnyState, dice: Dice) -> Events:
        tallies = [
            (new_name(name, "counter"), money(amount, name))
            for name, amount in map(pair, self.counters)
        ]
        for event in self.make(state, dice):
            yield event
            if isinstance(event, Created):
                yield from (CounterMoved(event.who, *tally, reset=True) for tally in tallies)

    def newcomers(self, state: AnyState) -> list[tuple[str, str]]:
        """The id and name of each character to make. Numbers go on from earlier copies."""
        name = new_name(self.name, "character")
        if self.count is None:
            return [(state.new_id(), name)]
        first = state.series_of(name).highest + 1
        return [(state.new_id(copy), f"{name} {first + copy}") for copy in range(self.count)]

    def makes_npcs(self, state: AnyState) -> bool:
        """A copy of an NPC is an NPC, so that its numbers stay as secret as the original's."""
        return self.npc or bool(self.like and state[self.like].npc)

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        return Report({"characters": [event.name for event in of_type(Created, events)]})


class Renamed(CharacterEvent, frozen=True, tag="ledger.renamed"):
    old: str
    new: str

    def check(self, state: AnyState) -> None:
        check_free(state, self.new, self.who)

    def apply(self, state: AnyState) -> None:
        character = state[self.who]
        state.ids.put(name_key(character.name), None)
        state.register_name(self.who, self.new)
        character.name = self.new

    def tell(self, name: Names) -> str:
        return f"{self.old} is now called {self.new}."


class Rename(Command, frozen=True, tag="ledger.rename"):
    """Give a character another name. Earlier entries are shown with it too."""

    usage = Usage("rename", "Characters", 'rename Bork "Bork the Bold"')
    permits = (Permit("propose"),)

    who: Who
    name: Annotated[str, Param("NAME")]

    def decide(self, state: AnyState, dice: Dice) -> Events:
        old, new = state.name(self.who), new_name(self.name, "character")
        if new == old:
            raise Refusal(f"{old} is called that already. Give another name.")
        yield Renamed(self.who, old, new)


class Retired(CharacterEvent, frozen=True, tag="ledger.retired"):
    retired: bool

    def apply(self, state: AnyState) -> None:
        state[self.who].retired = self.retired

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} {'retires' if self.retired else 'comes out of retirement'}."


class Retire(Command, frozen=True, tag="ledger.retire"):
    """Take characters out of the party, and keep their sheets."""

    usage = Usage("retire", "Characters", "retire Bork")

    who: Several
    back: Annotated[bool, Param("--back", "Bring them back into play.")] = False

    def decide(self, state: AnyState, dice: Dice) -> Events:
        for who in self.who:
            character = state[who]
            if self.back and not character.retired:
                raise Refusal(f"{character.name} is not retired. Leave out --back to retire them.")
            if character.retired and not self.back:
                raise Refusal(f"{character.name} is already retired. --back brings them back.")
            yield Retired(who, not self.back)


class CounterMoved(CharacterEvent, frozen=True, tag="ledger.counter-moved"):
    """Adds an amount to a counter or, with `reset`, sets the counter to it."""

    counter: str
    amount: int | float
    reset: bool = False

    def apply(self, state: AnyState) -> None:
        counters = state[self.who].counters
        counter = Index("counter", counters).exact(self.counter) or self.counter
        counters[counter] = sum_money(self.amount, 0 if self.reset else counters.get(counter, 0))

    def tell(self, name: Names) -> str:
        moves = "is set to" if self.reset else "falls by" if self.amount < 0 else "rises by"
        amount = self.amount if self.reset else abs(self.amount)
        return f"{name(self.who)}'s {self.counter} {moves} {money_text(amount)}."


class Counter(OneOrSeveral, frozen=True, tag="ledger.counter"):
    """Keep a tally of your own, such as money.

    +50 and -12.50 change it, and 100 sets it. Of several characters, each gets the whole amount.
    """

    usage = Usage("counter", "Characters", "counter Bork money +50")
    permits = (Permit("propose"),)

    who: OneOrMore
    name: Annotated[str, Param("NAME")]
    amount: Annotated[str, Param("AMOUNT")]
    everyone: Everyone = False
    others: tuple[str, ...] = ()

    def decide(self, state: AnyState, dice: Dice) -> Events:
        for who in self.ids:
            known = Index("counter", state[who].counters).exact(self.name)
            counter = known or new_name(self.name, "counter")
            yield CounterMoved(
                who, counter, money(self.amount, "AMOUNT"), not is_change(self.amount)
            )

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        moves = of_type(CounterMoved, events)
        results, rows = [], []
        for move in moves:
            name, others = state.name(move.who), dict(state[move.who].counters)
            value = others.pop(move.counter)
            results.append({"character": name, "counter": move.counter, "value": value})
            # A mistyped name starts a second counter, which shows up beside the one that was meant.
            rest = listing(f"{other} {money_text(amount)}" for other, amount in others.items())
            rows.append([name, self.amount.strip(), money_text(value), rest and f"beside {rest}"])
        if len(moves) == 1:
            line = f"It stands at {', '.join(filter(None, rows[0][2:]))}."
            return Report(results[0] | {"results": results}, [line])
        headings = ["Name", "Change" if is_change(self.amount) else "Set to", moves[0].counter, ""]
        table = ReportTable(headings, rows, [move.tell(state.name) for move in moves])
        return Report({"results": results}, table=table)


class ForSeveral(Command, frozen=True, kw_only=True):
    """A command for one character, a comma list, a series or --all.

    Once resolved, `who` has them all.
    """

    who: Several = ()
    everyone: Everyone = False

    def resolve(self, state: AnyState) -> Self:
        return Command.resolve(with_all_ids(self, state), state)

    def one_by_one(self) -> Sequence[Self]:
        return [structs.replace(self, who=(who,)) for who in self.who]
