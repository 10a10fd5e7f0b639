"""A command as the words that would be typed for it."""

from collections.abc import Container
from typing import Any

from ledger.core.requests import Request, fields
from ledger.core.sheet import shown


def typed_values(request: Request, names: Container[str]) -> dict[str, Any]:
    """Those of these fields that are not left at their default."""
    return {
        field.name: value
        for field in fields(type(request))
        if field.name in names and (value := getattr(request, field.name)) != field.default
    }


def words_of(request: Request) -> tuple[str, ...]:
    """What follows the command's name: its arguments, and then its options."""
    arguments: list[str] = []
    options: list[str] = []
    for field in fields(type(request)):
        value = getattr(request, field.name)
        if value == field.default or value == ():
            continue
        texts = [shown(each) for each in value] if field.many else [shown(value)]
        if field.param.commas:
            texts = [",".join(texts)]
        if not field.param.is_option:
            arguments += texts
        elif field.kind is bool:
            options.append(field.param.name)
        else:
            options += (word for text in texts for word in (field.param.name, text))
    return (*arguments, *options)
