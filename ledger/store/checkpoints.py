"""The state as it was known at a position, saved as the parts that changed since the last."""

from collections.abc import Iterable
from functools import cache
from typing import get_args

from msgspec import Raw, Struct, json, structs

from ledger.core.state import AnyState, Header, Series, Session, State
from ledger.core.system import AnySystem
from ledger.core.version import __version__
from ledger.store.snapshots import CHECKPOINT, Snapshots


class Manifest(Struct):
    hash: str
    header: Raw
    changed: list[str]


_MANIFEST = json.Decoder(Manifest)


@cache
def layout(system: AnySystem) -> str:
    """Tells apart any two programs that might not fold the same events into the same bytes."""
    shapes = map(_shape, (Header, Session, Series, system.world, system.character))
    return " ".join((__version__, str(system.revision), *shapes))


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

    def manifest(self) -> Manifest | None:
        value = self.read(CHECKPOINT)
        return _MANIFEST.decode(value) if value else None

    def state(self, system: AnySystem) -> AnyState:
        manifest = self.manifest()
        return State(system, bytes(manifest.header) if manifest else b"", self)

    def changed_since(self, position: int) -> set[str]:
        manifests = self._snapshots.versions(CHECKPOINT, position, self.position)
        return {key for value in manifests for key in _MANIFEST.decode(value).changed}

    def follow(
        self, state: AnyState, position: int, entry_hash: str, also: Iterable[str] = ()
    ) -> "Checkpoint":
        """Save the next checkpoint. `also` are parts that may differ though never loaded."""
        parts = {key: state.read(key) for key in (*state.own_keys(), *also)}
        changed = sorted(key for key, value in parts.items() if value != self.read(key))
        for key in changed:
            self._snapshots.put(key, position, parts[key])
        manifest = Manifest(entry_hash, Raw(json.encode(state.header)), changed)
        self._snapshots.put(CHECKPOINT, position, json.encode(manifest))
        following = Checkpoint(self._snapshots, position, parts)
        state.rebase(following)
        return following
