"""What a row or an entry says, in a form in which the two can be compared."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from ledger.application.history import History
from ledger.core.entries.entry import Entry
from ledger.core.events import Event
from ledger.core.facts import IpMoved
from ledger.exchange.ip_log.keys import normalised

_SESSION = re.compile(r"session(\d+)$")


class LoggedMovement(NamedTuple):
    """An award or a spend, with the character as an id and the trait by its full name."""

    date: str
    who: str
    points: int
    trait: str
    why: str
    """Normalised, so that retyping it changes nothing."""

    @property
    def occasion(self) -> tuple[str, str]:
        """The day and the character, which stay the same when a GM changes an amount."""
        return self.date, self.who

    @property
    def session(self) -> str:
        """The session's number, which an import keeps at the end of the reason."""
        return found[1] if (found := _SESSION.search(self.why)) else ""


def ip_moved(events: Iterable[Event]) -> list[IpMoved]:
    return [fact for event in events for fact in event.facts() if isinstance(fact, IpMoved)]


def recorded(history: History, number: int) -> LoggedMovement:
    """What an entry says, with any amendment."""
    return _said(history.step_at((number,)).entry)


def all_recorded(history: History, numbers: Iterable[int]) -> Iterator[tuple[int, LoggedMovement]]:
    """The same for many entries. Those that follow one another are read in one go."""
    for _, run in groupby(enumerate(sorted(numbers)), key=lambda each: each[1] - each[0]):
        found = [number for _, number in run]
        for step in history.steps(found[0] - 1, found[-1]):
            if len(step.place) == 1:
                yield step.number, _said(step.entry)


def _said(entry: Entry) -> LoggedMovement:
    moved = ip_moved(entry.events) or [IpMoved("", 0, "")]
    points, trait = sum(fact.points for fact in moved), moved[0].bought or moved[0].tag
    return LoggedMovement(entry.date, moved[0].who, points, trait, normalised(entry.why))


def differences(one: LoggedMovement, other: LoggedMovement) -> list[str]:
    """The names of the fields in which two movements differ."""
    return [part for part, a, b in zip(LoggedMovement._fields, one, other, strict=True) if a != b]
