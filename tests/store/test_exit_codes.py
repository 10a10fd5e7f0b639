"""The exit code says whether the entry was recorded, whatever happens to the output."""

import os
import shlex
import subprocess
import sys

import pytest

from tests.table import COMMAND, environment

pytestmark = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")

CAMPAIGN = shlex.join(COMMAND)
BROKEN = ["> /dev/full", "> /dev/full 2>&1", ">&-", ">&- 2>&-", "1< /dev/null"]


@pytest.fixture
def table(table, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    table.run("init Test", "new Bork --as-is")
    return table


def sh(line, text="", **options):
    return subprocess.run(
        line,
        shell=True,
        env=environment(),
        input=text,
        stderr=subprocess.PIPE,
        text=True,
        **options,
    )


@pytest.mark.parametrize("redirection", BROKEN)
def test_a_recorded_entry_exits_with_0_and_a_refusal_with_1(table, redirection):
    recorded = sh(f"{CAMPAIGN} award Bork 1 {redirection}")
    refused = sh(f"{CAMPAIGN} award Nobody 1 {redirection}")
    assert (recorded.returncode, refused.returncode, table.receipt().number) == (0, 1, 3)
    assert "Traceback" not in recorded.stderr + refused.stderr


@pytest.mark.parametrize(
    ("line", "text", "entries"),
    [
        ("award Bork 1 --json", "", 3),
        ("undo", "", 3),
        ("run -", "award Bork 1\naward Bork 2\n", 4),
        ("shell", "award Bork 1\naward Bork 2\n", 4),
        ("import -", "Character,Amount\nBork,5\n", 3),
    ],
)
def test_every_way_to_record_says_so_when_its_output_is_lost(table, line, text, entries):
    done = sh(f"{CAMPAIGN} {line} > /dev/full", text)
    assert (done.returncode, table.receipt().number) == (0, entries)
    assert f"Entry {entries} is recorded, but" in done.stderr
    assert "No space left" in done.stderr


def test_so_does_making_a_store(table):
    table.run("export --output all.jsonl")
    for store, line in (("a.db", "init A"), ("b.db", "import all.jsonl"), ("c.db", "demo")):
        assert sh(f"{CAMPAIGN} --db {store} {line} > /dev/full").returncode == 0
        assert table.json(f"--db {store} verify")["ok"]


def test_a_repeated_key_exits_with_0_too(table):
    table.run("award Bork 1 --key once")
    assert sh(f"{CAMPAIGN} award Bork 1 --key once > /dev/full").returncode == 0
    assert table.receipt().number == 3


@pytest.mark.parametrize("line", ["sheet Bork", "log --json", "award Bork 1 --dry-run", "--help"])
def test_a_command_that_only_prints_fails_if_it_cannot(table, line):
    done = sh(f"{CAMPAIGN} {line} > /dev/full")
    assert (done.returncode, done.stderr) == (
        1,
        "The output is cut short: No space left on device.\n",
    )


@pytest.mark.parametrize(
    ("line", "code", "entries"), [("log", 1, 2), ("note hi", 0, 3), ("note hi --json", 0, 3)]
)
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_is_a_quiet_exit(table, line, code, entries, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    done = sh(f"PYTHONUNBUFFERED={unbuffered} {CAMPAIGN} {line}", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr, table.receipt().number) == (code, "", entries)


CTRL_C = """
from ledger.__main__ import main
from ledger.store.journal import Journal

append = Journal.append

def interrupted(*args):
    if {stored}:
        append(*args)
    raise KeyboardInterrupt

Journal.append = interrupted
main()
"""


@pytest.mark.parametrize(("stored", "code", "entries"), [(False, 130, 2), (True, 0, 3)])
def test_ctrl_c_around_the_commit(table, stored, code, entries):
    done = sh(shlex.join([sys.executable, "-c", CTRL_C.format(stored=stored), "note", "hi"]))
    assert (done.returncode, table.receipt().number) == (code, entries)
    assert ("Entry 3 is recorded" in done.stderr) == stored


def test_ctrl_c_stops_a_piped_shell_even_after_a_commit(table):
    done = sh(
        shlex.join([sys.executable, "-c", CTRL_C.format(stored=True), "shell"]), "note a\nnote b\n"
    )
    assert (done.returncode, table.receipt().number) == (130, 3)
