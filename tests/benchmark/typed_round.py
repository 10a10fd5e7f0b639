"""The round of a fight that docs/at-the-table.md shows, and how much typing it takes."""

import re

from tests.benchmark.measures import Bench
from tests.table import ROOT

_FIGHT = (ROOT / "docs/at-the-table.md").read_text("utf-8").split("## A fight\n")[1]
SETUP, ROUND = (block.splitlines() for block in re.findall(r"```text\n(.*?)```", _FIGHT, re.S)[:2])


def keys(lines):
    """Enter counts as a key, and completion is not used."""
    return sum(len(line) + 1 for line in lines)


def summary(folder):
    """Play the round in the shell, with the ledger's dice, and say what it took."""
    bench = Bench(folder / "round.db", folder, 0)
    bench.run("init Benchmark")
    bench.run("run -", "\n".join(SETUP))
    assert "Round 2 begins" in bench.run("shell", "\n".join(ROUND)).out
    return f"A round of four against six takes {len(ROUND)} commands and {keys(ROUND)} keys."
