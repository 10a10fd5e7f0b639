"""Corrected history in plain sentences. What was voided or amended stays in view."""

from collections.abc import Iterator

from msgspec import Struct

from ledger.application.campaign import Campaign
from ledger.application.history import History
from ledger.core.dice.source import Die
from ledger.core.entries.changes import Change
from ledger.core.entries.entry import CorrectionKind, Place, Step
from ledger.core.events import Event
from ledger.core.sheet import Item
from projections.moments import Moment
from projections.scenes import Scene, scenes
from projections.stretches import Stretch, birthplace, find_stretch, steps_in
from projections.viewer import Viewer

_DONE = {
    "undo": "Taken back",
    "void": "Voided",
    "restore": "Restored",
    "amend": "Amended",
    "insert": "Inserted",
}


class Mark(Struct):
    """One correction of an entry."""

    entry: int
    kind: CorrectionKind
    by: str
    why: str
    was: list[str]
    """What the entry said before, where the correction gave it other words."""
    undoes: int | None = None
    """The correction that it took back, if it was not the entry itself."""

    def __str__(self) -> str:
        why = f' ("{self.why}")' if self.why else ""
        was = f" It read: {' '.join(self.was)}" if self.was else ""
        done = f"Correction {self.undoes} taken back" if self.undoes else _DONE[self.kind]
        return f"{done} by entry {self.entry}{why}.{was}"


class Standing(Struct):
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


class Beat(Struct):
    """One entry, at its place in corrected history."""

    entry: int
    session: int | None
    date: str
    told: list[str]
    why: str
    dice: list[Die]
    secret: bool
    voided: bool
    inserted: bool
    amended_by: int | None
    corrections: list[Mark]
    state: list[Standing]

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
    campaign: Campaign,
    sessions: int | str | None = None,
    *,
    first: Moment = None,
    last: Moment = None,
    character: str | None = None,
    state: bool = False,
    gm: bool = True,
) -> Iterator[Beat]:
    """A session such as 3, sessions such as '2-4', the entries from `first` to `last`, or all.

    With `state`, each beat has the characters that it changed. Read the beats before recording
    anything more.
    """
    history = campaign.history()
    who = None if character is None else history.state.find(character).id
    stretch = find_stretch(history, sessions, first, last)
    return beats(history, Viewer(history, gm=gm), stretch, who=who, state=state)


def beats(
    history: History,
    viewer: Viewer,
    stretch: Stretch,
    *,
    who: str | None = None,
    state: bool = False,
) -> Iterator[Beat]:
    after = max(stretch.first, birthplace(history, who)[0] if who else 0) - 1
    if after >= stretch.last:
        return
    corrected = history.revisions(after, stretch.last, history.position)
    stage = _Stage(history, viewer, who, stretch.last)
    for step, session in steps_in(history, after, stretch):
        seen = viewer.sees(step)
        # Players hear what a secret entry did to their sheets.
        scene = stage.scene(step) if (state or not seen) and _moves_sheets(step) else None
        if who and not (scene and scene.changes) and not _concerns(history, step, who):
            continue
        if not (told := viewer.tell(scene) if scene else viewer.sentences(step)):
            continue
        yield Beat(
            step.number,
            session,
            history.day_of(step),
            told,
            viewer.why(step),
            viewer.dice(step),
            seen and viewer.is_secret(step),
            not step.stands,
            seen and len(step.place) > 1,
            step.amended_by if seen else None,
            [*marks_at(history, viewer, step.place)] if seen and step.place in corrected else [],
            [*_standings(viewer, scene)] if state and scene else [],
        )


class _Stage:
    """Sheets are set up only once a step needs them.

    After a correction deep in the past, that takes a fold from there, and words alone do not.
    """

    def __init__(self, history: History, viewer: Viewer, who: str | None, last: int) -> None:
        self._history, self._viewer, self._who, self._last = history, viewer, who, last
        self._scenes: Iterator[Scene] | None = None

    def scene(self, step: Step) -> Scene:
        self._scenes = self._scenes or scenes(
            self._history,
            self._follows,
            step.place[0] - 1,
            self._last,
            player=not self._viewer.gm,
        )
        return next(scene for scene in self._scenes if scene.step.place == step.place)

    def _follows(self, who: str) -> bool:
        return self._who in (None, who) and self._viewer.sees_character(who)


def _moves_sheets(step: Step) -> bool:
    return step.stands and any(type(event).apply is not Event.apply for event in step.entry.events)


def _concerns(history: History, step: Step, who: str) -> bool:
    """An entry that was amended away from a character is still part of its story."""
    amended = step.amended_by is not None
    return who in step.entry.involves() or (
        amended and who in history.entry(step.number).involves()
    )


def marks_at(history: History, viewer: Viewer, place: Place) -> Iterator[Mark]:
    version, hidden = place[-1], set()
    for number, revision in history.corrections_of(place):
        entry = history.entry(number)
        assert entry.correction is not None
        replaced = revision.version != version
        shown = viewer.hears_reason_for(number)
        undone = (
            history.entry(entry.correction.target).correction
            if entry.correction.kind == "undo"
            else None
        )
        if not shown and (entry.secret or (undone and entry.correction.target in hidden)):
            hidden.add(number)
        else:
            yield Mark(
                number,
                entry.correction.kind
                if revision.stands or entry.correction.kind == "undo"
                else "void",
                entry.by,
                entry.correction.why if shown else "",
                viewer.sentences(Step(place, history.entry(version))) if replaced else [],
                entry.correction.target if undone else None,
            )
        version = revision.version


def _standings(viewer: Viewer, scene: Scene) -> Iterator[Standing]:
    for who, changes in scene.changes.items():
        # Every trait of a new character has changed, and its summary says more.
        made = any(change.trait == "Name" and change.before is None for change in changes)
        summary = viewer.sheet(scene.state, scene.state[who]).summary
        yield Standing(viewer.name(who), [] if made else changes, summary)
