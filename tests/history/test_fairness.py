from collections import Counter
from random import Random

import pytest

from projections.reports.fairness import (
    FALSE_ALARMS,
    _chi_squared_tail,
    chance_of,
    holm_adjusted,
)


@pytest.mark.parametrize(
    ("freedom", "statistic", "chance"),
    [
        (1, 3.841, 0.05),
        (2, 9.210, 0.01),
        (5, 11.070, 0.05),
        (9, 21.666, 0.01),
        (9, 4.168, 0.90),
        (19, 43.820, 0.001),
        (100, 124.342, 0.05),
    ],
)
def test_the_tail_matches_the_printed_tables(freedom, statistic, chance):
    assert _chi_squared_tail(statistic, freedom) == pytest.approx(chance, rel=0.002)


def test_the_extremes_neither_overflow_nor_pass_one():
    assert chance_of([7] * 1000) == 1
    assert chance_of([10**6] + [0] * 999) == 0


def test_holm_weighs_the_smallest_chance_most_and_keeps_the_order():
    assert holm_adjusted([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])


def test_a_table_of_fair_dice_seldom_raises_an_alarm():
    random, tables, alarms = Random(1), 1500, 0
    for _ in range(tables):
        throws = (Counter(random.choices(range(10), k=50)) for _ in range(8))
        chances = (chance_of([faces[face] for face in range(10)]) for faces in throws)
        alarms += min(holm_adjusted(chances)) < FALSE_ALARMS
    # With no allowance for eight players, about 1 table in 13 would.
    assert alarms / tables < 2 * FALSE_ALARMS


def throw(table, who, faces):
    table.run(f"dice {len(faces)}d6 --for {who} --dice {','.join(map(str, faces))}")


def test_stats_tells_a_loaded_die_from_a_fair_one_and_from_too_few_rolls(table):
    table.run("init Test", *(f"new {name} --as-is" for name in ("Ana", "Bo", "Cy")))
    throw(table, "Ana", [1, 2, 3, 4, 5, 6] * 5)
    throw(table, "Bo", [6] * 20 + [1, 2, 3, 4, 5] * 2)
    throw(table, "Cy", [6] * 29)
    table.run("dice 3d6 --for Ana")
    rows = table.json("stats")["dice"]
    assert [(r["character"], r["typed"], r["rolls"], r["verdict"]) for r in rows] == [
        ("Ana", False, 3, "too few rolls"),
        ("Ana", True, 30, "no sign of bias"),
        ("Bo", True, 30, "uneven"),
        ("Cy", True, 29, "too few rolls"),
    ]
    assert (rows[2]["faces"], rows[2]["mean"]) == ([2, 2, 2, 2, 2, 20], 5)
    assert table.json("stats Bo")["dice"] == [rows[2]]
    assert "too few to tell (needs 30)" in table.run("stats")


def test_a_die_counts_once_however_its_entry_is_corrected(table):
    table.run("init Test", "new Ana --as-is", "dice d6 --for Ana --dice 2")
    table.run("amend 3 --why bonus -- dice d6+1 --for Ana", "dice d6 --for Ana --dice 1", "undo")
    assert table.json("stats")["dice"][0]["faces"] == [1, 1, 0, 0, 0, 0]
