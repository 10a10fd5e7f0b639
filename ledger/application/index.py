"""What is looked up in a journal without reading it through. The rows are kept as snapshots."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from enum import StrEnum
from functools import cache
from itertools import groupby

from msgspec import json

from ledger.core.entries.entry import Correction, Entry, Place, Redecided, Revision
from ledger.core.events import Event
from ledger.core.facts import IpMoved
from ledger.core.system import AnySystem
from ledger.store.decoder import any_event
from ledger.store.snapshots import Snapshots

Effect = tuple[Place, tuple[Event, ...]]
"""A place in history, with those of its events that change the state."""


class Listed(StrEnum):
    """The lists of entries that the index keeps for each character."""

    ALL = "all"
    """Those that name or involve it."""
    CHANGES = "changes"
    """Those that may change it."""
    IP = "ip"
    """Those that move its IP."""


_Lists = dict[Listed, list[int]]

_ANYONE = ""
"""Stands for a character under the entries that change the state and name nobody."""

_ABOUT = "about:"
_CORRECTION = "correction"
_DEEP_CORRECTION = "deep"
_EFFECTS = "effects"
_KEY = "key:"
_BLOCKS_A_READ = 4

_LISTS = json.Decoder(_Lists)
_REVISIONS = json.Decoder(list[Revision])


class JournalIndex:
    """Finds entries by character or key, corrections by place, and each entry's effects.

    A block is the entries from one checkpoint to the next, and its rows are made when it closes.
    They describe the entries as recorded, so no later correction makes one wrong.
    """

    def __init__(self, snapshots: Snapshots, system: AnySystem, start: int = 0) -> None:
        self._snapshots = snapshots
        self._system = system
        self.start = start
        """The position of the latest checkpoint."""
        self.recent: list[Entry] = []
        """The entries since then."""
        self._recent_effects: list[Effect] = []

    def add(self, entry: Entry) -> None:
        self.recent.append(entry)
        if not entry.correction and (events := state_changing_events(entry)):
            self._recent_effects.append(((entry.number,), events))
        if entry.key:
            self._snapshots.put(_KEY + entry.key, entry.number, b"")

    def add_correction(self, number: int, correction: Correction, reach: int | None) -> None:
        """`reach` is the first position at which it changes the state, if it does."""
        self._snapshots.put(_CORRECTION, number, b"%d" % (reach or number + 1))
        if reach and reach <= self.start:
            self._snapshots.put(_DEEP_CORRECTION, number, b"%d" % reach)
        by_place = sorted(correction.revisions, key=lambda revision: revision.place)
        for position, revisions in groupby(by_place, lambda revision: revision.place[0]):
            self._snapshots.put(_place_key(position), number, json.encode(list(revisions)))

    def close_block(self) -> None:
        position = self.recent[-1].number
        self._snapshots.put(_EFFECTS, position, json.encode(self._recent_effects))
        for who, lists in _by_character(self.recent).items():
            self._snapshots.put(_ABOUT + who, position, json.encode(lists))
        self.start, self.recent, self._recent_effects = position, [], []

    def effects(self, after: int, upto: int) -> Iterator[list[Effect]]:
        """What the entries between two positions did as recorded, a block at a time."""
        if after < self.start:
            decode = _effects_decoder(self._system).decode
            for row in self._snapshots.versions(_EFFECTS, after, self.start, _BLOCKS_A_READ):
                block = decode(row)
                if block and (block[0][0][0] <= after or block[-1][0][0] > upto):
                    yield [effect for effect in block if after < effect[0][0] <= upto]
                    if block[-1][0][0] > upto:
                        return
                else:
                    yield block
        yield [effect for effect in self._recent_effects if after < effect[0][0] <= upto]

    def recent_events(self, after: int) -> int:
        """How many events change the state after a position, which is not before `start`."""
        return sum(len(events) for place, events in self._recent_effects if place[0] > after)

    def about(self, characters: Collection[str], after: int, listed: Listed) -> set[int]:
        """The later entries in one list of any of some characters."""
        recent, found = _by_character(self.recent), set[int]()
        for who in (*characters, _ANYONE):
            found.update(recent[who][listed])
            for row in self._snapshots.versions(_ABOUT + who, after, self.start):
                found.update(_LISTS.decode(row).get(listed, ()))
        return {number for number in found if number > after}

    def reach(self, after: int, upto: int) -> int:
        """The first position at which a correction between two others changes the state.

        It is past `upto` if none does.
        """
        return min(map(int, self._snapshots.versions(_CORRECTION, after, upto)), default=upto + 1)

    def deep_reach(self, after: int, upto: int) -> int:
        """As `reach`, of the few corrections that reach behind the checkpoint before them."""
        reaches = self._snapshots.versions(_DEEP_CORRECTION, after, upto)
        return min(map(int, reaches), default=upto + 1)

    def corrections(self, upto: int) -> list[int]:
        return [number for _, number, _ in self._snapshots.between(_CORRECTION, _CORRECTION, upto)]

    def revisions(self, after: int, upto: int, known: int) -> Iterator[tuple[int, Revision]]:
        """Each revision of a place between two positions, with its correction's number."""
        # A correction comes after the places that it revises.
        rows = self._snapshots.between(_place_key(after + 1), _place_key(upto), known, after)
        return ((number, each) for _, number, value in rows for each in _REVISIONS.decode(value))

    def keyed(self, key: str, upto: int) -> int:
        return self._snapshots.get(_KEY + key, upto)[0]

    def keys(self, prefix: str, upto: int) -> dict[str, int]:
        rows = self._snapshots.between(_KEY + prefix, _KEY + prefix, upto)
        return {key.removeprefix(_KEY): number for key, number, _ in rows}


def state_changing_events(entry: Entry) -> tuple[Event, ...]:
    """Those of an entry's events that change the state."""
    return tuple([event for event in entry.events if event.changes_state])


def _by_character(entries: list[Entry]) -> dict[str, _Lists]:
    lists: dict[str, _Lists] = defaultdict(lambda: defaultdict(list))
    # Reading a member from its enum is slow enough to show in `verify`.
    everything, changes, ip = Listed.ALL, Listed.CHANGES, Listed.IP
    for entry in entries:
        number = entry.number
        versions: tuple[Entry | Redecided, ...] = (entry, *entry.redecided)
        for version in versions:
            concerned = set(version.command.named() if version.command else ())
            for event in version.events:
                involved = event.involves()
                concerned.update(involved)
                if not event.changes_state:
                    continue
                if not involved:
                    concerned.add(_ANYONE)
                for who in involved or (_ANYONE,):
                    lists[who][changes].append(number)
                for fact in event.facts():
                    if type(fact) is IpMoved:
                        lists[fact.who][ip].append(number)
            for who in concerned:
                lists[who][everything].append(number)
    return lists


def _place_key(position: int) -> str:
    return f"place:{position:012}"


@cache
def _effects_decoder(system: AnySystem) -> json.Decoder[list[Effect]]:
    return json.Decoder(list[tuple[Place, tuple[any_event(system), ...]]])  # type: ignore[misc]
