"""The parts of a state, beside its characters, that are loaded on demand."""

from msgspec import Struct


class Session(Struct):
    """One session of play. `start` and `end` are entry numbers, and an open session has no end."""

    number: int
    title: str
    start: int
    end: int | None = None


class Series(Struct):
    """Characters who share a name and differ in number, such as Thug 1 to Thug 6."""

    highest: int = 0
    latest: list[str] = []
    """The ids of those made last, by one entry."""


class LibraryDefinition(
    Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False
):
    """Something in the campaign's library, such as a weapon or an NPC template."""

    kind: str
    name: str
    words: tuple[str, ...]
    """What follows `define KIND` in the command that defines it."""
    summary: str = ""
    cost: int | float | None = None
    source: str = ""
    """Where `library add` took it from."""
