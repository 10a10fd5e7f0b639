"""`log`."""

import click

from ledger.cli.app import App, example, pass_app
from ledger.cli.completion import complete_character
from ledger.cli.output import say
from ledger.cli.requests import dice_marks
from projections.reports.log import PAGE, LogLine, log
from projections.viewer import GM


@click.command("log", epilog=example("log --character Bork --kind award"))
@click.option(
    "--character",
    metavar="WHO",
    shell_complete=complete_character,
    help="Only this character's entries.",
)
@click.option("--session", type=int, metavar="N", help="Only this session's.")
@click.option("--kind", metavar="COMMAND", help="Only this command's, such as roll or void.")
@click.option("--text", help="Only those whose sentences or reason hold this text.")
@click.option(
    "--limit",
    "-n",
    type=click.IntRange(1, 10**9),
    default=PAGE,
    metavar="N",
    help=f"How many to show. The default is {PAGE}.",
)
@click.option("--all", "everything", is_flag=True, help="Every entry that matches.")
@pass_app
def log_command(
    app: App,
    character: str | None,
    session: int | None,
    kind: str | None,
    text: str | None,
    limit: int,
    everything: bool,
) -> None:
    """Show the latest entries, in the order of recording."""
    most = None if everything else limit
    lines = log(
        app.campaign.history(),
        GM,
        character=character,
        session=session,
        kind=kind,
        text=text,
        limit=most,
    )
    app.show({"entries": lines}, lambda: _say_log(lines, most))


def _say_log(lines: list[LogLine], most: int | None) -> None:
    if not lines:
        say("No entry matches.")
        return
    if len(lines) == most and lines[0].entry > 1:
        say(f"The latest {most}. --limit N or --all shows more.", "quiet")
    digits, stamp = len(str(lines[-1].entry)), ""
    margin = " " * (digits + 2)
    for line in lines:
        if stamp != (stamp := f"{line.date}, by {line.by}"):
            say(stamp, "heading")
        marks = (["VOIDED"] if line.voided else []) + (["secret"] if line.secret else [])
        marks += [f"amended by {line.amended_by}"] if line.amended_by else []
        lead = f"{line.entry:>{digits}}  " + "".join(f"[{mark}] " for mark in marks)
        for sentence in line.told or [line.kind]:
            say(lead + sentence, "quiet" if line.voided else "", hang=digits + 4)
            lead = margin
        if notes := dice_marks(line.dice) + ([f'why: "{line.why}"'] if line.why else []):
            say(f"{margin}({'; '.join(notes)})", "quiet")
