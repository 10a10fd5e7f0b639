"""The round of a fight that docs/at-the-table.md shows, and how much typing it takes."""

import re

from tests.table import ROOT

_FIGHT = (ROOT / "docs/at-the-table.md").read_text("utf-8").split("## A fight\n")[1]
SETUP, ROUND = (block.splitlines() for block in re.findall(r"```text\n(.*?)```", _FIGHT, re.S)[:2])


def keys(lines):
    """Enter counts as a key, and completion is not used."""
    return sum(len(line) + 1 for line in lines)
