"""The dice and facts of the players' timeline."""

import pytest

from ledger.core.facts import IpMoved, Rolled, Wounded
from projections.timeline import timeline
from projections.view import View
from projections.viewer import PUBLIC


@pytest.fixture
def latest(table):
    """Gives the players' view, and the latest entry's step if they see one, after some commands."""
    table.run("init Test", "new Bork --as-is", "new Guard --as-is --npc")
    with table.open() as campaign:

        def after(*lines):
            table.run(*lines)
            view = View(campaign.history(), PUBLIC)
            return view, list(timeline(view, view.history.position - 1))

        yield after


@pytest.mark.parametrize(
    ("line", "faces"),
    [
        ("dice 2d6 --dice 3,4", [3, 4]),
        ("dice 2d6 --dice 3,4 --for Guard", []),
        ("dice 2d6 --dice 3,4 --secret", []),
        ("oppose Bork Melee Guard Melee --dice 6,4", [6]),
        ("wound Bork 1d6 --dice 5,3,2", [5, 3, 2]),
        ("wound Guard 1d6 --dice 5,3,2", []),
    ],
)
def test_players_get_no_die_that_gives_an_npc_or_a_secret_away(latest, line, faces):
    _, steps = latest(line)
    assert [die.face for step in steps for die in step.dice] == faces


@pytest.mark.parametrize(
    ("line", "facts"),
    [
        ("award Bork,Guard 5", [IpMoved("@2", 5, "award")]),
        ("award Bork 5 --for Melee --secret", [IpMoved("@2", 5, "GM entry", "Melee")]),
        ("wound Bork 3 --direct --location torso --dice 1 --secret", [Wounded("@2", 3)]),
        ("wound Guard 3 --direct --location torso --dice 1", []),
        ("roll Bork Melee --dice 5 --secret", []),
        (
            "oppose Bork Melee Guard Melee --dice 6,4",
            [Rolled("@2", "Melee", 11, None, True, skill=True)],
        ),
    ],
)
def test_facts_keep_the_players_amounts_and_nothing_else(latest, line, facts):
    _, steps = latest(line)
    assert [fact for step in steps for fact in step.facts] == facts


def test_a_character_amended_into_an_npc_is_no_longer_seen(latest):
    players, _ = latest("amend 2 --why oops -- new Bork --as-is --npc")
    assert not players.sees_character("@2")


def test_taking_back_a_secret_amendment_does_not_tell_of_it(latest):
    players, _ = latest("award Bork 5", "amend 4 --why cult --secret -- award Bork 9", "undo")
    assert [players.sees_all_of(number) for number in (4, 5, 6)] == [True, False, False]
