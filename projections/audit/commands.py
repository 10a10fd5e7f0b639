"""Judging one recorded command."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from msgspec import json, structs

from ledger.core.common.settings import CampaignStarted
from ledger.core.dice.formula import parse_formula
from ledger.core.dice.source import Die
from ledger.core.entries.decider import Difference, check_and_apply, redecide
from ledger.core.entries.entry import Entry
from ledger.core.errors import Refusal
from ledger.core.events import Event, Names
from ledger.core.facts import IpMoved
from ledger.core.requests import Command, fields
from ledger.core.state import AnyState
from ledger.core.values import within
from projections.audit.report import Finding


class Judge:
    """Decides a recorded command again, and compares the outcome with the record."""

    def __init__(self, name: Names) -> None:
        self._name = name
        self._refusals: list[Refusal] = []

    def __call__(self, state: AnyState, entry: Entry) -> list[Finding] | None:
        """Apply an entry as it was recorded, and give its faults if it has any."""
        command = entry.command
        try:
            if command is None:
                raise Refusal("No command was recorded for it.")
            for field, label, low, high in _limits(type(command)):
                if (value := getattr(command, field)) is not None and not low <= value <= high:
                    within(value, label, low, high)
            if command.needs_reason and not (entry.why or entry.correction):
                raise Refusal(f"`{command.usage.words}` needs a reason, and none was recorded.")
        except Refusal as refusal:
            self._apply_anyway(state, entry.events)
            return self._faults(Difference(None, refusal=refusal))
        if entry.dice and (impossible := impossible_dice(entry.dice)):
            # The rules' tables have no row for such a face.
            self._apply_anyway(state, entry.events)
            return impossible + self._faults(None)
        difference = redecide(state, entry, self._apply_anyway)
        if difference is None:
            return None
        return self._faults(None if _predates_a_rule(entry, difference) else difference)

    def _apply_anyway(self, state: AnyState, events: Iterable[Event]) -> None:
        """Even a faulty event reached the sheets, so the later entries are judged with it."""
        for event in events:
            try:
                check_and_apply(state, event)
            except Refusal as refusal:
                self._refusals.append(refusal)
                with suppress(Refusal):
                    event.apply(state)

    def _faults(self, difference: Difference | None) -> list[Finding]:
        broken, self._refusals = [str(refusal) for refusal in self._refusals], []
        found = []
        if difference and difference.refusal is None:
            found.append(self._compare(difference.recorded, difference.expected))
        elif difference and str(difference.refusal) not in broken:
            found.append(Finding("not allowed", str(difference.refusal)))
        return found + [Finding("cannot stand", text) for text in broken]

    def _compare(self, recorded: Event | None, expected: Event | None) -> Finding:
        was, should = (self._told(event) for event in (recorded, expected))
        if recorded and expected:
            paid, price = _spent(recorded), _spent(expected)
            if price and paid != price and type(recorded) is type(expected):
                text = f"{paid} IP was paid, and the right price is {price} IP."
                return Finding("wrong price", text, was, should)
            if was == should:
                was, should = differing_fields(recorded, expected)
        return Finding("wrong outcome", "Its command and dice give something else.", was, should)

    def _told(self, event: Event | None) -> str:
        if event is None:
            return "Nothing more."
        return event.tell(self._name) or json.encode(event).decode()


@cache
def _limits(kind: type[Command]) -> list[tuple[str, str, float, float]]:
    """Each number's field, label and limits.

    `decide` trusts them to have been checked, and resolving the command again would be slow.
    """
    numbers = (each for each in fields(kind) if each.kind in (int, float) and not each.many)
    return [
        (
            each.name,
            each.param.name,
            *_including_default(each.param.low, each.param.high, each.default),
        )
        for each in numbers
    ]


def _including_default(low: float, high: float, default: object) -> tuple[float, float]:
    """An option that was left out may have a default that nobody could type."""
    return (min(low, default), max(high, default)) if isinstance(default, int) else (low, high)


def _predates_a_rule(entry: Entry, difference: Difference) -> bool:
    """Whether a first entry differs only in lacking house rules that were added later."""
    recorded, expected = difference.recorded, difference.expected
    if not (isinstance(recorded, CampaignStarted) and isinstance(expected, CampaignStarted)):
        return False
    completed = structs.replace(recorded, rules=expected.rules | recorded.rules)
    return len(entry.events) == 1 and completed == expected


def impossible_dice(dice: Iterable[Die]) -> list[Finding]:
    """A finding for each die that shows a face that it does not have."""
    found = []
    for die in dice:
        if not die.formula and 1 <= die.face <= die.sides:
            continue
        try:
            low, high = parse_formula(die.formula).bounds if die.formula else (1, die.sides)
            within(die.face, f"The {die.purpose} ({die.formula or f'd{die.sides}'})", low, high)
        except Refusal as refusal:
            found.append(Finding("impossible die", refusal.message))
    return found


def _spent(event: Event) -> int:
    return -sum(fact.points for fact in event.facts() if isinstance(fact, IpMoved) and fact.bought)


def differing_fields(one: Event, other: Event) -> tuple[str, str]:
    """For two events that are told in the same words, the fields of each that differ, as JSON."""

    def only_in(ours: object, theirs: object) -> object:
        if not (isinstance(ours, dict) and isinstance(theirs, dict)):
            return ours
        return {k: only_in(v, theirs.get(k)) for k, v in ours.items() if theirs.get(k) != v}

    first, second = structs.asdict(one), structs.asdict(other)
    was, should = only_in(first, second), only_in(second, first)
    return json.encode(was).decode(), json.encode(should).decode()
