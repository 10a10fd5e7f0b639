"""The GM's call for a roll, which each player answers from a seat."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import structs

from ledger.core import grammar
from ledger.core.common.characters import ForSeveral
from ledger.core.common.seats import AREA
from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Event, Names
from ledger.core.params import Param
from ledger.core.requests import Command, Events, Report, Usage, Who, fields
from ledger.core.seats import Call, Permit
from ledger.core.state import AnyState
from ledger.core.text import listing

ROLL = "roll"


def find_call(state: AnyState, who: str) -> Call:
    """The roll that the GM is waiting for from a character, or a refusal."""
    if who not in state.header.calls:
        raise Refusal(f"The GM is waiting for no roll from {state.name(who)}.")
    return state.header.calls[who]


class RollCalled(Event, frozen=True, tag="ledger.roll-called"):
    who: tuple[str, ...]
    roll: str
    command: str
    words: tuple[str, ...] = ()
    """What follows WHO in the command."""

    def apply(self, state: AnyState) -> None:
        for who in self.who:
            state.header.calls[who] = Call(state.entry, self.roll, (self.command, who, *self.words))

    def tell(self, name: Names) -> str:
        return f"The GM calls on {listing(map(name, self.who))} for {self.roll}."

    def involves(self) -> tuple[str, ...]:
        return self.who


class CallForRoll(ForSeveral, frozen=True, kw_only=True, tag="ledger.call"):
    """Ask players for a roll, which each answers with one tap.

    The words are those of `roll` after its WHO, and any other option of it goes after `--`.
    The players learn the difficulty when they roll. A call lasts until it is answered, the
    character gets another, or the session ends.
    """

    usage = Usage("call", AREA, "call --all Awareness --vs 15")

    words: Annotated[tuple[str, ...], Param("TRAIT")] = ()
    vs: Annotated[str, Param("--vs", "The difficulty.", metavar="DIFFICULTY")] = ""
    command: Annotated[
        str, Param("--command", "Call for this command, such as sanity or save.", metavar="NAME")
    ] = ROLL

    def resolve(self, state: AnyState) -> Self:
        # With --all there is no WHO, so the word in its place is the roll's first.
        who, words = ((), (*self.who, *self.words)) if self.everyone else (self.who, self.words)
        return ForSeveral.resolve(structs.replace(self, who=who, words=words), state)

    def decide(self, state: AnyState, dice: Dice) -> Events:
        words = (*self.words, "--vs", self.vs) if self.vs else self.words
        for who in self.who:
            if state[who].npc:
                raise Refusal(f"{state.name(who)} is an NPC. `{self.command}` rolls for it.")
            called = grammar.parse_command(state.system, (self.command, who, *words)).resolve(state)
        trait = getattr(called, "trait", "") or called.usage.words
        yield RollCalled(
            self.who, "a roll" if trait == ROLL else f"a roll of {trait}", self.command, words
        )


class CallAnswered(CharacterEvent, frozen=True, tag="ledger.call-answered"):
    """Ends a call. It has no `check`, so that the roll stands even if the call is voided."""

    def apply(self, state: AnyState) -> None:
        state.header.calls.pop(self.who, None)


def _players_choices(state: AnyState) -> set[str]:
    """The fields that a seat may give to the game's `roll`, such as Luck."""
    roll = state.system.requests.get(ROLL)
    return {name for permit in (roll.permits if roll else ()) for name in permit.fields.split()}


class AnswerCall(Command, frozen=True, tag="ledger.answer"):
    """Make the roll that the GM has called for.

    After `--` go the options that a player may add to a roll, such as --luck.
    """

    usage = Usage("answer", AREA, "answer Bork -- --luck 2")
    permits = (Permit("do", "options"),)

    who: Who
    options: Annotated[tuple[str, ...], Param("-- OPTION")] = ()
    words: tuple[str, ...] = ()
    """The whole command, once resolved."""

    def resolve(self, state: AnyState) -> Self:
        resolved = super().resolve(state)
        call = find_call(state, resolved.who)
        words = (*call.words, *self.options)
        called = grammar.parse_command(state.system, call.words)
        answered = grammar.parse_command(state.system, words)
        for field in fields(type(called)):
            added = getattr(called, field.name) != getattr(answered, field.name)
            if added and field.name not in _players_choices(state):
                raise Refusal(f"An answer cannot add {field.param.name} to the GM's call.")
        return structs.replace(resolved, words=grammar.with_ids(answered, state))

    def decide(self, state: AnyState, dice: Dice) -> Events:
        yield CallAnswered(self.who)
        yield from (
            grammar.parse_command(state.system, self.words).resolve(state).decide(state, dice)
        )

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        return grammar.parse_command(state.system, self.words).report(events[1:], state)
