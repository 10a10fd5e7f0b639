"""What the server draws for a seat, read without a browser."""

import html
import re
from urllib.parse import parse_qsl

import pytest

from ledger.api import create_campaign
from ledger.application.invitations import seat_with
from ledger.core.building import Draft
from ledger.core.errors import Refusal
from projections.reports.explain import why
from projections.site import chapters
from projections.site.live.builder import BuilderWanted, draw_builder
from projections.site.live.screen import Wanted, draw_dialog, draw_screen
from projections.site.live.table import SeatView
from projections.site.members import party_of
from projections.site.templating import render
from projections.view import View
from projections.viewer import PUBLIC, gm_or_public
from tests.secrecy.markers import markers_in
from tests.secrecy.random_play import play_at_random
from tests.site.browsers import SYSTEMS
from tests.site.pages import Published


def seated(campaign, invitation):
    token = campaign.do(f"invite {invitation}").data["token"]
    history = campaign.history()
    seat = seat_with(history.state, token)
    return SeatView(View(history, gm_or_public(seat.gm)), seat)


def everything(table):
    """All that a seat reaches by following links, with one entry's link standing for the rest."""
    drawn, waiting = {}, ["table", "entry-2"]
    waiting += (f"replay-{each.key}" for each in chapters.outline(table.view))
    while waiting:
        view, _, query = (address := waiting.pop()).partition("?")
        settings = dict(parse_qsl(query))
        if settings:
            drawn[address] = draw_dialog(table, {**settings, "view": view})
        else:
            drawn[address] = draw_screen(table, Wanted(view, lines=1000 if not drawn else 1))
        for link in map(html.unescape, re.findall(r'href="#(.*?)"', drawn[address])):
            # A form is the same over any view.
            link = re.sub(r"^.*\?do=", "table?do=", link)
            if link not in drawn and link not in waiting and not link.startswith("entry-"):
                waiting.append(link)
    for step in range(7):
        drawn[f"builder {step}"] = draw_builder(table, BuilderWanted(Draft("Jinx"), step))
    return drawn


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_view_or_form_of_a_players_holds_a_secret(table, system):
    with create_campaign("Test", "campaign.db", system=system) as campaign:
        secrets = play_at_random(campaign, seed=3, rounds=1)
        who = View(campaign.history(), PUBLIC).state.party()[0].id
        players = everything(seated(campaign, f"Zed --plays {who}"))
        assert len(players) > 20
        assert {
            at: found for at, text in players.items() if (found := markers_in(text) & secrets)
        } == {}
        gms = draw_screen(seated(campaign, "Host --gm"), Wanted(lines=1000))
        assert markers_in(gms) & secrets


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_link_on_the_gms_screen_leads_somewhere(table, system):
    table.run(f"--db campaign.db demo --system {system}")
    with table.open() as campaign:
        gm = seated(campaign, "Host --gm")
        forms = [draw_dialog(gm, {"do": key}) for key in gm.actions if key != "answer"]
        assert all("<form" in form for form in forms)
        assert "table?do=invite" in everything(gm)


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_published_page_explains_each_number_as_why_does(table, system):
    table.run(f"--db campaign.db demo --system {system}")
    published = Published(table).explanations
    with table.open() as campaign:
        history = campaign.history()
        member = party_of(View(history, PUBLIC))[0]
        assert len(published[member.slug]) > 10
        for trait, markup in published[member.slug]:
            found = why(history, PUBLIC, member.id, trait)
            assert markup == render("why.html", found=found, points=campaign.system.points)


def test_an_npc_has_no_view_or_form_for_a_player(table):
    table.run("init Test", "new Bork --as-is", "new Thug --as-is --npc", "roll Thug REF")
    with table.open() as campaign:
        ann = seated(campaign, "Ann --plays Bork")
        for view in ("sheet", "statement", "ask"):
            npcs, nobodys = (draw_screen(ann, Wanted(f"{view}-{slug}")) for slug in (3, 99))
            assert npcs == nobodys
        for settings in (
            {"do": "roll", "who": "@3"},
            {"do": "award"},
            {"do": "answer"},
        ):
            with pytest.raises(Refusal):
                draw_dialog(ann, settings)


def test_a_part_of_a_long_session_opens_with_the_partys_sheets(table, monkeypatch):
    monkeypatch.setattr(chapters, "LONGEST_CHAPTER", 3)
    table.run("init Test", "new Bork --as-is", "session start", *["note wait"] * 4)
    with table.open() as campaign:
        screen = draw_screen(seated(campaign, "Ann"), Wanted("entry-7"))
    assert re.findall('id="story-(.*?)"', screen) == ["1.2"]
    assert '["name","Bork",' in screen


def test_a_link_cannot_put_a_hidden_value_into_a_form(table):
    table.run("init Test", "new Bork --as-is")
    with table.open() as campaign:
        settings = {"do": "award", "who": "Bork", "points": "9999"}
        form = draw_dialog(seated(campaign, "Host --gm"), settings)
    assert "For Bork" in form
    assert 'value="9999"' not in form


def test_a_player_is_offered_an_attack_only_on_her_turn(table):
    table.run("init Test", "new Bork --as-is", "new Thug --as-is --npc", "fight start Bork,Thug")
    offered = []
    for line in ("next --dice 2,9", "next"):
        table.run(line)
        with table.open() as campaign:
            offered.append(
                "do=attack" in draw_screen(seated(campaign, "Ann --plays Bork"), Wanted())
            )
    assert offered == [False, True]


def test_a_new_fight_has_the_party_in_it_and_surprises_nobody(table):
    table.run("init Test", "new Bork --as-is", "new Thug --as-is --npc")
    with table.open() as campaign:
        form = draw_dialog(seated(campaign, "Host --gm"), {"do": "fight start"})
    assert re.findall(r'name="(\w+)"[^>]* value="(\w+)" checked', form) == [("who", "Bork")]


def test_a_player_is_shown_the_answers_to_her_own_proposals_only(table):
    table.run("init Test", "new Bork --as-is", "new Mina --as-is")
    with table.open() as campaign:
        seats = [seated(campaign, each).seat for each in ("Ann --plays Bork", "Ben --plays Mina")]
        campaign.do("propose Ann -- spend Bork Melee")
        campaign.do("decline 6 --why later")
        view = View(campaign.history(), PUBLIC)
        anns, bens = (
            draw_screen(SeatView(view, seat), Wanted(f"ask-{seat.plays[0][1:]}")) for seat in seats
        )
    assert 'id="answer-7"' in anns
    assert "Asked of the GM" not in bens


def test_the_gms_board_marks_a_fighter_who_is_secret(table):
    table.run("init Test", "new Bork --as-is", "new Thug --as-is --npc", "new Spy --as-is --npc")
    table.run("fight start Bork,Thug", "fight join Spy --secret")
    with table.open() as campaign:
        screen = draw_screen(seated(campaign, "Host --gm"), Wanted())
    assert re.findall(r">(\w+)</a>\s*<small>secret", screen) == ["Spy"]


def test_no_attack_is_offered_once_the_turns_action_is_used(table):
    table.run("init Test", "new Bork --as-is", "new Thug --as-is --npc", "fight start Bork,Thug")
    table.run("next --dice 9,2", "attack Bork Thug --dice 2,9")
    with table.open() as campaign:
        screen = draw_screen(seated(campaign, "Ann --plays Bork"), Wanted())
    assert "Your turn" in screen
    assert "do=attack" not in screen
