"""Importing again adds only what is new."""

import re
from hashlib import sha256

import pytest

HEADER = "Date,Character,IP,Reason\n"
A, B, C = "2026-03-14,Bork,10,a\n", "2026-03-14,Hélène,11,b\n", "2026-03-21,Bork,12,c\n"
NEW = "2026-03-28,Hélène,13,d\n"


@pytest.fixture
def imported(party):
    party.imports(HEADER + A + B + C)
    return party


def test_the_key_of_a_row_never_changes(party):
    """Stored journals hold these, so a new digest would import every old log a second time."""
    party.imports("Date,Character,IP,Skill,Reason\n2026-03-14,Bork,12,Melee,Held it!\n")
    row, file = (sha256(text).hexdigest() for text in (b"2026-03-14|bork|12|melee|heldit", b"log"))
    with party.table.open() as campaign:
        assert campaign.history().entry(4).key == f"import:4:1:{row[:16]}:{file[:8]}:"


@pytest.mark.parametrize("name", ["log.csv", "renamed.csv"])
@pytest.mark.parametrize(
    "rows", [A + B + C + NEW, A + NEW + B + C, NEW + C + B + A, B + A + C + NEW]
)
def test_a_new_row_is_found_wherever_it_stands(imported, rows, name):
    assert imported.imports(HEADER + rows, name=name)["recorded"] == 1
    assert imported.imports(HEADER + rows, name=name)["recorded"] == 0
    assert imported.exported("ip") == [("10",), ("11",), ("12",), ("13",)]


def test_sorted_rows_are_named(imported):
    assert "row 4" in imported.imports(HEADER + A + C + B)["notes"][0]


@pytest.mark.parametrize("name", ["log.csv", "renamed.csv"])
@pytest.mark.parametrize(
    ("rows", "named"),
    [
        (A + B.replace("11", "21") + C + NEW, "row 3: Edited (amount) since entry 5"),
        (A + B.replace("Hélène", "Bork") + C, "row 3: Edited (character)"),
        (A.replace(",a", ",z") + B + C, "row 2: Edited (reason or session)"),
        (A + C + NEW, "The row of entry 5 is gone: Hélène gains 11 IP"),
        (C + NEW, "The row of entry 4 is gone"),
    ],
)
def test_a_changed_row_is_named(imported, rows, named, name):
    assert named in imported.refuses(HEADER + rows, name=name)


def test_a_log_is_known_even_with_every_row_edited(imported):
    assert "row 4: Edited" in imported.refuses(HEADER + (A + B + C).replace(",1", ",2"))


@pytest.mark.parametrize("name", ["log.csv", "renamed.csv"])
@pytest.mark.parametrize("above", ["", "2026-03-07,Hélène,1,early\n"])
def test_a_log_is_known_with_every_amount_and_reason_edited(imported, name, above):
    edited = "2026-03-14,Bork,20,x\n2026-03-14,Hélène,21,y\n2026-03-21,Bork,22,z\n"
    refusal = imported.refuses(HEADER + above + edited, name=name)
    assert refusal.count("Edited (amount and reason or session)") == 3


def test_an_undated_log_is_known_by_its_name_and_characters(party):
    party.imports("Character,IP,Reason\nBork,10,\nHélène,10,\n")
    assert "row 3: Edited" in party.refuses("Character,IP,Reason\nBork,12,x\nHélène,12,x\n")


@pytest.mark.parametrize("column", ["date", "reason"])
def test_a_dropped_column_contradicts_no_entry(imported, column):
    assert imported.imports(HEADER + A + B + C, f"--column {column}=", "b.csv")["recorded"] == 0


@pytest.mark.parametrize(
    "row",
    [
        "2026-03-15,Hélène,11,b",
        "2026-03-15,Hélène,19,other",
        "2026-03-14,Bork,11,it's his",
        "2026-03-14,Hélène,19,",
        ",Hélène,19,b",
    ],
)
def test_following_the_advice_brings_the_entry_into_line(imported, row):
    log = HEADER + A + row + "\n" + C
    (advice,) = re.findall("To follow the file: campaign (amend .*)", imported.refuses(log))
    imported.table.run(advice)
    assert imported.imports(log)["recorded"] == 0
    assert imported.exported("character", "ip")[1] == tuple(row.split(",")[1:3])


def test_an_amendment_takes_only_a_real_day(imported):
    refusal = imported.table.refusal("amend 4 --why late --date 2026-02-30 -- award Bork 10")
    assert "'2026-02-30' is not a day" in refusal


def test_equal_rows_are_counted(party):
    log = "Character,IP\nBork,5\nBork,5\n"
    assert party.imports(log)["recorded"] == 2
    assert party.imports(log + "Bork,5\n")["recorded"] == 1
    assert "is gone" in party.refuses(log)


@pytest.mark.parametrize(("first", "added"), [(12, 10), (10, 12)])
def test_an_amended_entry_stands_for_one_row_as_it_was_or_as_it_is(party, first, added):
    party.imports("Character,IP\nBork,10\n")
    party.table.run("amend 4 --why edited -- award Bork 12")
    party.imports(f"Character,IP\nBork,{first}\nBork,{added}\n")
    assert party.exported("ip") == [("12",), (str(added),)]


def test_a_row_typed_twice_can_be_voided_and_removed(party):
    party.imports("Character,IP\nBork,10\nBork,10\n")
    party.table.run("void 4 --why twice")
    assert party.imports("Character,IP\nBork,10\nBork,6\n")["recorded"] == 1


def test_a_file_used_again_for_other_rows_is_another_log(imported):
    assert imported.imports(HEADER + NEW)["recorded"] == 1
    assert imported.imports(HEADER + A + B + C)["recorded"] == 0


def test_two_logs_pasted_together_add_nothing(imported):
    imported.imports(HEADER + NEW, name="april.csv")
    assert imported.imports(HEADER + A + B + C + NEW, name="all.csv")["recorded"] == 0


def test_undated_logs_may_share_a_row_by_chance(party):
    party.imports("Character,IP\nBork,10\nBork,6\nBork,7\n", name="one.csv")
    other = "Character,IP\nHélène,8\nBork,10\nHélène,9\n"
    assert party.imports(other, name="two.csv")["recorded"] == 3
    assert party.imports(other + "Bork,6\n", name="two.csv")["recorded"] == 1


def test_new_log_imports_a_lookalike_and_each_is_then_remembered(party):
    log = "Character,IP\nBork,10\n"
    party.imports(log, name="one.csv")
    assert party.imports(log, "--new-log", name="two.csv")["recorded"] == 1
    assert party.imports(log, name="two.csv")["recorded"] == 0
    assert party.imports(log + "Bork,6\n", name="one.csv")["recorded"] == 1


def test_a_renamed_character_is_known_by_either_name(imported):
    imported.table.run("rename Bork Borkus")
    assert imported.imports(HEADER + A + B + C)["recorded"] == 0
    assert imported.imports((HEADER + A + B + C).replace("Bork", "Borkus") + NEW)["recorded"] == 1


def test_a_key_belongs_to_one_import(party):
    first = party.imports(HEADER + A, "--key k --new-log")
    assert party.imports(HEADER + A, "--key k --new-log") == first | {"recorded": 0}
    assert "'k'" in party.refuses(HEADER + A + B, "--key k")
    assert party.refuses(HEADER + NEW, "--key k", name="other.csv")


def test_the_memory_survives_a_rebuild_and_a_move(imported):
    imported.table.run("rebuild", "export --output all.jsonl", "--db copy.db import all.jsonl")
    assert imported.table.json("--db copy.db import log.csv")["recorded"] == 0


def test_our_own_export_adds_only_the_rows_typed_under_it(party):
    party.table.run("award --all 25 --why '-1 to all'", "spend Bork Melee")
    exported = party.table.run("export --format csv")
    assert party.imports(exported + ",2026-05-01,,Bork,,,7,,\n")["recorded"] == 1
    assert "row 2" in party.refuses(exported.replace(",25,", ",26,", 1), name="edited.csv")


def test_our_own_export_starts_another_campaign(party):
    party.table.run("award Bork 12 --for Melee", "award Bork 15 --why =A1", "spend Bork Melee")
    party.table.run("export --output ip.xlsx")
    for line in ("init Other", "new Bork --as-is Melee=2", "import ip.xlsx"):
        party.table.run(f"--db other.db {line}")
    assert party.table.json("--db other.db sheet Bork") == party.table.json("sheet Bork")


@pytest.mark.parametrize(
    "rows",
    [
        "2026-03-21,Bork,-20,Melee\n2026-03-21,Bork,10,\n2026-03-14,Bork,10,\n",
        "2026-03-21,Bork,10,\n2026-03-21,Bork,-20,Melee\n2026-03-14,Bork,10,\n",
        "2026-03-14,Bork,10,\n2026-03-28,Bork,-20,Melee\n2026-03-21,Bork,10,\n",
    ],
    ids=["upside down", "sorted by date, descending", "an award entered late"],
)
def test_rows_are_taken_in_the_order_in_which_they_happened(party, rows):
    party.imports("Date,Character,IP,Skill\n" + rows)
    assert party.exported("balance") == [("10",), ("20",), ("0",)]
    assert party.imports("Date,Character,IP,Skill\n" + rows)["recorded"] == 0


def test_session_numbers_order_a_log_without_dates(party):
    party.imports("Session,Character,IP,Skill\n10,Bork,-20,Melee\n9,Bork,20,\n")
    assert party.exported("reason") == [("Session 9",), ("Session 10",)]
