"""Words to requests. The command line, scripts, the shell and the API all parse here.

Click's own parser costs 170 µs a line, and takes a negative amount for an option.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from ledger.core.arguments import FROM_OPTION, parameters, read_words
from ledger.core.errors import LedgerError, Refusal, UsageError
from ledger.core.names import british
from ledger.core.requests import (
    Command,
    Invocation,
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


# An apostrophe that opens no quote, as in Kessler's and the guards' van.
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
    """The request that some words spell. `inline` reads any file that they name."""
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
    """Parse a command that is nested in another, and so takes no --dice, --why or the like."""
    try:
        invocation = parse(system, words)
    except UsageError as error:
        raise Refusal(error.message) from None
    request = invocation.request
    if not isinstance(request, Command) or invocation != Invocation(request):
        raise Refusal(f"`{' '.join(words)}` cannot go inside another command.")
    return request


def with_ids(request: Request, state: AnyState) -> tuple[str, ...]:
    """A request as words, with ids and full names so that they still work after a rename."""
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
    values = read_words(kind, words)
    if inline and kind.file_field in values:
        values = inline(kind, values, values[kind.file_field])
    if FROM_OPTION.name in values:
        if inline is None:
            raise UsageError("--from cannot be used here.")
        values = inline(kind, values, values.pop(FROM_OPTION.name))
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
    """The error for an unknown word. `others` are the terminal's own commands."""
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


def _inner(system: GameSystem, words: Sequence[str], inline: Inline | None) -> Invocation:
    kind, _ = find_request(system, words)
    if parameters(kind).inner:
        raise UsageError(f"`{kind.usage.words}` cannot go inside another command.")
    return parse(system, words, inline)
