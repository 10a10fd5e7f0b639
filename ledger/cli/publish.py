"""`publish`."""

import click

from ledger.cli.app import App, example, pass_app
from ledger.cli.options import force_option, gm_option
from ledger.cli.output import say
from ledger.core.errors import UsageError
from ledger.core.text import counted


@click.command("publish", epilog=example("publish --output campaign.html"))
@click.option("--output", "-o", required=True, metavar="FILE", help="The page to write.")
@gm_option
@force_option
@pass_app
def publish_command(app: App, output: str, gm: bool, force: bool) -> None:
    """Write the campaign as one web page, to send to the players.

    It has the party, sheets, statements, charts, a replay and the audit, and needs no network.
    """
    from ledger.exchange.output_file import STANDARD_OUTPUT, writing_whole
    from projections.site import publish

    if output == STANDARD_OUTPUT:
        raise UsageError("A page goes to a file. Name one, such as --output campaign.html.")
    # Begun first, so that a file which may not be replaced is refused before the work is done.
    with writing_whole(output, force=force) as temporary, open(temporary, "wb") as file:
        page = publish(app.campaign, gm=gm)
        size = file.write(page.html.encode())

    def render() -> None:
        holds = f"{counted(len(page.characters), 'character')}, {counted(page.sessions, 'session')}"
        edition = "GM's" if gm else "players'"
        say(f"Wrote the {edition} edition to {output}: {holds}, {-(-size // 1000)} kB.")
        if gm:
            say("It has NPCs and secrets in it. Leave out --gm for a page to hand on.", "bad")
        if page.findings:
            say(f"It shows {counted(page.findings, 'finding')} of the audit.", "bad")

    told = ("gm", "characters", "sessions", "findings", "receipt")
    app.show({"output": output, "bytes": size} | {key: getattr(page, key) for key in told}, render)
