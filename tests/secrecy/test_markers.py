"""However a game is played and corrected, nothing secret reaches the players."""

import gzip
import os
from base64 import b64encode

import pytest

import ledger
from ledger.systems import BUILT_IN
from projections.secrecy.cache import forget_secrets, secrets_of
from projections.secrecy.disguise import agree, numbers
from projections.view import View
from projections.viewer import PUBLIC
from tests.secrecy.handouts import handouts, players_tables
from tests.secrecy.markers import marker, markers_in
from tests.secrecy.random_play import RandomPlay

SEEDS = range(int(os.environ.get("CAMPAIGN_TEST_SEEDS", "1")))


@pytest.fixture(
    scope="module", params=[(s, n) for s in (*BUILT_IN, "grit") for n in SEEDS], ids=str
)
def play(request, tmp_path_factory, installed_plug_in):
    """A campaign played at random, whose players looked at it as it went."""
    system, seed = request.param
    store = tmp_path_factory.mktemp("random") / "campaign.db"
    with ledger.create_campaign("Test", store, system=system) as campaign:
        campaign.after_recording.append(lambda entries, _: look_at(campaign, entries[-1].number))
        play = RandomPlay(campaign, seed)
        play.round()
        play.round()
        yield play


def look_at(campaign, number):
    View(campaign.history(), PUBLIC)
    if number % 25 == 0:
        ledger.query(campaign, "select 1", players=True)


def test_no_secret_marker_is_in_anything_made_for_players(play, tmp_path):
    made = handouts(play.campaign, tmp_path)
    assert [
        (name, found) for name, data in made if (found := markers_in(data) & play.secrets)
    ] == []


def test_the_gm_does_see_the_markers(play):
    told = "".join(ledger.recap(play.campaign, ledger.replay(play.campaign)))
    assert len(markers_in(told) & play.secrets) > len(play.secrets) / 2 > 10


def test_most_commands_are_played(play):
    assert len(play.played) > len(play.commands) * 0.6


def test_every_number_that_players_see_on_their_sheets_is_true(play):
    history = play.campaign.history()
    for moment in (*range(10, history.position, 25), history.position):
        known = View(history, PUBLIC).state_at(moment)
        true = history.state_before((moment, 0))
        for who in known.header.players:
            assert agree(numbers(true, who), numbers(known, who)), (moment, who)


def test_looking_along_the_way_gives_what_one_look_at_the_end_gives(play):
    def found():
        secrets = secrets_of(campaign.history())
        return sorted(map(str, secrets.all_names())), secrets.settings, players_tables(campaign)

    campaign = play.campaign
    along_the_way = found()
    ledger.rebuild(campaign)
    forget_secrets(campaign.journal)
    assert found() == along_the_way


def test_markers_are_found_in_compressed_parts():
    packed = b64encode(gzip.compress(f"a {marker(300).upper()} b".encode())).decode()
    assert markers_in(f'<p>{marker(1)}</p> "{packed}"') == {marker(1), marker(300)}
