"""Tables that are damaged, stale or another store's mend themselves."""

import os
import shutil
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from projections.sql import catch_up
from tests.postgres import execute
from tests.sql.conftest import BORKS_IP, EVENING, play, rows

CACHE = Path("campaign.db-tables.cache")
EDITS = (
    "UPDATE ip_movements SET points = 99",
    "DELETE FROM ip_movements WHERE entry = 7",
    "DELETE FROM campaigns",
    "DROP TABLE ip_movements",
    "ALTER TABLE ip_movements RENAME COLUMN points TO amount",
    "DROP TABLE layout",
)


def test_tables_edited_by_hand_are_made_again(evening, store):
    for edit in EDITS:
        assert rows(evening, BORKS_IP) == [(10,)]
        if CACHE.exists():
            with closing(sqlite3.connect(CACHE)) as connection, connection:
                connection.execute(edit)
        else:
            execute(store, "SET search_path = ledger_gm", edit)
        assert rows(evening, BORKS_IP) == [(10,)], edit


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"not a database" * 50,
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
        lambda data: data[:-16384] + b"\xff" * 16384,
    ],
    ids=["emptied", "replaced", "cut short", "overwritten", "overwritten at its end"],
)
def test_a_damaged_cache_is_made_again(evening_in_a_file, damage):
    sql = f"select ({BORKS_IP}), (select count(*) from wounds), (select count(*) from dice)"
    assert rows(evening_in_a_file, sql) == [(10, 0, 1)]
    CACHE.write_bytes(damage(CACHE.read_bytes()))
    assert rows(evening_in_a_file, sql) == [(10, 0, 1)]


def test_the_cache_follows_a_store_that_is_put_back_or_replaced(evening_in_a_file):
    table = evening_in_a_file
    shutil.copy("campaign.db", "earlier.db")
    for points in (5, 6):
        table.run(f"award Bork {points}")
        assert rows(table, BORKS_IP) == [(10 + points,)]
        shutil.copy("earlier.db", "campaign.db")
    assert rows(table, BORKS_IP) == [(10,)]
    os.remove("campaign.db")
    table.run("init Other")
    play(table, *EVENING[:-1])
    assert rows(table, BORKS_IP) == [(50,)]


def test_another_releases_tables_are_made_again(evening, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(catch_up, "__version__", "0.0")
        patch.setattr(catch_up.Rows, "add_step", lambda *_: None)
        assert rows(evening, BORKS_IP) == [(None,)]
    assert rows(evening, BORKS_IP) == [(10,)]


def test_rebuild_discards_the_tables(evening, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(catch_up.Rows, "add_step", lambda *_: None)
        assert rows(evening, BORKS_IP) == [(None,)]
    evening.run("rebuild")
    assert not CACHE.exists()
    assert rows(evening, BORKS_IP) == [(10,)]


def test_the_cache_is_as_private_as_the_store(evening_in_a_file):
    for mode in (0o640, 0o600):
        os.chmod("campaign.db", mode)
        rows(evening_in_a_file, BORKS_IP)
        assert stat.S_IMODE(CACHE.stat().st_mode) == mode


def test_what_is_not_a_cache_is_not_written_to(evening_in_a_file):
    notes = Path("notes.txt")
    notes.write_text("mine")
    CACHE.symlink_to(notes)
    assert rows(evening_in_a_file, BORKS_IP) == [(10,)]
    assert notes.read_text() == "mine"
    store = Path("campaign.db").read_bytes()
    CACHE.write_bytes(store)
    evening_in_a_file.run("rebuild")
    assert rows(evening_in_a_file, BORKS_IP) == [(10,)]
    assert CACHE.read_bytes() == store


def test_a_store_in_a_folder_that_cannot_be_written_can_be_queried(evening_in_a_file, monkeypatch):
    # Root may write anywhere, so the refusal is put in by hand.
    def refuse(*_, **__):
        raise PermissionError

    monkeypatch.setattr(Path, "touch", refuse)
    assert rows(evening_in_a_file, BORKS_IP) == [(10,)]
    assert not CACHE.exists()


def test_first_queries_at_the_same_time_all_get_the_answer(evening):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(evening.process, [["query", BORKS_IP, "--format", "csv"]] * 4))
    assert [(each.err, each.out.split()[-1:]) for each in results] == [("", ["10"])] * 4
