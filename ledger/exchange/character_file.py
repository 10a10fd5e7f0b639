"""A character in TOML: the options of `new` at the top, and its traits in any tables."""

import tomllib
from collections.abc import Iterator
from typing import Any

from ledger.core.arguments import store_value
from ledger.core.errors import Refusal
from ledger.core.names import name_key
from ledger.core.requests import Request, fields
from ledger.core.sheet import shown
from ledger.core.values import switch
from ledger.exchange.text_file import read_text, split_lines
from ledger.exchange.typography import straightened

LARGEST_CHARACTER_FILE = 200_000


def read_character(kind: type[Request], path: str) -> dict[str, Any]:
    """The values that a file gives to the fields of a system's `new`."""
    lines = split_lines(read_text(path, largest=LARGEST_CHARACTER_FILE).content)
    try:
        document = tomllib.loads("\n".join(map(straightened, lines)))
    except (ValueError, RecursionError) as error:
        raise Refusal(
            f"{path} is not valid TOML: {error}. Put quotes round text, and round a name with "
            'spaces, as in "Dodge & Escape" = 3.'
        ) from None
    options = {name_key(field.param.name): field for field in fields(kind)}
    values: dict[str, Any] = {"traits": ()}
    for key, value in _top_level(document):
        field = options.get(name_key(key))
        if name_key(key) == "counters" and isinstance(value, dict):
            values["counters"] = tuple(_traits(key, value))
        elif field is None or isinstance(value, dict):
            values["traits"] += tuple(_traits(key, value))
        elif field.kind is bool:
            values[field.name] = switch(_text(value), key)
        else:
            for item in value if isinstance(value, list) else [value]:
                store_value(values, field, _text(item))
    return values


def _top_level(document: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """People often put the name and options under a [character] heading."""
    for key, value in document.items():
        wrapped = name_key(key) == "character" and isinstance(value, dict)
        yield from value.items() if wrapped else [(key, value)]


def _traits(key: str, value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _traits(name, inner)
    else:
        yield f"{key}={_text(value)}"


def _text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_text, value))
    return value.strip() if isinstance(value, str) else shown(value)


def inline(kind: type[Request], typed: dict[str, Any], path: str) -> dict[str, Any]:
    """What a file gives to `new`, with what was typed beside it on top."""
    values = read_character(kind, path)
    if "=" in typed.get("name", ""):
        typed["traits"] = (typed.pop("name"), *typed.get("traits", ()))
    pairs = {
        field: _overlaid(values.get(field, ()), typed.get(field, ()))
        for field in ("traits", "counters")
    }
    return values | typed | pairs


def _overlaid(written: tuple[str, ...], typed: tuple[str, ...]) -> tuple[str, ...]:
    overridden = {name_key(each.partition("=")[0]) for each in typed}
    kept = (each for each in written if name_key(each.partition("=")[0]) not in overridden)
    return (*kept, *typed)
