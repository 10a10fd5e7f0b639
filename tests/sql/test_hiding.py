"""On PostgreSQL, what a correction hides is hidden from the players' role by the append itself."""

import shlex
import signal
import subprocess
import sys

import pytest

from projections.sql.published import FILTERED_TABLES, PLAYERS_VIEWS, SHOWN
from projections.sql.schema import columns_by_table
from tests.postgres import execute
from tests.table import environment

psycopg = pytest.importorskip("psycopg")

KILLED_AFTER_THE_APPEND = """
import os, signal
from ledger.__main__ import main
from ledger.store.journal import Journal

append = Journal.append
Journal.append = lambda *args: (append(*args), os.kill(os.getpid(), signal.SIGKILL))
main()
"""


def killed_after_the_append(line):
    command = [sys.executable, "-c", KILLED_AFTER_THE_APPEND, *shlex.split(line)]
    assert subprocess.run(command, env=environment()).returncode == -signal.SIGKILL


def in_the_views(url):
    return str(
        [execute(url, f"select * from {PLAYERS_VIEWS}.{name}") for name in columns_by_table()]
    )


@pytest.fixture
def table(table, postgres_url, monkeypatch):
    monkeypatch.setenv("CAMPAIGN_DB", postgres_url)
    table.run("init Test", "note welcome", "note vampire", "query --players 'select 1'")
    assert "vampire" in in_the_views(postgres_url)
    return table


@pytest.mark.parametrize(
    "line",
    ["amend 3 --secret --key k -- note bishop", "void 3 --secret --key k", "undo --secret --key k"],
)
def test_hiding_takes_effect_with_the_append(table, postgres_url, line):
    line = line.replace("--key", "--why slip --key")
    killed_after_the_append(line)
    assert table.receipt().number == 4
    assert "vampire" not in in_the_views(postgres_url)

    assert table.json(line)["repeated"]
    seen = in_the_views(postgres_url)
    assert ("vampire" in seen, "welcome" in seen) == (False, True)


def test_an_error_in_a_query_cannot_quote_a_hidden_row(table, postgres_url):
    killed_after_the_append("undo --secret")
    assert execute(postgres_url, f"select from {PLAYERS_VIEWS}.entries where told::int = 1") in (
        [],
        None,
    )


def test_other_campaigns_and_later_corrections_hide_nothing(table, postgres_url):
    table.run(["note", '"correction":{"place":[1]}'], "note slip")
    killed_after_the_append("undo --secret")
    table.run(
        "init Other", "--campaign Other note x", "--campaign Other query --players 'select 1'"
    )
    killed_after_the_append("--campaign Other undo --secret")
    assert execute(postgres_url, f"select campaign from {PLAYERS_VIEWS}.campaigns") == [("Test",)]
    assert "vampire" in in_the_views(postgres_url)


def test_views_of_release_1_are_replaced_before_a_correction(table, postgres_url):
    execute(
        postgres_url,
        f"drop view {FILTERED_TABLES}.{SHOWN} cascade",
        *(
            f"create view {PLAYERS_VIEWS}.{name} as select * from {FILTERED_TABLES}.{name}"
            for name in columns_by_table()
        ),
    )
    killed_after_the_append("undo --secret")
    assert "vampire" not in in_the_views(postgres_url)
