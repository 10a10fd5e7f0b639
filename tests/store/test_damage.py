"""Damaged snapshots mend themselves, and damaged entries are named. On both back ends."""

from contextlib import closing

import pytest

from ledger.store.location import connect, locate

DAMAGE = {
    "a changed checksum": "UPDATE snapshots SET topic = '00000000'",
    "a changed character": "UPDATE snapshots SET state = ? WHERE originator_id = 'test/c:@2'",
    "a changed name index": "UPDATE snapshots SET state = ? WHERE originator_id = 'test/n:bork'",
    "a changed key index": "UPDATE snapshots SET state = ? WHERE originator_id = 'test/key:first'",
    "a changed header": "UPDATE snapshots SET state = ? WHERE originator_id = 'test/checkpoint'",
    "a moved row": "UPDATE snapshots SET originator_version = 9 WHERE originator_version = 3",
    "an emptied table": "DELETE FROM snapshots",
    "a dropped table": "DROP TABLE snapshots",
}


@pytest.fixture
def played(table, store):
    script = "new Bork --as-is\naward Bork 5 --key first\n" + "award Bork 1\n" * 600 + "undo\n"
    (table.folder / "script.txt").write_text(script + "award Bork 1\n")
    table.run("init Test", "run script.txt")
    return table


def tamper(sql, *params):
    with closing(connect(locate(None))) as database, database.writing() as cursor:
        cursor.execute(sql, params or (b"{}",) * sql.count("?"))


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_snapshot_mends_itself(played, damage):
    tamper(DAMAGE[damage])
    assert played.json("sheet Bork")["ip"]["untagged"] == 605
    assert played.json("sheet Bork --as-of 300")["ip"]["untagged"] == 5 + 297
    assert played.json("award Bork 5 --key first")["entry"] == 3
    assert played.json("verify")["ok"]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_snapshot_damaged_under_an_open_campaign_mends_itself(played, damage):
    with played.open() as campaign:
        campaign.history()
        tamper(DAMAGE[damage])
        assert campaign.do("award Bork 5 --key first").number == 3
        for _ in range(2):
            campaign.do("undo")
    assert played.json("sheet Bork")["ip"]["untagged"] == 603
    assert played.json("verify")["ok"]


def test_snapshots_made_for_another_layout_of_the_state_are_made_again(played, monkeypatch):
    def checksums():
        with closing(connect(locate(None))) as database:
            return set(database.select("SELECT topic FROM snapshots"))

    before = checksums()
    monkeypatch.setattr("ledger.application.history.layout", lambda _: "a later release")
    assert played.json("sheet Bork")["ip"]["untagged"] == 605
    assert not checksums() & before


def test_verify_reports_a_cut_tail_that_a_snapshot_gives_away(played):
    tamper("DELETE FROM journal WHERE originator_version > 400")
    assert "cut" in played.json("verify", code=1)["problems"][0]


def test_a_damaged_entry_is_named_and_all_before_it_can_be_exported(played):
    tamper("UPDATE journal SET state = ? WHERE originator_version = 300")
    assert played.json("verify", code=1)["bad_entry"] == 300
    for line in ("rebuild", "backup", "replay --from 290 --to 310"):
        result = played.attempt(line)
        assert (result.code, "entry 300" in result.err) == (1, True)
    played.attempt("export --format jsonl --output saved.jsonl")
    played.run("--db saved.db import saved.jsonl")
    assert played.json("--db saved.db sheet Bork")["ip"]["untagged"] == 5 + 296
