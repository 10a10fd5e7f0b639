"""`statement`, `why` and `diff`."""

from collections.abc import Iterable, Iterator

import click
from msgspec import structs

from ledger.cli.app import App, example, pass_app
from ledger.cli.completion import completing
from ledger.cli.options import as_of_options, who_argument
from ledger.cli.output import say, say_table
from ledger.cli.streams import pages, show_stream
from ledger.core.entries.changes import traits_of, values_in_words
from ledger.core.params import suggesting
from ledger.core.sheet import shown
from ledger.core.text import counted
from projections.reports.explain import (
    MOST_CAUSES,
    Cause,
    Diff,
    Explanation,
    Modification,
    diff,
    why,
)
from projections.reports.statement import Movement, Statement, open_statement
from projections.viewer import GM


@click.command("statement", epilog=example("statement Bork --as-of s3"))
@who_argument
@as_of_options
@pass_app
def statement_command(app: App, who: str, as_of: str | None, corrected: bool) -> None:
    """Show every movement of a character's IP, with running balances."""
    totals, moved = open_statement(
        app.campaign.history(), GM, who, as_of=as_of, corrected=corrected
    )

    def standing() -> Iterator[Movement]:
        for movement in moved:
            totals.count(movement)
            if movement.voided:
                totals.voided.append(movement)
            else:
                yield movement

    show_stream(
        app,
        "movements",
        standing(),
        lambda movements: _say_statement(totals, movements, app.campaign.system.points),
        lambda: {key: value for key, value in structs.asdict(totals).items() if key != "movements"},
    )


def _say_statement(totals: Statement, movements: Iterable[Movement], unit: str) -> None:
    say(f"{unit} statement for {totals.character}", "heading")
    for page in pages(movements):
        say_table(
            ["Entry", "Date", "Session", "Source", unit, "Balance", "Tag and reason"],
            map(_statement_row, page),
        )
    for lost in totals.voided:
        said = " ".join(
            filter(None, (f"{lost.points:+} {unit}", lost.source, lost.bought or lost.tag))
        )
        say(f"Voided, and not counted: entry {lost.entry}, {said}.", "quiet")
    held = [f"{totals.untagged} untagged", *(f"{n} in {tag}" for tag, n in totals.tagged.items())]
    working = f"Earned {totals.earned} − spent {totals.spent}"
    say(f"{working} = {totals.balance} {unit}: {', '.join(held)}.")


def _when(row: Movement | Cause) -> str:
    return f"{'after ' if not row.in_session else ''}{row.session}" if row.session else ""


def _statement_row(movement: Movement) -> list[object]:
    reasons = [
        f"{movement.tag} ({movement.tag_balance} banked)" if movement.tag else movement.bought,
        movement.why and f'"{movement.why}"',
        f"(amended by {movement.amended_by})" if movement.amended_by else "",
    ]
    return [
        movement.entry,
        movement.date,
        _when(movement),
        movement.source,
        f"{movement.points:+}",
        movement.balance,
        " ".join(filter(None, reasons)),
    ]


def _complete_trait(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    who = context.params.get("who") or ""
    had = suggesting(lambda state: traits_of(state, state.find(who).id))
    return completing(had)(context, parameter, typed)


@click.command("why", epilog=example("why Bork Melee"))
@who_argument
@click.argument("trait", nargs=-1, required=True, shell_complete=_complete_trait)
@as_of_options
@click.option(
    "--all", "everything", is_flag=True, help=f"Every entry, not just the latest {MOST_CAUSES}."
)
@pass_app
def why_command(
    app: App, who: str, trait: tuple[str, ...], as_of: str | None, corrected: bool, everything: bool
) -> None:
    """Show the entries that made a number what it is, and what each cost.

    TRAIT is anything on the sheet: a stat, a skill, damage, a pool, a counter or IP.
    """
    limit = None if everything else MOST_CAUSES
    found = why(
        app.campaign.history(),
        GM,
        who,
        " ".join(trait),
        as_of=as_of,
        corrected=corrected,
        limit=limit,
    )
    app.show(found, lambda: _say_why(found))


def _say_why(found: Explanation) -> None:
    cost = f", and has cost {found.cost} IP" if found.cost else ""
    say(f"{found.character}'s {found.trait} is {shown(found.value)}{cost}.", "heading")
    if found.modifiers:
        terms = ", ".join(map(_modification, found.modifiers))
        now = "" if found.modified is None else f" It now counts as {found.modified}."
        say(f"Modifiers: {terms}.{now}")
    if found.earlier:
        say(f"--all shows {counted(found.earlier, 'earlier entry', 'earlier entries')}.", "quiet")
    if found.entries:
        say_table(["Entry", "Session", "Change", "IP", "What happened"], map(_row, found.entries))
    else:
        say("No entry has changed it.")
    for lost in found.voided:
        say(f"Voided, and not counted: entry {lost.entry}. {' '.join(lost.told)}", "quiet")


def _modification(each: Modification) -> str:
    return f"{each.source} {each.value:+}" + (f" (entry {each.entry})" if each.entry else "")


def _row(cause: Cause) -> list[object]:
    change = " → ".join(values_in_words(cause.before, cause.after))
    notes = [f'why: "{cause.why}"'] if cause.why else []
    notes += [f"amended by {cause.amended_by}"] if cause.amended_by else []
    told = " ".join(cause.told) + (f" ({'; '.join(notes)})" if notes else "")
    return [cause.entry, _when(cause), change, cause.cost or "", told]


@click.command("diff", epilog=example("diff Bork s1 s3"))
@who_argument
@click.argument("first", metavar="FROM")
@click.argument("last", metavar="[TO]", required=False)
@click.option("--corrected", is_flag=True, help="Apply later corrections at both moments.")
@pass_app
def diff_command(app: App, who: str, first: str, last: str | None, corrected: bool) -> None:
    """Show how a sheet changed between two moments.

    A moment is an entry number, or s3 for the end of session 3. TO is now if left out.
    """
    found = diff(app.campaign.history(), GM, who, first, last, corrected=corrected)
    app.show(found, lambda: _say_diff(found))


def _say_diff(found: Diff) -> None:
    say(f"{found.character}, from entry {found.first} to entry {found.last}", "heading")
    if found.changes:
        rows = ((each.trait, *values_in_words(each.before, each.after)) for each in found.changes)
        say_table(["Trait", "Before", "After"], rows)
    else:
        say("Nothing changed.")
