"""Making a character on a copy of the state, to see what it would be like."""

from typing import Any, NamedTuple

from ledger.core.common.characters import Created, New
from ledger.core.dice.source import MiddlingDice
from ledger.core.entries.decider import decide
from ledger.core.events import Event
from ledger.core.names import name_key
from ledger.core.requests import of_type
from ledger.core.state import AnyState
from ledger.core.values import LARGEST_AMOUNT


class TrialCharacter(NamedTuple):
    """A character, and the copy of the state on which it was made."""

    state: AnyState
    character: Any


def try_making(state: AnyState, new: New, *, reuse_name: bool = False) -> TrialCharacter:
    """Carry out a resolved `new`. With `reuse_name`, it does not matter if the name is taken."""
    trial, events = state.fork(), list[Event]()
    # A character's id is its entry's number, and no entry has this one.
    trial.entry = LARGEST_AMOUNT
    if reuse_name:
        trial.ids.put(name_key(new.name), None)
    decide(trial, new, MiddlingDice(), events)
    return TrialCharacter(trial, trial[of_type(Created, events)[0].who])
