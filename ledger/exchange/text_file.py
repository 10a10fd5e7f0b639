"""Reading the text files that people save."""

import sys

from ledger.core.errors import Refusal

LARGEST_FILE = 100_000_000

# Given a free choice, the detector takes a short Windows-1252 file for Central European.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_bytes(path: str, largest: int = LARGEST_FILE) -> bytes:
    """A file's contents, or standard input's for '-'."""
    try:
        if path == "-":
            data = sys.stdin.buffer.read(largest + 1)
        else:
            with open(path, "rb") as file:
                data = file.read(largest + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    if len(data) > largest:
        raise Refusal(f"{path} is larger than the limit of {largest} bytes. Split it.")
    return data


def read_text(path: str, encoding: str | None = None, largest: int = LARGEST_FILE) -> str:
    from charset_normalizer import from_bytes

    match = from_bytes(
        read_bytes(path, largest),
        cp_isolation=[encoding] if encoding else _ENCODINGS,
        threshold=1.0,
    ).best()
    if match is None:
        raise Refusal(
            f"{path} is not text in a known encoding. Save it as UTF-8, or give --encoding."
        )
    return str(match)
