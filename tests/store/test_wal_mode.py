"""Release 1.0.0 kept a store in WAL mode. Such a store opens whole, and becomes one file."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from ledger.store.sqlite_file import is_in_wal_mode
from tests.store.test_many_writers import at_once

# Leaves three entries in the log and none of them in the file.
KILLED_WITH_A_LOG = """
import os, sqlite3
connection = sqlite3.connect("campaign.db", isolation_level=None)
connection.execute("PRAGMA journal_mode = WAL")
connection.execute("ATTACH 'ahead.db' AS ahead")
connection.execute("INSERT OR IGNORE INTO journal SELECT * FROM ahead.journal")
os._exit(0)
"""


@pytest.fixture
def table(table):
    table.run("init Test", "new Bork --as-is")
    return table


@pytest.fixture
def killed(table):
    shutil.copy("campaign.db", "ahead.db")
    table.run(*["--db ahead.db award Bork 1"] * 3)
    subprocess.run([sys.executable, "-c", KILLED_WITH_A_LOG], check=True)
    os.remove("ahead.db")
    assert os.path.getsize("campaign.db-wal")
    return table


def ip(table, store="campaign.db"):
    assert table.json(f"--db {store} verify")["ok"]
    return table.json(f"--db {store} sheet Bork")["ip"]["earned"]


def is_one_file():
    return os.listdir() == ["campaign.db"] and not is_in_wal_mode("campaign.db")


def test_a_store_with_no_log_beside_it_is_switched_over(table):
    with closing(sqlite3.connect("campaign.db")) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
    assert table.process("sheet Bork").code == 0
    assert is_one_file()


def test_the_entries_in_a_log_move_into_the_file(killed):
    assert killed.process("sheet Bork").code == 0
    assert is_one_file()
    assert ip(killed) == 3


def test_writers_that_race_to_switch_it_lose_nothing(killed):
    assert [(err, code) for _, err, code in at_once(["award Bork 10"] * 8)] == [("", 0)] * 8
    assert ip(killed) == 83
    assert is_one_file()


def test_an_old_log_is_not_played_over_a_file_that_has_been_switched(killed):
    killed.run("--db new.db init Test", "--db new.db new Bork --as-is", "--db new.db award Bork 50")
    os.replace("new.db", "campaign.db")
    assert ip(killed) == 50
    assert not os.path.exists("campaign.db-wal")


def test_while_another_program_keeps_it_in_wal_mode_each_entry_reaches_the_file(table):
    with closing(sqlite3.connect("campaign.db")) as other:
        other.execute("PRAGMA journal_mode = WAL")
        other.execute("SELECT count(*) FROM journal").fetchall()
        assert table.process("award Bork 5").code == 0
        subprocess.run(["cp", "campaign.db", "copy.db"], check=True)
    assert (ip(table, "copy.db"), ip(table)) == (5, 5)
    os.remove("copy.db")
    assert is_one_file()
