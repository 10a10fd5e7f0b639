"""An entry: one command's result, as it is hashed and stored."""

from typing import Any, Generic, Literal, Self, TypeVar

from msgspec import Struct, structs

from ledger.core.dice.source import Die
from ledger.core.events import Event
from ledger.core.requests import Command

Place = tuple[int, ...]
"""Sorts entries into history: (12,) for entry 12, and (12, 40) for entry 40 inserted after it."""

CorrectionKind = Literal["undo", "void", "restore", "amend", "insert"]


class Revision(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """One change that a correction makes: which version is at a place, and whether it stands."""

    place: Place
    version: int
    """The entry whose events belong there: the original, or an amendment of it."""
    stands: bool

    @property
    def number(self) -> int:
        return self.place[-1]


class Correction(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """The part of an entry that says which earlier entries it changes, and how."""

    kind: CorrectionKind
    target: int
    revisions: tuple[Revision, ...]
    """Exactly the entries affected, the target first."""
    why: str = ""
    redecide: bool = False
    """Whether some of the revisions come from deciding later entries again."""

    @property
    def earliest(self) -> int:
        return min(revision.place[0] for revision in self.revisions)


CommandT = TypeVar("CommandT", bound=Command, covariant=True)
EventT = TypeVar("EventT", bound=Event, covariant=True)


class RedecidedOf(
    Struct,
    Generic[CommandT, EventT],
    frozen=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    gc=False,
):
    """The new version of a later entry, which a correction decided again."""

    place: Place
    command: CommandT
    dice: tuple[Die, ...] = ()
    events: tuple[EventT, ...] = ()
    why: str = ""
    secret: bool = False
    date: str = ""


class EntryOf(
    Struct,
    Generic[CommandT, EventT],
    frozen=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    gc=False,
):
    """An entry, generic over a game's commands and events so that it can be decoded.

    In an `amend` or `insert`, the command, dice and events belong at the corrected place.
    """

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
    redecided: tuple[RedecidedOf[CommandT, EventT], ...] = ()

    @property
    def recorded_on(self) -> str:
        return self.at[:10]

    @property
    def day(self) -> str:
        """The day on which it happened: its --date, or else the day of recording."""
        return self.date or self.recorded_on

    @property
    def place(self) -> Place:
        """Where it belongs in history or, for a correction, the place that it is about."""
        return self.correction.revisions[0].place if self.correction else (self.number,)

    def involves(self) -> list[str]:
        """The ids of the characters that its events involve."""
        return list({who: None for event in self.events for who in event.involves()})

    def mentions(self) -> set[str]:
        """The characters that its events involve or its command names."""
        found = set(self.command.named() if self.command else ())
        for event in self.events:
            found.update(event.involves())
        return found

    @property
    def changes_state(self) -> bool:
        return any(event.changes_state for event in self.events)

    def version_at(self, place: Place) -> Self:
        """What this entry puts at a place. An entry that it decided again reads as an amendment."""
        for each in self.redecided:
            if each.place == place:
                own = structs.asdict(each)
                revision = Revision(own.pop("place"), self.number, stands=True)
                amendment = Correction("amend", revision.number, (revision,))
                return structs.replace(self, **own, key="", correction=amendment, redecided=())
        return self


Entry = EntryOf[Command, Event]
Redecided = RedecidedOf[Command, Event]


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
