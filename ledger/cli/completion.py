"""Completion of commands, options and names, in the user's own shell and in ours."""

import os
import re
from collections.abc import Callable

import click
from click import shell_completion
from click.shell_completion import CompletionItem, ShellComplete, split_arg_string

from ledger.cli.app import App
from ledger.core.errors import LedgerError
from ledger.core.grammar import find_request
from ledger.core.names import name_key
from ledger.core.params import CHARACTERS, Vocabulary
from ledger.core.requests import Invocation, fields

_STORE_OPTIONS = {"--db": "db", "--campaign": "name"}

# The word under the cursor, which may have a quote that is still open.
_WORD = re.compile(r"""(?:"[^"]*"?|'[^']*'?|[^\s"'])+""")


def completing(names: Vocabulary) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    """A click completion callback for some names."""

    def complete(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
        app = context.ensure_object(App)
        earlier, comma, last = typed.rpartition(",")
        key = name_key(last)
        try:
            state = app.campaign.history().state
            found = [name for name in names.complete(state) if name_key(name).startswith(key)]
            if key and names.search:
                found += names.search(state, key)
        except LedgerError:
            return []
        return [earlier + comma + _unquoted(name) for name in dict.fromkeys(found)]

    return complete


def _unquoted(name: str) -> str:
    """A spelling that finds the same name and means nothing to a shell."""
    spaced = (char if name_key(char) else " " for char in name.replace("&", "and"))
    return "-".join("".join(spaced).split())


complete_character = completing(CHARACTERS)


class Completer(ShellComplete):
    """Click's completion, extended to the store options and to commands within commands."""

    def get_completions(self, args: list[str], incomplete: str) -> list[CompletionItem]:
        app: App = self.ctx_args["obj"]
        if args[-1:] == ["--db"]:
            return [CompletionItem(incomplete, type="file")]
        try:
            return super().get_completions(_innermost(app, _take_globals(app, args)), incomplete)
        except LedgerError:
            return []


def complete_line(cli: click.Command, app: App, line: str) -> tuple[int, str, list[CompletionItem]]:
    """Where a line's last word starts, that word without its quotes, and what it could become."""
    start = next((w.start() for w in _WORD.finditer(line) if w.end() == len(line)), len(line))
    if option := re.match(r"--[\w-]+=", line[start:]):
        line = f"{line[:start]}{option[0][:-1]} {line[start + option.end() :]}"
        start += option.end()
    args, typed = split_arg_string(line[:start]), "".join(split_arg_string(line[start:]))
    args = args[1:] if args[:1] in (["campaign"], ["help"]) else args
    return start, typed, Completer(cli, {"obj": app}, "campaign", "").get_completions(args, typed)


def _take_globals(app: App, args: list[str]) -> list[str]:
    """The words from the command on, once `app` knows the store that they name."""
    rest: list[str] = []
    words = iter(args)
    for word in words:
        option, equals, value = word.partition("=")
        if option in _STORE_OPTIONS or option == "--by":
            value = value if equals else next(words, "")
            if option in _STORE_OPTIONS:
                # A shell hands over the words as they were typed.
                setattr(app, _STORE_OPTIONS[option], os.path.expandvars(os.path.expanduser(value)))
        elif word != "--json":
            rest.append(word)
    return rest


def _innermost(app: App, words: list[str]) -> list[str]:
    """The command being typed, which in `odds roll Bork` is the roll."""
    try:
        kind, rest = find_request(app.system(), words)
    except LedgerError:
        return words
    own = fields(kind)
    if all(field.kind is not Invocation for field in own):
        return words
    if "--" in rest:
        return list(rest[rest.index("--") + 1 :])
    return list(rest) if len(own) == 1 else words


@shell_completion.add_completion_class
class Bash(Completer, shell_completion.BashComplete):
    def get_completion_args(self) -> tuple[list[str], str]:
        """Bash cuts words at each : and =, which would part --db from its value."""
        args, incomplete = super().get_completion_args()
        joined = re.sub("\0([:=]+)\0", r"\1", "\0".join(args)).removesuffix("\0=")
        return joined.split("\0") if args else [], incomplete


@shell_completion.add_completion_class
class Zsh(Completer, shell_completion.ZshComplete):
    pass


@shell_completion.add_completion_class
class Fish(Completer, shell_completion.FishComplete):
    pass
