"""The parts of a campaign's state that are loaded only when something asks for them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Generic, Protocol, TypeVar

from msgspec import json

T = TypeVar("T")

READ_AHEAD = 100
"""The most parts that are asked for at once."""


class PartSource(Protocol):
    """Where a state's parts are read from, as JSON by key. A missing part reads as empty."""

    def read(self, key: str) -> bytes: ...

    def keys(self, prefix: str) -> Iterable[str]:
        """At least every key with this prefix that exists."""

    def expect(self, keys: Sequence[str]) -> None:
        """Get ready to read up to READ_AHEAD parts of one kind. This affects only speed."""


class NoParts:
    """The source of a new campaign's state."""

    def read(self, key: str) -> bytes:
        return b""

    def keys(self, prefix: str) -> Iterable[str]:
        return ()

    def expect(self, keys: Sequence[str]) -> None:
        pass


class LazyMap(Generic[T]):
    """A mapping that decodes each part from its source on first use.

    Changes stay in memory, and the source is never written to. Putting None removes a part.
    """

    __slots__ = ("_decoder", "_packed", "loaded", "prefix", "source")

    def __init__(self, prefix: str, decoder: json.Decoder[T], source: PartSource) -> None:
        self.prefix = prefix
        self.source = source
        self.loaded: dict[str, T | None] = {}
        self._packed: dict[str, bytes] = {}
        self._decoder = decoder

    def get(self, key: str) -> T | None:
        try:
            return self.loaded[key]
        except KeyError:
            data = self.encoded(key)
            part = self.loaded[key] = self._decoder.decode(data) if data else None
            return part

    def put(self, key: str, part: T | None) -> None:
        self.loaded[key] = part

    def put_encoded(self, key: str, data: bytes) -> None:
        self.loaded.pop(key, None)
        self._packed[key] = data

    def keys(self, prefix: str = "") -> list[str]:
        """The keys in order. Some may be of removed parts, for which `get` gives None."""
        stored = (key.removeprefix(self.prefix) for key in self.source.keys(self.prefix + prefix))
        return sorted({*stored, *(key for key in self.own_keys() if key.startswith(prefix))})

    def values(self, prefix: str = "") -> Iterator[T]:
        keys = self.keys(prefix)
        for start in range(0, len(keys), READ_AHEAD):
            self.expect(page := keys[start : start + READ_AHEAD])
            yield from (part for part in map(self.get, page) if part is not None)

    def expect(self, keys: Iterable[str]) -> None:
        """Have the source read up to READ_AHEAD parts together, which is quicker."""
        unread = (key for key in keys if key not in self.loaded and key not in self._packed)
        if wanted := [self.prefix + key for key in unread]:
            self.source.expect(wanted)

    def encoded(self, key: str) -> bytes:
        if key in self.loaded:
            part = self.loaded[key]
            return b"" if part is None else json.encode(part)
        return self._packed[key] if key in self._packed else self.source.read(self.prefix + key)

    def own_keys(self) -> Iterator[str]:
        """The keys of the parts that may differ from the source's."""
        return chain(self._packed, self.loaded)

    def pack(self) -> None:
        """Keep the loaded parts as bytes, which take a fraction of the memory."""
        self._packed.update({key: self.encoded(key) for key in self.loaded})
        self.loaded.clear()
