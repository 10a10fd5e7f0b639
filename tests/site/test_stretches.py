"""A long campaign's page is read in stretches, side by side."""

import pickle

import pytest

from ledger.api import create_campaign
from projections.site import chapters, page, publish
from projections.site.past import stretches
from projections.view import View
from projections.viewer import PUBLIC
from tests.secrecy.random_play import play_at_random
from tests.site.browsers import SYSTEMS


def check_same_in_stretches(campaign, monkeypatch):
    def as_if_together(_, jobs):
        return [pickle.loads(pickle.dumps(job())) for job in jobs]

    whole = [publish(campaign, gm=gm).html for gm in (False, True)]
    monkeypatch.setattr(page, "SHORTEST_STRETCH", 0)
    monkeypatch.setattr(page, "usable_cores", lambda _: 20)
    monkeypatch.setattr(page, "run_together", as_if_together)
    assert len(stretches(View(campaign.history(), PUBLIC), 20)) > 1
    for gm in (False, True):
        assert publish(campaign, gm=gm).html.splitlines() == whole[gm].splitlines()


@pytest.mark.parametrize("system", SYSTEMS)
def test_stretches_of_a_demo_give_the_same_page(table, monkeypatch, system):
    monkeypatch.setattr(chapters, "LONGEST_CHAPTER", 10)
    table.run(f"--db campaign.db demo --system {system}")
    with table.open() as campaign:
        check_same_in_stretches(campaign, monkeypatch)


@pytest.mark.parametrize("system", SYSTEMS)
def test_stretches_of_random_play_give_the_same_page(table, monkeypatch, system):
    with create_campaign("Test", "campaign.db", system=system) as campaign:
        play_at_random(campaign, seed=1)
        check_same_in_stretches(campaign, monkeypatch)
