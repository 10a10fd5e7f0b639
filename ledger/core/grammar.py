"""Words to requests. The command line, scripts, the shell and the API all parse here.

Click's own parser costs 170 µs a line, and takes a negative amount for an option.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from ledger.core.errors import LedgerError, Refusal, UsageError
from ledger.core.names import british
from ledger.core.params import Param
from ledger.core.requests import (
    Command,
    Field,
    Invocation,
    Question,
    Request,
    fields,
    resolve_fields,
)
from ledger.core.sheet import shown
from ledger.core.state import AnyState, GameSystem
from ledger.core.text import listing

LONGEST_LINE = 50_000

Inline = Callable[[type[Request], dict[str, Any], str], dict[str, Any]]
"""Adds to a command's values those in the file that it names."""

_FROM = Field("from", Param("--from", "Read it from TOML.", metavar="FILE"), str, False, False, "")

# As in Kessler's and the guards' van. It opens no quote.
_APOSTROPHE = r"(?:(?<=[^\W\d])'(?=[^\W\d])|(?<=s)'(?!\S))"
_QUOTED = rf"""(?!{_APOSTROPHE})'[^']*'|"(?:\\.|[^"\\])*"|\\."""
# C:\, .\, ..\, ~\ or \\server, unless the backslashes have been doubled for a shell.
_PATH_START = r"(?:(?:[A-Za-z]:|\.\.?|~)\\(?!\\)|\\\\(?=\w))"
_WORD = rf"""
      (?P<comment> \# )
    | (?P<path> (?:--[\w-]+=)? (?: "{_PATH_START}[^"]*" | {_PATH_START}[^\s"]* ) (?!\S) )
    | (?P<word> (?: {_QUOTED} | {_APOSTROPHE} | [^\s'"\\] )+ )
    | (?P<backslash> \\ )
    | \S
"""


def split(line: str) -> list[str]:
    """A line's words, with quotes as in a shell, up to a word that starts with #.

    Unlike a shell, it keeps the backslashes of a Windows path, and an apostrophe in a word.
    """
    if len(line) > LONGEST_LINE:
        raise Refusal(f"A command has at most {LONGEST_LINE} characters, not {len(line)}.")
    if not any(mark in line for mark in "\"'\\#"):
        return line.split()
    words = []
    for found in re.finditer(_WORD, line, re.VERBOSE | re.DOTALL):
        match found.lastgroup:
            case "comment":
                break
            case "path":
                words.append(found[0].replace('"', ""))
            case "word":
                words.append(re.sub(_QUOTED, _unquoted, found[0], flags=re.DOTALL))
            case "backslash":
                raise UsageError("A line cannot end in a backslash. Put the command on one line.")
            case _:
                raise UsageError(
                    "A quote is never closed. Close it, or put double quotes round the text."
                )
    return words


def _unquoted(found: re.Match[str]) -> str:
    text = found[0]
    if text[0] == '"':
        return re.sub(r'\\(["\\])', r"\1", text[1:-1])
    if text[0] == "'":
        return text[1:-1]
    # Before anything that no shell would treat specially, a backslash divides a path.
    return text if re.match(r"[\w.-]", text[1]) else text[1]


def parse(system: GameSystem, words: Sequence[str], inline: Inline | None = None) -> Invocation:
    kind, rest = find_request(system, words)
    try:
        return _parse_as(system, kind, rest, inline)
    except UsageError:
        # `define Armour --stat TECH` defines a skill, although `define armour` is a command too.
        shorter = system.requests.get(kind.usage.words.rpartition(" ")[0])
        if shorter and issubclass(shorter, Command):
            with suppress(UsageError):
                return _parse_as(system, shorter, words[1:], inline)
        raise


def parse_command(system: GameSystem, words: Sequence[str]) -> Command:
    """A command that another one holds as words. It has no --dice, --why or the like of its own."""
    try:
        invocation = parse(system, words)
    except UsageError as error:
        raise Refusal(error.message) from None
    request = invocation.request
    if not isinstance(request, Command) or invocation != Invocation(request):
        raise Refusal(f"`{' '.join(words)}` cannot go inside another command.")
    return request


def with_ids(request: Request, state: AnyState) -> tuple[str, ...]:
    """Words that parse to a request, with ids and full names so that they outlast a rename."""
    return (*request.usage.words.split(), *words_of(resolve_fields(request, state)))


def words_of(request: Request) -> tuple[str, ...]:
    """What would be typed after the command's name: its arguments, and then its options."""
    arguments: list[str] = []
    options: list[str] = []
    for field in fields(type(request)):
        value = getattr(request, field.name)
        if value in (field.default, ()):
            continue
        texts = [_as_typed(each) for each in value] if field.many else [_as_typed(value)]
        for text in [",".join(texts)] if field.param.commas else texts:
            if not field.param.is_option:
                arguments.append(text)
            else:
                options += [field.param.name] if field.kind is bool else [field.param.name, text]
    if any(word.startswith("--") for word in arguments):
        return (*options, "--", *arguments)
    return (*arguments, *options)


def _as_typed(value: object) -> str:
    return shown(value) if isinstance(value, float) else str(value)


def _parse_as(
    system: GameSystem, kind: type[Request], words: Sequence[str], inline: Inline | None
) -> Invocation:
    values = _read_words(kind, words)
    if inline and kind.file_field in values:
        values = inline(kind, values, values[kind.file_field])
    if _FROM.name in values:
        if inline is None:
            raise UsageError("--from cannot be used here.")
        values = inline(kind, values, values.pop(_FROM.name))
    own = {}
    for field in fields(kind):
        if field.name in values:
            value = values.pop(field.name)
            own[field.name] = _inner(system, value, inline) if field.kind is Invocation else value
        elif field.param.assumed:
            own[field.name] = field.default
        elif field.required:
            raise UsageError(
                f"`{kind.usage.words}` needs {field.param.name}. For example: {kind.usage.example}"
            )
    # A file can also fill the fields that are never typed.
    own |= {name: values.pop(name) for name in kind.__struct_fields__ if name in values}
    return Invocation(kind(**own), **values)


def find_request(system: GameSystem, words: Sequence[str]) -> tuple[type[Request], Sequence[str]]:
    """The request that the first word or two name, and the words after them."""
    if not words:
        raise UsageError("A command is missing.")
    first = words[0] if words[0] in system.requests else british(words[0].lower())
    if len(words) > 1 and (kind := system.requests.get(f"{first} {british(words[1].lower())}")):
        return kind, words[2:]
    if kind := system.requests.get(first):
        return kind, words[1:]
    if family := [name for name in system.requests if name.startswith(f"{first} ")]:
        raise UsageError(f"`{first}` needs one more word: {listing(family, 'or')}.")
    raise no_such_command(system, first)


def no_such_command(system: GameSystem, word: str, others: Sequence[str] = ()) -> LedgerError:
    from difflib import get_close_matches

    if word in system.instead:
        return Refusal(
            f"{system.title} has no `{word}`. The nearest that it has is `{system.instead[word]}`."
        )
    known = {*others, *(name.split()[0] for name in system.requests)}
    close = [f"`{name}`" for name in get_close_matches(word, known)]
    hint = f"Did you mean {listing(close, 'or')}?" if close else "`campaign --help` lists them."
    if others:
        return UsageError(f"There is no command `{word}`. {hint}")
    return UsageError(
        f"`{word}` is not one of the commands that record an entry. " + (hint if close else "")
    )


def common_fields(kind: type[Request]) -> tuple[Field, ...]:
    if issubclass(kind, Question):
        return ()
    return (_FROM, *fields(Invocation)) if kind.takes_from else fields(Invocation)


@cache
def _layout(kind: type[Request]) -> tuple[dict[str, Field], list[Field], Field | None]:
    own = fields(kind)
    options = {
        each.param.name: each for each in (*own, *common_fields(kind)) if each.param.is_option
    }
    arguments = [each for each in own if not each.param.is_option and each.kind is not Invocation]
    return options, arguments, next((each for each in own if each.kind is Invocation), None)


def _read_words(kind: type[Request], words: Sequence[str]) -> dict[str, Any]:
    """The value of each field that the words give. An inner command stays as words."""
    options, arguments, inner = _layout(kind)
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


def _inner(system: GameSystem, words: Sequence[str], inline: Inline | None) -> Invocation:
    kind, _ = find_request(system, words)
    if _layout(kind)[2]:
        raise UsageError(f"`{kind.usage.words}` cannot go inside another command.")
    return parse(system, words, inline)


def _no_option(kind: type[Request], flag: str) -> Field:
    from difflib import get_close_matches

    close = get_close_matches(flag, _layout(kind)[0])
    name = kind.usage.words
    hint = f"Did you mean {listing(close, 'or')}?" if close else f"See `campaign {name} --help`."
    raise UsageError(f"`{name}` has no option {flag}. {hint}")
