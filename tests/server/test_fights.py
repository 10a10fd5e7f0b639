"""A fight from the players' seats."""

import pytest


@pytest.mark.parametrize("line", ["next", "fight next", "fight hold"])
def test_ending_a_turn_shows_none_of_an_npcs_numbers(live, table, line):
    table.run(
        "wound Thug 3 --direct --location torso --dice 1",
        "fight start Bork,Mina,Thug",
        "next --dice 9,7,2",
    )
    result = live.ann.send(line)
    assert result["turn"] == "Mina"
    assert result["lines"] == []
    assert result["fighters"]["Thug"]["facts"] == ["wounded"]
    assert [turn["initiative"] for turn in result["order"][:2]] == [15, None]
    live.ann.send(line, 403)


FIGHT = ("fight start Bork,Mina,Thug", "distance 10", "next --dice 9,7,2")
HARMLESS = "armour Thug Plate --sp 90 --covers all"


def test_a_turn_allows_shots_up_to_the_rate_of_fire(live, table):
    table.run(HARMLESS, "rule set natural_one counts", *FIGHT)
    live.ann.send("attack Thug")
    live.ann.send("attack Thug --move kick", 403)
    live.ann.send("attack Thug")
    assert "has used this turn's action" in live.ann.send("attack Thug", 403)["message"]
    live.gm.send("attack Bork Thug")
    table.run("fight round --dice 9,7,2")
    live.ann.send("attack Thug")


@pytest.mark.parametrize("attack", ["--move kick", "--burst"])
def test_a_blow_or_a_burst_is_the_whole_action_even_if_the_turn_is_then_held(live, table, attack):
    table.run(HARMLESS, "rule set natural_one counts", "weapon Bork Uzi*SMG*0*J*C*1d6*30*20*ST")
    table.run("weapon Bork Uzi --range 50", "weapon Bork Uzi --draw", *FIGHT)
    live.ann.send(f"attack Thug {attack}")
    live.ann.send("attack Thug --distance 5", 403)
    live.ann.send("fight hold")
    live.ann.send("fight act Bork")
    live.ann.send("attack Thug --distance 5", 403)


@pytest.mark.parametrize("line", ["next", "fight hold", "attack Thug"])
def test_a_seat_cannot_take_or_end_a_secret_fighters_turn(live, table, line):
    table.run("fight start Bork,Thug", "fight join Bishop --secret", "distance 10")
    table.run("next --dice 7,2,9")
    assert "Bishop" not in live.ann.send(line, 422)["message"]
    assert table.json("fight")["turn"] == "Bishop"
    table.run("next")
    live.ann.send(line)
