"""House rules travel to another campaign with the library."""

import pytest

CHANGES = {
    "talorian": (
        "rule set fumbles off",
        "define Hacking --stat INT",
        "redefine Hacking --multiplier 2 --requires 'Basic Tech=1'",
        "redefine Melee --retire",
        "rule set tiers heroic=90/80/12 average=none",
        "rule set hit_locations head=1-2 torso=3-4",
        "rule set situations 'thick fog=3/6'",
    ),
    "tekeonia": (
        "rule set stat_points 30",
        "define Pilot --stat ACC",
        "rule set height_bonuses Pilot.under-80=-2",
        "rule set formulas hp-per-con=4",
    ),
    "talents": ("define Sailing --talent Athletic --default none", "redefine Dance --retire"),
}


@pytest.mark.parametrize("game", CHANGES)
def test_an_exported_library_brings_the_house_rules(table, game):
    table.run(f"init Old --system {game}", *CHANGES[game], "library export --output rules.txt")
    table.run(f"--db new.db init New --system {game}", "--db new.db library add rules.txt")
    assert table.json("rule list")["differs"]
    for question in ("rule list", "skills"):
        assert table.json(f"--db new.db {question}") == table.json(question)
