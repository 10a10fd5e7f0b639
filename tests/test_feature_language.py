"""A feature that says something untrue, or that the steps cannot read, must fail."""

import pytest

from tests.language.figures import RESULT
from tests.language.named_dice import NamedDice


@pytest.fixture
def duel(table, request):
    table.run("init Test")
    play = request.getfixturevalue("play")
    play.act("Bork has REF 8")
    play.act("Jane has BODY 6")
    return play


def kick(play, dice):
    play.act("Bork tries to kick Jane", NamedDice.from_text(dice))


def test_dice_that_are_rightly_named_are_used(duel, last):
    kick(duel, "to hit 9, Jane's defence 2, damage 5, location 3, Jane's stun save 1")
    assert [die["face"] for die in last.data["dice"]] == [9, 2, 5, 3, 1]


@pytest.mark.parametrize(
    "dice",
    [
        "to hit 9, defence 2, location 5, damage 3, stun save 1",
        "to hit 9, defence 2, damage 5, location 3, death save 1",
        "to hit 9, defence 2, damage 5, location 3, Bork's stun save 1",
        "defence 9, to hit 2, any others",
        "to hit 9, to hit 2, any others",
        "initiative 9, any others",
    ],
)
def test_a_misnamed_die_fails(duel, dice):
    with pytest.raises(AssertionError, match="misnamed"):
        kick(duel, dice)


@pytest.mark.parametrize("clause", ["wishing hard", "firing a burst"])
def test_a_clause_that_the_command_cannot_take_fails(duel, clause):
    with pytest.raises(AssertionError, match=clause):
        duel.act(f"Bork rolls Stealth, {clause}")


def test_an_expected_refusal_that_does_not_come_fails(duel):
    with pytest.raises(AssertionError, match="not refused"):
        duel.attempt("Bork rolls Stealth")


def test_a_figure_that_the_result_lacks_fails(duel, last):
    kick(duel, "to hit 2, defence 9")
    with pytest.raises(AssertionError, match="no first hit's damage"):
        RESULT.find("first hit's damage", last.data)
