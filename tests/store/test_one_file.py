"""People copy, sync and restore a store like a document, and no acknowledged entry is lost."""

import ntpath
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

from ledger.core.requests import Invocation
from ledger.store import sqlite_file
from tests.store.shell import ORDINARY_USER, OpenShell
from tests.table import environment

# The cache is made small, so that the write reaches the file before it is committed.
KILLED_IN_MID_WRITE = """
import os, signal
from ledger.store.location import connect

with connect("campaign.db").writing() as cursor:
    cursor.execute("PRAGMA cache_size = 1")
    cursor.execute("UPDATE journal SET state = zeroblob(50000)")
    os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.fixture
def table(table):
    table.run("init Test", "new Bork --as-is")
    return table


def ip(table, store="campaign.db"):
    assert table.json(f"--db {store} verify")["ok"]
    return table.json(f"--db {store} sheet Bork")["ip"]["earned"]


def kill_in_mid_write():
    done = subprocess.run([sys.executable, "-c", KILLED_IN_MID_WRITE], env=environment())
    assert (done.returncode, os.path.exists("campaign.db-journal")) == (-signal.SIGKILL, True)


def test_a_store_goes_to_another_machine_and_back_after_a_kill(table):
    with OpenShell() as shell:
        shell.type("award Bork 1", "award Bork 2")
    assert os.listdir() == ["campaign.db"]
    shutil.copy("campaign.db", "laptop.db")
    assert table.process("--db laptop.db award Bork 10").code == 0
    shutil.copy("laptop.db", "campaign.db")
    assert ip(table) == 13


def test_a_restored_backup_keeps_what_is_recorded_after_it(table):
    table.run("backup saved.db")
    with OpenShell() as shell:
        shell.type(*["award Bork 1"] * 600)
    shutil.copy("saved.db", "campaign.db")
    assert table.process("award Bork 7").code == 0
    shutil.copy("campaign.db", "copy.db")
    assert ip(table, "copy.db") == 7


@pytest.mark.parametrize("entries_elsewhere", [0, 1, 5])
def test_a_killed_write_is_not_rolled_back_over_another_file(table, entries_elsewhere):
    shutil.copy("campaign.db", "laptop.db")
    if entries_elsewhere:
        table.run(*["--db laptop.db award Bork 10"] * entries_elsewhere)
    table.run("award Bork 1")
    kill_in_mid_write()
    shutil.copy("laptop.db", "campaign.db")
    assert table.process("status").code == 0
    assert ip(table) == 10 * entries_elsewhere
    assert not os.path.exists("campaign.db-journal")


def test_a_write_that_was_killed_at_its_start_does_not_cut_a_larger_file_short(table):
    shutil.copy("campaign.db", "laptop.db")
    assert table.process("--db laptop.db run -", input="award Bork 1\n" * 300).code == 0
    kill_in_mid_write()
    os.truncate("campaign.db-journal", 512)
    shutil.copy("laptop.db", "campaign.db")
    assert ip(table) == 300


def test_a_killed_write_is_rolled_back_in_its_own_file_wherever_the_two_go(table):
    table.run("award Bork 1")
    kill_in_mid_write()
    for suffix in ("", "-journal"):
        shutil.copy(f"campaign.db{suffix}", f"moved.db{suffix}")
    assert (ip(table), ip(table, "moved.db")) == (1, 1)


@pytest.mark.parametrize("put_in_place", [os.replace, shutil.copyfile])
@pytest.mark.parametrize("entries_elsewhere", [0, 1, 3])
def test_a_shell_follows_a_file_that_takes_its_stores_place(table, put_in_place, entries_elsewhere):
    shutil.copy("campaign.db", "synced.db")
    for _ in range(entries_elsewhere):
        table.run("--db synced.db award Bork 100")
    earned = 100 * entries_elsewhere
    with OpenShell() as shell:
        shell.type("award Bork 1")
        put_in_place("synced.db", "campaign.db")
        sheet = shell.type("sheet Bork --json")
        assert f'"earned": {earned},' in sheet
        assert "has been replaced" in sheet
        assert f"Entry {3 + entries_elsewhere}." in shell.type("award Bork 5")
    assert ip(table) == earned + 5


@pytest.mark.parametrize("put_in_place", [os.replace, shutil.copyfile])
def test_an_entry_is_decided_again_if_the_file_is_replaced_meanwhile(table, put_in_place):
    shutil.copy("campaign.db", "synced.db")
    table.run("award Bork 1", "--db synced.db award Bork 100")
    with table.open() as campaign:

        def award_during_a_sync(batch):
            batch.add(Invocation(campaign.parse("award Bork 5").request))
            if table.json("sheet Bork")["ip"]["earned"] == 1:
                put_in_place("synced.db", "campaign.db")

        campaign.transact(award_during_a_sync)
    assert ip(table) == 105


def test_a_shell_refuses_entries_while_its_store_is_away_or_half_copied(table):
    whole = (table.folder / "campaign.db").read_bytes()
    with OpenShell() as shell:
        os.remove("campaign.db")
        assert "no store at" in shell.type("award Bork 1")
        for part, cause in ((0, "not a Campaign Ledger store"), (20_000, "cut short")):
            (table.folder / "campaign.db").write_bytes(whole[:part])
            assert cause in shell.type("award Bork 1")
        (table.folder / "campaign.db").write_bytes(whole)
        assert "Entry 3." in shell.type("award Bork 5")
    assert ip(table) == 5


def test_naming_the_store_as_a_file_loses_nothing_while_another_records(table):
    os.symlink("campaign.db", "link.csv")
    os.link("campaign.db", "twin.txt")
    names = ("campaign.db", "link.csv", "twin.txt")
    reading = ("import {}", "run {}", "new Mina --from {}")
    writing = (
        "export --format csv --force --output {}",
        "publish --force -o {}",
        "backup --force {}",
    )
    with OpenShell() as shell, ThreadPoolExecutor() as pool:
        other = pool.submit(table.process, "shell", input="award Bork 100\n" * 50)
        for name in names:
            for line in reading:
                assert "is a store" in shell.type(line.format(name), "award Bork 1")
            for line in writing:
                assert "never overwritten" in shell.type(line.format(name), "award Bork 1")
        assert "never overwritten" in shell.type(writing[0].format("campaign.db-journal"))
        assert other.result().code == 0
    assert ip(table) == 5000 + 18


@pytest.mark.parametrize("left_by_release_1", [False, True])
def test_a_user_who_cannot_write_sees_what_the_owner_records(table, left_by_release_1):
    if left_by_release_1:
        with closing(sqlite3.connect("campaign.db")) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
    os.chmod("campaign.db", 0o444)
    with OpenShell(ORDINARY_USER) as reader:
        assert '"earned": 0,' in reader.type("sheet Bork --json")
        assert os.listdir() == ["campaign.db"]
        os.chmod("campaign.db", 0o644)
        assert table.process("run -", input="award Bork 1\n" * 600).code == 0
        os.chmod("campaign.db", 0o444)
        assert '"earned": 600,' in reader.type("sheet Bork --json")
        assert '"ok": true' in reader.type("verify --json")
        assert "read-only" in reader.type("award Bork 1")


def test_commits_wait_for_the_disk_on_macos_too(table):
    with table.open() as campaign, campaign.journal.database.writing() as cursor:
        cursor.execute("SELECT * FROM pragma_synchronous, pragma_fullfsync, pragma_journal_mode")
        assert cursor.fetchall() == [(3, 1, "delete")]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\nas\share\c.db", "file:////nas/share/c.db?mode=ro"),
        (r"C:\Games\50% #1.db", "file:///C:/Games/50%25 %231.db?mode=ro"),
    ],
)
def test_a_windows_path_becomes_a_uri_with_no_host(monkeypatch, path, uri):
    monkeypatch.setattr(sqlite_file, "os", SimpleNamespace(path=ntpath, sep="\\"))
    assert sqlite_file.file_uri(path, "mode=ro") == uri


def test_sqlite_takes_the_uri_of_a_share(table):
    assert table.json(["--db", f"/{table.folder}/campaign.db", "query", "select 1"])["rows"]


def test_a_store_replaced_during_a_reading_is_not_mixed_with_the_old_one(table):
    shutil.copy("campaign.db", "other.db")
    table.run("award Bork 1", "--db other.db award Bork 20", "--db other.db award Bork 300")
    with table.open() as campaign:
        history = campaign.history()

        def replace_and_catch_up():
            del history.catch_up
            os.replace("other.db", "campaign.db")
            history.catch_up()

        history.catch_up = replace_and_catch_up
        assert campaign.history().state.find("Bork").ip_earned == 320
