import sqlite3
from contextlib import closing

import pytest

from ledger.store.chain import GENESIS, hash_of, seal


@pytest.fixture
def journal(party):
    """The bytes of a journal of six entries."""
    party.table.run("award Bork 25 --secret", "roll Bork Melee --vs 10", "undo")
    assert "secrets and NPCs" in party.table.run("export --output all.jsonl")
    return (party.table.folder / "all.jsonl").read_bytes()


def files(table):
    return sorted(file.name for file in table.folder.iterdir() if file.suffix in (".db", ".part"))


def test_the_export_is_the_stored_rows(table, journal):
    with table.open() as campaign:
        assert journal.splitlines() == list(campaign.journal.rows(0, 6))
    piped = table.attempt("export --format jsonl")
    assert piped.out.encode() == journal
    assert "secrets and NPCs" in piped.err
    assert table.json("export --format jsonl")["text"].encode() == journal


def test_a_journal_keeps_its_name(table, journal):
    assert "is of Test" in table.refusal("--db new.db --campaign Other import all.jsonl")
    assert files(table) == ["campaign.db"]
    assert table.json("--db new.db --campaign test import all.jsonl")["campaign"] == "Test"


SAVINGS = {
    "as it was": lambda data: data,
    "windows": lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
    "redirected in PowerShell": lambda data: data.decode().encode("utf-16"),
    "blank lines": lambda data: b"\n" + data.replace(b"\n", b" \n\n"),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_copy_has_the_same_receipt_and_goes_on(party, journal, saving):
    table, receipt = party.table, str(party.table.receipt())
    assert party.imports(SAVINGS[saving](journal), "--db copy.db", "j.txt")["receipt"] == receipt
    assert table.json("--db copy.db verify")["receipt"] == receipt
    assert table.json("--db copy.db spend Bork Melee")["entry"] == 7


def test_a_copy_in_postgresql_has_the_same_receipt(table, journal, postgres_url):
    assert table.json(["--db", postgres_url, "import", "all.jsonl", "--dry-run"])["entry"] is None
    table.run(["--db", postgres_url, "import", "all.jsonl"])
    assert table.json(["--db", postgres_url, "verify"])["receipt"] == str(table.receipt())
    assert table.run(["--db", postgres_url, "export", "--format", "jsonl"]).encode() == journal


def rehashed(data):
    rows, previous = [], GENESIS
    for row in data.splitlines():
        rows.append(seal(previous, row.partition(b',"entry":')[2][:-1]))
        previous = hash_of(rows[-1])
    return b"\n".join(rows)


def lines(data, *numbers):
    return b"\n".join(data.splitlines()[number - 1] for number in numbers)


ALTERATIONS = {
    "an amount": (lambda data: data.replace(b'"points":25', b'"points":95'), 4),
    "the name": (lambda data: data.replace(b"Test", b"Best"), 1),
    "a line removed": (lambda data: lines(data, 1, 2, 4, 5, 6), 3),
    "lines swapped": (lambda data: lines(data, 1, 2, 3, 5, 4, 6), 4),
    "a line repeated": (lambda data: lines(data, 1, 2, 3, 4, 5, 6, 6), 7),
    "cut mid-line": (lambda data: data[:-20], 6),
    "impossible": (lambda data: rehashed(data.replace(b'"@2","points"', b'"@9","points"')), 4),
}


@pytest.mark.parametrize("alteration", ALTERATIONS)
def test_an_altered_file_is_refused_and_leaves_no_store(party, journal, alteration):
    alter, entry = ALTERATIONS[alteration]
    assert f"at entry {entry}:" in party.refuses(alter(journal), "--db copy.db", "j.jsonl")
    assert files(party.table) == ["campaign.db"]


def test_a_receipt_shows_a_cut_tail(party, journal):
    options = f"--db copy.db --receipt {party.table.receipt()}"
    assert "cut short" in party.refuses(lines(journal, 1, 2, 3), options, "j.jsonl")
    assert party.imports(journal, options, "j.jsonl")["entries"] == 6


def test_a_journal_can_be_piped_in(table, journal):
    assert "6 entries" in table.process("--db copy.db import -", input=journal.decode()).out


def test_a_dry_run_makes_no_store(table, journal):
    assert table.json("--db copy.db import all.jsonl --dry-run")["entries"] == 6
    assert files(table) == ["campaign.db"]


def test_a_campaign_is_never_overwritten_but_may_gain_a_neighbour(table, journal):
    assert "already has a campaign Test" in table.refusal("import all.jsonl")
    table.run("--db shared.db init Other")
    assert "--campaign Test" in table.run("--db shared.db import all.jsonl")
    assert table.json("--db shared.db --campaign Other status")["entries"] == 1


def test_what_lies_before_the_damage_is_saved_and_no_whole_export_is_lost(table, journal):
    with closing(sqlite3.connect("campaign.db")) as store, store:
        store.execute("UPDATE journal SET state = 'torn' WHERE originator_version = 5")
    result = table.attempt("--json export --output rescued.jsonl")
    assert (result.code, result.data["entries"]) == (1, 4)
    assert "entry 5" in result.err
    assert table.json("--db copy.db import rescued.jsonl")["entries"] == 4
    assert table.attempt("export --output all.jsonl").code == 1
    assert (table.folder / "all.jsonl").read_bytes() == journal
