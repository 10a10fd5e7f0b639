"""A query's result, kept on disk once it is large."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import count
from tempfile import SpooledTemporaryFile
from typing import Any
from weakref import finalize

from msgspec import json

from ledger.core.errors import Refusal

SECONDS = 30
LONGEST_VALUE = 1_000_000
MOST_COLUMNS = 100
MOST_BYTES = 1_000_000_000
_IN_MEMORY = 8_000_000
_PAGE = 250_000


class Answer:
    """All the rows of a query's result. Iterating it gives each as a dict by column name."""

    def __init__(self, columns: Iterable[str], rows: Iterable[Sequence[Any]]) -> None:
        self.columns = _distinct(columns)
        self._count = 0
        self._file = SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115
        finalize(self, self._file.close)
        size = 0
        try:
            for row in rows:
                size += self._file.write(json.encode([_plain(value) for value in row]) + b"\n")
                self._count += 1
                if size > MOST_BYTES:
                    raise Refusal(f"The result is over {MOST_BYTES} bytes. Add a LIMIT.")
            self._file.flush()
        except OSError as error:
            raise Refusal(
                f"The result does not fit in a temporary file: {error.strerror}. Add a LIMIT."
            ) from error

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return (dict(zip(self.columns, row, strict=True)) for page in self.pages() for row in page)

    def pages(self) -> Iterator[list[list[Any]]]:
        """The rows as lists, as many at a time as is safe to hold."""
        self._file.seek(0)
        while lines := self._file.readlines(_PAGE):
            offset = self._file.tell()
            yield list(map(json.decode, lines))
            self._file.seek(offset)


def _plain(value: Any) -> Any:
    """A value in the form that is the same on SQLite and PostgreSQL."""
    if isinstance(value, bool):
        return int(value)
    if isinstance(value, Decimal):
        # PostgreSQL's sum of whole numbers is a decimal, and SQLite's is whole.
        small = value.is_finite() and value.adjusted() < 18
        return int(value) if small and value == int(value) else float(value)
    return value.hex() if isinstance(value, bytes) else value


def _distinct(columns: Iterable[str]) -> list[str]:
    """A join may give two columns one name, and a JSON object would keep only the last."""
    names: list[str] = []
    for column in columns:
        options = (f"{column}_{n}" if n > 1 else column for n in count(1))
        names.append(next(name for name in options if name not in names))
    return names
