"""Corrected history in plain sentences. What was voided or amended stays in view."""

import re
from collections.abc import Iterator

from msgspec import Struct

from ledger.campaign import Campaign
from ledger.core.changes import Change
from ledger.core.dice import Die
from ledger.core.entries import CorrectionKind, Place, Step
from ledger.core.errors import Refusal
from ledger.core.sheet import Item
from ledger.core.state import maker
from ledger.corrections import place_of
from ledger.store.history import History
from projections.moments import Moment, position_of, session_span
from projections.scenes import Scene, scenes
from projections.secrets import Audience
from projections.statement import day_of

SESSIONS = re.compile(r"s?(\d{1,9})(?:\s*(?:-|\.\.)\s*s?(\d{1,9}))?", re.IGNORECASE)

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

    def __str__(self) -> str:
        why = f' ("{self.why}")' * bool(self.why)
        was = f" It read: {' '.join(self.was)}" * bool(self.was)
        return f"{_DONE[self.kind]} by entry {self.entry}{why}.{was}"


class Standing(Struct):
    """A character after a step."""

    character: str
    changes: list[Change]
    summary: list[Item]

    def __str__(self) -> str:
        changed = "; ".join(map(str, self.changes))
        now = ", ".join(f"{item.label} {item.value}" for item in self.summary if item.value)
        return f"{self.character}: " + f"{changed}. " * bool(changed) + f"Now {now}." * bool(now)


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
        return [f'why: "{self.why}"'] * bool(self.why) + dice


class Stretch(Struct, frozen=True):
    """The positions of a replay's first and last entries."""

    first: int
    last: int
    sessions: range | None = None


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
    stretch = _stretch(history, sessions, first, last)
    return beats(history, Audience(history, gm=gm), stretch, who=who, state=state)


def _stretch(history: History, sessions: int | str | None, first: Moment, last: Moment) -> Stretch:
    if sessions is None:
        stretch = Stretch(_start_of(history, first), position_of(history, last))
    elif first is not None or last is not None:
        raise Refusal("Give sessions, or --from and --to, but not both.")
    elif found := SESSIONS.fullmatch(str(sessions).strip()):
        low, high = int(found[1]), int(found[2] or found[1])
        start, end = session_span(history, low)[0], session_span(history, high)[1]
        stretch = Stretch(start, end, range(low, high + 1))
    else:
        raise Refusal(f"'{str(sessions)[:40]}' names no sessions. Write 3, or a range as 2-4.")
    if stretch.first > stretch.last:
        raise Refusal(
            f"That runs backwards, from entry {stretch.first} to entry {stretch.last}. "
            "Give the earlier one first."
        )
    return stretch


def _start_of(history: History, moment: Moment) -> int:
    """A replay from s3 starts with session 3, not at its end."""
    if moment is None:
        return 1
    if found := re.fullmatch(r"s(\d{1,9})", str(moment).strip().lower()):
        return session_span(history, int(found[1]))[0]
    return position_of(history, moment)


def birthplace(history: History, who: str) -> Place:
    """Nothing before this place concerns the character."""
    return place_of(history, maker(who))


def beats(
    history: History,
    audience: Audience,
    stretch: Stretch,
    *,
    who: str | None = None,
    state: bool = False,
) -> Iterator[Beat]:
    def follow(other: str) -> bool:
        # Comparing sheets is the slow part. Players need it to hear of a secret entry's effect.
        wanted = state or not audience.gm
        return wanted and who in (None, other) and audience.sees_character(other)

    after = max(stretch.first, birthplace(history, who)[0] if who else 0) - 1
    if after >= stretch.last:
        return
    corrected = history.revisions(after, stretch.last, history.position)
    for scene in scenes(history, follow, after, stretch.last, player=not audience.gm):
        step = scene.step
        if who and who not in scene.changes and not _concerns(history, step, who):
            continue
        if _spills_over(scene, stretch) or not (told := audience.tell(scene)):
            continue
        seen = audience.sees(step)
        amended = seen and step.entry.number != step.number
        yield Beat(
            step.number,
            scene.session,
            day_of(history, step),
            told,
            audience.why(step),
            audience.dice(step),
            seen and audience.is_secret(step),
            not step.stands,
            seen and len(step.place) > 1,
            step.entry.number if amended else None,
            [*_marks(history, audience, step.place)] if seen and step.place in corrected else [],
            [*_standings(audience, scene)] if state else [],
        )


def _concerns(history: History, step: Step, who: str) -> bool:
    """An entry that was amended away from a character is still part of its story."""
    amended = step.entry.number != step.number
    return who in step.entry.involves() or (
        amended and who in history.entry(step.number).involves()
    )


def _spills_over(scene: Scene, stretch: Stretch) -> bool:
    """An insert shares its position with the entry before it, which may bound a session."""
    return (
        stretch.sessions is not None
        and scene.step.place[0] in (stretch.first, stretch.last)
        and scene.session not in stretch.sessions
    )


def _marks(history: History, audience: Audience, place: Place) -> Iterator[Mark]:
    version = place[-1]
    for number, revision in history.corrections_of(place):
        entry = history.entry(number)
        assert entry.correction is not None
        replaced = revision.version != version
        yield Mark(
            number,
            entry.correction.kind if revision.stands or entry.correction.kind == "undo" else "void",
            entry.by,
            entry.correction.why if audience.sees_all_of(number) else "",
            audience.sentences(Step(place, history.entry(version))) if replaced else [],
        )
        version = revision.version


def _standings(audience: Audience, scene: Scene) -> Iterator[Standing]:
    for who, changes in scene.changes.items():
        # Every trait of a new character has changed, and its summary says more.
        made = any(change.trait == "Name" and change.before is None for change in changes)
        summary = audience.sheet(scene.state, scene.state[who]).summary
        yield Standing(audience.name(who), [] if made else changes, summary)
