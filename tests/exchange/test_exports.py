import csv
import io
import os
import shutil
import subprocess
from datetime import datetime

import openpyxl
import pytest

from ledger.exchange import spreadsheets
from tests.table import environment

FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", '"=1', "a;=1+1"]


@pytest.fixture
def played(party):
    party.table.run(
        "new Ghoul --as-is --npc --ip 77",
        "new 'Mc: Gee; (the | 2nd)' --as-is --ip 9",
        "session start",
        "roll Bork Melee --vs 15 --dice 8 --why gangway",
        "roll Ghoul Melee --vs 15 --dice 3",
        "roll Bork Melee --vs 15 --dice 2 --secret",
        "award Bork 12 --for Melee --why 'held it; date:soon\n    ip:Bork  5 IP'",
        "award Bork 15 --secret --why bribe",
        "award Hélène 99",
        "undo",
        "spend Bork Melee",
    )
    party.imports("Date,Character,IP\n2020-01-31,Bork,5\n")
    return party


def test_the_statement_is_the_players_edition(played):
    assert played.exported("session", "source", "skill", "ip", "balance", options="") == [
        ("", "opening", "", "9", "9"),
        ("1", "experience", "Melee", "12", "12"),
        ("1", "GM entry", "", "15", "27"),
        ("1", "spend", "Melee", "-20", "7"),
        ("1", "award", "", "5", "12"),
    ]
    assert {("Ghoul", ""), ("Bork", "bribe")} <= set(played.exported("character", "reason"))


def test_the_rolls_are_the_players_edition(played):
    columns = "character", "trait", "total", "target", "result", "dice", "reason"
    assert played.exported(*columns, options="--table rolls") == [
        ("Bork", "Melee", "15", "15", "success", "roll d10: 8 (typed)", "gangway")
    ]
    assert played.exported("total", options="--table rolls --gm") == [("15",), ("8",), ("9",)]


@pytest.mark.parametrize("kind", ["csv", "hledger"])
def test_no_secret_is_in_the_text(played, kind):
    text = played.table.run(f"export --format {kind}")
    assert "Ghoul" not in text
    assert "bribe" not in text


def test_the_workbook_has_both_tables_with_real_dates_and_numbers(played):
    assert played.table.json("export --output ip.xlsx")["rows"] == 6
    book = openpyxl.load_workbook("ip.xlsx")
    assert {sheet.title: sheet.max_row for sheet in book} == {"Statement": 6, "Rolls": 2}
    _, day, _, _, _, _, points, *_ = book["Statement"][6]
    assert (day.value, day.number_format, points.value) == (datetime(2020, 1, 31), "yyyy-mm-dd", 5)


def test_a_table_too_long_for_one_sheet_goes_on_to_another(played, monkeypatch):
    monkeypatch.setattr(spreadsheets, "ROWS_A_SHEET", 3)
    played.table.run("export --output ip.xlsx")
    rows = {sheet.title: sheet.max_row for sheet in openpyxl.load_workbook("ip.xlsx")}
    assert rows == {"Statement": 4, "Statement 2": 3, "Rolls": 2}


def test_no_text_becomes_a_formula(party):
    texts = [*FORMULAS, "{=1+1}", "<r><t>x</t></r>"]
    party.table.run(*(["award", "Bork", "5", f"--why={text}"] for text in texts))
    party.table.run("export --output ip.xlsx", "export --output ip.csv")
    cells = [row[-1] for row in openpyxl.load_workbook("ip.xlsx").active.iter_rows(min_row=2)]
    assert [(cell.data_type, cell.value.strip()) for cell in cells] == [("s", t) for t in texts]
    with open("ip.csv", encoding="utf-8-sig", newline="") as file:
        reasons = [row["reason"] for row in csv.DictReader(file)]
    assert reasons[:6] == ["'=1+1", "'+1", "'-1", "'@SUM(A1)", "'\"=1", "a;'=1+1"]


@pytest.mark.parametrize("name", ["a.jsonl", "a.csv", "a.xlsx", "a.journal"])
def test_an_export_replaces_only_its_own_file(party, name):
    party.save("mine", name)
    assert "--force" in party.table.refusal(f"export --output {name}")
    party.table.run(f"export --output {name} --force", f"export --output {name}")


@pytest.mark.parametrize("options", ["", "--output a.txt", "--format jsonl --table rolls"])
def test_an_unclear_export_is_wrong_usage(party, options):
    assert party.table.refusal(f"export {options}", code=2)


@pytest.fixture
def hledger():
    if not shutil.which("hledger"):
        if os.environ.get("CI"):
            pytest.fail("CI never skips the hledger test, and hledger is not installed")
        pytest.skip("hledger is not installed")

    def balances(journal):
        command = ["hledger", "-f-", "balance", "^ip:", "-E", "-N", "-Ocsv"]
        done = subprocess.run(
            command, input=journal.encode(), capture_output=True, env=environment(LC_ALL="C.UTF-8")
        )
        assert done.returncode == 0, done.stderr.decode()
        return dict(list(csv.reader(io.StringIO(done.stdout.decode())))[1:])

    return balances


def test_hledger_confirms_every_sheet(played, hledger):
    sheets = played.table.json("party --all")["characters"]
    assert [sheet["ip"]["balance"] for sheet in sheets] == [12, 0, 9, 77]
    players = {"ip:Bork": "12 IP", "ip:Hélène": "0", "ip:Mc- Gee, (the / 2nd)": "9 IP"}
    assert hledger(played.table.run("export --format hledger")) == players
    assert hledger(played.table.run("export --format hledger --gm")) == players | {
        "ip:Ghoul": "77 IP"
    }


def test_hledger_catches_a_movement_that_the_sheet_does_not_have(played, hledger):
    journal = played.table.run("export --format hledger").replace("20 IP", "10 IP")
    with pytest.raises(AssertionError, match="balance assertion"):
        hledger(journal)
