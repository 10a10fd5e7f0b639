"""`query`."""

import sys
from contextlib import closing
from itertools import chain

import click

from ledger.api import choose_campaign
from ledger.cli.app import App, example, pass_app
from ledger.cli.output import json_text, say, say_table
from ledger.core.errors import Refusal
from ledger.core.text import counted, plain
from ledger.store.database import NotAGm
from ledger.store.location import connect, locate
from projections.sql.answer import SECONDS, Answer


@click.command(
    "query",
    epilog=example('query "select character, sum(points) from ip_movements group by 1"'),
    # A query may well start with a -- comment.
    context_settings={"ignore_unknown_options": True},
)
@click.argument("sql", required=False)
@click.option(
    "--format",
    "form",
    type=click.Choice(["table", "csv", "json"], case_sensitive=False),
    default="table",
    help="How to print the rows. The default is a table.",
)
@click.option("--players", is_flag=True, help="See only what the players may.")
@click.option(
    "--timeout",
    type=click.IntRange(1, 86_400),
    default=SECONDS,
    metavar="SECONDS",
    help=f"Stop the query after this long. The default is {SECONDS}.",
)
@pass_app
def query_command(app: App, sql: str | None, form: str, players: bool, timeout: float) -> None:
    """Run one SELECT on the campaigns' tables, or with none, list the tables.

    The tables hold what stands after corrections, secrets and NPCs included. They hold every
    campaign in the store unless --campaign names one. SQL given as - comes from standard input.
    """
    answer = _tables() if sql is None else _ask(app, _text(sql), players, timeout)
    app.end_progress()
    if app.json or form == "json":
        _say_json(answer)
    elif form == "csv":
        _say_csv(answer)
    else:
        _say_tables(answer)


def _text(sql: str) -> str:
    if sql == "-":
        return sys.stdin.buffer.read(1_000_000).decode("utf-8-sig", "surrogateescape")
    return sql


def _tables() -> Answer:
    from projections.sql.schema import columns_by_table

    listed = ((name, ", ".join(columns)) for name, columns in columns_by_table().items())
    return Answer(("table", "columns"), listed)


def _ask(app: App, sql: str, players: bool, timeout: float) -> Answer:
    from projections.sql.tables import query_as_player, query_store

    location = locate(app.db)
    try:
        database = connect(location)
    except NotAGm:
        if app.name:
            raise Refusal("A player picks a campaign in the query: where campaign = '…'.") from None
        return query_as_player(location, sql, timeout)
    with closing(database):
        only = choose_campaign(database, app.name) if app.name else None
        progress = app.progress if sys.stderr.isatty() else None
        return query_store(database, sql, only, players, timeout, progress)


def _say_json(answer: Answer) -> None:
    """Print the rows a page at a time, so that a long answer is never all in memory."""
    click.echo(f'{{"columns": {json_text(answer.columns)}, "rows": ['.encode(), nl=False)
    for number, page in enumerate(answer.pages()):
        rows = json_text([dict(zip(answer.columns, row, strict=True)) for row in page])
        click.echo((("," if number else "") + rows[1:-1]).encode(), nl=False)
    click.echo("]}")


def _say_csv(answer: Answer) -> None:
    from ledger.exchange.spreadsheets import csv_lines

    for line in csv_lines(chain([answer.columns], chain.from_iterable(answer.pages()))):
        sys.stdout.buffer.write(line.encode())


def _say_tables(answer: Answer) -> None:
    """A long answer comes in pages, each with its own headings and widths."""
    headings = [plain(column) for column in answer.columns]
    for page in answer.pages() if len(answer) else [[]]:
        say_table(headings, page)
    say(counted(len(answer), "row"), "quiet")
