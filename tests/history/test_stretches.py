"""A long journal is checked in stretches, side by side. That must change no answer."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import ledger
from ledger.application import history
from ledger.application.history import History
from projections.audit import auditor, stretches
from tests.benchmark.campaigns import generate
from tests.history.forgery import database, rewritten, stored_rows
from tests.table import environment

ENTRIES, EVERY = 600, 25
IN_EACH_STRETCH = [40, 190, 340, 590]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    path = tmp_path_factory.mktemp("played") / "campaign.db"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(history, "CHECKPOINT_EVERY", EVERY)
        generate(path, ENTRIES)
        with ledger.open_campaign(path) as campaign:
            campaign.do("insert 30 --why forgot -- award Bork 5")
    return path


@pytest.fixture
def long(table, played, monkeypatch):
    """A campaign that is checked in four stretches."""
    monkeypatch.setattr(history, "CHECKPOINT_EVERY", EVERY)
    monkeypatch.setattr(stretches, "SHORTEST_STRETCH", 100)
    monkeypatch.setattr(stretches, "usable_cores", lambda _: 4)
    shutil.copy(played, table.folder)
    return table


def count_stretches(table):
    with table.open() as campaign:
        checked = stretches.in_stretches(campaign.journal, History.catch_up)
    return len(checked[1]) if checked else 0


def audit_from_the_events_alone(table, monkeypatch, code=0):
    with monkeypatch.context() as patch:
        patch.setattr(auditor, "in_stretches", lambda *_: None)
        return table.json("audit", code)


def forge_snapshot(table, key, edit, *, at=None):
    """Change a stored row, or add one, with the checksum that the product would give it."""
    with table.open() as campaign:
        snapshots = campaign.history().snapshots
        position, value = snapshots.get(key, ENTRIES // 2)
        if key == "interim":
            ((position, value),) = snapshots.interims()
        assert edit(value) != value
        row = snapshots._row(key, at or position, edit(value))
    with database(table) as connection:
        connection.execute("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?)", row)


def test_the_audit_finds_and_notes_the_same_in_stretches(long, monkeypatch):
    with rewritten(long) as entries:
        rolls = [n for n, entry in entries.items() if "total" in entry.get("events", [{}])[0]]
        forged = [max(n for n in rolls if n <= near) for near in IN_EACH_STRETCH]
        for number in forged:
            entries[number]["events"][0]["total"] += 1
    long.run("rebuild")
    assert count_stretches(long) == 4
    found = long.json("audit", code=1)
    assert [each["entry"] for each in found["findings"]] == forged
    assert found == audit_from_the_events_alone(long, monkeypatch, code=1)


def test_the_audit_reaches_the_stored_checkpoints_after_far_corrections(long, monkeypatch):
    with long.open() as campaign:
        for correction in (
            "insert 40 --why forgot -- award Bork 7",
            f"amend {ENTRIES + 2} --why miscounted -- award Bork 9",
            f"void {ENTRIES + 2} --why twice",
            f"restore {ENTRIES + 2} --why once",
        ):
            campaign.do(correction)
            for _ in range(EVERY):
                campaign.do("award Bork 1")
        monkeypatch.setattr(History, "afresh", lambda _: pytest.fail("The audit started over."))
        assert ledger.audit(campaign).findings == []


@pytest.mark.parametrize("number", IN_EACH_STRETCH)
def test_an_edited_entry_is_named_in_any_stretch(long, number):
    with stored_rows(long) as rows:
        rows[number] = rows[number].replace(b'"by":"', b'"by":"not ')
    assert long.json("verify", code=1)["bad_entry"] == number
    assert f"entry {number}" in long.attempt("audit").err


@pytest.mark.parametrize(
    ("key", "edit", "at"),
    [
        ("c:@2", lambda value: value.replace(b'"REF":8', b'"REF":9'), None),
        ("c:@2", lambda _: b"{", None),
        ("c:@2", lambda value: value + b" ", 301),
        ("c:@9999", lambda _: b"{}", 300),
        ("checkpoint", lambda value: value.replace(b"Benchmark", b"Forged"), None),
        ("interim", lambda value: value.replace(b"Benchmark", b"Forged"), None),
        ("effects", lambda _: b"[]", None),
        ("about:@2", lambda _: b"{}", None),
        ("deep", lambda _: b"7", 299),
    ],
)
def test_no_forged_snapshot_is_trusted(long, monkeypatch, key, edit, at):
    honest = audit_from_the_events_alone(long, monkeypatch)
    forge_snapshot(long, key, edit, at=at)
    assert long.json("audit") == honest
    assert "snapshots did not match" in long.json("verify", code=1)["problems"][0]
    assert count_stretches(long) == 4


def test_a_missing_row_is_noticed(long):
    with database(long) as connection:
        connection.execute("DELETE FROM snapshots WHERE originator_id = 'benchmark/about:@2'")
    assert "snapshots did not match" in long.json("verify", code=1)["problems"][0]


def test_a_correction_from_far_back_leaves_room_for_one_process(long, monkeypatch):
    monkeypatch.setattr(stretches, "FAR", 150)
    assert count_stretches(long) == 1
    with long.open() as campaign:
        note = campaign.parse("note onward")
        campaign.transact(lambda batch: [batch.add(note) for _ in range(EVERY)])
    assert count_stretches(long) == 1


def test_it_works_where_no_process_can_be_started(long, monkeypatch):
    expected = long.json("audit")

    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(os, "fork", refuse)
    assert long.json("audit") == expected
    assert long.json("verify")["ok"]


def test_a_program_with_threads_is_never_forked(table, played, monkeypatch):
    monkeypatch.setattr(history, "CHECKPOINT_EVERY", EVERY)
    monkeypatch.setattr(stretches, "SHORTEST_STRETCH", 100)
    shutil.copy(played, table.folder)
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(count_stretches, table).result() == 1


def test_a_script_needs_no_main_guard(long):
    script = long.folder / "check.py"
    script.write_text(
        "import ledger\n"
        "from ledger.application import history\n"
        "from projections.audit import stretches\n"
        f"history.CHECKPOINT_EVERY, stretches.SHORTEST_STRETCH = {EVERY}, 100\n"
        "print('started')\n"
        "with ledger.open_campaign() as campaign:\n"
        "    print(ledger.verify(campaign).ok, ledger.audit(campaign).ok)\n"
        "    print(campaign.do('note onward').number)\n"
    )
    env = environment(PYTHONUNBUFFERED="")
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, env=env)
    assert (done.stdout, done.stderr) == (f"started\nTrue True\n{ENTRIES + 2}\n", "")
