"""The shape of a domain event."""

from collections.abc import Callable, Iterable
from typing import ClassVar, Literal, NamedTuple

from msgspec import Struct

from ledger.core.facts import Fact
from ledger.core.state import AnyState

Names = Callable[[str], str]
"""Gives a character's name from its id."""


class Remark(Struct, frozen=True):
    """A note for the audit about something that is allowed but worth seeing."""

    kind: Literal["opening balance", "fiat", "unusual award"]
    text: str


DEAD = "dead"


class Highlight(NamedTuple):
    """Something that a session's recap tells. Its `text` follows the character's name.

    For `down` that is a state, such as "stunned" or DEAD. For `harm` and `advance` it is a
    phrase, such as "loses the left arm" or "raises Melee to 5". The others have none.
    """

    kind: Literal["attack", "down", "harm", "advance", "fight-end"]
    who: str = ""
    text: str = ""
    trait: str = ""
    """Of several advances in one trait, only the last is told."""


class Event(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """An outcome, stored for good under its tag.

    A field left at its default is not stored, so a released default can never change.
    """

    creates: ClassVar[bool] = False
    """Whether the characters that it involves come into being with it."""
    gm_only: ClassVar[bool] = False
    """Whether players get only its `glimpse`, even where it involves no NPC."""
    in_plain_sight: ClassVar[bool] = False
    """Whether its sentence holds no number from a sheet, and so serves as its glimpse too."""
    final: ClassVar[str] = ""
    """If no correction may take it back, the sentence that says why."""
    changes_state: ClassVar[bool] = False
    """Whether its class has an `apply`. It is set for you."""

    def __init_subclass__(cls) -> None:
        cls.changes_state = cls.apply is not Event.apply

    def check(self, state: AnyState) -> None:
        """Refuse if this cannot stand on `state`.

        Only invariants belong here, such as an overdraft or a skipped level. A rule that would
        merely have given another outcome belongs in the command's `decide`.
        """

    def apply(self, state: AnyState) -> None:
        """Change the state by what was recorded, without rolling, pricing or refusing."""

    def tell(self, name: Names) -> str:
        """A sentence with its arithmetic, or nothing if the event goes without saying."""
        return ""

    def glimpse(self, name: Names) -> str:
        """What players are told when this involves an NPC: none of the NPC's numbers."""
        return self.tell(name) if self.in_plain_sight else ""

    def involves(self) -> tuple[str, ...]:
        """The characters concerned. An event that names none may change any of them."""
        return ()

    def facts(self) -> Iterable[Fact]:
        """What it amounts to in any game, for statements, statistics and exports."""
        return ()

    def highlights(self) -> Iterable[Highlight]:
        """What a recap tells of it. Players see these, so they must say no more than `glimpse`."""
        return ()

    def remark(self, name: Names) -> Remark | None:
        """The audit's note on it, if it should have one."""
        return None


class CharacterEvent(Event, frozen=True):
    """An event that involves one character."""

    who: str

    def involves(self) -> tuple[str, ...]:
        return (self.who,)


def events_in(package: str, base: type[Event] = Event) -> list[type[Event]]:
    """The tagged events that a package has defined so far, for `System.own_events`."""
    found = []
    for kind in base.__subclasses__():
        if kind.__module__.startswith(f"{package}.") and kind.__struct_config__.tag:
            found.append(kind)
        found += events_in(package, kind)
    # Sorted, since subclasses come in the order in which their modules happened to be imported.
    return sorted(found, key=lambda kind: str(kind.__struct_config__.tag))
