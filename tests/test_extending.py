"""The code in docs/extending.md works, once it is added to the source as the page says."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.table import ROOT, environment
from tests.transcripts import read_page, transcript

PAGE = read_page("extending.md")
TALORIAN = "ledger/systems/talorian"

AS_A_SEAT = """
import ledger
from ledger.application.permissions import parse_for_seat, resolve_for_seat

state = ledger.open_campaign().history().state
for line in ("pray Bork", "pray Bork --shrine"):
    request = parse_for_seat(state, line.split()).request
    print(resolve_for_seat(state, state.header.seats["ann"], request)[1].action)
"""


@pytest.fixture(scope="module")
def extended(tmp_path_factory):
    """The environment of a process that runs the extended copy."""
    source = tmp_path_factory.mktemp("source")
    for package in ("ledger", "projections"):
        shutil.copytree(ROOT / package, source / package)
    rule, *modules = re.findall(r"^```python\n(.*?)^```", PAGE, re.M | re.S)
    for path, code in zip(re.findall(r"[Ww]rite `(\S+\.py)`", PAGE), modules, strict=True):
        (source / path).write_text(code, "utf-8")
    for path, opening, addition in (
        (f"{TALORIAN}/house_rules.py", "RULES = (", rule),
        (f"{TALORIAN}/commands.py", "REQUESTS = (", "Pray"),
        ("ledger/cli/main.py", "COMMANDS = {", re.search(r'`("tally":.*?)`', PAGE)[1]),
    ):
        text = (source / path).read_text("utf-8").replace(f"\n{opening}", f"\n{opening}{addition},")
        if addition == "Pray":
            text = f"from ledger.systems.talorian.prayer import Pray\n{text}"
        (source / path).write_text(text, "utf-8")
    return environment(PYTHONPATH=str(source))


def test_the_session_runs_as_shown_and_passes_the_audit(table, extended):
    for exchange in transcript(PAGE):
        exchange.check(table.process(exchange.command, env=extended))
    assert table.process("audit --json", env=extended).data["findings"] == []


def test_a_seat_may_propose_the_command_without_its_option(table, extended):
    table.run("init Temple", "new Bork --as-is", "invite Ann --plays Bork")
    done = subprocess.run(
        [sys.executable, "-c", AS_A_SEAT], env=extended, capture_output=True, text=True
    )
    assert done.stdout == "propose\n"
    assert "Only the GM can give `pray` --shrine." in done.stderr
