"""Drawing a character's sheet again only when something that it was drawn from has changed.

Drawing is most of the work of a replay, and half of the entries that concern a character, such as
a miss or a new round, change nothing on its sheet.
"""

from typing import Any, NamedTuple

from msgspec import json

from ledger.core.sheet import Sheet
from ledger.core.state import AnyState
from projections.view import View


class WatchedWorld:
    """Stands in for a game's world, and notes which of its attributes are read."""

    def __init__(self, world: Any) -> None:
        self._world = world
        self.names_read: set[str] = set()

    def __getattr__(self, name: str) -> Any:
        self.names_read.add(name)
        # Kept, so that the next reading is an ordinary one.
        value = self.__dict__[name] = getattr(self._world, name)
        return value


class Sources(NamedTuple):
    """What a sheet was drawn from, beside the house rules."""

    keys: list[str]
    """Of characters and other parts of the state."""
    attributes: set[str]
    """Of the world."""

    def read(self, state: AnyState) -> list[bytes]:
        found = (getattr(state.world, name) for name in self.attributes)
        # A method may read any of the world.
        world = [state.world if callable(each) else each for each in found]
        return [json.encode((state.rules, state.tables, world)), *map(state.read, self.keys)]


class Redrawer:
    def __init__(self, view: View) -> None:
        self.dependent: set[str] = set()
        """Those whose sheets read another character, such as whoever has them in a grip."""
        self._view = view
        self._latest: dict[str, tuple[Sources, list[bytes]]] = {}

    def sheet_if_changed(self, state: AnyState, who: str) -> Sheet | None:
        if who in self._latest:
            sources, values = self._latest[who]
            if sources.read(state) == values:
                return None
        # A fork starts with no part loaded, and so shows which ones the sheet reads.
        fork = state.fork()
        fork.world = watched = WatchedWorld(fork.world)
        sheet = self._view.sheet(fork, who)
        sources = Sources(list(fork.own_keys()), watched.names_read)
        self._latest[who] = sources, sources.read(state)
        self.dependent.discard(who)
        if fork.characters.loaded.keys() - {who}:
            self.dependent.add(who)
        return sheet

    def forget(self, who: str) -> None:
        self._latest.pop(who, None)
        self.dependent.discard(who)
