"""Corrected history in plain sentences. What was voided or amended stays in view."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct

from ledger.application.history import ReadOnlyHistory
from ledger.core.dice.source import Die
from ledger.core.entries.changes import Change
from ledger.core.errors import Refusal
from ledger.core.sheet import Item
from projections.moments import Moment, find_moment
from projections.sessions import first_place
from projections.timeline import CorrectionNote, TimelineStep, session_steps, timeline
from projections.view import View
from projections.viewer import Viewer

SESSIONS = re.compile(r"s?(\d{1,9})(?:\s*(?:-|\.\.)\s*s?(\d{1,9}))?", re.IGNORECASE)


class CharacterAfter(Struct):
    """A character after a step."""

    character: str
    changes: list[Change]
    summary: list[Item]

    def __str__(self) -> str:
        changed = "; ".join(map(str, self.changes))
        now = ", ".join(f"{item.label} {item.value}" for item in self.summary if item.value)
        return (
            f"{self.character}: "
            + (f"{changed}. " if changed else "")
            + (f"Now {now}." if now else "")
        )


class ReplayLine(Struct):
    """One entry, at its place in corrected history."""

    entry: int
    session: int | None
    """The latest session to have begun."""
    in_session: bool
    date: str
    told: list[str]
    why: str
    dice: list[Die]
    secret: bool
    voided: bool
    inserted: bool
    amended_by: int | None
    corrections: list[CorrectionNote]
    state: list[CharacterAfter]

    @property
    def labels(self) -> list[str]:
        marks = {
            "VOIDED": self.voided,
            "inserted": self.inserted,
            "amended": self.amended_by,
            "secret": self.secret,
        }
        return [label for label, holds in marks.items() if holds]

    @property
    def asides(self) -> list[str]:
        """The reason, and which faces were typed and which rolled."""
        ways: dict[str, list[str]] = {}
        for die in self.dice:
            way = ways.setdefault("typed" if die.typed else "rolled", [])
            way.append(f"={die.face}" if die.formula else str(die.face))
        dice = [f"{way} dice: {', '.join(faces)}" for way, faces in ways.items()]
        return ([f'why: "{self.why}"'] if self.why else []) + dice


def replay(
    history: ReadOnlyHistory,
    viewer: Viewer,
    sessions: int | str | None = None,
    *,
    first: Moment = None,
    last: Moment = None,
    character: str | None = None,
    state: bool = False,
) -> Iterator[ReplayLine]:
    """A session such as 3, sessions such as '2-4', the entries from `first` to `last`, or all.

    With `state`, each line has the characters that it changed. Read the lines before recording
    anything more.
    """
    view = View(history, viewer)
    who = None if character is None else view.state.find(character).id
    if sessions is None:
        start = find_moment(history, 1 if first is None else first, start=True)
        end = find_moment(history, last)
        _check_order(start[0], end[0])
        found = timeline(view, start[0] - 1, end, about=who)
        return _lines(view, (step for step in found if step.place >= start), who, state)
    if first is not None or last is not None:
        raise Refusal("Give sessions, or --from and --to, but not both.")
    if not (numbers := SESSIONS.fullmatch(str(sessions).strip())):
        raise Refusal(f"'{str(sessions)[:40]}' names no sessions. Write 3, or a range as 2-4.")
    low, high = int(numbers[1]), int(numbers[2] or numbers[1])
    _check_order(first_place(history, low)[0], first_place(history, high)[0])
    return _lines(view, session_steps(view, low, high, about=who), who, state)


def _check_order(first: int, last: int) -> None:
    if first > last:
        raise Refusal(
            f"That runs backwards, from entry {first} to entry {last}. Give the earlier one first."
        )


def _lines(
    view: View, steps: Iterable[TimelineStep], who: str | None, state: bool
) -> Iterator[ReplayLine]:
    for step in steps:
        if not step.told or (who and not _concerns(step, who) and not (state and step.changes)):
            continue
        yield ReplayLine(
            step.number,
            step.session or None,
            step.in_session,
            step.day,
            step.told,
            step.why,
            list(step.dice),
            step.secret,
            not step.stands,
            step.inserted,
            step.amended_by,
            step.corrections,
            [*_standings(view, step)] if state else [],
        )


def _concerns(step: TimelineStep, who: str) -> bool:
    """An entry that was amended away from a character is still part of its story."""
    return who in step.involved or any(who in each.involves() for each in step.replaced)


def _standings(view: View, step: TimelineStep) -> Iterator[CharacterAfter]:
    for who, changes in step.changes.items():
        # Every trait of a new character has changed, and its summary says more.
        made = any(change.trait == "Name" and change.before is None for change in changes)
        summary = view.sheet(step.state_for(who), who).summary
        yield CharacterAfter(view.name(who), [] if made else changes, summary)
