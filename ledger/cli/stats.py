"""`stats`."""

import click

from ledger.cli.app import App, example, pass_app
from ledger.cli.completion import complete_character
from ledger.cli.output import say, say_table
from projections.reports.fairness import FALSE_ALARMS
from projections.reports.stats import Earnings, FaceSpread, Stats, stats
from projections.viewer import GM

SESSIONS_SHOWN = 12
MOST_FACES_SHOWN = 20


@click.command("stats", epilog=example("stats"))
@click.argument("who", required=False, shell_complete=complete_character)
@click.option("--all", "everything", is_flag=True, help="Every session, and the dead and retired.")
@pass_app
def stats_command(app: App, who: str | None, everything: bool) -> None:
    """Show who is falling behind in IP, and whether the dice look fair.

    IP that is awarded after a session counts towards that session.
    """
    found = stats(app.campaign.history(), GM, who)
    app.show(
        found, lambda: _say_stats(found, everything, who is not None, app.campaign.system.points)
    )


def _say_stats(found: Stats, everything: bool, named: bool, unit: str) -> None:
    rows = [row for row in found.ip if row.active or everything or named]
    if any(row.by_source for row in rows):
        _say_ip(rows, everything, unit)
    else:
        say("No IP has been earned.")
    say()
    if found.dice:
        _say_dice(found.dice)
    else:
        say("No dice have been rolled.")


def _say_ip(rows: list[Earnings], everything: bool, unit: str) -> None:
    say_table(
        [unit, "Earned", "Spent", "Balance", "Behind", "By source"],
        (
            [
                *(row.character, row.earned, row.spent, row.balance, row.behind or ""),
                ", ".join(f"{source} {points}" for source, points in row.by_source.items()),
            ]
            for row in rows
        ),
    )
    sessions = sorted({session for row in rows for session in row.by_session})
    listed = sessions if everything else sessions[-SESSIONS_SHOWN:]
    say()
    say_table(
        ["Session", *(row.character for row in rows)],
        ([n or "before 1", *(row.by_session.get(n, "") for row in rows)] for n in listed),
    )
    if len(listed) < len(sessions):
        say(f"The latest {len(listed)} of {len(sessions)}. --all shows every one.", "quiet")


def _say_dice(spreads: list[FaceSpread]) -> None:
    say_table(
        ["Dice", "Die", "How", "Rolls", "Mean", "Fair?", "Faces, from 1"],
        (
            [
                each.character,
                f"d{each.sides}",
                "typed" if each.typed else "rolled",
                each.rolls,
                f"{each.mean:.1f}",
                _verdict(each),
                " ".join(map(str, each.faces)) if each.sides <= MOST_FACES_SHOWN else "see --json",
            ]
            for each in spreads
        ),
    )
    if any(each.verdict == "uneven" for each in spreads):
        say(
            f"Fair dice get a row called uneven in 1 campaign of {round(1 / FALSE_ALARMS)}. "
            "It is a reason to look at the die, and no proof of cheating.",
            "quiet",
        )


def _verdict(spread: FaceSpread) -> str:
    if spread.chance is None:
        return f"too few to tell (needs {spread.needed})"
    return f"uneven (p = {spread.chance:.1g})" if spread.verdict == "uneven" else spread.verdict
