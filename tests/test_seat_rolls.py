"""What a player's seat may declare on a roll."""

import pytest

import ledger
from ledger.application.permissions import parse_for_seat, resolve_for_seat
from ledger.core.errors import Forbidden
from ledger.core.grammar import split


@pytest.fixture
def action(table):
    """Gives what Ann's seat may do with a line, in a campaign of some game."""

    def find(game, line):
        rules = " --rule supernatural=on" if game == "talorian" else ""
        table.run(f"init Test --system {game}{rules}")
        table.run(*(f"new {name} --as-is" for name in ("Bork", "Mina", "Teo")))
        table.run("new Guard --as-is --npc --count 2", "invite Ann --plays Bork,Mina")
        with ledger.open_campaign() as campaign:
            state = campaign.history().state
            request = parse_for_seat(state, split(line)).request
            return resolve_for_seat(state, state.header.seats["ann"], request)[1].action

    return find


@pytest.mark.parametrize(
    ("game", "line", "allowed"),
    [
        ("talorian", "roll Bork INT --vs 15 --luck 1 --willpower --mod 2 --situation drunk", "do"),
        ("talorian", "roll Bork,Mina Stealth", "do"),
        ("talorian", "oppose Bork Stealth Teo Awareness --luck 1", "propose"),
        ("tekeonia", "roll Bork Hide --vs 15 --mod 2", "do"),
        ("tekeonia", "oppose Bork Hide Teo INT", "propose"),
    ],
)
def test_a_seat_rolls_for_its_own_characters(action, game, line, allowed):
    assert action(game, line) == allowed


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("talorian", "roll Teo Stealth"),
        ("talorian", "roll Bork,Teo Stealth"),
        ("talorian", "roll Guard Stealth"),
        ("talorian", "roll --all Stealth"),
        ("talorian", "roll Bork Stealth --ignore-wounds"),
        ("talorian", "roll Bork Fortunes --vs 1"),
        ("talorian", "oppose Bork Stealth Teo Awareness --their-luck 5"),
        ("talorian", "counter Bork,Teo money -5"),
        ("tekeonia", "roll Bork,Teo Hide"),
    ],
)
def test_a_seat_touches_no_other_sheet_and_gives_itself_nothing(action, game, line):
    with pytest.raises(Forbidden):
        action(game, line)
