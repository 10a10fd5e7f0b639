"""The keys by which the journal knows the rows that it has imported.

Each imported entry has the key `import:LOG:PLACE:ROW:FILE:LABEL`. These are stored for good:

LOG    the number of the log's first entry, which ties together the imports of a growing file
PLACE  counts the log's rows from 1 in the order of recording, so that equal rows differ
ROW    a digest of what the row says, whatever the file's format, encoding or spelling of dates
FILE   a digest of the file's name without its extension, and of the sheet's if one was chosen
LABEL  a digest of the import's --key, or empty
"""

import re
import unicodedata
from collections import defaultdict
from functools import lru_cache
from hashlib import sha256
from pathlib import PurePath
from typing import NamedTuple

from msgspec import Struct

from ledger.application.history import History
from ledger.exchange.ip_log.rows import LogRow
from ledger.exchange.output_file import FilePath
from ledger.exchange.text_file import file_label

PREFIX = "import:"

_KEY = re.compile(rf"{PREFIX}(\d+):(\d+):(\w+):(\w+):(\w*)")
_PUNCTUATION = re.compile(r"[\W_]+")


class RowKey(Struct, gc=False):
    """An imported entry's number, and the parts of its key."""

    entry: int
    place: int
    row: str
    file: str
    label: str


@lru_cache(maxsize=1024)
def normalised(text: str) -> str:
    """Text without what saving or retyping it can change: case, spacing and punctuation."""
    return _PUNCTUATION.sub("", unicodedata.normalize("NFKC", text).casefold())


def digest(text: str, length: int = 8) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:length]


def row_digest(row: LogRow) -> str:
    """The ROW of a key."""
    said = (
        row.date,
        normalised(row.character),
        str(row.points),
        normalised(row.skill),
        normalised(row.why),
    )
    return digest("|".join(said), 16)


class ImportSource(NamedTuple):
    """The FILE and LABEL that the keys of one import share."""

    file: str
    label: str
    piped: bool
    """Piped input has no name of its own to be known by."""

    @classmethod
    def of(cls, path: FilePath, sheet: str, key: str) -> "ImportSource":
        stem = PurePath(file_label(path)).stem
        return cls(digest(normalised(stem + sheet)), key and digest(key), piped=path == "-")


def row_key(log: int, place: int, row: LogRow, source: ImportSource) -> str:
    return f"{PREFIX}{log}:{place}:{row_digest(row)}:{source.file}:{source.label}"


def logs_in(history: History) -> dict[int, list[RowKey]]:
    """The rows of each log that has been imported, by the log's number."""
    logs = defaultdict(list)
    for key, entry in sorted(history.keys(PREFIX).items(), key=lambda each: each[1]):
        if parts := _KEY.fullmatch(key):
            logs[int(parts[1])].append(RowKey(entry, int(parts[2]), *parts.groups()[2:]))
    return logs
