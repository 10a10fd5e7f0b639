"""Giving gear: as it is typed, from the library, or as a copy of somebody's; and paying for it."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, ClassVar, Protocol, Self

from msgspec import structs

from ledger.core import grammar
from ledger.core.common.characters import CounterMoved
from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.grammar import words_of
from ledger.core.names import Index, unknown
from ledger.core.params import Param, Vocabulary, suggesting
from ledger.core.requests import Command, Events, Several, resolve_fields, typed_values
from ledger.core.seats import Permit
from ledger.core.several import Everyone, with_all_ids
from ledger.core.state import AnyState, Character, creation_entry
from ledger.core.state_parts import LibraryDefinition
from ledger.core.text import quoted
from ledger.core.values import money, money_text, sum_money
from ledger.mechanics.library.definitions import (
    Define,
    define_command,
    definitions,
    find_definition,
)

MONEY = "money"
NEWEST_SEARCHED = 200
"""Gear is copied from the player characters, and from this many of the newest characters."""

PROPOSE_TO_BUY = Permit("propose", needs="buy")


class Piece(Protocol):
    """A piece of gear. A character has its own in `gear`, by name."""

    @property
    def kind(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def summary(self) -> str:
        """Its figures, without its name."""


def gear_names(kind: str) -> Vocabulary:
    """Completes with what the party has and what the library offers."""

    def complete(state: AnyState) -> Iterable[str]:
        held = (piece for each in state.party() for piece in each.gear.values())
        return {each.name: None for each in (*held, *definitions(state, kind)) if each.kind == kind}

    return suggesting(complete)


def _amount(option: str, help: str) -> Param:
    return Param(option, help, metavar="AMOUNT", low=0, read=money)


class GiveGear(Command, frozen=True):
    """The base of a game's `weapon`, `armour` and `item`. The command's name is the gear's kind.

    A game writes `described`, `giving` and `carry_out`. The other methods have usual answers.
    """

    figures: ClassVar[tuple[str, ...]] = ()
    """The fields that describe a piece. `define` takes them too."""
    stacks: ClassVar[bool] = False
    """Whether a character can have several of one name."""

    who: Several
    name: Annotated[str, Param("NAME")]
    remove: Annotated[bool, Param("--remove", "Strike it off the sheet.")] = False
    cost: Annotated[float | int | None, _amount("--cost", "The listed cost of one.")] = None
    buy: Annotated[bool, Param("--buy", "Pay for it from the counter `money`.")] = False
    price: Annotated[
        float | int | None, _amount("--price", "Buy it for this much, whatever it costs.")
    ] = None
    as_is: Annotated[
        bool, Param("--as-is", "Only what is typed, even if the library has this name.")
    ] = False
    everyone: Everyone = False
    original: tuple[str, ...] = ()
    """The words for the library's or somebody's piece, where `resolve` found one to copy."""

    def described(self, state: AnyState) -> Piece:
        """A new piece with the typed name and figures."""
        raise NotImplementedError

    @classmethod
    def giving(cls, piece: Any) -> Self:
        """The command that would give this piece, with its WHO left empty."""
        raise NotImplementedError

    def carry_out(self, state: AnyState, dice: Dice, character: Any) -> Events:
        """What the command does for one character."""
        raise NotImplementedError

    @property
    def complete(self) -> bool:
        """Whether enough was typed to describe a piece."""
        return True

    @property
    def handling(self) -> bool:
        """Whether the command does something with a piece that is already on the sheet."""
        return self.remove

    def revises(self, character: Any) -> bool:
        """Whether the command changes the character's own piece, and does not replace it."""
        return False

    def usual_price(self, state: AnyState) -> int | float:
        """What `--buy` pays for each character."""
        return self.cost or 0

    @classmethod
    def name_in(cls, line: str, cells: Mapping[str, str]) -> tuple[str, set[str]] | None:
        """For gear with a notation of its own, such as a weapon code, in `library add`.

        Given a line of text or a row's cells by heading, it gives the command's NAME and the
        headings that went into it, or None if the notation is not there.
        """
        return None

    @property
    def buying(self) -> bool:
        return self.buy or self.price is not None

    def resolve(self, state: AnyState) -> Self:
        return self.with_original(state, copying=True)

    def check_for_seat(self, state: AnyState) -> None:
        """A player buys only from the library. A copy would show the figures of an NPC's gear."""
        kind, resolved = self.usage.words, bool(self.original)
        if self.buy and not find_definition(state, kind, self.name, exact=resolved):
            raise self._not_sold(state, "For anything else, ask the GM.")

    def _not_sold(self, state: AnyState, way_out: str) -> Refusal:
        kind = self.usage.words
        known = (each.name for each in definitions(state, kind))
        return unknown(self.name, f"{kind} in the library called", known, way_out)

    def with_original(self, state: AnyState, *, copying: bool) -> Self:
        """Resolve the command, and look up the piece that it names.

        The original is kept in the command, so that no later change to it alters this entry.
        With `copying`, a name that would make a bare new piece copies somebody's instead.
        """
        resolved = resolve_fields(with_all_ids(self, state), state)
        amounts = typed_values(resolved, ("cost", "price")).items()
        resolved = structs.replace(resolved, **{name: sum_money(n) for name, n in amounts})
        if self.original or self.as_is or self.handling:
            return resolved
        found = resolved._find_original(state, copying)
        return (
            structs.replace(resolved, name=found.name, original=found.words) if found else resolved
        )

    def _find_original(self, state: AnyState, copying: bool) -> LibraryDefinition | None:
        """A whole name comes before the start of one, and a character's own before any other."""
        kind, owners = self.usage.words, [state[who] for who in self.who]
        if not self.buying and all(map(self.revises, owners)):
            return None
        if found := find_definition(state, kind, self.name, exact=True):
            return found
        if self.complete and not (self.buy and self.cost is None):
            is_new = not any(_own(each, kind).exact(self.name) for each in owners)
            bare = is_new and not typed_values(self, self.figures)
            return self._somebodys(state) if copying and bare else None
        if not self.buying and all(_own(each, kind).match(self.name) for each in owners):
            return None
        return self._somebodys(state) or find_definition(state, kind, self.name)

    def _somebodys(self, state: AnyState) -> LibraryDefinition | None:
        """A definition copied from a character who has a piece with this name."""
        kind = self.usage.words
        newest = sorted(state.characters.keys(), key=creation_entry, reverse=True)[:NEWEST_SEARCHED]
        for character in filter(None, map(state.characters.get, (*state.header.players, *newest))):
            if name := _own(character, kind).exact(self.name):
                return LibraryDefinition(kind, name, words_of(self.giving(character.gear[name])))
        return None

    def decide(self, state: AnyState, dice: Dice) -> Events:
        if self.buying and self.handling:
            raise Refusal("Buying it and doing something with it take a command each.")
        filled = self._filled_in(state)
        for who in self.who:
            character = state[who]
            if self.buying:
                yield filled._payment(state, character)
            yield from (self if self.revises(character) else filled).carry_out(
                state, dice, character
            )

    def _filled_in(self, state: AnyState) -> Self:
        """This command, with the original's figures wherever none were typed."""
        if not self.original:
            return self
        words = [self.usage.words, "@0", *self.original]
        original = grammar.parse(state.system, words).request
        figures = (*self.figures, "cost")
        copied = typed_values(
            resolve_fields(structs.replace(original, who=()), state), (*figures, "name")
        )
        return structs.replace(self, **copied | typed_values(self, figures))

    def _payment(self, state: AnyState, character: Character) -> CounterMoved:
        kind = self.usage.words
        if not self.complete or (self.cost is None and self.price is None and not self.original):
            raise self._not_sold(state, "To buy something else, describe it and give its --cost.")
        name = self.described(state).name
        if self.price is None and self.cost is None:
            raise Refusal(f"{name} has no cost. Say what is paid with --price.")
        price = sum_money(self.usual_price(state) if self.price is None else self.price)
        counter = Index("counter", character.counters).exact(MONEY) or MONEY
        if price > (has := character.counters.get(counter, 0)):
            raise Refusal(
                f"{name} costs {money_text(price)}, and {character.name} has {money_text(has)}. "
                f"`counter {quoted(character.name)} {counter} +N` adds money."
            )
        if not self.stacks and _own(character, kind).exact(name):
            raise Refusal(f"{character.name} already has the {kind} {name}. --remove that first.")
        return CounterMoved(character.id, counter, sum_money(-price))


def _own(character: Any, kind: str) -> Index:
    return Index(kind, (name for name, piece in character.gear.items() if piece.kind == kind))


class DefineGear(Define, frozen=True):
    """Put a piece of gear in the library, with the options of `{kind}`.

    `{kind} WHO NAME` then hands one out, and --buy pays its --cost. Defining a name again
    changes nothing that was handed out.
    """

    used_by: ClassVar[type[GiveGear]]

    def definition(self, state: AnyState) -> LibraryDefinition:
        typed = self.used_by(who=(), **structs.asdict(self))
        piece = typed.described(state)
        giving = self.used_by.giving(piece)
        if typed.cost == 0:
            giving = structs.replace(giving, cost=0)
        price = None if giving.cost is None else sum_money(giving.usual_price(state))
        return LibraryDefinition(self.kind, piece.name, words_of(giving), piece.summary, price)


def define_gear(give: type[GiveGear], example: str) -> type[DefineGear]:
    """The `define` command for the gear that `give` hands out."""
    options = ("name", "cost", *give.figures)
    return define_command(DefineGear, give, give.usage.words, options, example)
