"""What a player's seat may do. A command is closed to it unless its own class has `permits`."""

from collections.abc import Iterator

from ledger.core import grammar
from ledger.core.errors import Forbidden
from ledger.core.house_rules import SWITCH
from ledger.core.requests import Field, Invocation, Request, fields
from ledger.core.seats import Permit, Seat
from ledger.core.state import AnyState
from ledger.core.text import listing

_ON = SWITCH[True]
_ANYONE = "@0"
"""Stands for a character in a nested command whose options alone are being checked."""


def permits_in_force(state: AnyState, kind: type[Request]) -> Iterator[Permit]:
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


def check_options(state: AnyState, invocation: Invocation) -> None:
    """Of the options that every command takes, a seat has --why, --key and sometimes --dice."""
    closed = {"--secret": invocation.secret, "--by": invocation.by, "--dry-run": invocation.dry_run}
    if given := [option for option, value in closed.items() if value]:
        raise Forbidden(f"Only the GM can use {listing(given)}.")
    if invocation.dice is not None and not may_type_dice(state):
        raise Forbidden("The ledger rolls the dice at this table. Leave out --dice.")


def check_open(state: AnyState, kind: type[Request]) -> None:
    if not any(permits_in_force(state, kind)):
        raise Forbidden(f"Only the GM can use `{kind.usage.words}`.")


def find_permit(state: AnyState, request: Request) -> Permit:
    """The first permit that covers a request as it was typed, and the commands inside it."""
    kind = type(request)
    check_open(state, kind)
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
                find_permit(state, grammar.parse_command(state.system, [first, _ANYONE, *rest]))
            return permit
    if closed:
        raise Forbidden(f"Only the GM can give `{kind.usage.words}` {listing(closed)}.")
    needed = {permit.needs for permit in permits_in_force(state, kind)}
    options = (field.param.name for field in fields(kind) if field.name in needed)
    raise Forbidden(f"A player can use `{kind.usage.words}` only with {listing(options, 'or')}.")


def check_actors(state: AnyState, seat: Seat, resolved: Request) -> None:
    """Checked once names are resolved, since a command may take its actor from the turn."""
    check_open(state, type(resolved))
    actors = resolved.actors(state)
    if "" in actors:
        raise Forbidden("Name your character. Only the GM acts for nobody.")
    if not set(actors) <= set(seat.plays):
        raise Forbidden(f"{seat.name}'s seat acts only for its own characters.")
