"""Reading the text files that people save."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from typing import cast

from ledger.core.errors import Refusal

LARGEST_FILE = 100_000_000

# Given a free choice, the detector takes a short Windows-1252 file for Central European.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1252"]


@contextmanager
def opened(path: str | os.PathLike[str]) -> Iterator[BufferedReader]:
    """A file to read, or standard input for '-'."""
    try:
        if path == "-":
            yield cast(BufferedReader, sys.stdin.buffer)
        else:
            with open(path, "rb") as file:
                yield file
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}. Check the path.") from error


def called(path: str | os.PathLike[str]) -> str:
    return "the input" if path == "-" else os.fspath(path)


def read_bytes(path: str | os.PathLike[str], largest: int = LARGEST_FILE) -> bytes:
    with opened(path) as file:
        data = file.read(largest + 1)
    if len(data) > largest:
        raise Refusal(f"{path} is larger than the limit of {largest} bytes. Split it.")
    return data


def read_text(path: str, encoding: str | None = None, largest: int = LARGEST_FILE) -> str:
    return decode(read_bytes(path, largest), path, encoding)


def decode(data: bytes, path: str | os.PathLike[str], encoding: str | None = None) -> str:
    from charset_normalizer import from_bytes

    if encoding:
        try:
            return data.decode(encoding).removeprefix("\ufeff")
        except (LookupError, ValueError) as error:
            raise Refusal(f"Cannot read {path} as {encoding}: {error}. Check --encoding.") from None
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if match is None:
        raise Refusal(
            f"{path} is not text in a known encoding. Save it as UTF-8. `import` and `run` also "
            "take --encoding."
        )
    return str(match)
