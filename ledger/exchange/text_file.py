"""Reading the text files that people save."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from typing import NamedTuple, cast

from ledger.core.errors import Refusal
from ledger.store.sqlite_file import is_store

LARGEST_FILE = 100_000_000

_WINDOWS = "windows-1252"


class Text(NamedTuple):
    """What a text file says."""

    content: str
    notes: list[str]
    """What was assumed in reading it, to tell the user."""


@contextmanager
def opened(path: str | os.PathLike[str]) -> Iterator[BufferedReader]:
    """A file to read, or standard input for '-'."""
    if "\0" in os.fspath(path):
        raise Refusal("A file's name cannot hold a NUL character. Check the path.")
    path = os.path.expanduser(path)
    # Besides being a mistake, closing a store's file would drop this process's locks on it.
    if path != "-" and is_store(path):
        raise Refusal(
            f"{path} is a store. Name it with --db, or move its campaign with `campaign export`."
        )
    try:
        if path == "-":
            yield cast(BufferedReader, sys.stdin.buffer)
        else:
            with open(path, "rb") as file:
                yield file
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}. Check the path.") from error


def file_label(path: str | os.PathLike[str]) -> str:
    """What messages call a file, or standard input."""
    return "the input" if path == "-" else os.fspath(path)


def split_lines(text: str) -> list[str]:
    """Split at line ends only. `str.splitlines` would also split at a form feed inside a note."""
    return re.split("\r\n?|\n", text)


def read_bytes(path: str | os.PathLike[str], largest: int = LARGEST_FILE) -> bytes:
    with opened(path) as file:
        data = file.read(largest + 1)
    if len(data) > largest:
        raise Refusal(f"{path} is larger than the limit of {largest} bytes. Split it.")
    return data


def read_text(path: str, encoding: str | None = None, largest: int = LARGEST_FILE) -> Text:
    return decode(read_bytes(path, largest), file_label(path), encoding)


def decode(data: bytes, name: str, encoding: str | None = None) -> Text:
    """Without an `encoding`: what a byte-order mark says, else UTF-8, else Windows-1252."""
    if encoding:
        try:
            return Text(data.decode(encoding).removeprefix("\ufeff"), [])
        except (LookupError, ValueError) as error:
            raise Refusal(f"Cannot read {name} as {encoding}: {error}. Check --encoding.") from None
    import logging

    from bs4 import UnicodeDammit

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # The refusal below says it better.
    read = UnicodeDammit(data, user_encodings=["utf-8", _WINDOWS])
    text, used = read.unicode_markup or "", read.original_encoding or ""
    guessed = read.contains_replacement_characters or not used.startswith(("utf", _WINDOWS))
    if text and (guessed or "\0" in text):
        fault = "is not text in a known encoding" if guessed else "has NUL bytes, as UTF-16 does"
        raise Refusal(
            f"{name} {fault}. Save it as UTF-8. `import` and `run` also take --encoding, such as "
            "utf-16-le or cp1251."
        )
    assumed = f"{name} is not UTF-8, so it was read as Windows-1252. Check its accented letters."
    return Text(text, [assumed] if used == _WINDOWS else [])
