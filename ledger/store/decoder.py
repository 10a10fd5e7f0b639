"""Decoding the entries of a game."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, Union

from msgspec import ValidationError, json

from ledger.core import common
from ledger.core.common.settings import Init
from ledger.core.entries.entry import Entry, EntryOf, tag
from ledger.core.requests import Command
from ledger.core.system import AnySystem


class EntryDecoder:
    """Knows the commands and events that it is told to expect, until it meets another.

    msgspec takes several milliseconds to learn all of a game's, and a table command needs few.
    """

    def __init__(self, system: AnySystem) -> None:
        commands = (kind for kind in system.requests.values() if issubclass(kind, Command))
        self._commands, self._events = (Init, *commands), _events(system)
        # msgspec insists on a tag only where there are two kinds to tell apart.
        self._fewest = {tag(kind) for kind in (*self._commands[:2], *self._events[:2])}
        # One value, so that no thread can see the tags of one decoder beside another.
        self._learnt: tuple[set[str], json.Decoder[Entry]] | None = None

    def expect(self, rows: Iterable[bytes]) -> None:
        """Get ready for these rows. This affects only speed."""
        found = set(re.findall(rb'"type":"([\w.-]+)"', b"".join(rows)))
        self._learn({each.decode() for each in found})

    def decode(self, body: bytes) -> Entry:
        if self._learnt:
            try:
                return self._learnt[1].decode(body)
            except ValidationError:
                pass
        return self._learn(set(map(tag, (*self._commands, *self._events)))).decode(body)

    def _learn(self, tags: set[str]) -> json.Decoder[Entry]:
        known, decoder = self._learnt or (self._fewest, None)
        if decoder is None or not tags <= known:
            known = known | tags
            commands = tuple(kind for kind in self._commands if tag(kind) in known)
            events = tuple(kind for kind in self._events if tag(kind) in known)
            decoder = json.Decoder(EntryOf[Union[commands], Union[events]])  # type: ignore[valid-type]  # noqa: UP007
            self._learnt = known, decoder
        return decoder


@cache
def decoder_of(system: AnySystem) -> EntryDecoder:
    return EntryDecoder(system)


def any_event(system: AnySystem) -> Any:
    """The type that decodes each event of a game by its tag."""
    return Union[_events(system)]  # noqa: UP007


def _events(system: AnySystem) -> tuple[type, ...]:
    return (*common.EVENTS, *system.own_events)
