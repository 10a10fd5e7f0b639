"""A fight in the shell, in a real terminal."""

import pytest

from tests.benchmark.typed_round import SETUP
from tests.terminal import Terminal


@pytest.fixture
def shell(table):
    table.run("init Test", *SETUP)
    with Terminal(table, ["shell"]) as terminal:
        yield terminal
        terminal.press("exit\r")
        assert terminal.finish() == 0


def play(terminal, line):
    terminal.answer("Test>", line)


def test_the_board_follows_a_round(table, shell):
    shell.see("Round 1")
    shell.see(">  18  Vex")
    play(shell, "attack T2 --next --dice 5,3,3,3,1")
    shell.see("Assumed: Vex attacks, with Colt, at 10 m.")
    shell.see(">  16  Bork")
    shell.see("5 damage, serious")
    shell.see("Colt 6/7 shots, target Thug 2 at 10 m")
    play(shell, "cover Bork 10")
    shell.see("cover SP 10, Colt 7/7 shots")
    for following in ("13  Mina", "11  Father Anselm", " 9  Thug 1"):
        play(shell, "next")
        shell.see(f">  {following}")
    play(shell, "attack --group --next --dice 2,2,2,2,2,2,9,2,2,2,2")
    shell.see("Thug 6 misses")
    shell.see("── Round 2")
    shell.see(">  17  Bork")
    play(shell, "fight end")
    shell.see("The fight ends, after 2 rounds.")
    assert table.json("fight") == {"fight": False}


def test_the_board_shows_what_another_terminal_records(table, shell):
    shell.see("Test>")
    table.run("new Latecomer --as-is", "fight join Latecomer")
    shell.see("Latecomer")


def test_a_fumble_that_hurts_the_attacker_is_one_key_to_record(table, shell):
    play(shell, "attack T1 --dice 1,8")
    shell.answer("Record `wound Vex 2d6+1` now?", "y")
    shell.see("Vex takes")
    shell.see("Entry")
    assert table.json("sheet Vex")["wounds"]["damage"] > 0


def test_a_fumble_that_hits_an_ally_asks_which(table, shell):
    play(shell, "attack T1 --dice 1,9")
    shell.answer("Which ally is hit", "Nobody")
    shell.see("There is no character 'Nobody'")
    shell.answer("Which ally is hit", "Anselm")
    shell.see("Father Anselm takes")
    shell.see("Entry")
    assert table.json("sheet Anselm")["wounds"]["damage"] > 0


def test_an_offered_wound_can_be_left(table, shell):
    play(shell, "attack T1 --dice 1,8")
    shell.answer("Record `wound Vex 2d6+1` now?", "")
    play(shell, "next")
    shell.see("It is Bork's turn.")
    assert table.json("sheet Vex")["wounds"]["damage"] == 0
