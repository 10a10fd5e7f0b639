"""Four player characters against six thugs, in the few words that the docs promise."""

from random import Random

import pytest

from tests.benchmark.typed_round import ROUND, SETUP, keys

PARTY = ["Vex", "Bork", "Mina", "Father Anselm"]


@pytest.fixture
def fight(table):
    table.run("init Test", *SETUP)
    return table


def test_the_round_takes_at_most_9_commands_and_120_keys():
    assert len(ROUND) <= 9
    assert keys(ROUND) <= 120


@pytest.mark.parametrize("seed", range(10))
def test_everyone_acts_whatever_the_ledger_rolls(fight, seed):
    with fight.open() as campaign:
        campaign.random = Random(seed)
        attacks = [campaign.do(line).data for line in ROUND[:-1]]
        board = campaign.answer(campaign.parse(["fight"]).request).data
        thugs = campaign.do(ROUND[-1]).data
    assert [attack["character"] for attack in attacks] == PARTY
    assert [each["character"] for each in thugs["results"]] == [t["name"] for t in board["order"]]
    assert thugs["round"] == 2
    assert fight.json("audit")["findings"] == []


def test_the_stored_command_is_complete(fight):
    fight.run("attack T2 --dice 1,2")
    number = fight.json("attack --dice 1,2")["entry"]
    with fight.open() as campaign:
        history = campaign.history()
        stored, name = history.entry(number).command, history.state.name
        assert (name(stored.who), *map(name, stored.targets)) == ("Vex", "Thug 2")
        assert (stored.weapon, stored.distance) == ("Colt", 10)


def test_one_undo_takes_back_a_groups_attacks_and_the_new_round(fight):
    fight.run(*["next"] * 4)
    before = fight.json("fight")
    fight.run("attack --group --next", "undo")
    assert fight.json("fight") == before
