"""`backup`."""

import click

from ledger.cli.app import App, example, pass_app
from ledger.cli.options import force_option
from ledger.cli.output import say_all
from ledger.exchange.backup import WHOLE, backup


@click.command("backup", epilog=example("backup ~/backups"))
@click.argument("target", required=False, metavar="[FILE|FOLDER]", type=click.Path(readable=False))
@force_option
@pass_app
def backup_command(app: App, target: str | None, force: bool) -> None:
    """Make a verified copy of the store, even while others write.

    By default it goes in the folder that `rule set backup_folder` names, or beside the store.
    With that rule set, `session end` makes one by itself.
    """
    made = backup(app.campaign, target, force=force)
    receipts = (f"{name}: receipt {receipt}" for name, receipt in made.receipts.items())
    app.show(made, lambda: say_all([f"Backed up to {made.path}, and verified. {WHOLE}", *receipts]))
