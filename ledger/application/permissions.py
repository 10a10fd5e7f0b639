"""What a player's seat may do. A command is closed to it unless its own class has `permits`."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from msgspec import structs

from ledger.core import grammar
from ledger.core.errors import Forbidden
from ledger.core.house_rules import SWITCH
from ledger.core.requests import Field, Invocation, Request, fields, resolve_fields
from ledger.core.seats import Permit, Seat
from ledger.core.state import AnyState
from ledger.core.system import system_of
from ledger.core.text import listing

R = TypeVar("R", bound=Request)

_ON = SWITCH[True]
_ANYONE = "@0"
"""Stands for a character in a nested command whose options alone are being checked."""


def permits_in_force(state: AnyState, kind: type[Request]) -> Iterator[Permit]:
    """A command's permits, without those whose house rule is off."""
    # Not inherited, so that extending an open command does not open the new one by accident.
    for permit in vars(kind).get("permits", ()):
        if not permit.rule or state.rules[permit.rule] == _ON:
            yield permit


def open_fields(kind: type[Request], permit: Permit) -> list[Field]:
    """The fields that a seat may give under a permit."""
    named = {"who", permit.needs, permit.nested, *permit.fields.split()}
    return [field for field in fields(kind) if field.required or field.name in named]


def may_type_dice(state: AnyState) -> bool:
    return state.rules["dice"] != "roll"


def parse_for_seat(state: AnyState, words: Sequence[str]) -> Invocation:
    """Parse a seat's line. A closed command is forbidden even if it is mistyped."""
    _check_open(state, grammar.find_request(state.system, words)[0])
    invocation = grammar.parse(state.system, words)
    _check_options(state, invocation)
    return invocation


def resolve_for_seat(state: AnyState, seat: Seat, typed: R) -> tuple[R, Permit]:
    """Resolve a request, if the seat may make it.

    Its actors are checked beforehand too, since a refusal can tell what a character has.
    """
    permit = _find_permit(state, typed)
    named = resolve_fields(with_actor(state, seat, typed), state)
    _check_actors(state, seat, named)
    check_turn(state, seat, named, permit)
    resolved = named.resolve(state)
    _check_actors(state, seat, resolved)
    resolved.check_for_seat(state)
    return resolved, permit


def check_turn(state: AnyState, seat: Seat, request: Request, permit: Permit) -> None:
    """In a fight, some commands wait for the turn of the character who acts."""
    fight = system_of(state).fight(state) if permit.on_turn else None
    if fight and not (fight.turn in seat.plays and set(request.actors(state)) <= {fight.turn}):
        raise Forbidden("It is not your turn.")


def with_actor(state: AnyState, seat: Seat, request: R) -> R:
    """Where WHO is left out, it is the seat's only character, or the one whose turn it is."""
    if getattr(request, "who", None) != "":
        return request
    fight = system_of(state).fight(state)
    own = [fight.turn] if fight and fight.turn in seat.plays else seat.plays
    if len(own) != 1:
        raise Forbidden("Name your character. Only the GM acts for nobody.")
    return structs.replace(request, who=own[0])


def _check_options(state: AnyState, invocation: Invocation) -> None:
    """Of the options that every command takes, a seat has --why, --key and sometimes --dice."""
    closed = {"--secret": invocation.secret, "--by": invocation.by, "--dry-run": invocation.dry_run}
    if given := [option for option, value in closed.items() if value]:
        raise Forbidden(f"Only the GM can use {listing(given)}.")
    if invocation.dice is not None and not may_type_dice(state):
        raise Forbidden("The ledger rolls the dice at this table. Leave out --dice.")


def _check_open(state: AnyState, kind: type[Request]) -> None:
    if not any(permits_in_force(state, kind)):
        raise Forbidden(f"Only the GM can use `{kind.usage.words}`.")


def _find_permit(state: AnyState, request: Request) -> Permit:
    """The first permit that covers a request as it was typed, and the commands inside it."""
    kind = type(request)
    _check_open(state, kind)
    given = [each for each in fields(kind) if getattr(request, each.name) != each.default]
    closed: list[str] = []
    for permit in permits_in_force(state, kind):
        if permit.needs and permit.needs not in (field.name for field in given):
            continue
        allowed = open_fields(kind, permit)
        closed = [field.param.name for field in given if field not in allowed]
        if not closed:
            for line in getattr(request, permit.nested, ()):
                first, *rest = grammar.split(line) or [""]
                nested = grammar.parse_command(state.system, [first, _ANYONE, *rest])
                _find_permit(state, nested)
                nested.check_for_seat(state)
            return permit
    if closed:
        raise Forbidden(f"Only the GM can give `{kind.usage.words}` {listing(closed)}.")
    needed = {permit.needs for permit in permits_in_force(state, kind)}
    options = (field.param.name for field in fields(kind) if field.name in needed)
    raise Forbidden(f"A player can use `{kind.usage.words}` only with {listing(options, 'or')}.")


def _check_actors(state: AnyState, seat: Seat, request: Request) -> None:
    _check_open(state, type(request))
    if not set(request.actors(state)) <= set(seat.plays):
        raise Forbidden(f"{seat.name}'s seat acts only for its own characters.")
