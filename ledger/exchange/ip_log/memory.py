"""What the journal remembers of the rows that it has imported.

Each imported entry has the key `import:LOG:PLACE:ROW:FILE:LABEL`. These are stored for good:

LOG    the number of the log's first entry, which ties together the imports of a growing file
PLACE  counts the log's rows from 1 in the order of recording, so that equal rows differ
ROW    a digest of what the row says, whatever the file's format, encoding or spelling of dates
FILE   a digest of the file's name without its extension. It is only ever a hint
LABEL  a digest of the import's --key, or empty
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from pathlib import PurePath
from typing import NamedTuple

from msgspec import Struct

from ledger.application.history import History
from ledger.core.events import Event
from ledger.core.facts import IpMoved
from ledger.exchange.ip_log.rows import Row

PREFIX = "import:"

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
    entry = history.step_at((number,)).entry
    moved = ip_moved(entry.events) or [IpMoved("", 0, "")]
    points, trait = sum(fact.points for fact in moved), moved[0].bought or moved[0].tag
    return Meaning(entry.date, moved[0].who, points, trait, essence(entry.why))


def differences(one: Meaning, other: Meaning) -> list[str]:
    return [part for part, a, b in zip(Meaning._fields, one, other, strict=True) if a != b]


def logs_in(history: History) -> dict[int, list[Imported]]:
    logs = defaultdict(list)
    for key, entry in sorted(history.keys(PREFIX).items(), key=lambda each: each[1]):
        if parts := _KEY.fullmatch(key):
            logs[int(parts[1])].append(Imported(entry, int(parts[2]), *parts.groups()[2:]))
    return logs
