"""`sheet`, `party` and `status`."""

from typing import Any

import click

from ledger.cli.app import App, example, pass_app
from ledger.cli.options import as_of_options, force_option, who_argument
from ledger.cli.output import say, say_table
from ledger.cli.sheet_view import say_sheet
from ledger.core.errors import UsageError
from ledger.core.sheet import Sheet
from ledger.core.text import counted, listing
from projections.reports.sheets import Status, party, sheet_to_hand_on, status
from projections.viewer import GM

_BY_EXTENSION = {"md": "markdown", "markdown": "markdown", "toml": "toml"}


@click.command("sheet", epilog=example("sheet Bork"))
@who_argument
@as_of_options
@click.option("--player", is_flag=True, help="Only what the character's player may see.")
@click.option(
    "--format",
    "kind",
    type=click.Choice(("markdown", "toml"), case_sensitive=False),
    help="Markdown for a chat, or TOML for `new --from` and `reconcile`.",
)
@click.option("--output", metavar="FILE", help="Write it to a .md or .toml file.")
@click.option("--gm", is_flag=True, help="In Markdown, also what the players may not see.")
@force_option
@pass_app
def sheet_command(
    app: App,
    /,
    who: str,
    player: bool,
    kind: str | None,
    output: str | None,
    gm: bool,
    force: bool,
    **when: Any,
) -> None:
    """Show a character's sheet."""
    if player and gm:
        raise UsageError("--player hides what --gm shows. Give one of them.")
    if kind is None and output is None:
        found = sheet_to_hand_on(app.campaign.history(), who, player=player, **when)
        app.show(found.data, lambda: say_sheet(found))
        return
    from ledger.exchange.sheet_text import sheet_markdown, sheet_toml

    kind = kind or _BY_EXTENSION.get((output or "").rpartition(".")[2].lower())
    if kind == "markdown":
        text = sheet_markdown(app.campaign, who, gm=gm, **when)
    elif kind is None:
        raise UsageError("--output needs --format markdown or --format toml.")
    elif player:
        raise UsageError("TOML holds the whole character, so --player does not apply.")
    else:
        text = sheet_toml(app.campaign, who, **when)
    _deliver(app, kind, text, output, force)


def _deliver(app: App, kind: str, text: str, output: str | None, force: bool) -> None:
    from ledger.exchange.output_file import STANDARD_OUTPUT, write_file

    if output is None or output == STANDARD_OUTPUT:
        data = {"format": kind, "output": None, "text": text}
        app.show(data, lambda: write_file(STANDARD_OUTPUT, text))
    else:
        write_file(output, text, force=force)
        app.show({"format": kind, "output": output, "text": text}, lambda: say(f"Wrote {output}."))


@click.command("party", epilog=example("party"))
@as_of_options
@click.option("--all", "everyone", is_flag=True, help="Include NPCs and the retired.")
@pass_app
def party_command(app: App, as_of: str | None, corrected: bool, everyone: bool) -> None:
    """Show the player characters at a glance."""
    sheets = party(app.campaign.history(), GM, as_of=as_of, corrected=corrected, everyone=everyone)
    app.show({"characters": [each.data for each in sheets]}, lambda: say_party(sheets))


def say_party(sheets: list[Sheet]) -> None:
    if not sheets:
        say("Nobody is in the party. `campaign new` makes a character.")
        return
    say_table(
        ["Name", *(item.label for item in sheets[0].summary)],
        (
            [
                each.name
                + (" (NPC)" if each.data["npc"] else "")
                + (" (retired)" if each.data["retired"] else ""),
                *(item.value for item in each.summary),
            ]
            for each in sheets
        ),
    )


@click.command("status", epilog=example("status"))
@pass_app
def status_command(app: App) -> None:
    """Show where the campaign stands."""
    found = status(app.campaign.history(), GM)
    app.show(found, lambda: _say_status(found, app.campaign.system.title))


def _say_status(found: Status, game: str) -> None:
    say(f"{found.campaign} ({game})", "heading")
    say(f"{counted(found.entries, 'entry', 'entries')} in {found.store}")
    if session := found.session:
        title = f" ({session.title})" if session.title else ""
        say(f"Session {session.number}{title} {'has ended' if session.end else 'is open'}.")
    else:
        say("No session has been played.")
    say(f"Party: {listing(found.party) or 'nobody yet'}")
    say(f"Receipt {found.receipt}", "quiet")
