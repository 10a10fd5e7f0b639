"""What the server borrows from the command line, which lies above it."""

from collections.abc import Callable, Container
from typing import NamedTuple

from msgspec import Struct

from ledger.application.campaign import Campaign


class Completion(Struct):
    word: str
    help: str = ""


class Completions(Struct):
    start: int
    """Where the word that is being completed starts in the line."""
    completions: list[Completion]


class Terminal(NamedTuple):
    own_commands: Container[str]
    """Those that print a report or use files, such as `export`, which no seat can send."""
    complete: Callable[[Campaign, str], Completions]
