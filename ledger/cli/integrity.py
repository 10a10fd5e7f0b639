"""`verify` and `rebuild`."""

import click

from ledger.api import rebuild
from ledger.cli.app import App, example, pass_app
from ledger.cli.output import say, say_all
from ledger.core.errors import DamagedEntry
from ledger.core.text import counted
from projections.audit.integrity import Verdict, verify


@click.command("verify", epilog=example("verify"))
@click.option("--receipt", help="A receipt kept from earlier, to check the journal against.")
@pass_app
def verify_command(app: App, receipt: str | None) -> int:
    """Check the hash chain and the snapshots, and print the receipt."""
    try:
        verdict = verify(app.campaign, receipt=receipt)
    except DamagedEntry as damage:
        # With its first entry damaged, a campaign cannot even be opened.
        verdict = Verdict(False, 0, None, damage.number, [damage.message])
    app.show(verdict, lambda: _say_verdict(verdict, receipt is not None))
    return 0 if verdict.ok else 1


def _say_verdict(verdict: Verdict, with_receipt: bool) -> None:
    say_all(verdict.problems, "bad")
    if verdict.ok:
        holds = ", and your receipt holds" if with_receipt else ""
        say(f"The chain of {counted(verdict.entries, 'entry', 'entries')} is whole{holds}.", "good")
        say(f"Receipt {verdict.receipt}")


@click.command("rebuild", epilog=example("rebuild"))
@pass_app
def rebuild_command(app: App) -> None:
    """Work the sheets, indexes and SQL tables out again from the journal."""
    rebuild(app.campaign)
    receipt = app.campaign.receipt()
    app.show(
        {"entries": receipt.number, "receipt": str(receipt)},
        lambda: say(f"Rebuilt from {counted(receipt.number, 'entry', 'entries')}."),
    )
