"""Finding and replacing the text inside any event or part of the state."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, TypeVar

from msgspec import NODEFAULT, Struct, json, structs

from ledger.mechanics.arithmetic import Term

T = TypeVar("T")

UNEXPLAINED = "GM"
"""The label of a modifier whose cause is secret."""
SOMETHING = "something"


def texts(value: object) -> Iterator[str]:
    """Every string in a value, with each key of a dict before what it holds."""
    if isinstance(value, str):
        if value:
            yield value
    elif isinstance(value, Struct):
        yield from texts(structs.astuple(value))
    elif isinstance(value, dict):
        yield from texts(tuple(value.items()))
    elif isinstance(value, list | tuple):
        for item in value:
            if not isinstance(item, int):
                yield from texts(item)


def modifier_targets(value: object) -> Iterator[str]:
    """What the gear and conditions in a value modify, once for each modifier."""
    if isinstance(value, Struct):
        if isinstance(modifiers := getattr(value, "modifiers", None), dict):
            yield from modifiers
        yield from modifier_targets(structs.astuple(value))
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from modifier_targets(item)


def without(value: T, names: Mapping[str, str]) -> T | None:
    """A copy with each name replaced by its substitute, or taken out if that is empty.

    A struct that cannot do without the name, such as a piece of gear, goes with it.
    """
    if not names:
        return value
    old: Any = value
    new: Any = old
    if isinstance(old, str) and old in names:
        new = names[old] or None
    elif isinstance(old, dict):
        pairs = ((without(key, names), item, without(item, names)) for key, item in old.items())
        new = {
            k: now for k, was, now in pairs if k is not None and (now is not None or was is None)
        }
    elif isinstance(old, list | tuple):
        items = ((item, without(item, names)) for item in old)
        new = type(old)(now for was, now in items if now is not None or was is None)
    elif isinstance(old, Struct):
        new = _struct_without(old, names)
    return new  # type: ignore[no-any-return]


def _struct_without(old: Struct, names: Mapping[str, str]) -> Struct | None:
    changed, may_hold = {}, _in_json(tuple(names))
    for (field, default), was in zip(_defaults(type(old)), structs.astuple(old), strict=True):
        if not was or isinstance(was, int) or not may_hold(json.encode(was)):
            continue
        changed[field] = now = without(was, names)
        if now is None:
            if default is NODEFAULT:
                return None
            changed[field] = default
    return structs.replace(old, **changed)


@cache
def _defaults(kind: type[Struct]) -> list[tuple[str, object]]:
    return [(field.name, field.default) for field in structs.fields(kind)]


def names_in(value: object, names: Mapping[str, str]) -> dict[str, str]:
    """At least those of the names that a value mentions. It is far quicker than `masked`."""
    encoded = json.encode(value)
    return {name: new for name, new in names.items() if _in_json((name,))(encoded)}


def masked(value: T, names: Mapping[str, str]) -> T:
    """A copy of an event or a die that still reads as a whole, with none of the names in it."""
    pattern = _any_of(tuple(names))
    if not any(map(pattern.search, texts(value))):
        return value

    def mask(old: Any) -> Any:
        if isinstance(old, str):
            return pattern.sub(lambda found: names[found[0]] or SOMETHING, old)
        if isinstance(old, Term):
            return Term(UNEXPLAINED, old.value) if pattern.search(old.label) else old
        if isinstance(old, Struct):
            return structs.replace(old, **{k: mask(v) for k, v in structs.asdict(old).items()})
        if isinstance(old, dict):
            return {mask(key): mask(item) for key, item in old.items()}
        return type(old)(map(mask, old)) if isinstance(old, list | tuple) else old

    return mask(value)  # type: ignore[no-any-return]


def mentions(text: str, name: str) -> bool:
    """Whether the name is in the text as whole words."""
    return name in text and _any_of((name,)).search(text) is not None


@lru_cache(maxsize=1024)
def _in_json(names: tuple[str, ...]) -> Callable[[bytes], object]:
    return re.compile(b"|".join(re.escape(json.encode(name)[1:-1]) for name in names)).search


@lru_cache(maxsize=1024)
def _any_of(names: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted(names, key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")
