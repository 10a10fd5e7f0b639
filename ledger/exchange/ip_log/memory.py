"""Which of a file's rows have been imported before.

Each imported entry has the key `import:LOG:PLACE:ROW:FILE:LABEL`. These are stored for good:

LOG    the number of the log's first entry, which ties together the imports of a growing file
PLACE  counts the log's rows from 1 in the order of recording, so that equal rows differ
ROW    a digest of what the row says, whatever the file's format, encoding or spelling of dates
FILE   a digest of the file's name without its extension. It is only ever a hint
LABEL  a digest of the import's --key, or empty

A file is known by its rows. It continues each log with which it shares enough of them, and must
then still hold all of that log's rows, as they were imported or as they have been amended since.
"""

import re
import unicodedata
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from hashlib import sha256
from pathlib import PurePath
from typing import NamedTuple

from msgspec import Struct

from ledger.core.entries import Step
from ledger.core.events import Event
from ledger.core.facts import IpMoved
from ledger.exchange.ip_log.rows import Row
from ledger.store.history import History
from projections.statement import day_of

PREFIX = "import:"
SAMPLE = 20
"""How many rows show whether a file that shares none is a log with every row edited."""

_KEY = re.compile(rf"{PREFIX}(\d+):(\d+):(\w+):(\w+):(\w*)")
_UNSPOKEN = re.compile(r"[\W_]+")


class Meaning(NamedTuple):
    """What a row or an entry says, with its names resolved."""

    date: str
    who: str
    points: int
    trait: str
    why: str

    @property
    def occasion(self) -> tuple[str, str]:
        """What stays when a GM thinks again about an award."""
        return self.date, self.who


class Imported(Struct, gc=False):
    entry: int
    place: int
    row: str
    file: str
    label: str


class Recollection(Struct):
    log: int
    """The log that new rows join."""
    places: int = 0
    """How many rows that log has had."""
    entries: dict[int, int] = {}
    """For each row that was imported before, by its number, the entry."""
    lost: list[int] = []
    """The standing entries whose rows are no longer in the file as they were."""
    voided: set[int] = set()
    labelled: bool = False
    """Whether an earlier import had the same --key."""


@lru_cache(maxsize=1024)
def essence(text: str) -> str:
    """Text without what saving or retyping it can change: case, spacing and punctuation."""
    return _UNSPOKEN.sub("", unicodedata.normalize("NFKC", text).casefold())


def digest(text: str, length: int = 8) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:length]


def row_digest(row: Row) -> str:
    said = (row.date, essence(row.character), str(row.points), essence(row.skill), essence(row.why))
    return digest("|".join(said), 16)


def key_ending(path: str, key: str) -> str:
    return f"{digest(essence(PurePath(path).stem))}:{key and digest(key)}"


def row_key(log: int, place: int, row: Row, ending: str) -> str:
    return f"{PREFIX}{log}:{place}:{row_digest(row)}:{ending}"


def ip_moved(events: Iterable[Event]) -> list[IpMoved]:
    return [fact for event in events for fact in event.facts() if isinstance(fact, IpMoved)]


def recorded(history: History, number: int) -> Meaning:
    """What an entry says now that any amendment counts."""
    step = Step((number,), history.entry(history.revision((number,)).version))
    moved = ip_moved(step.entry.events) or [IpMoved("", 0, "")]
    date = day_of(history, step) if history.entry(number).date else ""
    points, trait = sum(fact.points for fact in moved), moved[0].bought or moved[0].tag
    return Meaning(date, moved[0].who, points, trait, essence(step.entry.why))


def differences(one: Meaning, other: Meaning) -> list[str]:
    return [part for part, a, b in zip(Meaning._fields, one, other, strict=True) if a != b]


def recall(
    history: History, rows: Sequence[Row], ending: str, meaning: Callable[[Row], Meaning]
) -> Recollection:
    """`rows` are oldest first. The closest log has the first claim on them."""
    file, label = ending.split(":")
    found, logs = Recollection(history.position + 1), _logs(history)
    revisions = history.revisions(0, history.position, history.position).values() if logs else ()
    found.voided = {each.number for each in revisions if not each.stands}
    revised = {each.number for each in revisions if each.stands and each.version != each.number}
    digests = {row.number: row_digest(row) for row in rows} if logs else {}
    said = set(digests.values())
    shared = {log: sum(each.row in said for each in earlier) for log, earlier in logs.items()}

    def closeness(log: int) -> tuple[float, bool, int, int]:
        return shared[log] / len(logs[log]), logs[log][-1].file == file, shared[log], log

    for log in sorted(logs, key=closeness, reverse=True):
        earlier = logs[log]
        labelled = bool(label) and any(each.label == label for each in earlier)
        amended = [each.entry for each in earlier if each.entry in revised]
        # A voided entry takes a row only if no standing one needs it.
        standing_first = sorted(earlier, key=lambda each: each.entry in found.voided)
        entries, lost = _pair(
            [
                *((each.row, each.entry) for each in standing_first),
                *((recorded(history, number), number) for number in amended),
            ],
            rows if shared[log] or amended else (),
            [lambda row: digests[row.number], *[meaning] * bool(amended)],
        )
        # Two logs may well both have an undated 'Bork 10', but hardly the same row on one day.
        dated = bool(entries) and any(row.date for row in rows if row.number in entries)
        if found.places:
            if not (labelled or dated or (len(entries) > 1 and not lost)):
                continue
        elif labelled or dated or _continues(history, earlier, rows, entries, file, meaning):
            found.log, found.places = log, max(each.place for each in earlier)
        else:
            continue
        if lost := [number for number in lost if number not in found.voided]:
            # The same thing may be said in other words: a new name, or a skill spelled out.
            reworded, lost = _pair(
                [(said, number) for number in lost for said in _tellings(history, number)],
                [row for row in rows if row.number not in entries],
                [meaning],
            )
            entries |= reworded
        found.entries |= entries
        found.lost += lost
        found.labelled |= labelled
        rows = [row for row in rows if row.number not in entries]
    return found


def _tellings(history: History, number: int) -> list[Meaning]:
    """A row that has lost its date or its reason contradicts nothing in its entry."""
    said = recorded(history, number)
    return [said._replace(date=day, why=why) for day in (said.date, "") for why in (said.why, "")]


def _logs(history: History) -> dict[int, list[Imported]]:
    logs = defaultdict(list)
    for key, entry in sorted(history.keys(PREFIX).items(), key=lambda each: each[1]):
        if parts := _KEY.fullmatch(key):
            logs[int(parts[1])].append(Imported(entry, int(parts[2]), *parts.groups()[2:]))
    return logs


def _pair(
    earlier: Sequence[tuple[object, int]],
    rows: Iterable[Row],
    readings: Sequence[Callable[[Row], object]],
) -> tuple[dict[int, int], list[int]]:
    """Give each row the first free entry that says the same. Also gives the entries left over."""
    waiting: dict[object, deque[int]] = defaultdict(deque)
    for said, entry in earlier:
        waiting[said].append(entry)
    free, entries = {entry for _, entry in earlier}, {}
    for row in rows:
        for reading in readings:
            queue = waiting.get(reading(row))
            while queue and row.number not in entries:
                if (entry := queue.popleft()) in free:
                    free.remove(entry)
                    entries[row.number] = entry
    return entries, sorted(free)


def _continues(
    history: History,
    earlier: list[Imported],
    rows: Sequence[Row],
    shared: dict[int, int],
    file: str,
    meaning: Callable[[Row], Meaning],
) -> bool:
    """Whether the rows are a later version of an earlier log, and not another log."""
    same_name = any(each.file == file for each in earlier)
    if shared and (same_name or 2 * len(shared) >= min(len(earlier), len(rows))):
        return True
    sample = [recorded(history, each.entry) for each in earlier[:SAMPLE]]
    days = {was.date for was in sample if was.date or same_name}
    occasions = {meaning(row).occasion for row in rows if row.date in days}
    if 2 * sum(was.occasion in occasions for was in sample) >= len(sample):
        return True
    pairs = list(zip(sample, map(meaning, rows), strict=False))
    if same_name and pairs and 2 * sum(len(differences(*pair)) < 2 for pair in pairs) >= len(pairs):
        return True
    # Under any name, the same rows with a column added or dropped.
    return bool(pairs) and all(
        mine == theirs or not (mine and theirs)
        for pair in pairs
        for mine, theirs in zip(*pair, strict=True)
    )
