"""The state as it was known at a position, saved as the parts that changed since the last."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import get_args

from msgspec import Raw, Struct, json, structs

from ledger.core.state import AnyState, Header, State
from ledger.core.state_parts import Series, Session
from ledger.core.system import AnySystem
from ledger.core.version import __version__
from ledger.store.chain import Receipt
from ledger.store.snapshots import CHECKPOINT, PAGE, Snapshots

SCHEME = 4
"""Goes up whenever the same journal would be given other rows, apart from the state's own."""


class Manifest(Struct):
    """A checkpoint's own row: its entry's hash, the header, and the keys of the changed parts."""

    hash: str
    header: Raw
    changed: list[str]


_MANIFEST = json.Decoder(Manifest)


@cache
def layout(system: AnySystem) -> str:
    """Tells apart any two programs that might not fold the same events into the same bytes."""
    shapes = map(_shape, (Header, Session, Series, system.world, system.character))
    return " ".join((__version__, str(SCHEME), str(system.revision), *shapes))


def _shape(kind: object, within: tuple[object, ...] = ()) -> str:
    if isinstance(kind, type) and issubclass(kind, Struct) and kind not in within:
        fields = (each.name + _shape(each.type, (*within, kind)) for each in structs.fields(kind))
        return f"({','.join(fields)})"
    return "".join(_shape(each, within) for each in get_args(kind))


class Checkpoint:
    """The source of a state's parts. Position 0 is the empty state."""

    def __init__(
        self, snapshots: Snapshots, position: int, parts: dict[str, bytes] | None = None
    ) -> None:
        self.position = position
        self._snapshots = snapshots
        self._parts = parts or {}

    def read(self, key: str) -> bytes:
        if key not in self._parts:
            self._parts[key] = self._snapshots.get(key, self.position)[1] if self.position else b""
        return self._parts[key]

    def keys(self, prefix: str) -> Iterable[str]:
        return self._snapshots.keys(prefix, self.position)

    def expect(self, keys: Sequence[str]) -> None:
        unread = [key for key in keys if key not in self._parts]
        found = self._snapshots.get_many(unread, self.position)
        self._parts.update({key: found.get(key, b"") for key in unread})

    def manifest(self) -> Manifest | None:
        value = self.read(CHECKPOINT)
        return _MANIFEST.decode(value) if value else None

    def state(self, system: AnySystem) -> AnyState:
        manifest = self.manifest()
        return State(system, bytes(manifest.header) if manifest else b"", self)

    def changed_since(self, position: int) -> Iterator[str]:
        """The keys of the parts that the checkpoints after a position have saved, with repeats."""
        manifests = self._snapshots.versions(CHECKPOINT, position, self.position)
        return (key for value in manifests for key in _MANIFEST.decode(value).changed)

    def differences(self, state: AnyState, also: Iterable[str] = ()) -> dict[str, bytes]:
        """The parts in which a state differs from this one. `also` are some it may not hold."""
        keys, found = sorted({*state.own_keys(), *also}), {}
        for start in range(0, len(keys), PAGE):
            page = keys[start : start + PAGE]
            unread = [key for key in page if key not in self._parts]
            ours = self._snapshots.get_many(unread, self.position)
            for key in page:
                if (value := state.read(key)) != self._parts.get(key, ours.get(key, b"")):
                    found[key] = value
        return found

    def follow(self, state: AnyState, position: int, entry_hash: str) -> "Checkpoint":
        """Save the next checkpoint, from a state that was made from this one."""
        changed = self.differences(state)
        for key, value in changed.items():
            self._snapshots.put(key, position, value)
        manifest = Manifest(entry_hash, Raw(json.encode(state.header)), list(changed))
        self._snapshots.put(CHECKPOINT, position, encoded := json.encode(manifest))
        following = Checkpoint(self._snapshots, position, {**changed, CHECKPOINT: encoded})
        state.rebase(following)
        return following


class Interim(Struct):
    """A state between two checkpoints, as its differences from the one before it.

    It is saved after a correction that reaches behind that checkpoint, or after entries with a
    great many events, so that the next command need not fold them again. Only the latest is kept.
    """

    position: int
    hash: str
    checkpoint: int
    header: Raw
    parts: dict[str, str]

    @classmethod
    def of(cls, state: AnyState, base: int, checkpoint: Checkpoint, receipt: Receipt) -> "Interim":
        """For a state that was folded from the earlier checkpoint at `base`."""
        parts = checkpoint.differences(state, checkpoint.changed_since(base))
        texts = {key: value.decode() for key, value in parts.items()}
        return cls(*receipt, checkpoint.position, Raw(json.encode(state.header)), texts)

    def state(self, system: AnySystem, checkpoint: Checkpoint) -> AnyState:
        state: AnyState = State(system, bytes(self.header), checkpoint)
        for key, text in self.parts.items():
            state.write(key, text.encode())
        return state
