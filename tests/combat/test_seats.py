"""What a player's seat may do in a fight."""

import shlex

import pytest

from ledger.application.permissions import parse_for_seat, resolve_for_seat
from ledger.core.errors import Forbidden
from ledger.core.seats import Seat

COLT = '"Colt * P * 0 * J * C * 2d6+1 * 7 * 3 * ST" --range 50'


def permitted(table, line, plays=("Bork",)):
    """What Ann's seat may do with a line: do it, or propose it."""
    with table.open() as campaign:
        state = campaign.history().state
        seat = Seat("Ann", "", gm=False, plays=[state.find(name).id for name in plays])
        request = parse_for_seat(state, shlex.split(line)).request
        _, permit = resolve_for_seat(state, seat, request)
        return permit.action


@pytest.fixture
def fight(table):
    """It is Bork's turn, then Mina's, then the thugs'."""
    table.run(
        "init Test",
        "new Bork --as-is",
        "new Mina --as-is",
        "new Thug --as-is --npc --count 2",
        f"weapon Bork,Mina,T1 {COLT}",
        f"weapon T1 {COLT.replace('Colt', 'Derringer')}",
        "fight start Thug --all --group",
        "next --dice 9,7,2",
    )
    return table


@pytest.mark.parametrize(
    "line",
    [
        "attack T1 --distance 10 --next",
        "attack Bork T1 --with Colt --distance 10 --burst --aim 1 --at head",
        "attack T1 --move kick --luck 1 --willpower --mod 2",
        "next",
        "fight next",
        "fight hold",
        "fight stand Bork",
        "save Bork --luck 1",
    ],
)
def test_a_seat_plays_its_own_turn(fight, line):
    assert permitted(fight, line) == "do"


def test_cover_is_for_the_gm_to_allow(fight):
    assert permitted(fight, "cover Bork 10 --covers torso") == "propose"


@pytest.mark.parametrize(
    "option",
    [
        "--vs 10",
        "--ap",
        "--ignore-armour",
        "--aggravated",
        "--area 5",
        "--skill Melee",
        "--no-dodge",
        "--parry",
        "--their-mod -5",
        "--save-luck 1",
        "--group",
    ],
)
def test_damage_difficulty_and_defence_are_the_gms(fight, option):
    with pytest.raises(Forbidden, match=f"Only the GM can give `attack` {option.split()[0]}"):
        permitted(fight, f"attack T1 {option}")


@pytest.mark.parametrize("line", ["attack Bork T1", "attack T1", "attack", "next", "fight hold"])
@pytest.mark.parametrize("turns", [1, 2], ids=["another player's", "an NPC's"])
def test_a_seat_waits_for_its_turn(fight, line, turns):
    fight.run(*["next"] * turns)
    with pytest.raises(Forbidden, match=r"^It is not your turn\.$"):
        permitted(fight, line)


def test_a_seat_with_two_characters_attacks_with_the_one_whose_turn_it_is(fight):
    with pytest.raises(Forbidden, match="not your turn"):
        permitted(fight, "attack Mina T1", plays=("Bork", "Mina"))


@pytest.mark.parametrize("attacker", ["Mina", "T1"])
def test_a_refusal_tells_nothing_of_another_attackers_weapons(fight, attacker):
    with pytest.raises(Forbidden, match="acts only for its own characters"):
        permitted(fight, f"attack {attacker} T2")


def test_outside_a_fight_there_is_no_turn_to_wait_for(fight):
    fight.run("fight end")
    assert permitted(fight, "attack Bork T1 --distance 5") == "do"


@pytest.mark.parametrize("line", ["fight round", "fight end", "fight leave Bork", "distance 1"])
def test_the_gm_runs_the_fight(fight, line):
    with pytest.raises(Forbidden, match="Only the GM can use"):
        permitted(fight, line)


def test_a_grip_is_released_by_its_owner_alone(fight):
    fight.run("attack Bork Mina --move grapple --dice 9,2")
    assert permitted(fight, "fight release Mina") == "do"
    with pytest.raises(Forbidden):
        permitted(fight, "fight release Mina", plays=("Mina",))


def test_tekeonia_has_the_same_turns(table):
    table.run("init Test --system tekeonia", "new Bork --as-is", "new Guard --as-is --npc")
    table.run("fight start Bork,Guard", "next")
    assert permitted(table, "attack Guard --mode melee --next") == "do"
    with pytest.raises(Forbidden, match="--atk"):
        permitted(table, "attack Guard --atk 20")
    table.run("next")
    with pytest.raises(Forbidden, match="not your turn"):
        permitted(table, "attack Bork Guard")


@pytest.mark.parametrize("system", ["talorian", "tekeonia"])
def test_an_attack_that_leaves_out_its_attacker_can_be_proposed(table, system):
    table.run(f"init Test --system {system}", "new Bork --as-is", "new Guard --as-is --npc")
    table.run("invite Ann --plays Bork", "propose Ann -- attack Guard")
    with table.open() as campaign:
        (proposal,) = campaign.answer("proposals").data["proposals"]
    assert proposal.line == "attack Guard"
