"""The commands that a seat is offered, in any game."""

from collections.abc import Iterator
from inspect import cleandoc
from typing import NamedTuple

from ledger.application import permissions
from ledger.core.requests import Field, Question, Request, fields
from ledger.core.seats import Permit, Seat
from ledger.core.state import AnyState
from ledger.core.system import system_of


class Action(NamedTuple):
    """One way in which a seat may use a command."""

    kind: type[Request]
    fields: list[Field]
    permit: Permit

    @property
    def words(self) -> str:
        return self.kind.usage.words

    @property
    def key(self) -> str:
        """Its name in an address: `roll`, or `weapon:reload` where a permit needs an option."""
        return f"{self.words}:{self.permit.needs}" if self.permit.needs else self.words

    @property
    def title(self) -> str:
        words = f"{self.permit.needs} {self.words}".strip()
        return _TITLES.get(words) or words.replace("_", " ").replace("-", " ").capitalize()

    @property
    def help(self) -> str:
        needed = (each.param.help for each in self.fields if each.name == self.permit.needs)
        return next(needed, "") or cleandoc(self.kind.__doc__ or "").partition("\n")[0]

    @property
    def proposed(self) -> bool:
        return self.permit.action == "propose"

    @property
    def verb(self) -> str:
        """For the button that sends it."""
        return "Ask the GM" if self.proposed else "Roll" if self.words == "answer" else self.title

    @property
    def is_for_a_character(self) -> bool:
        """Whether to list it among a character's. Some have a place of their own on the screen."""
        if self.words in ("answer", "next", "fight next") or self.permit.needs == "buy":
            return False
        return self.permit.on_turn or any(field.name == "who" for field in self.fields)


_TITLES = {
    "call": "Call for a roll",
    "counter": "Change a counter",
    "dice": "Roll dice",
    "fight act": "Take a held action",
    "fight end": "End the fight",
    "fight hold": "Hold the action",
    "fight join": "Add fighters",
    "fight release": "Let go of a grip",
    "fight stand": "Stand up",
    "fight start": "Start a fight",
    "next": "End the turn",
    "session end": "End the session",
    "session start": "Start a session",
}


def actions_of(state: AnyState, seat: Seat) -> dict[str, Action]:
    """By key. Of two permits with one key the first holds, as it does when a line is sent."""
    found: dict[str, Action] = {}
    for action in _actions(state, seat):
        found.setdefault(action.key, action)
    return found


def _actions(state: AnyState, seat: Seat) -> Iterator[Action]:
    for kind in system_of(state).requests.values():
        if issubclass(kind, Question):
            continue
        if seat.gm:
            yield Action(kind, list(fields(kind)), Permit("do"))
            continue
        for permit in permissions.permits_in_force(state, kind):
            yield Action(kind, permissions.open_fields(kind, permit), permit)
