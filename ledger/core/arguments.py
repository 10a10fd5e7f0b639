"""Sharing a command's words out among its arguments and options."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from ledger.core.errors import UsageError
from ledger.core.names import british
from ledger.core.params import Param
from ledger.core.requests import Field, Invocation, Question, Request, fields
from ledger.core.text import listing

FROM_OPTION = Field(
    "from", Param("--from", "Read it from TOML.", metavar="FILE"), str, False, False, ""
)


def common_fields(kind: type[Request]) -> tuple[Field, ...]:
    """The options, such as --why, that a command takes beside its own."""
    if issubclass(kind, Question):
        return ()
    return (FROM_OPTION, *fields(Invocation)) if kind.takes_from else fields(Invocation)


class Parameters(NamedTuple):
    """A command's fields, sorted by how they are typed."""

    options: dict[str, Field]
    arguments: list[Field]
    inner: Field | None
    """The field that holds another command, as that of `odds` does."""


@cache
def parameters(kind: type[Request]) -> Parameters:
    own = fields(kind)
    options = {
        each.param.name: each for each in (*own, *common_fields(kind)) if each.param.is_option
    }
    arguments = [each for each in own if not each.param.is_option and each.kind is not Invocation]
    inner = next((each for each in own if each.kind is Invocation), None)
    return Parameters(options, arguments, inner)


def read_words(kind: type[Request], words: Sequence[str]) -> dict[str, Any]:
    """The value of each field that the words give. An inner command stays as words."""
    options, arguments, inner = parameters(kind)
    values: dict[str, Any] = {}
    loose: list[str] = []
    rest = iter(words)
    for word in rest:
        if inner and (word == "--" or (len(loose) == len(arguments) and word[:2] != "--")):
            values[inner.name] = [*rest] if word == "--" else [word, *rest]
        elif word == "--":
            loose.extend(rest)
        elif word[:2] != "--":
            loose.append(word)
        else:
            flag, equals, text = word.partition("=")
            field = options.get(flag) or options.get(british(flag)) or _no_option(kind, flag)
            if field.kind is bool and equals:
                raise UsageError(f"{flag} takes no value.")
            given = "" if field.kind is bool else text if equals else next(rest, None)
            if given is None:
                raise UsageError(f"{flag} needs a value.")
            store_value(values, field, given)
    arguments, loose = _take_pairs(arguments, loose, values)
    if len(loose) < len(arguments):
        arguments = _without_replaced(arguments, options.values(), values)
    _share_out(kind, arguments, loose, values)
    return values


def _take_pairs(
    arguments: list[Field], words: list[str], values: dict[str, Any]
) -> tuple[list[Field], list[str]]:
    """Give the NAME=VALUE words to the argument that takes them, and return what is left."""
    taker = next((field for field in arguments if field.param.pairs), None)
    if taker is None:
        return arguments, words
    for word in words:
        if "=" in word:
            store_value(values, taker, word)
    return [field for field in arguments if field is not taker], [w for w in words if "=" not in w]


def _without_replaced(
    arguments: list[Field], options: Iterable[Field], values: dict[str, Any]
) -> list[Field]:
    """Leave empty each argument for which a switch was given, as --all is for WHO."""
    replaced = {option.param.replaces for option in options if option.name in values}
    values |= {each.name: () if each.many else "" for each in arguments if each.name in replaced}
    return [each for each in arguments if each.name not in replaced]


def _share_out(
    kind: type[Request], arguments: list[Field], words: list[str], values: dict[str, Any]
) -> None:
    """Give the words to the arguments in order. Optional arguments get only the spare ones."""
    while len(words) < len(arguments) and arguments[0].param.assumed:
        arguments = arguments[1:]
    spare = len(words) - sum(field.required for field in arguments)
    for field in arguments:
        extra = max(0, spare)
        if not field.many or field.param.commas:
            extra = 0 if field.required else min(1, extra)
        spare -= extra
        taken = extra + field.required
        for word in words[:taken]:
            store_value(values, field, word)
        del words[:taken]
    if words:
        raise UsageError(
            f"`{kind.usage.words}` does not expect '{words[0]}'. Put quotes round a name or "
            f"text with spaces. For example: {kind.usage.example}"
        )


def store_value(values: dict[str, Any], field: Field, text: str) -> None:
    """Convert a typed word, and put it in `values` under its field's name."""
    if field.many:
        items = [each.strip() for each in text.split(",")] if field.param.commas else [text]
        converted = [_convert(field, item) for item in items if item]
        values[field.name] = (*values.get(field.name, ()), *converted)
    elif field.name in values and field.kind is not bool:
        raise UsageError(f"{field.param.name} is given twice.")
    else:
        values[field.name] = _convert(field, text)


def _convert(field: Field, text: str) -> Any:
    if field.param.read:
        return field.param.read(text, field.param.name)
    if field.kind is str:
        return text
    if field.kind is bool:
        return True
    try:
        return field.kind(text)
    except ValueError:
        wanted = "a whole number" if field.kind is int else "a number"
        raise UsageError(f"{field.param.name} must be {wanted}, not '{text[:40]}'.") from None


def _no_option(kind: type[Request], flag: str) -> Field:
    from difflib import get_close_matches

    options = parameters(kind).options
    # People guess an option from what it gives, such as --weapon for `--with WEAPON`.
    giving = [name for name, each in options.items() if each.name == flag[2:]]
    close = giving or get_close_matches(flag, options)
    name = kind.usage.words
    hint = f"Did you mean {listing(close, 'or')}?" if close else f"See `campaign {name} --help`."
    raise UsageError(f"`{name}` has no option {flag}. {hint}")
