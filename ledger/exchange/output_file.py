"""The one way to write a user's file: whole or not at all, and never over somebody's work.

The digest of each file that we write is kept in the user's cache folder. A file is ours to replace
while it still has that digest. Losing the cache only makes us ask for --force.
"""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from hashlib import file_digest, sha256
from pathlib import Path

from ledger.core.errors import Refusal
from ledger.store.sqlite_file import belongs_to_store

FilePath = str | os.PathLike[str]

STANDARD_OUTPUT = "-"


def write_file(
    path: FilePath, content: str | bytes | Iterable[str | bytes], *, force: bool = False
) -> None:
    """Write text as UTF-8, or bytes, or a stream of either. '-' is standard output."""
    parts = [content] if isinstance(content, str | bytes) else content
    chunks = (part.encode() if isinstance(part, str) else part for part in parts)
    if path == STANDARD_OUTPUT:
        _print(chunks)
        return
    with writing_whole(path, force=force) as temporary, open(temporary, "wb") as file:
        file.writelines(chunks)


def _print(chunks: Iterable[bytes]) -> None:
    try:
        sys.stdout.buffer.writelines(chunks)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Refusal(f"The output is cut short: {error.strerror}. Write it elsewhere.") from error


@contextmanager
def writing_whole(path: FilePath, *, force: bool = False) -> Iterator[str]:
    """Give the name of a temporary file, which replaces `path` if the block succeeds."""
    path = os.path.expanduser(path)
    target = Path(os.path.realpath(path))
    temporary = target.parent / f".campaign-{os.urandom(6).hex()}.part"
    try:
        _check_replaceable(path, target, force)
        temporary.touch(exist_ok=False)
        with suppress(FileNotFoundError):
            shutil.copymode(target, temporary)
        yield str(temporary)
        with temporary.open("rb+") as file:
            os.fsync(file.fileno())
        digest = _digest(temporary)
        # Again, since a file may have appeared there during a long write.
        _check_replaceable(path, target, force)
        temporary.replace(target)
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {_explain(error, target)}") from error
    finally:
        with suppress(OSError):
            temporary.unlink()
    with suppress(OSError):
        _saved_digest(target).parent.mkdir(parents=True, exist_ok=True)
        _saved_digest(target).write_bytes(digest)


def _check_replaceable(path: FilePath, target: Path, force: bool) -> None:
    if not os.path.basename(path) or (os.path.exists(path) and not target.is_file()):
        raise Refusal(f"'{path}' is not a file. Give the name of a file to write.")
    if belongs_to_store(str(target)):
        raise Refusal(f"{path} holds a campaign, and is never overwritten. Choose another name.")
    if force or not target.exists():
        return
    way_out = "Choose another name, or overwrite it with --force."
    if not os.path.exists(_saved_digest(target)):
        raise Refusal(f"{path} exists, and Campaign Ledger did not write it. {way_out}")
    if _saved_digest(target).read_bytes() != _digest(target):
        raise Refusal(f"{path} has changed since Campaign Ledger wrote it. {way_out}")


def _explain(error: OSError, target: Path) -> str:
    if not os.path.isdir(target.parent):
        return f"there is no folder {target.parent}. Make it first."
    return f"{error.strerror or error}. Nothing there has changed. Put that right and try again."


def _digest(file: Path) -> bytes:
    with file.open("rb") as opened:
        return file_digest(opened, "sha256").hexdigest().encode()


def _saved_digest(target: Path) -> Path:
    cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return Path(cache, "campaign-ledger", "written", sha256(os.fsencode(target)).hexdigest())
