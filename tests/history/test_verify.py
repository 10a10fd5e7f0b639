"""One fault a test, which `verify` must name."""

import pytest

from ledger.application import history
from ledger.store.chain import hash_of, seal
from tests.history.forgery import database, rewritten, stored_rows

LAST = 6


@pytest.fixture
def receipt(table):
    table.run("init Test", "new Bork --as-is", *(f"award Bork {n}" for n in (11, 12, 13, 14)))
    return table.json("verify")["receipt"]


def first_bad_entry(table):
    number = table.json("verify", code=1)["bad_entry"]
    assert f"entry {number}" in table.attempt("verify").out
    return number


def test_an_untouched_journal_is_whole(table, receipt):
    verdict = table.json(f"verify --receipt {receipt}")
    assert (verdict["ok"], verdict["entries"], verdict["receipt"]) == (True, LAST, receipt)


@pytest.mark.parametrize("number", [1, 2, 4, LAST])
def test_an_edited_entry_is_named(table, receipt, number):
    with stored_rows(table) as rows:
        rows[number] = rows[number].replace(b'"by":"', b'"by":"not ')
    assert first_bad_entry(table) == number


def test_the_first_of_two_edits_is_named(table, receipt):
    with stored_rows(table) as rows:
        for number in (3, 5):
            rows[number] = rows[number].replace(b'"points":1', b'"points":9')
    assert first_bad_entry(table) == 3


def test_an_edit_with_its_own_hash_mended_breaks_the_next_link(table, receipt):
    with stored_rows(table) as rows:
        body = rows[4].partition(b'"entry":')[2][:-1]
        rows[4] = seal(hash_of(rows[3]), body.replace(b'"points":12', b'"points":99'))
    assert first_bad_entry(table) == 5


@pytest.mark.parametrize("number", [1, 3, LAST - 1])
def test_a_deleted_entry_is_named(table, receipt, number):
    with stored_rows(table) as rows:
        del rows[number]
    assert first_bad_entry(table) == number


def test_a_deleted_entry_is_named_though_the_gap_was_closed(table, receipt):
    with stored_rows(table) as rows:
        rows[4], rows[5] = rows[5], rows.pop(6)
    assert first_bad_entry(table) == 4


@pytest.mark.parametrize("number", [1, 3, LAST - 1])
def test_reordered_entries_are_named(table, receipt, number):
    with stored_rows(table) as rows:
        rows[number], rows[number + 1] = rows[number + 1], rows[number]
    assert first_bad_entry(table) == number


@pytest.mark.parametrize("number", [2, 4, LAST + 1])
def test_an_inserted_entry_is_named(table, receipt, number):
    with stored_rows(table) as rows:
        copy = rows[3]
        rows |= {later + 1: rows[later] for later in range(number, LAST + 1)}
        rows[number] = copy
    assert first_bad_entry(table) == number


def test_only_a_receipt_shows_a_cut_tail(table, receipt):
    with stored_rows(table) as rows:
        del rows[6], rows[5]
    assert table.json("verify")["entries"] == 4
    assert table.json(f"verify --receipt {receipt}", code=1)["bad_entry"] == 5


def test_a_receipt_shows_a_tail_that_was_cut_and_played_again(table, receipt):
    with stored_rows(table) as rows:
        del rows[LAST]
    table.run("award Bork 14")
    assert "rewritten" in table.json(f"verify --receipt {receipt}", code=1)["problems"][0]


def test_only_a_receipt_shows_a_rewritten_history(table, receipt):
    with rewritten(table) as entries:
        entries[3]["command"]["points"] = entries[3]["events"][0]["points"] = 20
    assert table.json("verify")["ok"]
    assert "rewritten" in table.json(f"verify --receipt {receipt}", code=1)["problems"][0]


def test_a_receipt_says_nothing_of_the_entries_after_it(table, receipt):
    table.run("award Bork 15")
    with rewritten(table) as entries:
        entries[7]["events"][0]["points"] = 20
    assert table.json(f"verify --receipt {receipt}")["ok"]


@pytest.mark.parametrize("text", ["", "6", "6:abc", "0:" + "a" * 64])
def test_what_is_no_receipt_is_refused(table, receipt, text):
    assert "64 hex digits" in table.refusal(["verify", "--receipt", text])


def test_a_forged_snapshot_is_caught_and_mended(table, monkeypatch):
    monkeypatch.setattr(history, "CHECKPOINT_EVERY", 3)
    table.run("init Test", "new Bork --as-is", "award Bork 11")
    with table.open() as campaign:
        snapshots = campaign.history().snapshots
        snapshots.resume()
        at, honest = snapshots.get("c:@2", 3)
        forged = honest.replace(b'"untagged_ip":11', b'"untagged_ip":99')
        checksum = snapshots._checksum("c:@2", at, forged)
    with database(table) as connection:
        connection.execute(
            "UPDATE snapshots SET topic = ?, state = ? WHERE originator_id = 'test/c:@2'",
            (checksum, forged),
        )
    assert table.json("sheet Bork")["ip"]["untagged"] == 99

    assert "snapshots did not match" in table.json("verify", code=1)["problems"][0]
    assert table.json("sheet Bork")["ip"]["untagged"] == 11
    assert table.json("verify")["ok"]
