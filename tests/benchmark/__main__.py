"""Prints the tables of docs/performance.md. It needs Debian's ledger, hledger and time."""

import os
import platform
import shlex
import sqlite3
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from ledger.systems import BUILT_IN, DEFAULT
from tests.benchmark import campaigns, stock, typed_round
from tests.benchmark.measures import Bench
from tests.benchmark.timing import COMMAND, once, typical
from tests.postgres import fresh_database
from tests.postgres_server import VARIABLE

PEER_SIZE = 100_000
MIXES = ("awards", "play")


class Figures:
    def __init__(self):
        self.tables = defaultdict(lambda: defaultdict(dict))

    def add(self, table, column, timings):
        for row, timing in timings:
            self.tables[table][row][column] = timing
            print(
                f"{column}: {row}: {timing.seconds:.4f} s, {timing.megabytes:.0f} MB",
                file=sys.stderr,
            )

    def print(self, table, cell):
        if not (rows := self.tables[table]):
            return
        columns = list({column: None for row in rows.values() for column in row})
        print(f"\n### {table}\n\n| | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
        for name, row in rows.items():
            cells = (cell(row[column], column) if column in row else "" for column in columns)
            print(f"| {name} | {' | '.join(cells)} |")


def peers(folder, size, seed):
    """The other tools on the same awards, and the ways of getting those awards in."""
    campaigns.write_accounts(folder / "awards.journal", size, seed)
    stock.write(folder / "stock.db", campaigns.awards(size, seed))
    totals = campaigns.award_totals(size, seed)
    replay = [COMMAND[0], "-c", "from tests.benchmark.stock import replay; replay()"]
    for name, command in {
        "`ledger bal`": ["ledger", "-f", folder / "awards.journal", "bal"],
        "`hledger bal`": ["hledger", "-f", folder / "awards.journal", "bal"],
        "the stock `Aggregate`": [*replay, folder / "stock.db"],
    }.items():
        timing = typical(lambda command=command: once(command), 5)
        assert str(totals.total()) in timing.out
        yield name, timing
    lines = list(campaigns.award_lines(size, seed))
    rows = (f"{who},{points}" for who, points in campaigns.awards(size, seed))
    (folder / "script.txt").write_text("\n".join(lines[len(totals) :]))
    (folder / "log.csv").write_text("\n".join(("Character,IP", *rows)))
    for name, file in (("run", "script.txt"), ("import", "log.csv")):
        bench = Bench(folder / f"{name}.db", folder, size)
        bench.run("init Benchmark")
        bench.run("run -", "\n".join(lines[: len(totals)]))
        timing = bench.run(f"{name} {folder / file}")
        assert bench.data("sheet Bork")["ip"]["earned"] == totals["Bork"]
        yield f"`campaign {name}`", timing


def measure(figures, column, location, folder, mix, size, seed):
    campaigns.generate(location, mix, size, seed)
    bench = Bench(location, folder, size)
    balance = bench.data("sheet Bork")["ip"]["balance"]
    assert mix != "awards" or balance == campaigns.award_totals(size, seed)["Bork"]
    figures.add("Whole journal", column, bench.whole_journal(balance))
    figures.add("Reports", column, bench.reports(balance))
    if size <= PEER_SIZE:
        figures.add("Reports", column, [("publish", bench.publish())])
    figures.add("At the table", column, bench.table_commands())
    figures.add("With the campaign open", column, bench.open_calls())


def other_system(folder, system):
    bench = Bench(folder / f"{system}.db", folder, 0)
    bench.run(f"demo --system {system}")
    hero = shlex.quote(bench.data("status")["party"][0])
    bench.run("run -", f"counter {hero} money +1\n" * PEER_SIZE)
    yield "note", bench.time("note onward", "onward")
    yield "sheet", bench.time(f"sheet {hero}", str(PEER_SIZE))
    yield "verify", bench.time("verify", "is whole", 1)
    yield "audit", bench.time("--json audit", '"findings": []', 1)


@click.command()
@click.option("--size", "sizes", type=int, multiple=True, default=(1000, 100_000, 1_000_000))
@click.option("--mix", "mixes", type=click.Choice(MIXES), multiple=True, default=MIXES)
@click.option("--seed", default=1)
def main(sizes, mixes, seed):
    figures = Figures()
    middle = min(sizes, key=lambda size: abs(size - PEER_SIZE))
    for mix in mixes:
        for size in sizes:
            with TemporaryDirectory() as name:
                folder = Path(name)
                measure(figures, f"{size:,} {mix}", folder / "campaign.db", folder, mix, size, seed)
                if (mix, size) == ("awards", middle):
                    figures.add("Beside the peers", f"{size:,} awards", peers(folder, size, seed))
    with TemporaryDirectory() as name:
        typing = typed_round.summary(Path(name))
        for system in (each for each in BUILT_IN if each != DEFAULT):
            figures.add("The other games", system.title(), other_system(Path(name), system))
        if server := os.environ.get(VARIABLE):
            with fresh_database(server) as url:
                measure(
                    figures, f"{middle:,} play, PostgreSQL", url, Path(name), "play", middle, seed
                )

    print(
        f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}, "
        f"SQLite {sqlite3.sqlite_version}, seed {seed}"
    )
    print(f"\n{typing}")
    floors = figures.tables["At the table"]["(the floor)"]
    figures.print(
        "At the table",
        lambda t, at: f"{t.seconds * 1000:.0f} ms, {t.seconds / floors[at].seconds:.1f}×",
    )
    figures.print("With the campaign open", lambda t, _: f"{t.seconds * 1000:.2f} ms")
    for table in ("Whole journal", "Beside the peers", "Reports", "The other games"):
        figures.print(table, lambda t, _: f"{t.seconds:.2f} s, {t.megabytes:.0f} MB")


if __name__ == "__main__":
    main()
