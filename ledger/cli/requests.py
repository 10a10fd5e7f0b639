"""Click commands for a system's requests. Click gives help and completion; the grammar parses."""

import inspect
from collections.abc import Sequence

import click

from ledger.application.outcome import Outcome
from ledger.cli.app import App, example
from ledger.cli.completion import completing
from ledger.cli.offers import make_offer
from ledger.cli.output import say, say_all, say_table
from ledger.core.arguments import common_fields
from ledger.core.dice.source import Die
from ledger.core.requests import Export, Field, Invocation, Question, Report, Request, fields
from ledger.core.system import AnySystem
from ledger.core.text import listing, plain


def perform(app: App, words: list[str]) -> None:
    """Answer or record one of the game's requests, and print the result."""
    campaign = app.campaign
    invocation = campaign.parse(words)
    if isinstance(invocation.request, Question):
        report = campaign.answer(invocation.request)
        if isinstance(invocation.request, Export):
            _export(app, invocation.request, report)
        else:
            app.show(report.data, lambda: say_all(report.lines))
    else:
        outcome = campaign.submit(invocation)
        app.show(outcome.data, lambda: say_outcome(outcome))
        if campaign.ask and not (app.json or outcome.dry_run or outcome.repeated):
            _make_offers(app, outcome)


def _export(app: App, export: Export, report: Report) -> None:
    """Write an export. Even on standard output it is in UTF-8, and never wrapped."""
    from ledger.exchange.output_file import STANDARD_OUTPUT, write_file
    from projections.view import View
    from projections.viewer import ANOTHER_CAMPAIGN

    if not export.gm:
        # A file gets handed on, so like every other it leaves the secrets out.
        view = View(app.campaign.history(), ANOTHER_CAMPAIGN)
        whole, report = report, export.answer_with(view.state, view.may_read)
        if whole != report:
            say("What is secret is left out. --gm adds it.", "quiet", err=True)
    text = "".join(f"{plain(line)}\n" for line in report.lines)
    if export.output in ("", STANDARD_OUTPUT):
        app.show(report.data, lambda: write_file(STANDARD_OUTPUT, text))
    else:
        write_file(export.output, text, force=export.force)
        app.show(report.data | {"output": export.output}, lambda: say(f"Wrote {export.output}."))


def _make_offers(app: App, outcome: Outcome) -> None:
    """Ask about each command that an entry offers. After a secret entry, they are secret too."""
    secrecy = ["--secret"] if outcome.entry.secret else []
    for offer in outcome.report.offers:
        make_offer(offer, lambda words: perform(app, [*words, *secrecy]))


def say_outcome(outcome: Outcome) -> None:
    if table := outcome.report.table:
        say_table(table.headings, table.rows)
    say_all(told for told in outcome.told if not (table and told in table.replaces))
    say_all(outcome.report.lines)
    if outcome.repeated:
        say(f"Already recorded as entry {outcome.number}.", "quiet")
    elif outcome.dry_run:
        say("Dry run: nothing is recorded.", "quiet")
    else:
        marks = (["secret"] if outcome.entry.secret else []) + dice_marks(outcome.entry.dice)
        say(", ".join([f"Entry {outcome.number}", *marks]) + ".", "quiet")


def dice_marks(dice: Sequence[Die]) -> list[str]:
    ways = sorted({"typed" if die.typed else "rolled" for die in dice})
    return [f"{listing(ways)} dice"] if ways else []


class RequestCommand(click.Command):
    """A request as a click command, for help and completion only."""

    def __init__(self, kind: type[Request]) -> None:
        own = sorted(fields(kind), key=lambda field: field.param.is_option)
        super().__init__(
            kind.usage.words.split()[-1],
            params=[_parameter(field) for field in (*own, *common_fields(kind))],
            help=inspect.getdoc(kind),
            epilog=example(kind.usage.example),
        )


def request_command(system: AnySystem, word: str) -> click.Command | None:
    """The command, or the family of commands, that starts with this word."""
    alone = RequestCommand(system.requests[word]) if word in system.requests else None
    family = [
        RequestCommand(kind)
        for words, kind in system.requests.items()
        if words.startswith(f"{word} ")
    ]
    if not family:
        return alone
    return click.Group(
        word,
        commands=family,
        params=alone.params if alone else [],
        help=alone.help if alone else None,
        epilog=alone.epilog if alone else None,
        invoke_without_command=alone is not None,
    )


def _parameter(field: Field) -> click.Parameter:
    param = field.param
    complete = completing(param.names) if param.names else None
    repeats = (field.many and not param.commas) or field.kind is Invocation
    if param.is_option:
        return click.Option(
            [param.name, field.name.replace("from", "source")],
            is_flag=field.kind is bool,
            multiple=repeats,
            metavar=param.metavar or {int: "N", float: "N", str: "TEXT"}.get(field.kind),
            help=param.help,
            shell_complete=complete,
        )
    name = param.name + ("..." if repeats and field.kind is not Invocation else "")
    return click.Argument(
        [field.name],
        required=False,
        nargs=-1 if repeats else 1,
        metavar=name if field.required else f"[{name}]",
        shell_complete=complete,
    )
