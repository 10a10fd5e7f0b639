"""Whatever a campaign keeps by name outside its characters: rules, definitions, calls and so on.

Each is found by a path such as ("world", "defined", "Curse"), so that a secret change to one can
be noticed and put back without knowing what it is.
"""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, json, structs

from ledger.core.state import AnyState

Path = tuple[str, ...]

LIBRARY = "library"
ABSENT = ""
_ALWAYS_TRUE = ("players", "revealed")


def settings_of(state: AnyState) -> dict[Path, str]:
    """Each setting as JSON. Of the library, only the definitions that the state has loaded."""
    parts = {k: v for k, v in structs.asdict(state.header).items() if k not in _ALWAYS_TRUE}
    found = {
        path: json.encode(value).decode() for k in parts for path, value in _in(parts[k], (k,))
    }
    library = state.library
    return found | {(LIBRARY, key): library.encoded(key).decode() for key in library.own_keys()}


def _in(value: object, path: Path) -> Iterator[tuple[Path, object]]:
    if isinstance(value, Struct):
        for field, item in structs.asdict(value).items():
            yield from _in(item, (*path, field))
    elif isinstance(value, dict):
        for key, item in value.items():
            if isinstance(item, dict) and item:
                yield from _in(item, (*path, str(key)))
            else:
                yield (*path, str(key)), item
    elif isinstance(value, list):
        yield from (((*path, item), item) for item in value if isinstance(item, str))


def name_defined(before: AnyState, after: AnyState, path: Path) -> str:
    """What a new setting is the definition of, or nothing if it is of another kind."""
    if path[0] == LIBRARY:
        definition = after.library.get(path[1])
        return definition.name if definition else ""
    if path[0] == "seats":
        return after.header.seats[path[1]].name
    if path[0] == "tables":
        _, table, row, *_ = path
        return "" if row in before.system.tables[table].rows(before) else row
    if path[0] == "world" and isinstance(known := getattr(before.world, path[1]), dict | list):
        return "" if path[2] in known or path[2].startswith("@") else path[2]
    return ""


def put_back(header: Any, path: Path, value: str) -> None:
    """Give a setting its earlier value in a header that is decoded to plain dicts and lists."""
    key, *rest = path
    if isinstance(header, list):
        header.remove(key)
    elif rest:
        put_back(header[key], tuple(rest), value)
        if header[key] == {} and len(rest) == 1:
            del header[key]
    elif value == ABSENT:
        del header[key]
    else:
        header[key] = json.decode(value)
