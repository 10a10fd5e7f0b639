"""Random corrections with --redecide, in play that has fights and deaths."""

from random import Random

import pytest

import ledger
from ledger.application import history
from ledger.core.errors import Refusal
from tests.benchmark.campaigns import PARTY, generate

ENTRIES = 250


def sheets(campaign):
    state = campaign.history().state
    return {each.id: state.read(f"c:{each.id}") for each in state.characters.values()}


@pytest.mark.parametrize("seed", range(2))
def test_it_passes_the_audit_and_one_undo_takes_it_back(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(history, "CHECKPOINT_EVERY", 40)
    generate(tmp_path / "campaign.db", ENTRIES)
    chance, redecided = Random(seed), 0
    with ledger.open_campaign(tmp_path / "campaign.db") as campaign:
        campaign.random = chance
        for _ in range(20):
            who, before = chance.choice(PARTY), sheets(campaign)
            options = f"{chance.randrange(20, ENTRIES)} --why x --cascade --redecide --dice auto"
            line = chance.choice(
                [
                    f"void {options}",
                    f"restore {options}",
                    f"insert {options} -- wound {who} 3d6",
                    f"insert {options} -- adjust {who} REF=+1 BODY=-2 --why x",
                    f"amend {options} -- wound {who} 2d6",
                ]
            )
            try:
                redecided += len(campaign.do(line).data["redecided"])
            except Refusal:
                assert sheets(campaign) == before
                continue
            if chance.random() < 0.4:
                campaign.do("undo")
                assert sheets(campaign) == before
        assert redecided
        assert ledger.audit(campaign).findings == []
        assert ledger.verify(campaign).problems == []
