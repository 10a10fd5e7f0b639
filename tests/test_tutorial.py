"""The tutorial's commands run, and print what it shows."""

import re

from tests.table import ROOT

TUTORIAL = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")


def transcript():
    """Each command in a console block, with the lines shown under it."""
    for block in re.findall(r"^```console\n(.*?)^```", TUTORIAL, re.M | re.S):
        for exchange in re.split(r"^\$ campaign ", block.replace("\\\n", ""), flags=re.M)[1:]:
            command, *shown = exchange.strip().splitlines()
            yield command, shown


def pattern(shown):
    """Wrapping is up to the terminal, and … stands for anything."""
    return ".*".join(map(re.escape, " ".join(" ".join(shown).split()).split("…")))


def test_each_command_prints_what_the_tutorial_shows(table):
    exchanges = list(transcript())
    assert len(exchanges) == TUTORIAL.count("$ campaign ") > 0
    for command, shown in exchanges:
        result = table.attempt(command)
        printed = result.out + result.err
        assert re.fullmatch(pattern(shown), " ".join(printed.split())), f"{command}\n{printed}"
