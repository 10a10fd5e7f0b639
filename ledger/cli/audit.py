"""`audit` and `reconcile`."""

import click

from ledger.cli.app import App, example, pass_app
from ledger.cli.completion import complete_character
from ledger.cli.options import as_of_options, who_argument
from ledger.cli.output import say, say_table
from ledger.core.sheet import shown
from ledger.core.text import counted, listing
from projections.audit import Audit, Note, WhatIf, audit, what_if
from projections.reports.reconcile import Reconciliation, reconcile

NOTES_SHOWN = 10


@click.command("audit", epilog=example("audit Bork"))
@click.argument("who", required=False, shell_complete=complete_character)
@click.option(
    "--what-if",
    "settings",
    multiple=True,
    metavar="NAME=VALUE",
    help="List what this house rule would have changed so far. It records nothing.",
)
@click.option(
    "--all", "everything", is_flag=True, help=f"Show more than {NOTES_SHOWN} notes of a kind."
)
@pass_app
def audit_command(app: App, who: str | None, settings: tuple[str, ...], everything: bool) -> int:
    """Decide every recorded command again, and report what differs.

    A finding, such as a wrong price, fails the audit. Opening balances, GM fiat, corrections and
    unusual awards are notes, and do not.
    """
    if settings:
        imagined = what_if(app.campaign, settings, who)
        app.show(imagined, lambda: _say_what_if(imagined))
        return 0
    found = audit(app.campaign, who)
    app.show(found, lambda: _say_audit(found, everything))
    return 0 if found.ok else 1


def _say_audit(found: Audit, everything: bool) -> None:
    kinds: dict[str, list[Note]] = {}
    for note in found.notes:
        kinds.setdefault(note.kind, []).append(note)
    for kind, notes in kinds.items():
        listed = notes if everything else notes[-NOTES_SHOWN:]
        total = len(notes) + found.more_notes.get(kind, 0)
        latest = f" (the latest {len(listed)} of {total})" if len(listed) < total else ""
        hint = "; --all shows more" if len(listed) < len(notes) else ""
        say(f"Notes: {kind}{latest}{hint}", "heading")
        for note in listed:
            say(
                f"  entry {note.entry}: {note.text}" + (f' (why: "{note.why}")' if note.why else "")
            )
    if found.findings:
        say("Findings", "heading")
    for finding in found.findings:
        amended = f", as amended by {finding.amended_by}" if finding.amended_by else ""
        say(f"  entry {finding.entry}{amended}: {finding.kind}. {finding.text}", "bad")
        if finding.recorded:
            say(f"    Recorded:     {finding.recorded}", hang=18)
            say(f"    By the rules: {finding.expected}", hang=18)
    checked = f"{counted(found.entries, 'entry', 'entries')} checked"
    if found.ok:
        say(f"{checked}: no findings.", "good")
    else:
        say(f"{checked}: {counted(len(found.findings), 'finding')}.", "bad")
        say("`amend` or `void` mends an entry.", "quiet")


def _say_what_if(found: WhatIf) -> None:
    rules = listing(f"{name} = {shown(value)}" for name, value in found.rules.items())
    count = counted(len(found.changes) + found.more_changes, "entry", "entries")
    say(f"With {rules} from the start, {count} would have gone differently.", "heading")
    for change in found.changes:
        say(f"entry {change.entry}: {change.kind}")
        for label, told in (("Recorded:", change.recorded), ("Instead: ", change.instead)):
            if told:
                say(f"  {label} {' '.join(told)}", hang=12)
        if change.obstacle:
            say(f"  {change.obstacle}", "bad")
    if found.more_changes:
        say(f"... and {found.more_changes} more.", "quiet")
    if found.sheets:
        say("Today's sheets would differ", "heading")
    for character, changes in found.sheets.items():
        say(f"  {character}: {'; '.join(map(str, changes))}.")
    say("Nothing is recorded.", "quiet")


@click.command("reconcile", epilog=example("reconcile Bork REF=8 Melee=6 IP=12"))
@who_argument
@click.argument("claims", nargs=-1, metavar="[TRAIT=VALUE]...")
@click.option("--from", "path", metavar="FILE", help="The sheet in TOML, as `new --from` reads it.")
@as_of_options
@pass_app
def reconcile_command(
    app: App,
    who: str,
    claims: tuple[str, ...],
    path: str | None,
    as_of: str | None,
    corrected: bool,
) -> int:
    """Compare a player's own sheet with the ledger, and price the difference in IP."""
    campaign, counters = app.campaign, ()
    if path is not None:
        from ledger.exchange.character_file import read_character

        written = read_character(campaign.system.requests["new"], path)
        balance = [f"IP={written['ip']}"] if "ip" in written else []
        claims, counters = (*balance, *written["traits"], *claims), written.get("counters", ())
    found = reconcile(campaign, who, claims, counters=counters, as_of=as_of, corrected=corrected)
    app.show(found, lambda: _say_reconciliation(found, whole_sheet=path is not None))
    return 0 if found.ok else 1


def _say_reconciliation(found: Reconciliation, whole_sheet: bool) -> None:
    if whole_sheet and found.unlisted:
        say(f"Not on the sheet, so not compared: {listing(found.unlisted)}.", "quiet")
    if found.ok:
        say(
            f"The ledger agrees on {counted(found.compared, 'value')} for {found.character}.",
            "good",
        )
        return
    say_table(
        ["Trait", "Ledger", "Sheet", "IP"],
        (
            (each.trait, shown(each.ledger), shown(each.claimed), each.ip and f"{each.ip:+}")
            for each in found.differences
        ),
    )
    if ip := found.unaccounted_ip:
        say(f"The sheet holds {abs(ip)} IP {'more' if ip > 0 else 'less'} than the ledger.", "bad")
    elif any(each.ip for each in found.differences):
        say("The differences come to 0 IP, as they would if a `spend` went unrecorded.", "bad")
    say("`why` shows how the ledger came by each value.", "quiet")
