"""The campaign so far, played again under other house rules with the dice that fell."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import Literal

from msgspec import Struct

from ledger.application.campaign import Campaign
from ledger.application.history import CHECKPOINT_EVERY, History, apply_step
from ledger.core.common.settings import TableChanged, read_settings
from ledger.core.entries.changes import Change, sheet_changes
from ledger.core.entries.decider import (
    check_and_apply,
    check_and_apply_all,
    decide_with_own_dice,
    evolve,
    move_to,
)
from ledger.core.entries.entry import Step
from ledger.core.entries.telling import story
from ledger.core.errors import MissingDie, Refusal
from ledger.core.events import Event, Names
from ledger.core.house_rules import Setting
from ledger.core.state import AnyState
from ledger.store.checkpoints import Checkpoint
from ledger.store.snapshots import Snapshots
from ledger.store.sqlite import SqliteDatabase
from projections.audit.commands import differing_fields

MOST_CHANGES = 10_000


class Divergence(Struct):
    """An entry that would have gone differently under the other rules."""

    entry: int
    kind: Literal["different", "needs a die", "refused"]
    recorded: list[str]
    instead: list[str]
    """What would have happened, up to the first die that was never rolled."""
    obstacle: str
    """The die that was never rolled, or why the entry could not have happened."""


class WhatIf(Struct):
    """What other house rules would have changed."""

    rules: dict[str, Setting]
    changes: list[Divergence] = []
    more_changes: int = 0
    """How many later changes were too many to list."""
    sheets: dict[str, list[Change]] = {}
    """How today's sheets would differ, for the player characters and any that was asked for."""


class _Playthrough:
    """A state that can take back a half-done entry, and that keeps few characters in memory.

    The events in `rules` are applied again after every step, so no recorded rule overrules them.
    """

    def __init__(self, history: History, rules: Sequence[Event] = ()) -> None:
        self._system, self._rules = history.system, rules
        self._snapshots = Snapshots(SqliteDatabase.scratch(), campaign="", layout="")
        self._checkpoint = Checkpoint(self._snapshots, 0)
        self._since: list[tuple[Step, Sequence[Event]]] = []
        self.state = self._checkpoint.state(self._system)

    def close(self) -> None:
        self._snapshots.database.close()

    def keep(self, step: Step, events: Sequence[Event]) -> None:
        """Finish a step whose events have been applied."""
        evolve(self.state, self._rules)
        self._since.append((step, events))
        if len(self._since) == CHECKPOINT_EVERY:
            position = self._checkpoint.position + 1
            self._checkpoint, self._since = self._checkpoint.follow(self.state, position, ""), []
            self._snapshots.save()

    def back_out(self, step: Step) -> None:
        """Go back to the state before the current step."""
        self.state = Checkpoint(self._snapshots, self._checkpoint.position).state(self._system)
        for earlier, events in self._since:
            move_to(self.state, earlier.place)
            evolve(self.state, events)
            evolve(self.state, self._rules)
        move_to(self.state, step.place)

    def as_recorded(self, step: Step) -> Refusal | None:
        """Put the recorded outcome in place of what was just decided, if it can stand."""
        self.back_out(step)
        try:
            check_and_apply_all(self.state, step.entry.events)
        except Refusal as refusal:
            self.back_out(step)
            return refusal
        return None


def what_if(campaign: Campaign, settings: Iterable[str], who: str | None = None) -> WhatIf:
    """What each NAME=VALUE would have changed, had it held from the start. It records nothing."""
    history = campaign.history()
    named, rules = _other_rules(history.state, settings)
    result = WhatIf(named)
    subject = None if who is None else history.state.find(who).id
    with (
        closing(_Playthrough(history)) as real,
        closing(_Playthrough(history, rules)) as other,
    ):
        for step in history.steps():
            if not step.stands:
                continue
            events, obstacle = _play(step, real.state, other)
            other.keep(step, events)
            apply_step(real.state, step)
            real.keep(step, ())
            recorded = step.entry.events
            if events == recorded and obstacle is None:
                continue
            if subject and not any(subject in each.involves() for each in (*recorded, *events)):
                continue
            if len(result.changes) < MOST_CHANGES:
                result.changes.append(_divergence(step, events, obstacle, history.name))
            else:
                result.more_changes += 1
        ids = [subject] if subject else history.state.header.players
        changed = sheet_changes(history.state, other.state, ids)
    result.sheets = {history.name(each): changes for each, changes in changed.items()}
    return result


def _other_rules(
    today: AnyState, settings: Iterable[str]
) -> tuple[dict[str, Setting], list[Event]]:
    """The settings by their full names, and events that impose them on a state of any date."""
    trial, named, events = today.fork(), dict[str, Setting](), list[Event]()
    for event in read_settings(trial, settings):
        check_and_apply(trial, event)
        named |= event.settings(trial)
        if isinstance(event, TableChanged) and trial.system.tables[event.table].check:
            # Its rows must fit together, so it is today's whole table that holds from the start.
            rows = trial.tables.get(event.table, {})
            events.append(TableChanged(event.table, rows, from_the_book=True))
        else:
            events.append(event)
    return named, events


def _play(
    step: Step, real: AnyState, other: _Playthrough
) -> tuple[tuple[Event, ...], Refusal | None]:
    """Decide a step under the other rules, and give its events with whatever stopped it."""
    recorded = step.entry.events
    if step.number == 1:
        apply_step(other.state, step)
        return recorded, None
    events, obstacle = _decided(other.state, step)
    if events == recorded and obstacle is None:
        return events, None
    old_events, old_obstacle = _decided(real.fork(), step)
    # After a correction or a --paid price, an entry differs under the real rules too.
    same_either_way = (events, str(obstacle)) == (old_events, str(old_obstacle))
    undecided = isinstance(obstacle, MissingDie) and events == recorded[: len(events)]
    if same_either_way or undecided:
        refusal = other.as_recorded(step)
        return ((), refusal) if refusal else (recorded, None if same_either_way else obstacle)
    if obstacle and not isinstance(obstacle, MissingDie) and events:
        other.back_out(step)
        return (), obstacle
    return events, obstacle


def _decided(state: AnyState, step: Step) -> tuple[tuple[Event, ...], Refusal | None]:
    move_to(state, step.place)
    return decide_with_own_dice(state, step.entry)


def _divergence(
    step: Step, events: tuple[Event, ...], obstacle: Refusal | None, name: Names
) -> Divergence:
    recorded = step.entry.events
    lost = [event for event in recorded if event not in events]
    gained = [event for event in events if event not in recorded]
    was, instead = story(lost if lost or gained else recorded, name), story(gained, name)
    if obstacle is None:
        if lost and gained and was == instead:
            was, instead = ([text] for text in differing_fields(lost[0], gained[0]))
        return Divergence(step.number, "different", was, instead, "")
    kind: Literal["needs a die", "refused"]
    kind = "needs a die" if isinstance(obstacle, MissingDie) else "refused"
    return Divergence(step.number, kind, was, instead, str(obstacle))
