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
    "sheet": ("Characters", "sheets"),
    "party": ("Characters", "sheets"),
    "serve": ("The live table", "serve"),
    "log": ("History", "log"),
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


class Campaigns(click.Group):
    """Loads only the command that is called."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        requests = ctx.ensure_object(App).system().requests
        return sorted({*COMMANDS, *(words.split()[0] for words in requests)})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        word = british(cmd_name.lower())
        if word in COMMANDS:
            module = import_module(f"ledger.cli.{COMMANDS[word][1]}")
            command: click.Command = getattr(module, f"{word}_command")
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
        if word in COMMANDS or ctx.resilient_parsing:
            return super().resolve_command(ctx, args)
        wants_help = _asks_for_help(args)
        system = app.system() if wants_help else app.campaign.system
        if not any(words.split()[0] == word for words in system.requests):
            raise no_such_command(system, word, list(COMMANDS))
        if wants_help and (kind := system.requests.get(" ".join(args[:2]))):
            return kind.usage.words, RequestCommand(kind), ["--help"]
        if wants_help:
            return super().resolve_command(ctx, [word, "--help"])
        return word, click.Command(word, callback=lambda: perform(app, args)), []

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError as error:
            raise ReaderGone from error

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        areas: dict[str, list[tuple[str, str]]] = {area: [] for area in AREAS}
        for word, (area, _) in COMMANDS.items():
            command = self.get_command(ctx, word)
            assert command is not None
            assert command.epilog is not None
            areas[area].append((word, command.epilog.partition("campaign ")[2]))
        for words, kind in ctx.ensure_object(App).system().requests.items():
            areas.setdefault(kind.usage.area, []).append((words, kind.usage.example))
        for area, rows in areas.items():
            if rows:
                with formatter.section(area):
                    formatter.write_dl([(f"{words:<14}", line) for words, line in rows])


def _asks_for_help(args: list[str]) -> bool:
    words = args[: args.index("--")] if "--" in args else args
    return any(
        word in ("--help", "-h") and before not in _TEXT_OPTIONS for before, word in pairwise(words)
    )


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
    cls=Campaigns,
    invoke_without_command=True,
    add_help_option=False,
    context_settings={"help_option_names": ["--help", "-h"]},
    epilog="`campaign COMMAND --help` says more about each.",
)
@click.option(
    "--db", metavar="PATH|URL", help="The store. Else CAMPAIGN_DB, else the nearest campaign.db."
)
@click.option("--campaign", metavar="NAME", help="Which campaign, if the store holds several.")
@click.option("--by", metavar="NAME", help="The author of entries, if not your login name.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
@click.option("--help", "-h", "wants_help", is_flag=True, help="Show this message and exit.")
@click.version_option(__version__, message="Campaign Ledger %(version)s")
@click.pass_context
def cli(context: click.Context, /, wants_help: bool, **_: object) -> None:
    """Run a tabletop campaign on a journal that forgets nothing."""
    # Not click's own --help, which would speak before --db had named the game.
    if wants_help or context.invoked_subcommand is None:
        click.echo(context.get_help())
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
