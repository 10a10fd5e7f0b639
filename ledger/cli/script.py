"""`run`."""

from typing import Any

import click
from msgspec import structs

from ledger.cli.app import App, example, pass_app
from ledger.cli.options import encoding_option, recording_options
from ledger.cli.output import say_all
from ledger.exchange.script import describe, run_script
from ledger.exchange.text_file import read_text


@click.command("run", epilog=example("run evening.txt"))
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@encoding_option
@recording_options
@pass_app
def run_command(app: App, /, file: str, encoding: str | None, **shared: Any) -> None:
    """Record a script of commands, one a line, all or nothing. FILE may be -."""
    script, notes = read_text(file, encoding)
    run = run_script(app.campaign, script, **shared)
    data = structs.asdict(run)
    del data["report"]
    data |= run.report.data | {"notes": notes}
    app.show(data, lambda: say_all([describe(run), *notes, *run.report.lines]))
