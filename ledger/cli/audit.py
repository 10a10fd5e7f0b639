"""`audit` and `reconcile`."""

import click

from ledger.cli.app import App, example, pass_app
from projections.audit import audit


@click.command("audit", epilog=example("audit Bork"))
@click.argument("who", required=False)
@pass_app
def audit_command(app: App, who: str | None) -> int:
    """Decide every recorded command again, and report what differs."""
    found = audit(app.campaign, who)
    app.show(found, lambda: None)
    return 0 if found.ok else 1
