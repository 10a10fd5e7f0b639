"""The search, on rules that use their dice in every way that Python allows."""

import math
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from ledger.core.dice.formula import parse_formula
from ledger.core.errors import Refusal
from ledger.core.odds.chart import bands, percent
from ledger.core.odds.search import Search
from tests.brute_force import Faces


@cache
def halved(number):
    return number // 2 if number > 2 else 0


RULES = {
    "sums": lambda a, b, c: 2 + a - b * c,
    "one die twice": lambda a, b, c: (a - a) + (a + b > 2 * a),
    "a chain of questions": lambda a, b, c: (a + b > 7) + 2 * (b > c) + 4 * (c == a),
    "an answer narrows a sum": lambda a, b, c: a + c if a + b >= 9 else -b,
    "max and min": lambda a, b, c: max(0, min(a, b) - c),
    "sorting": lambda a, b, c: sum(sorted([a, b, c])[1:]),
    "rounding": lambda a, b, c: -(-a // 2) + math.ceil(b / 4) + round(c / 3) + 7 % a + abs(b - 4),
    "fractions": lambda a, b, c: int(Fraction(3, 2) * a) + max(0, b - Fraction(5, 2)) // 1,
    "a table": lambda a, b, c: (0, 0, 1, 1, 5, 9)[a - 1] + {1: 3, 6: 4}.get(b, 0) + (c in (2, 3)),
    "words": lambda a, b, c: len(f"{a * 3:+}" + "x" * b + str(c * c)),
    "truth": lambda a, b, c: (a - 1 and b - 2) or c,
    "a loop": lambda a, b, c: sum(b for _ in range(a)) + divmod(c, 4)[1],
    "a cached function": lambda a, b, c: halved(a) + halved(b + c),
}


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_it_agrees_with_trying_every_face(rule):
    counts = Counter(rule(*faces) for faces in product(range(1, 7), repeat=3))
    tally = Search().tally(lambda dice: {"x": rule(*(dice.roll(6, "roll") for _ in range(3)))})
    assert tally["x"] == {value: Fraction(count, 216) for value, count in counts.items()}


@pytest.mark.parametrize(
    "text", ["7", "2d6+3", "1d6/2", "3d4/2-1d6+1", "d%", "4d4kh3", "3d4dh1x10", "2*(1d4-1d6)/3"]
)
def test_a_throw_has_the_totals_of_its_faces(text):
    formula = parse_formula(text)
    falls = list(product(*(range(1, sides + 1) for sides in formula.sides)))
    counts = Counter(Faces(faces).throw(formula, "").total for faces in falls)
    tally = Search().tally(lambda dice: {"x": dice.throw(formula, "damage").total})
    assert tally["x"] == {value: Fraction(count, len(falls)) for value, count in counts.items()}


def test_an_exploding_die_skips_its_highest_face():
    formula = parse_formula("1d4!")
    chances = Search().tally(lambda dice: {"x": dice.throw(formula, "damage").total})["x"]
    assert [chances.get(total, 0) * 64 for total in (3, 4, 5, 8, 9)] == [16, 0, 4, 0, 1]


@pytest.mark.parametrize("text", ["1d100x100+1d100", "50d6!"])
def test_a_throw_with_too_many_totals_is_refused(text):
    with pytest.raises(Refusal, match="at most 1000 totals"):
        Search().tally(lambda dice: {"x": dice.throw(parse_formula(text), "damage").total})


def test_faces_with_the_same_answer_share_one_play():
    search = Search()
    search.tally(lambda dice: {"x": dice.roll(100, "a") + dice.roll(100, "b") > 150})
    assert search.plays == 2


def test_what_follows_a_meeting_is_played_once():
    def play(dice):
        hit = int(dice.roll(20, "roll")) > 5
        dice.merge(hit)
        return {"x": int(dice.roll(20, "damage")) if hit else 0}

    search = Search()
    assert search.tally(play)["x"] == {0: Fraction(1, 4)} | dict.fromkeys(
        range(1, 21), Fraction(3, 80)
    )
    assert search.plays == 20 + 20 + 1


def test_rules_with_no_end_are_refused(monkeypatch):
    monkeypatch.setattr("ledger.core.odds.search.MOST_PLAYS", 50)

    def play(dice):
        while dice.roll(6, "again") > 5:
            pass
        return {}

    with pytest.raises(Refusal, match="at most 50 courses"):
        Search().tally(play)


def test_too_many_dice_in_one_question_are_refused():
    with pytest.raises(Refusal, match="this has 1000000"):
        Search().tally(lambda dice: {"x": dice.roll(1000, "a") > dice.roll(1000, "b")})


def test_only_certainty_is_shown_as_certain():
    tiny = Fraction(1, 10**9)
    shown = [percent(Fraction(chance)) for chance in (0, tiny, Fraction(2, 3), 1 - tiny, 1)]
    assert shown == ["0.0%", "<0.1%", "66.7%", ">99.9%", "100.0%"]


@pytest.mark.parametrize("values", [[0], [4], range(-5, 6), range(100), [0, 1, 500], [-3, 0]])
def test_a_charts_few_rows_hold_every_value(values):
    rows = bands(dict.fromkeys(values, Fraction(1, len(values))))
    assert sum(rows.values()) == 1
    assert len(rows) <= 9
