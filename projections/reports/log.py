"""The journal in the order of recording, corrections and all."""

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from ledger.application.campaign import Campaign
from ledger.application.history import History
from ledger.core.common.settings import Init
from ledger.core.dice.source import Die
from ledger.core.entries.entry import Entry, tag
from ledger.core.entries.telling import tell
from ledger.core.names import Index
from ledger.core.requests import Command
from ledger.store.journal import CHUNK
from projections.moments import session_span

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


def kind_of(entry: Entry) -> str:
    """The command's first word."""
    if entry.correction:
        return entry.correction.kind
    assert entry.command is not None
    return _word(type(entry.command))


def _word(command: type[Command]) -> str:
    return "init" if command is Init else command.usage.words.split()[0]


def log(
    campaign: Campaign,
    *,
    character: str | None = None,
    session: int | None = None,
    kind: str | None = None,
    text: str | None = None,
    limit: int | None = PAGE,
) -> list[LogLine]:
    """The latest entries that match every filter given, oldest first."""
    history = campaign.history()
    who = character and history.state.find(character).id
    kinds = dict.fromkeys(["init", *(words.split()[0] for words in history.system.requests)])
    wanted = kind and Index("kind of entry", kinds).find(kind)
    first, last = (1, history.position) if session is None else session_span(history, session)
    found = (
        entry
        for entry in _latest_first(history, first, last, _needles(history, who, wanted))
        if (not wanted or kind_of(entry) == wanted)
        and (not who or _concerns(history, entry, who))
        and (not text or text.casefold() in _text(history, entry).casefold())
    )
    entries = list(islice(found, limit))[::-1]
    return _lines(history, entries)


def _needles(history: History, who: str | None, kind: str | None) -> list[bytes]:
    """Bytes of which a matching row must hold one, so that a long search decodes few rows."""
    commands: list[type[Command]] = [Init]
    commands += (each for each in history.system.requests.values() if issubclass(each, Command))
    tags = [tag(each) for each in commands if _word(each) == kind]
    names = [who] if who else tags if kind else None
    return [b""] if names is None else [f'"{name}"'.encode() for name in (*names, "correction")]


def _latest_first(history: History, first: int, last: int, needles: list[bytes]) -> Iterator[Entry]:
    journal, size = history.journal, PAGE
    while last >= first:
        after = max(first - 1, last - size)
        yield from reversed(list(journal.containing(needles, after, last)))
        if journal.progress and size == CHUNK:
            journal.progress(history.position - after, history.position)
        last, size = after, min(2 * size, CHUNK)


def _concerns(history: History, entry: Entry, who: str) -> bool:
    if entry.correction:
        versions = (history.entry(each.version) for each in entry.correction.revisions)
        return any(who in version.involves() for version in versions)
    return any(who in event.involves() for event in entry.events)


def _why(entry: Entry) -> str:
    return entry.correction.why if entry.correction else entry.why


def _text(history: History, entry: Entry) -> str:
    return "\n".join((*tell(entry, history.name, history.entry), _why(entry)))


def _lines(history: History, entries: list[Entry]) -> list[LogLine]:
    if not entries:
        return []
    places = (each.correction.earliest if each.correction else each.number for each in entries)
    revised = history.revisions(min(places) - 1, entries[-1].number, history.position)
    by_number = {revision.number: revision for revision in revised.values()}
    lines = []
    for entry in entries:
        revision = by_number.get(entry.number)
        amended = revision and revision.version != entry.number
        lines.append(
            LogLine(
                entry.number,
                entry.at,
                entry.recorded_on if entry.correction else entry.day,
                entry.by,
                kind_of(entry),
                tell(entry, history.name, history.entry),
                _why(entry),
                entry.dice,
                entry.secret and entry.number not in history.state.header.revealed,
                revision is not None and not revision.stands,
                revision.version if revision and amended else None,
            )
        )
    return lines
