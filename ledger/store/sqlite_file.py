"""A store's file as the operating system sees it: its URI, its header and what lies beside it."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from typing import NamedTuple

from ledger.core.errors import StoreError
from ledger.store.database import check_format

APPLICATION_ID = int.from_bytes(b"CLgr")

# Offsets are those of https://www.sqlite.org/fileformat2.html.
_READ_VERSION, _SCHEMA_COOKIE = slice(19, 20), slice(40, 44)
_JOURNAL_MAGIC = bytes.fromhex("d9d505f920a163d7")
_JOURNAL_FORMER_SIZE, _JOURNAL_SECTOR_SIZE = slice(16, 20), slice(20, 24)
# SQLite adds one to the schema cookie for each change of schema, so the low bits are left to it.
_MARK_SHIFT = 8


class Stamp(NamedTuple):
    """Changes whenever a file is written to or replaced."""

    inode: tuple[int, int]
    size: int
    modified: int
    changed: int


class FileHeader(NamedTuple):
    application: int
    format: int
    schema_cookie: int


def stamp_of(path: str) -> Stamp | None:
    """None if there is no such file."""
    try:
        found = os.stat(path)
    except OSError:
        return None
    return Stamp((found.st_dev, found.st_ino), found.st_size, found.st_mtime_ns, found.st_ctime_ns)


def file_uri(path: str | os.PathLike[str], query: str) -> str:
    """SQLite's URI for a file. It takes no host, so a share's server stays in the path."""
    escaped = os.path.abspath(path).replace(os.sep, "/")
    for mark in "%?#":
        escaped = escaped.replace(mark, f"%{ord(mark):02X}")
    return f"file://{'' if escaped.startswith('/') else '/'}{escaped}?{query}"


def is_store(path: str | os.PathLike[str]) -> bool:
    """Whether a file is a store, whatever its name."""
    try:
        return os.path.isfile(path) and _header(path).application == APPLICATION_ID
    except sqlite3.Error:
        return False


def belongs_to_store(path: str) -> bool:
    """Whether a path is a store, or is one that SQLite keeps for its own use beside a store."""
    stem, _, suffix = path.rpartition("-")
    return is_store(path) or (suffix.lower() in ("journal", "wal", "shm") and is_store(stem))


def check_identity(path: str, label: str) -> None:
    """Refuse, without touching it, any file that this release must not open as a store."""
    if not os.path.exists(path):
        raise StoreError(
            f"There is no store at {label}. Check the path, or start a campaign there with "
            "`campaign init NAME`."
        )
    try:
        header = _header(path)
    except sqlite3.Error as error:
        raise StoreError(
            f"{label} is not a Campaign Ledger store ({error}). Check --db."
        ) from error
    if header.application != APPLICATION_ID:
        raise StoreError(f"{label} is not a Campaign Ledger store. Check --db.")
    check_format(label, header.format)


def is_in_wal_mode(path: str) -> bool:
    """Whether the header asks for a write-ahead log, as release 1.0.0 left every store."""
    with open(path, "rb") as file:
        return file.read(100)[_READ_VERSION] == b"\x02"


def new_mark() -> int:
    """A random schema cookie, which is committed before a write to tie its journal to the file."""
    return (int.from_bytes(os.urandom(3)) >> 1) << _MARK_SHIFT


def remove_foreign_logs(path: str) -> None:
    """Remove a rollback journal or write-ahead log that was written for another file.

    A killed writer leaves one behind, and SQLite matches it to a database by name alone. If the
    store has since been replaced by a copy or a backup, SQLite would play it over the new file.
    """
    _remove_if(f"{path}-wal", lambda: not is_in_wal_mode(path))
    _remove_if(f"{path}-journal", lambda: _journal_is_foreign(path))


def _remove_if(log: str, is_foreign: Callable[[], bool]) -> None:
    with suppress(FileNotFoundError):
        before = os.stat(log)
        if before.st_size and is_foreign():
            # A log that changed while we looked belongs to a writer that is still at work.
            after = os.stat(log)
            if os.path.samestat(before, after) and before.st_mtime_ns == after.st_mtime_ns:
                os.remove(log)


def _journal_is_foreign(path: str) -> bool:
    with open(f"{path}-journal", "rb") as journal:
        start = journal.read(28)
        journal.seek(int.from_bytes(start[_JOURNAL_SECTOR_SIZE]))
        page_number, page = int.from_bytes(journal.read(4)), journal.read(100)
    if not start.startswith(_JOURNAL_MAGIC):
        return False
    if len(page) < 100:
        # With no page to put back, a rollback would only cut the file to its former size. That
        # is needed only if the write was making the store.
        return any(start[_JOURNAL_FORMER_SIZE]) and _awaits_rollback(path)
    mark = int.from_bytes(page[_SCHEMA_COOKIE], signed=True) >> _MARK_SHIFT
    differs = page_number == 1 and mark != _header(path).schema_cookie >> _MARK_SHIFT
    return differs and _awaits_rollback(path)


def _awaits_rollback(path: str) -> bool:
    """Whether the journal's writer is dead. A read-only connection finds out, and does no more."""
    with closing(sqlite3.connect(file_uri(path, "mode=ro"), timeout=0, uri=True)) as connection:
        try:
            connection.execute("PRAGMA schema_version")
        except sqlite3.Error as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_READONLY_ROLLBACK
    return False


def _header(path: str | os.PathLike[str]) -> FileHeader:
    # Read through SQLite, because closing a descriptor of our own would drop the POSIX locks of
    # every connection in this process. `immutable` makes it ignore any log beside the file.
    with closing(sqlite3.connect(file_uri(path, "mode=ro&immutable=1"), uri=True)) as connection:
        # A file looks cut short in the middle of a write. This reads its header all the same.
        connection.execute("PRAGMA writable_schema = ON")
        pragmas = ("application_id", "user_version", "schema_version")
        return FileHeader(*(connection.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas))
