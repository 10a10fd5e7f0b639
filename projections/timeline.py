"""Corrected history as one viewer may see it, step by step. Every report reads this."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import takewhile

from msgspec import Struct, structs

from ledger.application.index import Listed
from ledger.core.common.settings import Init
from ledger.core.entries.changes import Change
from ledger.core.entries.entry import CorrectionKind, Entry, Place, Step
from ledger.core.entries.telling import story
from ledger.core.facts import Fact
from ledger.core.requests import Command
from ledger.core.state import AnyState, creation_entry
from projections.secrecy.entries import PlaceCorrection, corrections_at, is_secret
from projections.sessions import Sessions, first_place, last_position
from projections.tracker import SheetTracker
from projections.view import View
from projections.viewer import GM_ENTRY

_DONE = {
    "undo": "Taken back",
    "void": "Voided",
    "restore": "Restored",
    "amend": "Amended",
    "insert": "Inserted",
}


class CorrectionNote(Struct):
    """One correction of a step."""

    entry: int
    kind: CorrectionKind
    by: str
    why: str
    was: list[str]
    """What the step said before, where the correction gave it other words."""
    undoes: int | None = None
    """The correction that it took back, if it was not the step itself."""

    def __str__(self) -> str:
        why = f' ("{self.why}")' if self.why else ""
        was = f" It read: {' '.join(self.was)}" if self.was else ""
        done = f"Correction {self.undoes} taken back" if self.undoes else _DONE[self.kind]
        return f"{done} by entry {self.entry}{why}.{was}"


class TimelineStep:
    """One entry at its place in history, with only what the viewer may see of it.

    `changes` and `state_for` are worked out on demand, and only until the next step is read.
    """

    session = 0
    """The latest session to have begun, or 0."""
    in_session = False
    kind = GM_ENTRY
    """The first word of its command, or GM_ENTRY if its cause is kept from the viewer."""
    secret = False
    """Whether it is kept from the players. Only the GM is told so."""
    amended_by: int | None = None

    def __init__(self, view: View, tracker: SheetTracker, step: Step, entry: Entry) -> None:
        self.number, self.place, self.stands = step.number, step.place, step.stands
        self.events, self.dice, self.why = entry.events, entry.dice, entry.why
        self.day = view.history.day_of(step)
        original = view.history.entry(step.number) if step.amended_by else entry
        self.recorded_at, self.by = original.at, original.by
        self.corrections: list[CorrectionNote] = []
        self.replaced: list[Entry] = []
        """The other versions that the place has had."""
        self._name, self._tracker = view.name, tracker

    @cached_property
    def told(self) -> list[str]:
        return story(self.events, self._name)

    @property
    def facts(self) -> list[Fact]:
        return [fact for event in self.events for fact in event.facts()]

    @property
    def involved(self) -> list[str]:
        return list({who: None for event in self.events for who in event.involves()})

    @property
    def inserted(self) -> bool:
        return len(self.place) > 1 and self.kind != GM_ENTRY

    @property
    def touched(self) -> list[str]:
        """The ids of those whose sheets may have changed since the viewer's previous step."""
        return self._tracker.touched()

    @property
    def changes(self) -> dict[str, list[Change]]:
        """What the step changed on the sheets, by character id."""
        return self._tracker.changes()

    def state_for(self, who: str) -> AnyState:
        """The state after the step, from which to draw one character."""
        return self._tracker.state_for(who)


def timeline(
    view: View,
    after: int = 0,
    upto: int | Place | None = None,
    *,
    about: str | None = None,
    listed: Listed = Listed.ALL,
    known: int | None = None,
) -> Iterator[TimelineStep]:
    """The viewer's steps after one position, up to another or to a place. Voided ones come too.

    With `about`, changes are those of that character, and steps that are not `listed` for it may
    be left out. `known` is the last entry whose corrections count. For players they all do.
    """
    history = view.history
    known = known if view.gm else None
    last = upto[0] if isinstance(upto, tuple) else upto or known or history.position
    if about:
        after = max(after, history.place_of(creation_entry(about))[0] - 1)
    steps = history.steps(after, last, known, about=about, listed=listed)
    if isinstance(upto, tuple):
        steps = takewhile(lambda step: step.place <= upto, steps)
    tracker = SheetTracker(view, about, known, gaps=listed != Listed.ALL)
    return _all_seen(view, tracker, steps, after, last, known)


def steps_at(
    view: View, places: Sequence[Place], about: str, known: int | None = None
) -> Iterator[TimelineStep]:
    """As `timeline`, but only the steps at some places, which are in order."""
    if not places:
        return iter(())
    known = known if view.gm else None
    steps, tracker = (
        view.history.steps_at(places, known),
        SheetTracker(view, about, known, gaps=True),
    )
    return _all_seen(view, tracker, steps, places[0][0] - 1, places[-1][0], known)


def session_steps(
    view: View, first: int, last: int, *, about: str | None = None
) -> Iterator[TimelineStep]:
    """The steps of some sessions, with those that followed the last before another began."""
    history = view.history
    after, upto = first_place(history, first)[0] - 1, last_position(history, last)
    steps = timeline(view, after, upto, about=about)
    return (step for step in steps if first <= step.session <= last)


def command_word(command: type[Command]) -> str:
    """The first word of a command, which reports give as the kind of an entry."""
    return "init" if command is Init else command.usage.words.split()[0]


def _all_seen(
    view: View,
    tracker: SheetTracker,
    steps: Iterable[Step],
    after: int,
    last: int,
    known: int | None,
) -> Iterator[TimelineStep]:
    """What the viewer gets of some steps, which lie between two positions."""
    history = view.history
    revised = history.revisions(after, last, known or history.position)
    sessions = Sessions(history, known, {place[0] for place in revised})
    for step in steps:
        tracker.move_to(step)
        corrections = corrections_at(history, step) if step.place in revised else []
        if known:
            corrections = [each for each in corrections if each.entry.number <= known]
        if seen := _seen(view, tracker, step, corrections):
            seen.session, seen.in_session = sessions.at(step.place)
            yield seen
            tracker.forget_touched()


def _seen(
    view: View, tracker: SheetTracker, step: Step, corrections: list[PlaceCorrection]
) -> TimelineStep | None:
    """A step as the viewer gets it, or None if the viewer gets nothing of it."""
    entry, players = step.entry, view.filter
    if players and players.hides(step, corrections):
        entry = players.hidden_entry(step, tracker.changes())
        return TimelineStep(view, tracker, step, entry) if step.stands and entry.events else None
    if players:
        entry, corrections = players.open_entry(step), players.corrections(step, corrections)
    seen = TimelineStep(view, tracker, step, entry)
    if players and not seen.told:
        changed = tracker.changes().items() if entry.events != step.entry.events else ()
        seen.events += tuple(players.gm_entry(who, changes) for who, changes in changed)
        del seen.told
        if not (seen.told or seen.facts):
            return None
    seen.kind = command_word(type(step.entry.command)) if step.entry.command else ""
    seen.secret = view.gm and entry.secret and is_secret(step, view.state.header.revealed)
    if corrections:
        _add_corrections(view, seen, step, corrections)
    return seen


def _add_corrections(
    view: View, seen: TimelineStep, step: Step, corrections: list[PlaceCorrection]
) -> None:
    history, versions = view.history, dict[int, Entry]()
    for entry, before, after, stands in corrections:
        correction = entry.correction
        assert correction is not None
        if before != after:
            old = structs.replace(step, entry=history.entry(before).version_at(step.place))
            versions[before] = view.filter.open_entry(old) if view.filter else old.entry
        undo, kind = correction.kind == "undo", correction.kind
        if not undo and entry.place != step.place:
            # It was about an earlier entry, on which this one rested.
            kind = "void" if not stands else "amend" if before != after else "restore"
        note = CorrectionNote(
            entry.number,
            kind,
            entry.by,
            correction.why,
            story(versions[before].events, view.name) if before != after else [],
            correction.target if undo and history.entry(correction.target).correction else None,
        )
        seen.corrections.append(note)
        if entry.number == step.amended_by:
            seen.amended_by = entry.number
    seen.replaced = [versions[each] for each in sorted(versions) if each != step.entry.number]
