"""Corrected history step by step, with what each step did to the sheets."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from ledger.application.history import History, apply_step
from ledger.core.entries.changes import Change, Traits, changes, traits_of
from ledger.core.entries.entry import Step
from ledger.core.events import Event
from ledger.core.state import AnyState

REMEMBERED = 200


class Scene(Struct):
    step: Step
    session: int | None
    state: AnyState
    """After the step. It moves on with the next scene."""
    changes: dict[str, list[Change]]
    """By character id."""
    touched: list[str]
    """The followed characters that the step may have changed, whether or not a trait shows it."""


def scenes(
    history: History,
    follow: Callable[[str], bool],
    after: int = 0,
    upto: int | None = None,
    known: int | None = None,
    *,
    player: bool = False,
) -> Iterator[Scene]:
    """Every step between two positions, voided ones too.

    `follow` picks characters by id. With `player`, changes are those that a player may know.
    """
    state, base = history.base(after, known)
    for step in history.steps(base, after, known):
        apply_step(state, step)
    seen: dict[str, Traits] = {}
    for step in history.steps(after, upto, known):
        touched = [who for who in _touched(state, step, seen) if follow(who)]
        for who in touched:
            if who not in seen:
                seen[who] = traits_of(state, who, player=player)
        session = state.session
        apply_step(state, step)
        changed = {}
        for who in touched:
            before, seen[who] = seen[who], traits_of(state, who, player=player)
            if before != seen[who] and (found := changes(before, seen[who])):
                changed[who] = found
        # Each event that names nobody compares all of these, and a forgotten one is read again.
        while len(seen) > len(state.header.players) + REMEMBERED:
            del seen[next(iter(seen))]
        yield Scene(step, session or state.session, state, changed, touched)


def _touched(state: AnyState, step: Step, seen: dict[str, Traits]) -> dict[str, None]:
    touched: dict[str, None] = {}
    for event in step.entry.events if step.stands else ():
        if type(event).apply is not Event.apply:
            touched |= dict.fromkeys(event.involves() or (*state.header.players, *seen))
    return touched
