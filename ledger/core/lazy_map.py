"""The parts of a campaign's state that are loaded only when something asks for them."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Generic, Protocol, TypeVar

from msgspec import json

T = TypeVar("T")


class PartSource(Protocol):
    """Encoded parts by key. A part that does not exist is empty."""

    def read(self, key: str) -> bytes: ...

    def keys(self, prefix: str) -> Iterable[str]:
        """At least every key with this prefix that exists."""


class NoParts:
    def read(self, key: str) -> bytes:
        return b""

    def keys(self, prefix: str) -> Iterable[str]:
        return ()


class LazyMap(Generic[T]):
    """A mapping over a source, which it never changes. What it has loaded may be mutated."""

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
        """In order, and including some that `get` finds to have been removed."""
        stored = (key.removeprefix(self.prefix) for key in self.source.keys(self.prefix + prefix))
        return sorted({*stored, *(key for key in self.own_keys() if key.startswith(prefix))})

    def values(self, prefix: str = "") -> Iterator[T]:
        return (part for key in self.keys(prefix) if (part := self.get(key)) is not None)

    def encoded(self, key: str) -> bytes:
        if key in self.loaded:
            part = self.loaded[key]
            return b"" if part is None else json.encode(part)
        return self._packed[key] if key in self._packed else self.source.read(self.prefix + key)

    def own_keys(self) -> Iterator[str]:
        """The parts that may differ from the source's."""
        return chain(self._packed, self.loaded)

    def pack(self) -> None:
        """Keep the loaded parts as bytes, which take a fraction of the memory."""
        self._packed.update({key: self.encoded(key) for key in self.loaded})
        self.loaded.clear()
