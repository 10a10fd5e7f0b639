"""The gear that `new` gives a character, as commands that leave out their WHO."""

from typing import Annotated

from ledger.core import grammar
from ledger.core.errors import Refusal, UsageError
from ledger.core.params import Param
from ledger.core.requests import Command, Invocation
from ledger.core.state import AnyState
from ledger.core.text import listing
from ledger.mechanics.library.gear import GiveGear

StartingGear = Annotated[
    tuple[str, ...],
    Param(
        "--gear",
        'A gear command without its WHO, as in "item Rope". Repeatable.',
        metavar="COMMAND",
        longest=10_000,
    ),
]


def gear_command(state: AnyState, who: str, line: str, *allowed: type[Command]) -> Command:
    """One line of --gear, resolved for a character. It gives gear, or is `allowed`."""
    try:
        words = grammar.split(line)
        invocation = grammar.parse(state.system, [*words[:1], who, *words[1:]])
    except UsageError as error:
        raise Refusal(f"In --gear '{line}': {error.message}") from None
    command = invocation.request
    families: tuple[type[Command], ...] = (GiveGear, *allowed)
    if not isinstance(command, families) or invocation != Invocation(command):
        names = (name for name, kind in state.system.requests.items() if issubclass(kind, families))
        raise Refusal(f"--gear takes only {listing(names, 'or')} and its figures, not '{line}'.")
    if isinstance(command, GiveGear):
        # A character file's "item Rope" is a plain rope, whatever rope somebody else has.
        return command.with_original(state, copying=False)
    return command.resolve(state)
