"""The `campaign` command: its global options and its help."""

import os
import sys
from collections.abc import Sequence
from contextlib import closing
from importlib import import_module
from itertools import pairwise

import click

from ledger.cli.app import App
from ledger.cli.exit_code import ReaderGone, complain, exit_code, flush_or_drop
from ledger.cli.options import HELP_ALL
from ledger.cli.output import PLAIN_SYMBOLS
from ledger.cli.requests import RequestCommand, perform, request_command
from ledger.core.errors import UsageError
from ledger.core.grammar import no_such_command
from ledger.core.names import british
from ledger.core.version import __version__

AREAS = (
    "Campaign",
    "Characters",
    "Progress",
    "Play",
    "Combat",
    "The live table",
    "History",
    "Corrections",
    "In and out",
)

# The commands that are not a system's requests, each with its area and its module.
COMMANDS = {
    "init": ("Campaign", "start"),
    "demo": ("Campaign", "start"),
    "status": ("Campaign", "sheets"),
    "build": ("Characters", "build"),
    "wrap-up": ("Progress", "wrap_up"),
    "sheet": ("Characters", "sheets"),
    "party": ("Characters", "sheets"),
    "serve": ("The live table", "serve"),
    "log": ("History", "log"),
    "recap": ("History", "wrap_up"),
    "replay": ("History", "replay"),
    "statement": ("History", "explain"),
    "why": ("History", "explain"),
    "diff": ("History", "explain"),
    "audit": ("History", "audit"),
    "reconcile": ("History", "audit"),
    "stats": ("History", "stats"),
    "verify": ("History", "integrity"),
    "rebuild": ("History", "integrity"),
    "run": ("In and out", "script"),
    "shell": ("In and out", "shell"),
    "import": ("In and out", "exchange"),
    "export": ("In and out", "exchange"),
    "publish": ("In and out", "publish"),
    "query": ("In and out", "query"),
    "backup": ("In and out", "backup"),
}

_TEXT_OPTIONS = ("--why", "--by", "--key", "--text")
_NESTING = ("amend", "insert", "odds")


class CampaignCommands(click.Group):
    """Loads only the command that is called."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        requests = ctx.ensure_object(App).system().requests
        return sorted({*COMMANDS, *(words.split()[0] for words in requests)})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        word = british(cmd_name.lower())
        if word in COMMANDS:
            module = import_module(f"ledger.cli.{COMMANDS[word][1]}")
            command: click.Command = getattr(module, f"{word.replace('-', '_')}_command")
            return command
        return request_command(ctx.ensure_object(App).system(), word)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        rest = super().parse_args(ctx, _globals_first(args))
        app = ctx.ensure_object(App)
        app.db, app.name = ctx.params["db"] or app.db, ctx.params["campaign"] or app.name
        app.json, app.by = ctx.params["as_json"], ctx.params["by"] or app.by
        if ctx.params["db"] == "":
            raise UsageError("--db is empty. Give it a path or a URL.")
        return rest

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        app, word = ctx.ensure_object(App), british(args[0].lower())
        asked = "" if ctx.resilient_parsing else _help_option(args)
        if not (ctx.resilient_parsing or asked):
            # Click would make a --help option, and look for a translation of its text.
            ctx.help_option_names = []
        if ctx.resilient_parsing or (word in COMMANDS and not asked):
            return super().resolve_command(ctx, args)
        system = app.system() if asked else app.campaign.system
        if word not in COMMANDS and not any(each.split()[0] == word for each in system.requests):
            raise no_such_command(system, word, list(COMMANDS))
        if asked:
            page = self._help_of(ctx, word, args[1], everything=asked == HELP_ALL)
            return word, click.Command(word, callback=lambda: click.echo(page)), []
        return word, click.Command(word, callback=lambda: perform(app, args)), []

    def _help_of(self, ctx: click.Context, word: str, second: str, *, everything: bool) -> str:
        from ledger.cli.help import command_help, guides

        system = ctx.ensure_object(App).system()
        kind = system.requests.get(f"{word} {british(second.lower())}")
        words = kind.usage.words if kind else word
        command = RequestCommand(kind) if kind else self.get_command(ctx, word)
        assert command is not None
        context = click.Context(command, ctx, words)
        return command_help(context, guides(system).get(words), everything=everything)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError as error:
            raise ReaderGone from error

    def main_help(self, ctx: click.Context, *, everything: bool) -> str:
        from ledger.cli.help import example_of, guides, main_help

        system = ctx.ensure_object(App).system()
        guide = guides(system)["campaign"]
        areas: dict[str, dict[str, str]] = {area: {} for area in AREAS}
        for word, (area, _) in COMMANDS.items():
            # Loading a command is slow, so it is done only where its example is shown.
            command = self.get_command(ctx, word) if everything or word in guide.common else None
            areas[area][word] = example_of(command) if command else ""
        for words, kind in system.requests.items():
            areas.setdefault(kind.usage.area, {})[words] = kind.usage.example
        used = {area: commands for area, commands in areas.items() if commands}
        return main_help(ctx, guide, used, everything=everything)


def _help_option(args: list[str]) -> str:
    """The word with which a command line asks for help, if it does."""
    words = args[: args.index("--")] if "--" in args else args
    options = (word for before, word in pairwise(words) if before not in _TEXT_OPTIONS)
    return next((word for word in options if word in ("--help", "-h", HELP_ALL)), "")


def _globals_first(args: list[str]) -> list[str]:
    """Move --json, --db and --campaign ahead of the command's name."""
    first: list[str] = []
    rest: list[str] = []
    words = iter(args)
    for word in words:
        if word == "--" and not set(rest) & set(_NESTING):
            rest += [word, *words]
        elif word == "--json" or word.startswith(("--db=", "--campaign=")):
            first.append(word)
        elif word in ("--db", "--campaign", *_TEXT_OPTIONS):
            value = next(words, None)
            if value is None:
                raise UsageError(f"{word} needs a value.")
            (rest if word in _TEXT_OPTIONS else first).extend((word, value))
        else:
            rest.append(word)
    return first + rest


@click.group(
    "campaign",
    cls=CampaignCommands,
    invoke_without_command=True,
    add_help_option=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
@click.option(
    "--db", metavar="PATH|URL", help="The store. Else CAMPAIGN_DB, else the nearest campaign.db."
)
@click.option("--campaign", metavar="NAME", help="Which campaign, if the store holds several.")
@click.option("--by", metavar="NAME", help="The author of entries, if not your login name.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
@click.option("--help", "-h", "wants_help", is_flag=True, help="Show where to start.")
@click.option(HELP_ALL, "everything", is_flag=True, help="Show every command, with an example.")
@click.option("--version", is_flag=True, help="Show the version and exit.")
@click.pass_context
def cli(
    context: click.Context, /, wants_help: bool, everything: bool, version: bool, **_: object
) -> None:
    """Run a tabletop campaign on a journal that forgets nothing."""
    if version:
        click.echo(f"Campaign Ledger {__version__}")
        context.exit()
    # Not click's own --help, which would print before --db had named the game.
    if wants_help or everything or context.invoked_subcommand is None:
        assert isinstance(context.command, CampaignCommands)
        click.echo(context.command.main_help(context, everything=everything))
        context.exit()


def dispatch(app: App, args: Sequence[str]) -> int:
    """Run one command line, and give its exit code."""
    return exit_code(app, lambda: cli.main(list(args), "campaign", standalone_mode=False, obj=app))


def run() -> int:
    """Run this process's own command line."""
    for name in ("stdout", "stderr"):
        # Python gives None for a stream that was closed before it started.
        stream = getattr(sys, name) or open(os.devnull, "w")  # noqa: SIM115
        stream.reconfigure(errors=PLAIN_SYMBOLS)
        setattr(sys, name, stream)
    app = App()
    try:
        with closing(app):
            return dispatch(app, sys.argv[1:])
    except (Exception, KeyboardInterrupt) as error:
        # Not even a bug, or a second Ctrl-C, may pass a recorded entry off as a refusal.
        if not app.recorded:
            raise
        complain(f"Entry {app.recorded} is recorded, but: {error!r}")
        flush_or_drop(sys.stdout)
        return 0
