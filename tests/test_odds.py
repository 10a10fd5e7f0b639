"""Each system's odds, against trying every face and against seeded play."""

import subprocess
import sys
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from tests.brute_force import assert_agrees, brute_force
from tests.table import environment


@pytest.fixture
def talorian(table):
    table.run(
        "init Test",
        "new Bob --as-is REF=6 BODY=6 WILL=5 LUCK=2 Stealth=3",
        "new Guard --as-is --npc INT=7 BODY=8 LUCK=2 Awareness=5",
    )
    with table.open() as campaign:
        yield campaign


@pytest.fixture
def tekeonia(table):
    table.run(
        "init Test --system tekeonia",
        "new Ayla INT=5 CHA=3 ACC=5 SPD=4 STR=3 CON=5 TEL=6 --telepathy telepath",
        "new Rook INT=2 CHA=2 ACC=4 SPD=4 STR=7 CON=6 TEL=-8 --telepathy none",
        "wound Ayla 9",
    )
    with table.open() as campaign:
        yield campaign


def check(data, _):
    fumble = data["fumble"]
    return {"success": data["success"], "fumble": bool(fumble) and fumble["face"] >= 5}


def sanity(data, state):
    insane = state.find("Bob").sanity_lost >= 10
    return {"success": data["success"], "lost": data["lost"], "insanity": insane}


def harm(who, before=0):
    def read(_, state):
        victim = state.find(who)
        return {
            "damage": victim.damage - before,
            "death": not victim.alive,
            "dying": victim.dying,
            "stun": victim.alive and victim.stunned,
            "lost_limb": bool(victim.lost_limbs),
        }

    return read


def attack(data, state):
    return check(data, state) | harm("Guard")(data, state)


ARMED = (
    "rule set exploding_tens never; armour Guard Vest --sp 6 --covers torso;"
    'weapon Bob "Colt * P * 0 * J * C * 1d2+10 * 8 * 2 * UR" --range 50'
)
TALORIAN = [
    (ARMED, "attack Bob Guard --vs 16", attack),
    (ARMED, "attack Bob Guard --vs 10 --dodge --at right-leg --their-mod 9 --save-luck 1", attack),
    (
        f"{ARMED}; adjust Guard Brawling=4 --why test",
        "attack Bob Guard --move kick --parry --at head --mod -9",
        attack,
    ),
    (ARMED, "attack Bob Guard --move grapple", check),
    (ARMED, "wound Guard 1d6+56 --scale tiny --location torso", harm("Guard")),
    ("rule set exploding_tens once", "roll Bob Stealth --vs 21 --mod -1", check),
    ("rule set exploding_tens never", "roll Bob Stealth --vs 19 --willpower", check),
    ("rule set exploding_tens once", "oppose Bob Stealth Guard Awareness --their-luck 1", check),
    ("rule set exploding_tens once; sanity Bob 7 --dice 2", "sanity Bob 5", sanity),
    ("", "wound Bob 2d4+4", harm("Bob")),
    ("rule set head_doubling after-body", "wound Bob 1d6/2+4 --willpower stun", harm("Bob")),
    ("adjust Bob damage=26 --why test", "wound Bob 1d4+9", harm("Bob", 26)),
]


@pytest.mark.parametrize(("setup", "line", "read"), TALORIAN, ids=[each[1] for each in TALORIAN])
def test_talorian_agrees_with_brute_force(talorian, setup, line, read):
    for command in filter(None, setup.split(";")):
        talorian.do(command)
    odds = talorian.answer(f"odds {line}").data
    assert_agrees(odds, brute_force(talorian, line, read))
    with_luck = brute_force(talorian, f"{line} --luck 1", read)
    assert_agrees(odds["luck"][1], {k: v for k, v in with_luck.items() if k in odds["luck"][1]})


@pytest.mark.parametrize("edge", [-40, -7, 0, 12, 95])
def test_endless_tens_are_off_by_less_than_one_in_a_billion(talorian, edge):
    totals = {
        10 * tens + face: Fraction(1, 10 ** (tens + 1))
        for tens in range(25)
        for face in range(1, 10)
    }
    expected = sum(
        p * q
        for mine, p in totals.items()
        for theirs, q in totals.items()
        if mine != 1 and (theirs == 1 or 9 + edge + mine > 12 + theirs)
    )
    odds = talorian.answer(f"odds oppose Bob Stealth Guard Awareness --mod {edge}").data
    assert abs(Fraction(odds["success"]) - expected) < 1e-9


def struck(data, state):
    hp = state.find("Ayla").pools["HP"]
    return {
        "success": data["success"],
        "damage": 6 - hp,
        "unconscious": -9 <= hp <= 0,
        "coma": -20 <= hp <= -10,
        "lost": -30 <= hp <= -21,
        "death": hp < -30,
    }


def contest(data, _):
    return {"success": data["success"], "margin": data["margin"]}


def effect(data, _):
    strength = data["strength"]
    return {
        "success": data["success"],
        "half": strength == 0.5,
        "double": strength == 2,
        "critical": data["critical"],
    }


TEKEONIA = [
    ("roll Ayla Hide --vs 15 --stat SPD", contest),
    ("oppose Ayla SPD Rook STR", contest),
    ("attack Rook Ayla --defence block --mod -9", struck),
    ("telepathy Ayla Rook --cost 5 --mod -10", effect),
]


@pytest.mark.parametrize(("line", "read"), TEKEONIA, ids=[each[0] for each in TEKEONIA])
def test_tekeonia_agrees_with_brute_force(tekeonia, line, read):
    assert_agrees(tekeonia.answer(f"odds {line}").data, brute_force(tekeonia, line, read))


def assert_play_agrees(campaign, line, read, times=500):
    """Within four standard deviations of seeded dry runs."""
    campaign.random = Random(1)
    odds, seen = campaign.answer(f"odds {line}").data, Counter()
    for _ in range(times):
        seen.update(read(campaign.do(f"{line} --dry-run").data))
    assert any(seen.values())
    for name, count in seen.items():
        chance = Fraction(odds[name])
        assert abs(count - times * chance) <= 4 * (times * chance * (1 - chance)) ** 0.5, name


def test_an_opposed_roll_agrees_with_play(talorian):
    line = "oppose Bob Stealth Guard Awareness"
    assert_play_agrees(talorian, line, lambda data: check(data, None))


def test_a_heavy_shot_at_a_dodging_armoured_target_agrees_with_play(talorian):
    talorian.do('weapon Bob "Cannon * RIF * 4 * N * R * 7d10 * 10 * 1 * ST" --range 400')
    talorian.do("armour Guard Plate --sp 25 --covers torso,head")

    def read(data):
        wounds = data["wounds"]["Guard"]
        return check(data, None) | {
            "stun": wounds["stunned"],
            "lost_limb": bool(wounds["lost_limbs"]),
            "dying": wounds["dying"],
            "death": wounds["dead"],
        }

    assert_play_agrees(talorian, "attack Bob Guard --distance 50 --dodge", read)


def test_a_fast_shot_agrees_with_play(tekeonia):
    def read(data):
        state = data["characters"].get("Ayla", {"hp": {"state": "conscious"}})["hp"]["state"]
        return {"success": data["success"]} | {
            each: state == each for each in ("unconscious", "coma")
        }

    assert_play_agrees(tekeonia, "attack Rook Ayla --mode fast --atk 8", read)


def test_asking_changes_nothing(talorian):
    state = talorian.history().state
    before = talorian.receipt(), state.read("c:@2"), repr(state.header)
    talorian.answer("odds wound Bob 7d10 --luck 2")
    assert (talorian.receipt(), state.read("c:@2"), repr(state.header)) == before


def test_other_commands_do_not_load_the_search(table):
    table.run("init Test")
    script = (
        "import sys; from ledger.api import open_campaign; open_campaign().do('dice 2d6');"
        "print({'icepool', 'ledger.core.odds.search'} & set(sys.modules))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment(), capture_output=True, text=True
    )
    assert done.stdout == "set()\n"
