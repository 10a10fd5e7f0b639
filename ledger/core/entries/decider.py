"""Deciding a command, applying its events, and deciding it again."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from ledger.core.dice.source import Dice, RecordedDice
from ledger.core.entries.entry import Entry, Place
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.requests import Command
from ledger.core.state import AnyState

PACK_EVERY = 1000
"""The most characters, or entries' worth of them, that are kept as objects and not as bytes."""


def move_to(state: AnyState, place: Place) -> None:
    """Tell a state which entry is about to be decided or applied."""
    state.position, state.entry = place[0], place[-1]
    if len(state.characters.loaded) > PACK_EVERY:
        # A long fold would otherwise hold every NPC who ever lived.
        state.pack()


def check_and_apply(state: AnyState, event: Event) -> None:
    """Apply an event if it can stand. Commands and corrections share this one check."""
    if not event.creates:
        for who in event.involves():
            state[who]  # Refuses a character who does not exist.
    event.check(state)
    event.apply(state)


def check_and_apply_all(state: AnyState, events: Iterable[Event]) -> None:
    for event in events:
        check_and_apply(state, event)


def decide(state: AnyState, command: Command, dice: Dice, events: list[Event]) -> None:
    """Apply what a resolved command does, adding each event to `events`.

    After a refusal, `events` shows whether the state was left part-way through.
    """
    for event in command.decide(state, dice):
        check_and_apply(state, event)
        events.append(event)


def evolve(state: AnyState, events: Iterable[Event]) -> None:
    """Apply recorded events, without checking them."""
    for event in events:
        event.apply(state)


def decide_with_own_dice(state: AnyState, entry: Entry) -> tuple[tuple[Event, ...], Refusal | None]:
    """Apply what an entry's command and dice would do now, whatever was recorded.

    Gives those events, and the refusal that cut them short if there was one.
    """
    events: list[Event] = []
    try:
        if entry.command is None:
            raise Refusal("No command was recorded for it.")
        decide(state, entry.command, RecordedDice(entry.dice), events)
    except Refusal as refusal:
        return tuple(events), refusal
    return tuple(events), None


class Difference(Struct):
    """The first event at which an entry and the rules disagree. Either side may have none."""

    recorded: Event | None
    expected: Event | None = None
    refusal: Refusal | None = None


def redecide(
    state: AnyState, entry: Entry, apply: Callable[[AnyState, Iterable[Event]], None] = evolve
) -> Difference | None:
    """Apply an entry as it was recorded, and say where the rules would do otherwise.

    The rules run in step with the record and stop at the first difference, so the state never
    needs copying. The events from there on go to `apply`.
    """
    assert entry.command is not None
    recorded, agreed = entry.events, 0
    dice = RecordedDice(entry.dice)
    expected = refusal = None
    try:
        for event in entry.command.by_the_rules().decide(state, dice):
            if agreed == len(recorded) or event != recorded[agreed]:
                expected = event
                break
            check_and_apply(state, recorded[agreed])
            agreed += 1
        else:
            if agreed == len(recorded):
                if not dice.unused:
                    return None
                raise Refusal(f"The rules do not ask for its {dice.unused[0].purpose} die.")
    except Refusal as error:
        refusal = error
    apply(state, recorded[agreed:])
    return Difference(recorded[agreed] if agreed < len(recorded) else None, expected, refusal)
