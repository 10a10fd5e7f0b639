"""An entry: one command's result, as it is hashed and stored."""

from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from ledger.core.dice.source import Die
from ledger.core.events import Event
from ledger.core.requests import Command

Place = tuple[int, ...]
"""Sorts entries into history: (12,) for entry 12, and (12, 40) for entry 40 inserted after it."""

CorrectionKind = Literal["undo", "void", "restore", "amend", "insert"]


class Revision(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """What holds at one place in history from now on."""

    place: Place
    version: int
    """The entry whose events belong there: the original, or an amendment of it."""
    stands: bool

    @property
    def number(self) -> int:
        return self.place[-1]


class Correction(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    kind: CorrectionKind
    target: int
    revisions: tuple[Revision, ...]
    """Exactly the entries affected, the target first."""
    why: str = ""

    @property
    def earliest(self) -> int:
        return min(revision.place[0] for revision in self.revisions)


CommandT = TypeVar("CommandT", bound=Command, covariant=True)
EventT = TypeVar("EventT", bound=Event, covariant=True)


class EntryOf(
    Struct,
    Generic[CommandT, EventT],
    frozen=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    gc=False,
):
    """In an `amend` or `insert`, the command, dice and events belong at the corrected place."""

    format: int
    campaign: str
    number: int
    at: str
    by: str
    nonce: str
    rules: int
    command: CommandT | None = None
    dice: tuple[Die, ...] = ()
    events: tuple[EventT, ...] = ()
    why: str = ""
    secret: bool = False
    key: str = ""
    date: str = ""
    correction: Correction | None = None

    @property
    def recorded_on(self) -> str:
        return self.at[:10]

    @property
    def day(self) -> str:
        return self.date or self.recorded_on

    @property
    def place(self) -> Place:
        """Where it belongs in history or, for a correction, the place that it is about."""
        return self.correction.revisions[0].place if self.correction else (self.number,)

    def involves(self) -> list[str]:
        return list({who: None for event in self.events for who in event.involves()})


Entry = EntryOf[Command, Event]


class Step(Struct, gc=False):
    """A place in corrected history, with the version of the entry that belongs there."""

    place: Place
    entry: Entry
    stands: bool = True

    @property
    def number(self) -> int:
        return self.place[-1]

    @property
    def amended_by(self) -> int | None:
        return self.entry.number if self.entry.number != self.number else None


def tag(stored: Any) -> str:
    """The name under which a command or an event is stored."""
    return str(stored.__struct_config__.tag)
