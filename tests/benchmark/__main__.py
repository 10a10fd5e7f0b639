"""Measures the tables of docs/performance.md. It needs Linux, hledger and PostgreSQL."""

import inspect
import os
import platform
import re
import shutil
import sqlite3
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.benchmark.bench import Bench
from tests.benchmark.campaigns import cached_store
from tests.benchmark.measures import TABLES
from tests.table import ROOT

PAGE = ROOT / "docs/performance.md"


@click.command()
@click.argument("tables", nargs=-1, type=click.Choice(list(TABLES)))
@click.option("--size", "sizes", type=int, multiple=True, default=(30_000, 100_000))
@click.option(
    "--stores",
    type=click.Path(file_okay=False, path_type=Path),
    default=ROOT / "build/benchmark",
    help="Where the campaigns are kept from one run to the next.",
)
@click.option("--write", is_flag=True, help="Put the figures in docs/performance.md.")
def main(tables, sizes, stores, write):
    """Measure the named tables, or all of them, and print them as Markdown."""
    for name in tables or TABLES:
        measure = TABLES[name]
        rows = defaultdict(dict)
        for size in {"each": sizes, "largest": [max(sizes)], "none": [0]}[measure.size]:
            with TemporaryDirectory() as folder:
                bench = Bench(Path(folder) / "campaign.db", Path(folder), size)
                if size:
                    shutil.copy(cached_store(stores, size), bench.location)
                    # After a change to the code, the first command makes the snapshots again.
                    bench.run("status")
                for row, figure in measure(bench):
                    print(f"{size:,}: {row}: {figure}", file=sys.stderr)
                    rows[row][f"{size:,} entries" if size else ""] = str(figure)
        heading, _, _ = (text := section(measure, rows)).partition("\n")
        print(text)
        if write:
            PAGE.write_text(with_section(PAGE.read_text("utf-8"), heading, text), "utf-8")
    print(
        f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}, "
        f"SQLite {sqlite3.sqlite_version}"
    )


def section(measure, rows):
    columns = list({column: None for row in rows.values() for column in row})
    lines = [f"### {inspect.getdoc(measure)}", ""]
    lines += [f"| | {' | '.join(columns)} |", f"|---|{'--:|' * len(columns)}"]
    for name, row in rows.items():
        lines.append(f"| {name} | {' | '.join(row.get(column, '') for column in columns)} |")
    return "\n".join(lines) + "\n"


def with_section(page, heading, text):
    """The page with the section under a heading replaced. A new one goes at the end."""
    old = re.search(rf"^{re.escape(heading)}\n.*?(?=\n#|\Z)", page, re.M | re.S)
    return page.replace(old[0], text) if old else f"{page}\n{text}"


if __name__ == "__main__":
    main()
