"""What can go wrong with a store's file. Each fault gets a clear message and loses nothing."""

import resource
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from ledger.store import sqlite_connection
from tests.store.shell import ORDINARY_USER
from tests.table import COMMAND, environment

AWARDS = 600


@pytest.fixture
def played(table):
    (table.folder / "awards.txt").write_text("award Bork 1\n" * AWARDS)
    table.run("init Test", "new Bork --as-is", "run awards.txt")
    (table.folder / "awards.txt").unlink()
    return table


def files(table):
    return sorted(path.name for path in table.folder.iterdir())


def sql(table, statement):
    with closing(sqlite3.connect(table.folder / "campaign.db")) as connection, connection:
        return connection.execute(statement).fetchall()


def ip(table):
    return table.json("sheet Bork")["ip"]["untagged"]


def as_ordinary_user(table, *words):
    return subprocess.run(
        [*ORDINARY_USER, *COMMAND, *words],
        cwd=table.folder,
        env=environment(),
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("line", ["sheet Bork", "award Bork 5", "verify", "log", "backup"])
def test_a_mistyped_path_creates_no_file(table, line):
    result = table.attempt(f"--db typo.db {line}")
    assert result.code == 1
    assert "no store at typo.db" in result.err
    assert files(table) == []


@pytest.mark.parametrize("line", ["init Test --dry-run", "init Test --rule dice=never", "init ,"])
def test_an_init_that_records_nothing_creates_no_file(table, line):
    table.attempt(line)
    assert files(table) == []


@pytest.mark.parametrize(
    "name", ["a?b.db", "50%20.db", "#1.db", ":memory:", "mode=memory", "Zoë s"]
)
def test_a_store_can_have_any_file_name(table, name):
    table.run(["--db", name, "init", "Test"], ["--db", name, "new", "Bork", "--as-is"])
    assert files(table) == [name]
    assert table.json(["--db", name, "status"])["party"] == ["Bork"]


@pytest.mark.parametrize("line", ["status", "init Test"])
@pytest.mark.parametrize("kind", ["text", "another database"])
def test_a_file_that_is_not_a_store_is_left_untouched(table, line, kind):
    path = table.folder / "campaign.db"
    if kind == "text":
        path.write_text("Bork has 5 IP\n" * 100)
    else:
        sql(table, "CREATE TABLE recipes (name)")
    before = path.read_bytes()
    result = table.attempt(line)
    assert result.code == 1
    assert "not a Campaign Ledger store" in result.err
    assert (files(table), path.read_bytes()) == (["campaign.db"], before)


def test_a_store_in_a_newer_format_is_refused_untouched(played):
    sql(played, "PRAGMA user_version = 3")
    before = (played.folder / "campaign.db").read_bytes()
    result = played.attempt("award Bork 5")
    assert result.code == 1
    assert "format 3" in result.err
    assert (files(played), (played.folder / "campaign.db").read_bytes()) == (
        ["campaign.db"],
        before,
    )


@pytest.mark.parametrize("share", [0.001, 0.3, 0.9])
def test_a_truncated_store_is_named_and_left_as_it_is(played, share):
    path = played.folder / "campaign.db"
    cut = path.read_bytes()[: int(path.stat().st_size * share)]
    path.write_bytes(cut)
    result = played.attempt("award Bork 5")
    assert result.code == 1
    assert "cut short" in result.err
    assert path.read_bytes() == cut


@pytest.mark.parametrize("locked", ["campaign.db", "."])
def test_a_read_only_store_can_be_read_and_refuses_entries(played, locked):
    path = played.folder / locked
    path.chmod(0o555)
    try:
        assert as_ordinary_user(played, "sheet", "Bork").returncode == 0
        assert as_ordinary_user(played, "verify").returncode == 0
        refused = as_ordinary_user(played, "award", "Bork", "5")
    finally:
        path.chmod(0o755)
    assert refused.returncode == 1
    assert "read-only" in refused.stderr
    assert files(played) == ["campaign.db"]
    assert as_ordinary_user(played, "award", "Bork", "5").returncode == 0
    assert ip(played) == AWARDS + 5


def test_a_locked_store_can_be_read_and_refuses_entries_after_a_wait(played, monkeypatch):
    monkeypatch.setattr(sqlite_connection, "LOCK_TIMEOUT", 1)
    with closing(sqlite3.connect(played.folder / "campaign.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert ip(played) == AWARDS
        assert "locked by another program" in played.refusal("award Bork 5")
    assert ip(played) == AWARDS


@pytest.mark.parametrize("room", [0, 40_000, 400_000])
def test_a_full_disk_records_nothing(played, room):
    before = played.receipt()
    result = played.process(
        "run -",
        input="award Bork 1\n" * 5000,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert result.code == 1
    assert "full" in result.err
    assert "Traceback" not in result.err
    assert played.json("verify")["receipt"] == str(before)


def test_after_a_command_the_store_is_one_file(played):
    assert played.process("award Bork 5").code == 0
    assert files(played) == ["campaign.db"]


def test_the_main_file_is_whole_even_while_another_program_has_it_open(played):
    with played.open() as held:
        held.history()
        assert played.process("award Bork 5").code == 0
        subprocess.run(["cp", "campaign.db", "copy.db"], check=True)
    assert played.json("--db copy.db sheet Bork")["ip"]["untagged"] == AWARDS + 5


def test_the_store_is_found_from_a_folder_below_it(played, monkeypatch):
    below = played.folder / "maps" / "harbour"
    below.mkdir(parents=True)
    monkeypatch.chdir(below)
    assert ip(played) == AWARDS
    shutil.rmtree(played.folder / "maps")
