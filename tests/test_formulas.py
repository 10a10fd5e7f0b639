"""Dice formulas and faces, as people type them."""

import pytest

from ledger.core.dice.formula import parse_formula, parse_labelled
from ledger.core.dice.table import TableDice
from ledger.core.errors import Refusal


def thrown(text, faces):
    dice = TableDice(faces)
    dice.begin("roll")
    total = dice.throw(parse_formula(text), "damage").total
    assert dice.agree_with(dice.finish())
    return total


@pytest.mark.parametrize(
    ("text", "tidy", "bounds", "faces", "total"),
    [
        (" 2 D 6 + 3 ", "2d6+3", (5, 15), "1,2", 6),
        ("1d6/2", "1d6/2", (1, 3), "5", 3),
        ("5-1d6/2", "-1d6/2+5", (2, 4), "5", 2),
        ("D%", "1d100", (1, 100), "07", 7),
        ("d10-d4−1", "1d10-1d4-1", (-4, 8), "9,2", 6),
        ("2d6*3", "2d6x3", (6, 36), "2,3", 15),
        ("3d6 x 10", "3d6x10", (30, 180), "1,2,3", 60),
        ("2×(1d4+1)", "(1d4+1)x2", (4, 10), "3", 8),
        ("1d6/2*3", "1d6/2x3", (3, 9), "3", 6),
        ("1d6*3/2", "1d6x3/2", (2, 9), "3", 5),
        ("(1d6/2)-1", "1d6/2-1", (0, 2), "5", 2),
        ("10-(1d4+2*2)", "-1d4+6", (2, 5), "1", 5),
        ("1d20+-5", "1d20-5", (-4, 15), "7", 2),
        ("2W6 – 1", "2d6-1", (1, 11), "3,4", 6),
        ("d00", "1d100", (1, 100), "50", 50),
        ("4d6kh3", "4d6kh3", (3, 18), "2,1,4,3", 9),
        ("4d6k3", "4d6kh3", (3, 18), "2,1,4,3", 9),
        ("4d6d1", "4d6kh3", (3, 18), "2,1,4,3", 9),
        ("4d6 dl1", "4d6kh3", (3, 18), "2,1,4,3", 9),
        ("4d6dh", "4d6kl3", (3, 18), "2,1,4,3", 6),
        ("2d20KL+1", "2d20kl1+1", (2, 21), "17,4", 5),
        ("2d6!", "2d6!", (2, 252), "6,6,1,2", 15),
    ],
)
def test_a_formula_as_other_rollers_write_it(text, tidy, bounds, faces, total):
    formula = parse_formula(text)
    assert (str(formula), formula.bounds, thrown(text, faces)) == (tidy, bounds, total)
    assert parse_formula(tidy) == formula


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("2d6+3 fire damage", "fire damage"),
        ("2d6 knife", "knife"),
        ("2d6+3 xp", "xp"),
        ("2d6+3 (fire)", "fire"),
        ("2d6+3 # drop 2 floors", "drop 2 floors"),
        ("2d6[fire]+3[STR]", "fire, STR"),
    ],
)
def test_a_label_changes_nothing(text, label):
    assert parse_labelled(text) == (parse_formula("2d6+3" if "3" in text else "2d6"), label)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("5d10>7", "counting successes"),
        ("5d10 t8", "counting successes"),
        ("2d6r1", "rolling again"),
        ("1d10!>8", "exploding on other faces"),
        ("4d6!kh3", "exploding and keeping"),
        ("4dF", "Fudge dice"),
        ("1d6*1d6", "multiplying or dividing by dice"),
        ("1d6*1.5", "decimals"),
        ("4d6 drop lowest", "4d6dl1"),
        ("1d20+5 with advantage", "2d20kh1"),
        ("2d6 halved", "1d6/2"),
        *(
            (text, "not a dice formula")
            for text in ("", "d", "2d6 3", "2d6+", "4d6 d4", "(1d6", "1d6x", "2d6 fire + 1d4")
        ),
        *(
            (text, "must be from")
            for text in ("0d6", "1d1", "1d6/0", "1d1001", "150d6+51d6", "2d6kh3", "2d6dl2")
        ),
        ("1d6x99999x99999", "A formula's total"),
        ("1+" * 60, "at most 100 characters"),
    ],
)
def test_what_is_not_supported_is_refused_by_name(text, named):
    with pytest.raises(Refusal, match=named):
        parse_formula(text)


@pytest.mark.parametrize(
    ("text", "faces", "total"), [("1d10!", "0,4", 14), ("d%", "00", 100), ("2d6x3-1", "=20", 20)]
)
def test_faces_as_real_dice_show_them(text, faces, total):
    assert thrown(text, faces) == total


@pytest.mark.parametrize(("text", "faces"), [("1d6", "0"), ("d%", "0"), ("2d6x3", "=7")])
def test_what_the_dice_cannot_show_is_refused(text, faces):
    with pytest.raises(Refusal, match="cannot"):
        thrown(text, faces)


def test_a_die_stops_exploding_at_the_limit():
    assert thrown("1d2!", ",".join(["2"] * 21)) == 42


def test_every_command_takes_the_same_formulas(table):
    table.run("init Test", "new Bork --as-is")
    assert '= 9 for "strength"' in table.run("dice 4d6kh3 strength --dice 1,2,3,4")
    assert "1d4x2 (2) = 4" in table.run("wound Bork 1d4*2 --location torso --dice 2,auto")
    table.run("odds wound Bork 2d6kh1", "odds wound Bork 1d10!", "audit")
