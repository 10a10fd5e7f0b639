"""However a game is played and corrected, nothing secret reaches the players."""

import gzip
import os
from base64 import b64encode

import pytest

import ledger
from ledger.core.facts import IpMoved
from ledger.systems import BUILT_IN
from projections.reports.explain import why
from projections.reports.statement import statement
from projections.secrecy.cache import secrets_of
from projections.secrecy.disguise import agree, numbers
from projections.timeline import timeline
from projections.view import View
from projections.viewer import GM, PUBLIC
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
            # A yes or no may differ: while a secret weapon is drawn, another seems to be in hand.
            figures = {at: n for at, n in numbers(true, who).items() if not isinstance(n, bool)}
            assert agree(figures, numbers(known, who)), (moment, who)


def test_looking_along_the_way_gives_what_one_look_at_the_end_gives(play):
    def found():
        secrets = secrets_of(campaign.history())
        return (
            sorted(map(str, secrets.all_names())),
            secrets.settings,
            secrets.met,
            players_tables(campaign),
        )

    campaign = play.campaign
    along_the_way = found()
    ledger.rebuild(campaign)
    assert found() == along_the_way


@pytest.mark.parametrize("viewer", [GM, PUBLIC], ids=["gm", "players"])
def test_the_index_finds_every_step_that_reading_them_all_does(play, viewer):
    view = View(play.campaign.history(), viewer)
    everything = [(step.number, step.stands, step.changes, step.facts) for step in timeline(view)]
    for who in view.state.header.players[:3]:
        moved = [
            (number, fact.points)
            for number, stands, _, facts in everything
            for fact in facts
            if stands and isinstance(fact, IpMoved) and fact.who == who
        ]
        found = statement(view.history, viewer, who).movements
        assert [(each.entry, each.points) for each in found] == moved
        for trait in [*view.traits(view.state, who)][1::4]:
            changed = [
                (number, change.after)
                for number, _, changes, _ in everything
                for change in changes.get(who, ())
                if change.trait == trait
            ]
            causes = why(view.history, viewer, who, trait).entries
            assert [(c.entry, c.after) for c in causes if c.before != c.after] == changed, trait


def test_markers_are_found_in_compressed_parts():
    packed = b64encode(gzip.compress(f"a {marker(300).upper()} b".encode())).decode()
    assert markers_in(f'<p>{marker(1)}</p> "{packed}"') == {marker(1), marker(300)}
