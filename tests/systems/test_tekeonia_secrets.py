"""Nothing that is made for players gives away exact HP or CC.

Two campaigns differ only in amounts that the characters could not tell apart, so whatever is
handed to their players must be the same.
"""

import re

import pytest

from projections.reports.fight import fight
from projections.view import View
from projections.viewer import GM, PUBLIC

SCRIPT = """
new Ayla --as-is INT=5 ACC=5 SPD=4 STR=3 CON=5 TEL=9 "Maximum HP={most}" "Maximum CC={most}"
new Rook --as-is ACC=4 SPD=4 STR=7 CON=6 TEL=-8 HP={most}
new Drone --as-is --npc
session start
wound Ayla {small} --why "a fall"
wound Rook 2d20 --dice {small},3
wound Ayla {small} --secret
attack Rook Ayla --dice {small},2,50
attack Drone Ayla --dice {small},2,50
attack Rook Ayla --mode fast --atk 3 --dice 15,2,{small},2
telepathy Ayla Rook --cost {small} --damage margin --dice {small},2,50
telepathy Ayla Rook --cost 1 --damage 1d20 --drain {small} --dice 15,2,50,{small}
heal Ayla 1d20 --dice {small}
adjust Rook HP=-{small} --why "blood loss"
wound Rook 1
amend 16 --why typo -- wound Rook {small}
level-up Rook CON=+1
adjust Ayla CC==-{small} --why "overreach"
roll Ayla TEL --vs 5 --dice 10
save Ayla --dice 60
session end
"""
VOLATILE = re.compile(r"[0-9a-f]{64}|\d\d:\d\d:\d\d")

HANDED_ON = [
    "sheet Ayla --player",
    "--json sheet Ayla --player",
    "sheet Ayla --format markdown",
    "sheet Rook --format markdown",
    "replay --all --markdown",
    "replay --all --player --state",
    "--json replay --all --player --state",
    "export --format csv --table rolls",
    "publish --output page.html",
    *(
        f"query --players --format csv 'select * from {name}'"
        for name in ("traits", "entries", "rolls", "dice", "wounds")
    ),
]


@pytest.fixture
def editions(table):
    for store, most, small in (("a.db", 400, 6), ("b.db", 410, 9)):
        (table.folder / "script.txt").write_text(SCRIPT.format(most=most, small=small))
        table.run(f"--db {store} init Test --system tekeonia", f"--db {store} run script.txt")

    def edition(store, line):
        text = table.run(f"--db {store} {line}")
        if line.startswith("publish"):
            text = (table.folder / "page.html").read_text(encoding="utf-8")
        return VOLATILE.sub("", text)

    return lambda line: (edition("a.db", line), edition("b.db", line))


def test_players_cannot_tell_the_two_campaigns_apart(editions):
    for line in HANDED_ON:
        first, second = editions(line)
        assert first.splitlines() == second.splitlines(), line


def test_the_gm_can(editions):
    for line in ("sheet Ayla", "replay --all --markdown --gm", "publish --output page.html --gm"):
        first, second = editions(line)
        assert first != second


def test_the_board_of_a_fight_gives_players_their_hp_and_cc_only_roughly(table):
    table.run("init Test --system tekeonia", "new Rook --as-is HP=30 CC=60")
    table.run("wound Rook 3", "drain Rook 30", "fight start")
    with table.open() as campaign:
        gm, player = (fight(View(campaign.history(), viewer)) for viewer in (GM, PUBLIC))
    assert gm.fighters["Rook"].facts == ["27/30 HP", "30/60 CC"]
    assert player.fighters["Rook"].facts == ["HP lacking a little", "CC half"]
