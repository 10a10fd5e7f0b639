"""Being asked for dice in a terminal."""

import pytest

from tests.terminal import CTRL_C, CTRL_D, Terminal

ROLL = "Bork's roll (d10), or Enter to roll it: "


@pytest.fixture(autouse=True)
def _fighters(table):
    table.run(
        "init Test --rule dice=ask",
        "new Bork --as-is REF=6 BODY=6 Stealth=3",
        "new Guard --as-is --npc",
    )


def last_dice(table):
    dice = table.json("log")["entries"][-1]["dice"]
    return [(die["purpose"], die["face"], die.get("typed", False)) for die in dice]


def test_each_die_is_asked_for_by_name_and_a_bad_face_again(table):
    with Terminal(table, ["roll", "Bork", "Stealth", "--vs", "15"]) as terminal:
        terminal.answer(ROLL, "11")
        terminal.see("Give a face from 1 to 10")
        terminal.answer(ROLL, "seven")
        terminal.answer(ROLL, "10")
        terminal.answer("Bork's exploding ten (d10)", "4")
        terminal.see("= 23 against 15: success")
        assert terminal.finish() == 0
    assert last_dice(table) == [("roll", 10, True), ("exploding ten", 4, True)]


@pytest.mark.parametrize("answer", ["=10", "3 5 2", "3,5,2"])
def test_a_throw_can_be_answered_whole(table, answer):
    with Terminal(table, ["dice", "3d6"]) as terminal:
        terminal.answer("=TOTAL", answer)
        terminal.see("= 10")
        assert terminal.finish() == 0


def test_enter_rolls_that_one_die(table):
    with Terminal(table, ["dice", "2d6"]) as terminal:
        terminal.answer("The roll (d6)", "")
        terminal.answer("The roll (d6)", "5")
        assert terminal.finish() == 0
    (_, face, typed), second = last_dice(table)
    assert (face in range(1, 7), typed, second) == (True, False, ("roll", 5, True))


def test_under_players_only_the_players_dice_are_asked_for(table):
    table.run("rule set dice players")
    with Terminal(table, ["oppose", "Guard", "Awareness", "Bork", "Stealth"]) as terminal:
        assert "Guard" not in terminal.see(ROLL)
        terminal.press("7\r")
        assert terminal.finish() == 0
    *guards, borks = last_dice(table)
    assert {typed for _, _, typed in guards} == {False}
    assert borks == ("roll", 7, True)


def test_too_few_faces_are_asked_for_even_where_the_product_rolls(table):
    table.run("rule set dice roll")
    with Terminal(table, ["wound", "Bork", "2d6", "--dice", "=7,3"]) as terminal:
        terminal.answer("Bork's stun save (d10)", "2")
        terminal.see("Bork takes 5 damage to the torso")
        assert terminal.finish() == 0
    assert last_dice(table) == [("damage", 7, True), ("location", 3, True), ("stun save", 2, True)]


@pytest.mark.parametrize("key", [CTRL_C, CTRL_D], ids=["Ctrl-C", "Ctrl-D"])
def test_a_cancelled_prompt_records_nothing(table, key):
    before = table.receipt()
    with Terminal(table, ["wound", "Bork", "8", "--location", "torso", "--luck", "1"]) as terminal:
        terminal.see("Bork's stun save (d10), or Enter to roll it: ")
        terminal.cancel(key)
        assert terminal.finish() == 130
    assert table.receipt() == before


def test_a_die_is_not_asked_for_twice_when_another_writer_gets_in_first(table):
    with Terminal(table, ["roll", "Bork", "Stealth"]) as terminal:
        terminal.see(ROLL)
        table.run("adjust Bork Stealth=5 --why training")
        terminal.press("4\r")
        terminal.see("Stealth 5 + d10 4 = 15")
        assert terminal.finish() == 0


def test_without_a_terminal_the_missing_die_is_named(table):
    result = table.process("roll Bork Stealth --dice 10")
    assert result.code == 1
    assert "Bork's exploding ten (d10)" in result.err
