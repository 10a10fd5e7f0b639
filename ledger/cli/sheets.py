"""`sheet`, `party` and `status`."""

import click

from ledger.cli.app import App, example, pass_app
from ledger.cli.options import as_of_options, who_argument
from ledger.cli.output import say, say_table
from ledger.cli.sheet_view import say_sheet
from ledger.core.sheet import Sheet
from ledger.core.text import counted, listing
from projections.sheets import Status, party, sheet, status


@click.command("sheet", epilog=example("sheet Bork"))
@who_argument
@as_of_options
@click.option("--player", is_flag=True, help="Only what the character's player may see.")
@pass_app
def sheet_command(app: App, who: str, as_of: str | None, corrected: bool, player: bool) -> None:
    """Show a character's sheet."""
    found = sheet(app.campaign, who, as_of=as_of, corrected=corrected, player=player)
    app.show(found.data, lambda: say_sheet(found))


@click.command("party", epilog=example("party"))
@as_of_options
@click.option("--all", "everyone", is_flag=True, help="Include NPCs and the retired.")
@pass_app
def party_command(app: App, as_of: str | None, corrected: bool, everyone: bool) -> None:
    """Show the player characters at a glance."""
    sheets = party(app.campaign, as_of=as_of, corrected=corrected, everyone=everyone)
    app.show({"characters": [each.data for each in sheets]}, lambda: say_party(sheets))


def say_party(sheets: list[Sheet]) -> None:
    if not sheets:
        say("Nobody is in the party. `campaign new` makes a character.")
        return
    say_table(
        ["Name", *(item.label for item in sheets[0].summary)],
        (
            [
                each.name + " (NPC)" * each.data["npc"] + " (retired)" * each.data["retired"],
                *(item.value for item in each.summary),
            ]
            for each in sheets
        ),
    )


@click.command("status", epilog=example("status"))
@pass_app
def status_command(app: App) -> None:
    """Show where the campaign stands."""
    found = status(app.campaign)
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
