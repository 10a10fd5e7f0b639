"""The gear that `new` gives a character, as commands that leave out their WHO."""

from typing import Annotated, TypeVar

from ledger.core import grammar
from ledger.core.errors import Refusal, UsageError
from ledger.core.params import Param
from ledger.core.requests import Command, Invocation
from ledger.core.state import AnyState
from ledger.core.text import listing

StartingGear = Annotated[
    tuple[str, ...],
    Param(
        "--gear",
        'A gear command without its WHO, as in "item Rope". Repeatable.',
        metavar="COMMAND",
        longest=10_000,
    ),
]

G = TypeVar("G", bound=Command)


def gear_command(state: AnyState, who: str, line: str, family: type[G]) -> G:
    """One line of --gear, resolved for a character. It must be a command of this family."""
    try:
        words = grammar.split(line)
        invocation = grammar.parse(state.system, [*words[:1], who, *words[1:]])
    except UsageError as error:
        raise Refusal(f"In --gear '{line}': {error.message}") from None
    if not isinstance(invocation.request, family) or invocation != Invocation(invocation.request):
        allowed = (name for name, kind in state.system.requests.items() if issubclass(kind, family))
        raise Refusal(f"--gear takes only {listing(allowed, 'or')} and its figures, not '{line}'.")
    return invocation.request.resolve(state)
