"""The conventions that hold for every command."""

import getpass
import subprocess
import sys

import pytest

from tests.table import environment


@pytest.fixture
def bork(table):
    table.run("init Test", "new Bork --as-is")
    return table


@pytest.mark.parametrize(
    "line", ["--json award Bork 5", "award --json Bork 5", "award Bork 5 --json"]
)
def test_json_works_before_or_after_the_command(bork, line):
    assert bork.attempt(line).data["entry"] == 3


@pytest.mark.parametrize("text", ["--json", "--help", "--db"])
def test_a_reason_that_looks_like_an_option_stays_text(bork, text):
    bork.run(f"award Bork 5 --why {text}")
    assert bork.json("log")["entries"][-1]["why"] == text


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("awrad Bork 5", "`award`"),
        ("award Bork 5 --fro Melee", "--for"),
        ("award Bork five", "whole number"),
        ("award Bork 5 6", "'6'"),
        ("roll Bork", "TRAIT"),
        ("roll Bork Melee --vs", "needs a value"),
        ("roll Bork Melee --vs 10 --vs 15", "twice"),
        ("session", "session start"),
        ("sheet Bork --colour", "--colour"),
        ("attack Bork Thug --weapon Colt", "Did you mean --with?"),
    ],
)
def test_wrong_usage_exits_2_with_a_hint(bork, line, hint):
    assert hint in bork.refusal(line, code=2)


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("dice 201d6", "200"),
        ("dice 1d1001", "1000"),
        ("award Bork 1000000001", "1000000000"),
        (f"note {'x' * 10_001}", "10000"),
        (f"award Bork 5 --why {'x' * 2001}", "2000"),
        (f"new {'x' * 81} --as-is", "80"),
        ("new Mook --as-is --count 101", "100"),
    ],
    ids=lambda value: value[:20],
)
def test_input_past_a_limit_is_refused_with_the_limit(bork, line, limit):
    assert limit in bork.refusal(line)


def test_entries_are_by_the_login_name_unless_told(bork):
    bork.run("award Bork 1", "award Bork 1 --by Ana", "--by Teo award Bork 1")
    authors = [entry["by"] for entry in bork.json("log")["entries"][-3:]]
    assert authors == [getpass.getuser(), "Ana", "Teo"]


def test_a_store_with_several_campaigns_needs_one_named(bork):
    bork.run("init Other")
    assert "Other and Test" in bork.attempt("status").err
    assert bork.json("status --campaign tes")["party"] == ["Bork"]
    assert bork.json("--campaign Other status")["party"] == []
    assert "already has a campaign Test" in bork.attempt("init TEST").err


def test_the_store_is_the_option_before_the_variable_before_the_folder(bork, monkeypatch):
    bork.run("--db option.db init Option", "--db variable.db init Variable")
    monkeypatch.setenv("CAMPAIGN_DB", "variable.db")
    assert bork.json("status")["campaign"] == "Variable"
    assert bork.json("status --db option.db")["campaign"] == "Option"


def test_users_text_cannot_drive_the_terminal_or_forge_a_line(bork):
    text = "hi\x1b[2J\x9b1m\u202e\n 9  Bork rolls REF 5 + d10 10 = 15 [bold]"
    bork.run(["session", "start", text], ["note", text, "--why", text, "--by", text])
    for line in ("log", "status", "replay 1", "--json log"):
        shown = bork.run(line)
        assert not set(shown) & set("\x1b\x9b\u202e")
        assert "[bold]" in shown
        assert not any(row.lstrip().startswith("9  Bork") for row in shown.splitlines())
    assert bork.json("log")["entries"][-1]["why"] == text


def test_bytes_that_are_not_text_are_refused(bork):
    assert "UTF-8" in bork.refusal(["note", "caf\udce9"])


def test_american_spellings_work(bork):
    bork.run("armor Bork Vest --sp 4 --covers torso")
    assert bork.json("sheet Bork")["armour"]["torso"] == 4


def test_help_groups_only_the_commands_of_the_campaigns_system(table):
    table.run("--db talents.db init Test --system talents")
    main, talents = table.run("--help"), table.run("--help --db talents.db")
    assert "Corrections:" in main
    assert ("  spend " in main, "  compare " in main) == (True, False)
    assert ("  spend " in talents, "  compare " in talents) == (False, True)


@pytest.mark.parametrize(
    "line",
    [
        "award Bork 5",
        "roll Bork Melee",
        "odds roll Bork Melee --vs 15",
        "sheet Bork",
        "log",
        "undo",
    ],
)
def test_table_commands_import_nothing_heavy(bork, line):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "ledger", *line.split()],
        env=environment(),
        capture_output=True,
        text=True,
        check=True,
    )
    imported = {row.rpartition("|")[2].strip() for row in done.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"sqlalchemy", "rich", "jinja2", "icepool", "psycopg", "prompt_toolkit"}


def test_the_demo_never_touches_a_campaign(bork, monkeypatch):
    before = bork.receipt()
    assert [bork.json("demo")["store"] for _ in range(2)] == ["demo.db", "demo-2.db"]
    assert "in use" in bork.refusal("--db campaign.db demo")
    assert bork.receipt() == before
    monkeypatch.setenv("CAMPAIGN_DB", "named.db")
    assert "named.db" in bork.run("demo")
    assert bork.json("status")["campaign"] == "Demo"


def test_a_two_word_command_has_its_own_help(bork):
    assert "--primary" in bork.run("define martial-art --help")
    assert "TITLE" in bork.run("session start --help")
    assert "--multiplier" in bork.run("define Sailing --help")


def test_a_character_made_by_a_correction_is_called_by_name(bork):
    bork.run("insert 2 --why x -- new Teo --as-is", "amend 2 --why x -- new Thug --as-is --count 2")
    assert "@" not in bork.run("audit")
    bork.run("void 2 --why x")
    assert "@" not in bork.run("log") + bork.run("audit")


def test_a_face_meant_for_a_save_never_becomes_the_next_hits_damage(bork):
    bork.run(
        'weapon Bork "Uzi * SMG * 0 * J * C * 2d6 * 30 * 20 * ST" --range 100',
        "new Guard --as-is --npc",
        "armour Guard Vest --sp 10 --covers torso",
        "rule set dice ask",
    )
    answers, shown = iter(["5", "2", "=7,3,2", "6,3", "4"]), []
    with bork.open() as campaign:
        campaign.ask = lambda die, lines: shown.extend(lines) or next(answers)
        outcome = campaign.do("attack Bork Guard --distance 1 --burst")
    assert [die.face for die in outcome.entry.dice] == [5, 2, 7, 3, 6, 3, 4]
    assert "Not used: 2." in shown
    assert any(line.startswith("Guard takes 0 damage") for line in shown)
