"""`import` and `export`."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from typing import Any

import click
from msgspec import structs

from ledger.api import open_campaign, refresh_players_views
from ledger.cli.app import App, example, pass_app
from ledger.cli.options import encoding_option, force_option, gm_option, recording_options
from ledger.cli.output import say, say_all
from ledger.core.errors import Refusal, UsageError
from ledger.core.text import counted, listing, quoted
from ledger.core.values import pair
from ledger.exchange.output_file import STANDARD_OUTPUT
from ledger.store.location import is_url, locate

FORMATS = ("jsonl", "csv", "xlsx", "hledger")

_BY_EXTENSION = {f".{name}": name for name in FORMATS} | {".journal": "hledger"}


@click.command("import", epilog=example("import ip-log.xlsx"))
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@click.option("--as-is", is_flag=True, help="Record prices as written. The audit reports errors.")
@click.option("--new-log", is_flag=True, help="Import every row, even those imported before.")
@click.option("--same-log", is_flag=True, help="Continue the earlier log that this one resembles.")
@click.option("--character", metavar="WHO", help="Whose log it is, if no column says.")
@click.option(
    "--column",
    multiple=True,
    metavar="WHAT=HEADING",
    help="The heading of the character, amount, spent, balance, date, session, skill or reason.",
)
@click.option("--skip", multiple=True, metavar="HEADING", help="A column to leave unread.")
@click.option("--sheet", metavar="NAME", help="Which sheet or table, if several are logs.")
@click.option(
    "--date-order",
    type=click.Choice(("dmy", "mdy", "ymd"), case_sensitive=False),
    help="How to read 03/04/2026.",
)
@click.option("--decimal", type=click.Choice((".", ",")), help="How to read 12.000.")
@click.option(
    "--round",
    "rounding",
    type=click.Choice(("down", "up", "nearest"), case_sensitive=False),
    help="What to do with a fraction of a point.",
)
@click.option("--separator", metavar="MARK", help="What stands between cells, such as ; or tab.")
@encoding_option
@click.option("--receipt", metavar="N:HASH", help="For a journal, a receipt that it must match.")
@recording_options
@pass_app
def import_command(app: App, /, file: str, receipt: str | None, **options: Any) -> None:
    """Read an IP log (CSV, xlsx, ods, Markdown), or a whole journal (JSONL). FILE may be -.

    A gain is an award. A spend buys the next level of its skill or, if it names none, only moves
    IP. Rows imported before are not imported again.

    A journal goes into the store that --db names, or else a new one in this folder.
    """
    from ledger.exchange.journal_file import is_journal

    if is_journal(file):
        _import_journal(app, file, receipt, **options)
    elif receipt:
        raise UsageError(f"--receipt is for a journal, and {file} is not one.")
    else:
        _import_log(app, file, **options)


def _import_log(app: App, path: str, column: tuple[str, ...], **options: Any) -> None:
    from ledger.exchange.ip_log.importing import describe, import_log
    from ledger.exchange.ip_log.layout import Layout

    given = {name: options.pop(name) for name in Layout.__struct_fields__ if name in options}
    layout = Layout(columns=dict(map(pair, column)), **given)
    done = import_log(app.campaign, path, layout, **options)
    app.show(done, lambda: say_all([describe(done), *done.notes]))


def _import_journal(
    app: App, path: str, receipt: str | None, dry_run: bool, **options: Any
) -> None:
    from ledger.exchange.journal_file import import_journal

    if given := [name for name, value in options.items() if value and name not in ("by", "why")]:
        flag = given[0].replace("_", "-").replace("rounding", "round")
        raise UsageError(f"A journal is imported exactly as it is, so --{flag} does not apply.")
    progress = app.progress if sys.stderr.isatty() else None
    done = import_journal(
        path, app.db, name=app.name, receipt=receipt, dry_run=dry_run, progress=progress
    )
    app.recorded = done.entry or 0
    entries = counted(done.entries, "entry", "entries")
    does = "Dry run: nothing is recorded. It would import" if dry_run else "Imported"
    lines = [f"{does} {done.campaign}, {entries}, into {done.store}.", f"Receipt {done.receipt}"]
    if done.shares_store:
        lines.append(f"The store holds several campaigns: give --campaign {quoted(done.campaign)}.")
    app.show(done, lambda: say_all(lines))
    if is_url(location := locate(app.db, create=True)) and not dry_run:
        # Now, so that the first `session end` does not keep the table waiting for it.
        refresh_players_views(app.use(open_campaign(location, done.campaign)))


@click.command("export", epilog=example("export --output ip.xlsx"))
@click.option(
    "--format",
    "kind",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="Needed unless the extension of --output names one.",
)
@click.option(
    "--output",
    default=STANDARD_OUTPUT,
    metavar="FILE",
    help="The file to write. Without it, the export is printed.",
)
@click.option("--table", metavar="NAME", help="For csv: statement, the default, or rolls.")
@gm_option
@force_option
@pass_app
def export_command(
    app: App, kind: str | None, output: str, table: str | None, gm: bool, force: bool
) -> None:
    """Write the campaign for other programs.

    jsonl is the whole journal, secrets included. csv is the IP statement or the rolls, xlsx is
    both, and hledger is the statement as accounts. Those three are the players' edition.
    """
    kind = kind or _BY_EXTENSION.get(os.path.splitext(output)[1].lower())
    if kind is None:
        raise UsageError(f"`export` needs --format: {listing(FORMATS, 'or')}.")
    if table and kind != "csv":
        raise UsageError(f"--table is for csv, and not for {kind}.")
    piped = output == STANDARD_OUTPUT
    data: dict[str, Any] = {"format": kind, "output": None if piped else output}
    with _held_back(data) if piped and app.json else nullcontext():
        if kind == "jsonl":
            lines = _export_journal(app, data, output, force)
        else:
            lines = _export_tables(app, data, output, table, gm, force)
    app.show(data, lambda: _report(lines, piped, whole=kind == "jsonl"))
    if data.get("damage"):
        raise Refusal(f"{data['damage']} Only the {data['entries']} entries before it are written.")


def _export_journal(app: App, data: dict[str, Any], output: str, force: bool) -> list[str]:
    from ledger.exchange.backup import WHOLE
    from ledger.exchange.journal_file import export_journal

    done = export_journal(app.campaign, output, force=force)
    data |= structs.asdict(done) | {"gm": True}
    entries = counted(done.entries, "entry", "entries")
    to = f" to {output}" if output != STANDARD_OUTPUT else ""
    return [f"Wrote the journal, {entries}{to}. {WHOLE}", f"Receipt {done.receipt}"]


def _export_tables(
    app: App, data: dict[str, Any], output: str, table: str | None, gm: bool, force: bool
) -> list[str]:
    from ledger.exchange.hledger import export_hledger
    from ledger.exchange.spreadsheets import export_csv, export_xlsx

    if data["format"] == "csv":
        rows = export_csv(app.campaign, output, table=table or "statement", gm=gm, force=force)
    else:
        export = export_xlsx if data["format"] == "xlsx" else export_hledger
        rows = export(app.campaign, output, gm=gm, force=force)
    data |= {"rows": rows, "gm": gm}
    edition = "NPCs and secrets included" if gm else "the players' edition; --gm adds the rest"
    return [f"Wrote {counted(rows, 'row')} to {output} ({edition})."]


def _report(lines: list[str], piped: bool, *, whole: bool) -> None:
    for line in lines if whole or not piped else ():
        say(line, err=piped)


@contextmanager
def _held_back(data: dict[str, Any]) -> Iterator[None]:
    """Put what is written to standard output into the one JSON document."""
    written = io.BytesIO()
    with redirect_stdout(io.TextIOWrapper(written)):
        yield
        data["text"] = written.getvalue().decode()
