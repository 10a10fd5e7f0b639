"""A campaign at one moment: a small header, and characters loaded on demand.

State is saved as JSON and compared byte for byte, so it holds lists and dicts, never sets.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct, json

from ledger.core.errors import Refusal
from ledger.core.house_rules import HouseRule, RowChanges, Setting
from ledger.core.lazy_map import LazyMap, NoParts, PartSource
from ledger.core.names import ambiguous, name_key, stem_and_number, unknown
from ledger.core.seats import Call, Proposal, Seat
from ledger.core.sheet import Value
from ledger.core.short_names import keys_shortened_to
from ledger.core.state_parts import LibraryDefinition, Series, Session

MOST_CANDIDATES = 12


class Character(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a character has in every game. Each system adds its own fields."""

    id: str
    name: str
    npc: bool = False
    retired: bool = False
    counters: dict[str, int | float] = {}

    ip_fields: ClassVar[tuple[str, ...]] = ()
    """Fields that no entry reads unless it moves this character's IP.

    A correction that changes only these is quicker, since it need not try the other entries.
    """

    @property
    def alive(self) -> bool:
        return True


class World(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a system knows apart from its characters. It is loaded by every command."""


C = TypeVar("C", bound=Character)
W = TypeVar("W", bound=World)


class Header(Struct, Generic[W], forbid_unknown_fields=True):
    """The part of a state that every command loads."""

    world: W
    rules: dict[str, Setting]
    name: str = ""
    last_session: int = 0
    in_session: bool = False
    players: list[str] = []
    revealed: list[int] = []
    seats: dict[str, Seat] = {}
    """By the key of each name."""
    proposals: dict[int, Proposal] = {}
    """Those that wait for the GM, by entry number."""
    calls: dict[str, Call] = {}
    """The roll that the GM is waiting for from each character."""
    tables: dict[str, RowChanges] = {}
    """What the GM has changed in each rule table."""


class GameSystem(Protocol):
    """The members of `System` that a state uses. Importing `System` here would make a circle."""

    name: str
    title: str
    points: str
    instead: Mapping[str, str]
    character: Any
    world: type[Any]

    @property
    def rules(self) -> Mapping[str, HouseRule]: ...

    @property
    def tables(self) -> Mapping[str, Any]: ...

    @property
    def requests(self) -> Mapping[str, type[Any]]: ...

    def traits(self, state: Any, character: Any) -> dict[str, Value]: ...

    def player_traits(self, state: Any, character: Any) -> dict[str, Value]: ...

    def definitions(self, state: Any) -> list[str]: ...

    def session_ending(self, state: Any) -> Iterable[Any]: ...


@cache
def _decoder(kind: Any) -> json.Decoder[Any]:
    return json.Decoder(kind)


class State(Generic[C, W]):
    """A campaign after some entries. `state[id]` is a character."""

    def __init__(
        self, system: GameSystem, header: bytes = b"", source: PartSource | None = None
    ) -> None:
        self.system = system
        self.header: Header[W] = (
            _decoder(Header[system.world]).decode(header)  # type: ignore[name-defined]
            if header
            else Header(system.world(), {name: rule.default for name, rule in system.rules.items()})
        )
        self.world = self.header.world
        self.rules = self.header.rules
        self.tables = self.header.tables
        self.entry = 0
        """The original number of the entry being decided or applied."""
        self.position = 0
        """Where that entry stands in history. It differs only for an inserted entry."""
        self.rebase(source or NoParts())

    def rebase(self, source: PartSource) -> None:
        """Read parts from `source` from now on, and forget those that were loaded."""
        self.characters: LazyMap[C] = LazyMap("c:", _decoder(self.system.character), source)
        self.ids: LazyMap[str] = LazyMap("n:", _decoder(str), source)
        self.sessions: LazyMap[Session] = LazyMap("s:", _decoder(Session), source)
        self.series: LazyMap[Series] = LazyMap("x:", _decoder(Series), source)
        self.library: LazyMap[LibraryDefinition] = LazyMap(
            "l:", _decoder(LibraryDefinition), source
        )
        maps = (self.characters, self.ids, self.sessions, self.series, self.library)
        self._maps: dict[str, LazyMap[Any]] = {parts.prefix: parts for parts in maps}

    def fork(self) -> "State[C, W]":
        """A copy to try things on.

        It reads through to this state, so use it before that changes.
        """
        fork: State[C, W] = State(self.system, json.encode(self.header), self)
        fork.entry, fork.position = self.entry, self.position
        return fork

    def read(self, key: str) -> bytes:
        """A part as JSON, by a key such as 'c:@3'. This makes a state a `PartSource`."""
        return self._maps[key[:2]].encoded(key[2:])

    def write(self, key: str, data: bytes) -> None:
        """Put back a part as `read` gave it."""
        self._maps[key[:2]].put_encoded(key[2:], data)

    def keys(self, prefix: str) -> Iterable[str]:
        return (prefix[:2] + key for key in self._maps[prefix[:2]].keys(prefix[2:]))

    def expect(self, keys: Sequence[str]) -> None:
        self._maps[keys[0][:2]].expect(key[2:] for key in keys)

    def pack(self) -> None:
        """Save memory by keeping the loaded parts as bytes."""
        for parts in self._maps.values():
            parts.pack()

    def own_keys(self) -> Iterator[str]:
        """The keys of the parts that may differ from the source's."""
        return (prefix + key for prefix, parts in self._maps.items() for key in parts.own_keys())

    def __getitem__(self, who: str) -> C:
        # Nearly every event comes through here, and mostly finds its character loaded.
        character = self.characters.loaded.get(who) or self.characters.get(who)
        if character is None:
            raise Refusal(
                f"The character made by entry {creation_entry(who)} does not exist at this point."
            )
        return character

    def name(self, who: str) -> str:
        return self[who].name

    @property
    def session(self) -> int | None:
        """The number of the open session, if there is one."""
        return self.header.last_session if self.header.in_session else None

    def new_id(self, copy: int = 0) -> str:
        """An id made from the entry's number, so that an amended `new` keeps its character."""
        return f"@{self.entry}.{copy}" if copy else f"@{self.entry}"

    def register_name(self, who: str, name: str) -> None:
        """Make a character findable by a name."""
        self.ids.put(name_key(name), who)
        stem, number = stem_and_number(name)
        if 0 < len(number) < 10:
            series = self.series_of(stem)
            series.highest = max(series.highest, int(number))
            if creation_entry(who) == self.entry:
                if series.latest and creation_entry(series.latest[0]) != self.entry:
                    series.latest.clear()
                series.latest.append(who)
            self.series.put(name_key(stem), series)

    def series_of(self, name: str) -> Series:
        return self.series.get(name_key(name)) or Series()

    def players(self) -> list[C]:
        return [self[who] for who in self.header.players]

    def npcs(self) -> list[C]:
        """The NPCs, in the order in which they were made."""
        found = (each for each in self.characters.values() if each.npc)
        return sorted(found, key=lambda each: (creation_entry(each.id), len(each.id)))

    def party(self) -> list[C]:
        """The living, active player characters."""
        return [each for each in self.players() if each.alive and not each.retired]

    def find(self, name: str, *, exact: bool = False) -> C:
        """The character with this name or id, or else the only one whose name it is short for."""
        if name.startswith("@") and (character := self.characters.get(name)):
            return character
        key = name_key(name)
        if who := self.ids.get(key):
            return self[who]
        found = self._abbreviated(key) if key and not exact else []
        if len(found) == 1:
            return self[found[0]]
        if found:
            raise ambiguous(name, map(self.name, found))
        nearby = (*self.header.players, *islice(self.ids.values(key[:1]), 200))
        raise unknown(name, "character", map(self.name, nearby), "`campaign new` makes one.")

    def _abbreviated(self, key: str) -> list[str]:
        """The ids of a few characters whose names start so or, failing that, shorten to it."""
        if found := list(islice(self.ids.values(key), MOST_CANDIDATES)):
            return found

        def name_of(whole_key: str) -> str:
            who = self.ids.get(whole_key)
            return self.name(who) if who else ""

        keys = islice(keys_shortened_to(key, self.ids.keys(), name_of), MOST_CANDIDATES)
        return [who for who in map(self.ids.get, keys) if who]


def living(state: State[C, Any], who: str) -> C:
    """The character with this id, or a refusal if it is dead."""
    character = state[who]
    if not character.alive:
        raise Refusal(
            f"{character.name} is dead. If that is a mistake, `undo` or `adjust` mends it."
        )
    return character


def creation_entry(who: str) -> int:
    """The number of the entry that made a character."""
    return int(who[1:].partition(".")[0])


AnyState = State[Any, Any]
