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
