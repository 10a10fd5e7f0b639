"""The players' state, and what they are told has changed."""

import pytest

import ledger
from ledger.core.errors import NotFound
from ledger.core.system import system_of
from projections.reports.news import news
from projections.secrecy import cache
from projections.view import View
from projections.viewer import GM, PUBLIC


@pytest.fixture
def campaign(table):
    with ledger.create_campaign("Test", "campaign.db") as campaign:
        do(campaign, "new Vex --as-is", "new Guard --as-is --npc", "invite Ann --plays Vex")
        yield campaign


def do(campaign, *lines):
    for line in lines:
        campaign.do(line)


def known(campaign, *lines):
    do(campaign, *lines)
    return View(campaign.history(), PUBLIC).state


def test_an_npc_cannot_be_named_until_players_are_told_of_it(campaign):
    with pytest.raises(NotFound) as refusal:
        known(campaign, "item Guard Keys").find("Gard")
    assert "Guard" not in str(refusal.value)
    assert known(campaign, "oppose Vex Melee Guard Melee --dice 5,5").find("Gu").name == "Guard"


def test_a_secret_call_proposal_and_definition_are_absent_until_revealed(campaign):
    do(campaign, "call Vex Awareness --secret", "propose Ann --secret -- award Vex 5")
    state = known(campaign, "define item Idol --cost 5 --secret")
    assert (state.header.calls, state.header.proposals, [*state.library.values()]) == ({}, {}, [])
    state = known(campaign, "reveal 5", "reveal 6", "reveal 7")
    assert (list(state.header.calls), list(state.header.proposals)) == (["@2"], [6])
    assert [each.name for each in state.library.values()] == ["Idol"]


def test_a_fighter_who_joined_in_secret_is_absent_until_it_acts_openly(campaign):
    state = known(campaign, "fight start Vex", "fight join Guard --secret", "next --dice 5,9")
    assert list(system_of(state).fight(state).fighters) == ["@2"]
    state = known(campaign, "attack Guard Vex --dice 2,9")
    assert list(system_of(state).fight(state).fighters) == ["@2", "@3"]


def test_a_fight_started_in_secret_is_absent(campaign):
    state = known(campaign, "fight start Vex,Guard --secret")
    assert system_of(state).fight(state) is None


@pytest.mark.parametrize(
    ("line", "players", "gm"),
    [
        ("note more", None, None),
        ("void 5 --why slip", 5, 5),
        ("void 5 --why slip --secret", 5, 5),
        ("void 6 --why slip", None, 6),
        ("amend 6 --why slip -- note other", None, 6),
        ("insert 5 --why forgot --secret -- note other", None, 5),
        ("reveal 6", 6, 6),
        ("rename Vex Vexa", 2, 2),
        ("rename Vex Vexa --secret", None, 2),
    ],
)
def test_a_viewer_reads_again_only_what_has_changed_for_it(campaign, line, players, gm):
    do(campaign, "note open", "note plot --secret", line)
    history = campaign.history()
    assert [news(history, each, 6, 7).reread_from for each in (PUBLIC, GM)] == [players, gm]
    if players is None and line != "note more":
        assert news(history, PUBLIC, 6, 7).lines == []


def test_another_process_starts_from_the_saved_secrets(campaign, monkeypatch):
    monkeypatch.setattr(cache, "SAVE_AFTER", 3)
    known(campaign, "counter Vex taint +3 --secret")
    starts, find_secrets = [], cache.find_secrets

    def watched(history, secrets, after):
        starts.append(after)
        find_secrets(history, secrets, after)

    monkeypatch.setattr(cache, "find_secrets", watched)
    with ledger.open_campaign() as other:
        assert known(other, "note later").find("Vex").counters == {}
        assert ledger.verify(other).ok
        ledger.rebuild(other)
        assert known(other).find("Vex").counters == {}
    assert starts == [5, 0]
