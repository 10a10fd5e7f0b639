"""How a command ends. Once its entry is recorded, the exit code is 0 whatever happens next.

A script that sees another code may send the command again, and must not record it twice.
"""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TextIO

import click

from ledger.cli.app import App
from ledger.cli.output import say
from ledger.core.errors import LedgerError, UsageError
from ledger.store.location import without_passwords

INTERRUPTED = 130


class ReaderGone(Exception):
    """Carries a BrokenPipeError past click, which would exit with 1 at once."""


_USERS_FAULTS = (
    LedgerError,
    click.ClickException,
    click.Abort,
    KeyboardInterrupt,
    OSError,
    ReaderGone,
)


class Failure(NamedTuple):
    """How a command failed. One with no message ends quietly."""

    code: int
    message: str = ""
    problems: tuple[str, ...] = ()


def exit_code(app: App, command: Callable[[], object]) -> int:
    """Run a command, tell the user of any failure, and give the code to exit with."""
    try:
        try:
            code = command()
        finally:
            app.end_progress()
        sys.stdout.flush()
        return code if isinstance(code, int) else 0
    except _USERS_FAULTS as error:
        failure = failure_of(error)
    app.interrupted = failure.code == INTERRUPTED
    flush_or_drop(sys.stdout)
    if app.interrupted and sys.stderr.isatty():
        # Ends the line of the prompt that was cancelled.
        complain("")
    if failure.message:
        recorded = f"Entry {app.recorded} is recorded, but: " if app.recorded else ""
        complain(recorded + failure.message, failure.problems)
    return 0 if app.recorded else failure.code


def failure_of(error: BaseException) -> Failure:
    """The exit code and the words for an error that a user can cause."""
    match error:
        case LedgerError():
            return Failure(2 if isinstance(error, UsageError) else 1, error.message, error.problems)
        case click.ClickException():
            return Failure(error.exit_code, error.format_message())
        case BrokenPipeError() | ReaderGone():
            # The reader has all that it wants, as `head` does.
            return Failure(1)
        case OSError():
            what = f"Cannot use {error.filename}" if error.filename else "The output is cut short"
            return Failure(1, f"{what}: {error.strerror or error}.")
    return Failure(INTERRUPTED, "Stopped.")


def complain(message: str, problems: tuple[str, ...] = ()) -> None:
    """Write to standard error, if that can be done."""
    with suppress(OSError):
        say(without_passwords(message), "bad", err=True)
        for problem in problems:
            say(f"- {without_passwords(problem)}", err=True)
    flush_or_drop(sys.stderr)


def flush_or_drop(stream: TextIO) -> None:
    """Empty a stream's buffer. Output that is still stuck there at exit changes the code."""
    try:
        stream.flush()
    except OSError:
        descriptor = stream.fileno()
        kept = os.dup(descriptor)
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), descriptor)
            stream.flush()
        os.dup2(kept, descriptor)
        os.close(kept)
