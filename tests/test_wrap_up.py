"""`wrap-up` in a real terminal, and as a script. Its suggestions are in wrap-up.feature."""

import pytest

from ledger.core.advice import Evening
from ledger.systems import load_system
from tests.terminal import CTRL_D, Terminal

AWARD, BUY, CONFIRM = "or `none`: ", "Enter for none: ", "Record this? [y/n]: "


@pytest.fixture
def evening(table):
    table.run(
        "init Test",
        "new Bork --as-is REF=8 Handgun=2",
        """new "Mina O'Hara" --as-is""",
        "session start",
        "roll Bork Handgun --vs 15 --dice 6",
        "roll Bork Dodge --vs 15 --dice 2",
    )
    return table


def test_the_gm_changes_the_awards_buys_a_level_and_ends_the_session(evening):
    before = evening.receipt()
    with Terminal(evening, ["wrap-up"]) as terminal:
        terminal.see("1 roll, 1 success")
        terminal.answer(AWARD, "lots")
        terminal.see("is not a number")
        terminal.answer(AWARD, "15 h=8, Pick Lock=3 dodge=0")
        terminal.see("1  Handgun 2 → 3, for 20 IP")
        terminal.answer(BUY, "1 1")
        terminal.see("costs 30 IP")
        terminal.answer(BUY, "1")
        terminal.answer(AWARD, "")
        terminal.see(CONFIRM)
        assert evening.receipt() == before
        terminal.press("y\r")
        terminal.see("Receipt")
        terminal.answer("Show the recap? [Y/n]: ", "")
        terminal.see("Bork raises Handgun to 3")
        terminal.answer("campaign.html? [y/N]: ", "y")
        assert terminal.finish() == 0
    ip = evening.json("sheet Bork")["ip"]
    assert (ip["earned"], ip["untagged"], ip["tagged"]) == (26, 3, 3)
    assert evening.json("sheet Mina")["ip"]["untagged"] == 10
    assert evening.json("status")["session"]["end"]
    assert "Bork" in (evening.folder / "campaign.html").read_text("utf-8")


@pytest.mark.parametrize(("keys", "code"), [("n\r", 0), (CTRL_D, 130)])
def test_nothing_is_recorded_unless_the_gm_confirms(evening, keys, code):
    before = evening.receipt()
    with Terminal(evening, ["wrap-up"]) as terminal:
        terminal.answer(AWARD, "none")
        terminal.answer(AWARD, "")
        terminal.answer(CONFIRM, "")
        terminal.see(CONFIRM)
        terminal.press(keys)
        assert terminal.finish() == code
    assert evening.receipt() == before


@pytest.mark.parametrize(
    ("game", "answers", "trait", "value"),
    [
        ("tekeonia", ["100", "level-up Ayla CON=+1"], "Level", 2),
        ("talents", ["adjust Ayla Archery=5", "adjust Ayla Archery=5 --why drill"], "Archery", 5),
    ],
)
def test_a_game_without_charts_takes_the_gms_own_advances(table, game, answers, trait, value):
    table.run(f"init Test --system {game}", "new Ayla --as-is", "session start")
    with Terminal(table, ["wrap-up"]) as terminal:
        for answer in answers:
            terminal.answer("or Enter", answer)
        terminal.answer(CONFIRM, "y")
        terminal.see("Show the recap?")
        terminal.press(CTRL_D)
        assert terminal.finish() == 0
    assert table.json(["why", "Ayla", trait])["entries"][-1]["after"] == value


def test_without_a_terminal_it_prints_a_script_that_pays_once(evening):
    before = evening.receipt()
    script = evening.process("wrap-up").out
    assert evening.receipt() == before
    assert evening.process("run -", input=script).code == 0
    assert evening.json("sheet Bork")["ip"]["earned"] == 10 + 5 + 2
    assert evening.json("sheet Mina")["ip"]["earned"] == 10
    assert evening.json("wrap-up")["script"] == []


def test_four_hours_at_the_table_earn_more():
    award = load_system("talorian").advice().award
    assert [award(Evening(hours, dangerous=True)).points for hours in (3.9, 4)] == [15, 20]


def test_there_is_nothing_to_wrap_up_before_the_first_session(table):
    table.run("init Test")
    assert "No session has been played" in table.refusal("wrap-up")
