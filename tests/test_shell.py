"""The shell, in a terminal and on a pipe."""

import json
import stat

import pytest

from tests.terminal import CTRL_C, CTRL_D, UP, Terminal

READY = "\x1b[?2004h"
"""The line editor turns on bracketed paste as it starts to read."""


@pytest.fixture(autouse=True)
def _party(table):
    table.run("init Test", "new Bork --as-is REF=6 BODY=6 Stealth=3")


def ip(table, *options):
    return table.json(["sheet", "Bork", *options])["ip"]["untagged"]


def leave(terminal):
    terminal.see(READY)
    terminal.press(CTRL_D)
    assert terminal.finish() == 0


def test_it_outlives_refusals_wrong_usage_and_ctrl_c(table):
    with Terminal(table, ["shell"]) as terminal:
        for line, told in [
            ("spend Bork Stealth", "30"),
            ("awrd Bork 5", "Did you mean `award`"),
            ("note 'The plan", "A quote is never closed"),
            ("sheet", "Missing argument"),
            ("shell", "This is the shell already"),
            ("help roll", "Usage: campaign roll"),
        ]:
            terminal.answer(READY, line)
            terminal.see(told)
        terminal.see(READY)
        terminal.press(f"award Bork 100{CTRL_C}")
        terminal.answer(READY, "campaign award Bork 5")
        terminal.answer(READY, "exit")
        assert terminal.finish() == 0
    assert ip(table) == 5


def test_a_cancelled_die_leaves_nothing_behind_in_the_open_campaign(table):
    table.run("rule set dice ask")
    with Terminal(table, ["shell"]) as terminal:
        terminal.answer(READY, "wound Bork 8 --location torso")
        terminal.see("Bork's stun save (d10), or Enter to roll it: ")
        terminal.cancel(CTRL_C)
        terminal.answer(READY, "wound Bork 3 --location torso")
        terminal.answer("Bork's stun save (d10)", "2")
        terminal.see("Bork has 1 damage")
        leave(terminal)


def test_it_sees_and_announces_other_writers_entries(table):
    with Terminal(table, ["shell"]) as terminal:
        terminal.see(READY)
        table.run("award Bork 30 --by Ann", "note Traitor --secret --by Ann")
        terminal.press("spend Bork Stealth\r")
        terminal.see("3, by Ann: Bork gains 30 IP")
        assert "Traitor" not in terminal.see("Entry 5")
        terminal.answer(READY, "note done")
        assert "Meanwhile" not in terminal.see("Entry 6")
        leave(terminal)


def test_tab_completes_commands_names_options_and_files(table):
    (table.folder / "evening.txt").write_text("award Bork 7")
    with Terminal(table, ["shell"]) as terminal:
        terminal.see(READY)
        # Two letters at least, since one alone may be the end of an escape code.
        for typed, added in [("ro", "ll"), (" bo", "Bork"), (" Steal", "th"), (" --di", "ce")]:
            terminal.press(typed)
            terminal.see(typed[-2:])
            terminal.press("\t")
            terminal.see(added)
        terminal.press(" 4\r")
        terminal.see("Bork rolls REF 6 + Stealth 3 + d10 4 = 13")
        terminal.see(READY)
        terminal.press("run eve\t")
        terminal.answer("ning.txt", "")
        leave(terminal)
    assert ip(table) == 7


def test_a_paste_stops_at_its_first_refusal(table):
    with Terminal(table, ["shell"]) as terminal:
        terminal.answer(READY, "\x1b[200~award Bork 1\naward Nobody 2\naward Bork 4\x1b[201~")
        terminal.see("Skipped the 1 line after that")
        leave(terminal)
    assert ip(table) == 1


def test_history_lasts_and_only_its_owner_can_read_it(table):
    for line in ("award Bork 5", UP):
        with Terminal(table, ["shell"]) as terminal:
            terminal.see(READY)
            terminal.see("Test>")
            terminal.press(line)
            terminal.answer("Bork 5", "")
            leave(terminal)
    assert ip(table) == 10
    (history,) = (table.folder / "state/campaign-ledger").iterdir()
    assert [stat.S_IMODE(each.stat().st_mode) for each in (history, history.parent)] == [
        0o600,
        0o700,
    ]


def test_no_history_keeps_no_file(table):
    with Terminal(table, ["shell", "--no-history"]) as terminal:
        terminal.answer(READY, "award Bork 5")
        leave(terminal)
    assert ip(table) == 5
    assert not (table.folder / "state").exists()


def test_it_works_where_history_cannot_be_kept(table):
    (table.folder / "state").write_text("in the way")
    with Terminal(table, ["shell"]) as terminal:
        terminal.see("History will last only until you leave")
        terminal.answer(READY, "award Bork 5")
        leave(terminal)
    assert ip(table) == 5


def test_piped_lines_are_recorded_one_by_one(table):
    script = "\ufeffaward Bork 1\r\n\n# a comment\naward Nobody 2\naward Bork 4\nquit\naward Bork 8"
    result = table.process("shell", input=script)
    assert (result.code, ip(table)) == (1, 5)
    assert "line 4" in result.err
    assert "Test>" not in result.out


def test_a_lines_options_end_with_it(table):
    table.run("init Other --db other.db", "new Bork --as-is --db other.db")
    script = "--by Ann award Bork 1 --json\naward Bork 2 --db other.db\naward Bork 4"
    result = table.process("--by GM shell", input=script)
    assert result.code == 0
    assert result.out.count('"entry"') == 1
    assert (ip(table), ip(table, "--db", "other.db")) == (5, 2)
    assert [line["by"] for line in table.json("log -n 2")["entries"]] == ["Ann", "GM"]


def test_json_holds_for_every_line(table):
    result = table.process("shell --json", input="award Bork 1")
    assert json.loads(result.out)["entry"] == 3


def test_it_needs_a_campaign(table):
    result = table.process("shell --db missing.db")
    assert (result.code, "missing.db" in result.err) == (1, True)
    assert not (table.folder / "missing.db").exists()
