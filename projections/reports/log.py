"""The journal in the order of recording, corrections and all."""

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from ledger.application.history import ReadOnlyHistory
from ledger.core.common.settings import Init
from ledger.core.dice.source import Die
from ledger.core.entries.entry import Entry, tag
from ledger.core.entries.telling import tell
from ledger.core.names import Index
from ledger.core.requests import Command
from ledger.store.journal import CHUNK
from projections.sessions import Sessions, first_place, last_position
from projections.timeline import TimelineStep, command_word, timeline
from projections.view import View
from projections.viewer import Viewer

PAGE = 20


class LogLine(Struct):
    entry: int
    at: str
    date: str
    by: str
    kind: str
    told: list[str]
    why: str
    dice: tuple[Die, ...]
    secret: bool
    voided: bool
    amended_by: int | None


def log(
    history: ReadOnlyHistory,
    viewer: Viewer,
    *,
    character: str | None = None,
    session: int | None = None,
    kind: str | None = None,
    text: str | None = None,
    limit: int | None = PAGE,
    before: int | None = None,
) -> list[LogLine]:
    """The latest entries that match every filter given, oldest first.

    With `before`, they are the latest that precede that entry.
    """
    view = View(history, viewer)
    who = character and view.state.find(character).id
    kinds = dict.fromkeys(["init", *(words.split()[0] for words in history.system.requests)])
    wanted = kind and Index("kind of entry", kinds).find(kind)
    needles = _needles(history, who, wanted)
    last = history.position if before is None else min(before - 1, history.position)
    if session is None:
        pages = _latest_first(history, 1, last, needles)
    else:
        pages = _of_session(history, session, needles)
    found = (
        line
        for page in pages
        for line, involved in reversed(_lines(view, page))
        if line.entry <= last
        and (not wanted or line.kind == wanted)
        and (not who or who in involved)
        and (not text or text.casefold() in "\n".join((*line.told, line.why)).casefold())
    )
    return list(islice(found, limit))[::-1]


def log_between(view: View, after: int, upto: int) -> list[LogLine]:
    """The viewer's lines for the entries after one, up to another."""
    return [line for line, _ in _lines(view, list(view.history.journal.entries(after, upto)))]


def _lines(view: View, entries: list[Entry]) -> list[tuple[LogLine, list[str]]]:
    """Each line with the characters that it is about. The GM reads entries as recorded."""
    read = _from_the_journal if view.gm else _from_the_timeline
    return list(read(view, entries)) if entries else []


def _needles(history: ReadOnlyHistory, who: str | None, kind: str | None) -> list[bytes]:
    """Byte strings, one of which is in every matching row, so a search decodes few rows."""
    commands: list[type[Command]] = [Init]
    commands += (each for each in history.system.requests.values() if issubclass(each, Command))
    tags = [tag(each) for each in commands if command_word(each) == kind]
    names = [who] if who else tags if kind else None
    return [b""] if names is None else [f'"{name}"'.encode() for name in (*names, "correction")]


def _latest_first(
    history: ReadOnlyHistory, first: int, last: int, needles: list[bytes]
) -> Iterator[list[Entry]]:
    """Pages of entries, from the latest page back."""
    journal, size = history.journal, PAGE
    while last >= first:
        after = max(first - 1, last - size)
        yield list(journal.containing(needles, after, last))
        if journal.progress and size == CHUNK:
            journal.progress(history.position - after, history.position)
        last, size = after, min(2 * size, CHUNK)


def _of_session(
    history: ReadOnlyHistory, session: int, needles: list[bytes]
) -> Iterator[list[Entry]]:
    """An insert is in the session of its place, and any other correction in that of its time."""
    first, last = first_place(history, session)[0], last_position(history, session)
    revised = history.revisions(first - 1, last, history.position)
    inserts = [history.entry(place[-1]) for place in revised if len(place) > 1]
    places = {each.place: each for each in inserts}
    for each in history.journal.containing(needles, first - 1, last):
        if not (each.correction and each.correction.kind == "insert"):
            places[(each.number,)] = each
    sessions = Sessions(history, None, {place[0] for place in revised})
    entries = [places[place] for place in sorted(places) if sessions.at(place)[0] == session]
    yield sorted(entries, key=lambda entry: entry.number)


def _from_the_journal(view: View, entries: list[Entry]) -> Iterator[tuple[LogLine, list[str]]]:
    history = view.history
    places = (each.correction.earliest if each.correction else each.number for each in entries)
    revised = history.revisions(min(places) - 1, entries[-1].number, history.position)
    by_number = {revision.number: revision for revision in revised.values()}
    for entry in entries:
        correction, revision = entry.correction, by_number.get(entry.number)
        line = LogLine(
            entry.number,
            entry.at,
            entry.recorded_on if correction else entry.day,
            entry.by,
            _kind(entry),
            tell(entry, history.name, history.entry),
            correction.why if correction else entry.why,
            entry.dice,
            entry.secret and entry.number not in history.state.header.revealed,
            revision is not None and not revision.stands,
            revision.version if revision and revision.version != entry.number else None,
        )
        about = [history.version(r) for r in correction.revisions] if correction else [entry]
        yield line, [who for each in about for who in each.involves()]


def _kind(entry: Entry) -> str:
    if entry.correction:
        return entry.correction.kind
    assert entry.command is not None
    return command_word(type(entry.command))


def _from_the_timeline(view: View, entries: list[Entry]) -> Iterator[tuple[LogLine, list[str]]]:
    """Players get each entry as it now reads, and each open correction as a note on it."""
    first = entries[0].number
    steps = {step.place: step for step in timeline(view, first - 1, entries[-1].number)}
    for entry in entries:
        position = entry.place[0]
        if position < first:
            steps |= {step.place: step for step in timeline(view, position - 1, position)}
        step = steps.get(entry.place)
        if step and (line := _line(entry, step)):
            yield line, step.involved


def _line(entry: Entry, step: TimelineStep) -> LogLine | None:
    number, at, by = entry.number, entry.at, entry.by
    if number == step.number:
        said = step.kind, step.told, step.why, step.dice
        return LogLine(number, at, step.day, by, *said, False, not step.stands, step.amended_by)
    for note in step.corrections:
        if note.entry == number:
            told = [f"Entry {step.number}: {note}"]
            day = entry.recorded_on
            return LogLine(number, at, day, by, note.kind, told, note.why, (), False, False, None)
    return None
