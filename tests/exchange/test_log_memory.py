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


def test_a_log_is_known_although_more_of_its_columns_are_read_now(party):
    """Release 1.0.0 read neither of these headings."""
    log = "Date played,Character,IP,Adventure\n" + A + B
    party.imports(log, "--column date= --column reason=")
    assert party.imports(log + C)["recorded"] == 1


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


def asked(party, log, options="", name="log.csv"):
    refusal = party.refuses(log, options, name)
    return "--same-log" in refusal and "--new-log" in refusal


@pytest.mark.parametrize("edit", [(",1", ",2"), ("2026", "2025")])
def test_a_log_with_every_row_edited_is_a_question(imported, edit):
    edited = HEADER + (A + B + C).replace(*edit)
    assert asked(imported, edited)
    assert "row 4: Edited" in imported.refuses(edited, "--same-log")
    assert imported.imports(edited, "--new-log")["recorded"] == 3


@pytest.mark.parametrize("name", ["log.csv", "renamed.csv"])
@pytest.mark.parametrize("above", ["", "2026-03-07,Hélène,1,early\n"])
def test_a_log_is_known_with_every_amount_and_reason_edited(imported, name, above):
    edited = "2026-03-14,Bork,20,x\n2026-03-14,Hélène,21,y\n2026-03-21,Bork,22,z\n"
    refusal = imported.refuses(HEADER + above + edited, "--same-log", name)
    assert refusal.count("Edited (amount and reason or session)") == 3


def test_an_undated_file_of_the_same_name_and_characters_is_a_question(party):
    party.imports("Character,IP,Reason\nBork,10,\nHélène,10,\n")
    assert asked(party, "Character,IP,Reason\nBork,12,x\nHélène,12,x\n")


@pytest.mark.parametrize("column", ["date", "reason"])
def test_a_dropped_column_contradicts_no_entry(imported, column):
    assert imported.imports(HEADER + A + B + C, f"--column {column}=")["recorded"] == 0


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


def test_a_shared_row_does_not_prove_two_undated_files_one_log(party):
    party.imports("Character,IP\nBork,10\nBork,6\nBork,7\n", name="one.csv")
    other = "Character,IP\nHélène,8\nBork,10\nHélène,9\n"
    assert asked(party, other, name="two.csv")
    assert party.imports(other, "--new-log", "two.csv")["recorded"] == 3
    assert party.imports(other + "Bork,6\n", name="two.csv")["recorded"] == 1


def test_two_undated_tables_of_one_file_are_not_taken_for_one_log(party):
    table = "Character|IP\n-|-\nBork|10\n"
    note = f"# One\n{table}\n# Two\n{table}Hélène|6\n"
    party.imports(note, "--sheet One")
    assert party.imports(note, "--sheet one")["recorded"] == 0
    assert asked(party, note, "--sheet Two")


def test_a_renamed_undated_log_grows_once_the_user_says_that_it_is_the_same(party):
    log = "Character,IP\nBork,10\nHélène,6\n"
    party.imports(log, name="one.csv")
    assert asked(party, log + "Bork,7\n", name="two.csv")
    assert party.imports(log + "Bork,7\n", "--same-log", "two.csv")["recorded"] == 1
    assert party.imports(log + "Bork,7\nBork,8\n", name="two.csv")["recorded"] == 1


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


WEEKS = {
    "sessions": ("Session,Character,IP\n", "1,Bork,10\n1,Hélène,11\n", "2,Bork,12\n"),
    "dates": (HEADER, A + B, C + "2026-03-21,Hélène,13,d\n"),
    "bare": ("Character,IP\n", "Bork,10\nHélène,11\n", "Bork,12\nHélène,13\nHélène,14\n"),
}


def weekly(party, kind):
    header, *weeks = WEEKS[kind]
    for number, week in enumerate(weeks):
        party.imports(header + week, name=f"week{number}.csv")
    return header + "".join(weeks)


@pytest.mark.parametrize("kind", WEEKS)
def test_weekly_logs_pasted_together_add_nothing(party, kind):
    options = "--same-log" if kind == "bare" else ""
    assert party.imports(weekly(party, kind), options, "all.csv")["recorded"] == 0


@pytest.mark.parametrize("kind", ["dates", "bare"])
def test_weekly_logs_are_known_under_new_names(party, kind):
    pasted = weekly(party, kind).replace("Bork", "Borkus").replace("Hélène", "Lena")
    party.table.run("rename Bork Borkus", "rename Hélène Lena")
    assert party.imports(pasted, "--same-log", "all.csv")["recorded"] == 0


@pytest.mark.parametrize(
    ("kind", "edits"), [("bare", {"12": "22"}), ("dates", {"12": "22", "13": "23"})]
)
def test_an_edit_in_the_second_of_two_pasted_logs_is_named(party, kind, edits):
    pasted = weekly(party, kind)
    for old, new in edits.items():
        pasted = pasted.replace(f",{old}", f",{new}")
    assert party.refuses(pasted, "--same-log", "all.csv").count("Edited (amount)") == len(edits)


@pytest.mark.parametrize(
    ("before", "edit", "options"),
    [
        ("amend 5 --why edited -- award Hélène 21", (",11,", ",21,"), ""),
        ("rename Hélène Lena", ("Hélène", "Lena"), ""),
        ("note nothing", ("", ""), "--column date="),
    ],
)
def test_a_voided_row_stays_voided_in_other_words(imported, before, edit, options):
    imported.table.run(before, "void 5 --why wrong")
    done = imported.imports((HEADER + A + B + C).replace(*edit), options)
    assert done["recorded"] == 0
    assert "voided since: row 3" in done["notes"][-1]


def test_a_row_that_an_amendment_has_overruled_is_pointed_out(imported):
    imported.table.run("amend 5 --why generous -- award Hélène 21")
    assert imported.imports(HEADER + A + B + C)["notes"] == [
        "Imported before and amended since, which stands: row 3."
    ]


def follow(party, log):
    for advice in re.findall("To follow the file: campaign (.*)", party.refuses(log)):
        party.table.run(advice)
    return party.imports(log)["recorded"]


def test_a_missing_date_can_be_filled_in(party):
    party.imports(HEADER + A + B.removeprefix("2026-03-14"))
    assert follow(party, HEADER + A + B) == 0


def test_an_edited_row_may_keep_a_former_name(imported):
    imported.table.run("rename Hélène Lena")
    assert follow(imported, HEADER + A + B.replace("11", "21") + C) == 0
    assert imported.exported("character", "ip")[1] == ("Lena", "21")


def test_a_row_can_move_to_a_character_who_was_made_later(imported):
    imported.table.run("new Zoe --as-is")
    assert follow(imported, HEADER + A + B.replace("Hélène", "Zoe") + C) == 1
    assert imported.exported("character", "ip") == [("Bork", "10"), ("Bork", "12"), ("Zoe", "11")]


TYPED = ",2026-05-01,,Bork,,,7,,\n"


@pytest.mark.parametrize(
    "since",
    [
        ["amend 4 --why more -- award Bork 20", "amend 5 --why more -- award Hélène 21"],
        ["rename Bork Borkus"],
        ["void 4 --why wrong", "void 5 --why wrong"],
    ],
)
def test_an_export_is_known_whatever_has_been_corrected_since(party, since):
    party.table.run("award Bork 10", "award Hélène 11")
    exported = party.table.run("export --format csv")
    party.table.run(*since)
    assert party.imports(exported)["recorded"] == 0


def test_an_export_is_known_with_every_amount_edited(party):
    party.table.run("award Bork 10", "award Hélène 11")
    exported = party.table.run("export --format csv").replace(",1", ",2")
    assert party.refuses(exported).count("no longer agrees") == 2


def test_an_export_is_known_with_imported_rows_in_a_session_and_a_secret_spend(party):
    party.table.run("session start")
    party.imports(HEADER + A + B + C)
    party.table.run("award Bork 5 --for Melee", "spend Bork Melee --secret")
    assert party.imports(party.table.run("export --format csv"), name="ip.csv")["recorded"] == 0


def test_the_same_row_can_be_typed_under_each_new_export(party):
    party.table.run("award Bork 10")
    for _ in range(2):
        typed_under = party.table.run("export --format csv") + TYPED
        assert party.imports(typed_under)["recorded"] == 1
        assert party.imports(typed_under)["recorded"] == 0
    assert party.exported("ip") == [("10",), ("7",), ("7",)]


def test_a_row_typed_under_an_export_is_no_part_of_the_log_that_it_came_from(imported):
    imported.imports(imported.table.run("export --format csv") + TYPED, name="ip.csv")
    assert imported.imports(HEADER + A + B + C + NEW)["recorded"] == 1


def test_a_growing_export_is_an_ordinary_log_in_another_campaign(party):
    party.table.run("--db other.db init Other", "--db other.db new Bork --as-is")
    for points in (10, 10, 11, 10):
        party.table.run(f"award Bork {points}", "export --output ip.csv")
        assert party.table.json("--db other.db import ip.csv")["recorded"] == 1
