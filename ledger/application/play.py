"""Deciding a command with the table's dice, at the end of history or within it."""

from ledger.application.history import History
from ledger.core.common.corrections import Reveal
from ledger.core.dice.kept import KeptDice
from ledger.core.dice.source import Die
from ledger.core.dice.table import TableDice
from ledger.core.entries.decider import decide
from ledger.core.entries.telling import story
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.requests import Command
from ledger.core.state import AnyState


def play(
    history: History,
    state: AnyState,
    command: Command,
    dice: TableDice | KeptDice,
    events: list[Event],
) -> tuple[Die, ...]:
    """Apply a resolved command to `state`, add to `events`, and give the dice that fell."""
    if isinstance(command, Reveal):
        revealed = history.step_at(history.place_of(command.entry))
        if not revealed.entry.secret:
            raise Refusal(f"Entry {command.entry} is not secret.")
    # Who rolls is a matter of today's table, whenever the entry belongs.
    dice.begin(str(history.state.rules["dice"]), lambda: story(events, state.name))
    decide(state, command, dice, events)
    if not events:
        raise Refusal(f"`{command.usage.words}` was given nothing to record.")
    return dice.finish()
