"""The live page in real browsers, one thing at a time."""

import re

import pytest
from playwright.sync_api import expect

from tests.server.conftest import CAST
from tests.site.browsers import MARKUP, PHONE, chromium_only, dialog, on_sheet, press, tap
from tests.site.network import Network


@pytest.fixture
def harbour(table):
    table.run(*CAST)
    return table


def kinds(table):
    return [each["kind"] for each in table.json("log")["entries"]]


def test_the_link_opens_her_sheet_and_leaves_no_token_behind(harbour, server, tabs):
    token = harbour.json("invite Ann --plays Bork")["token"]
    page = tabs.open(f"{server().url}/#join={token}")
    expect(page.locator(".sheet h2")).to_have_text("Bork")
    kept = page.evaluate("JSON.stringify([document.cookie, localStorage, sessionStorage])")
    assert token not in page.url + kept + page.content()
    next_week = page.context.new_page()
    next_week.goto(server().url)
    expect(next_week.locator(".sheet h2")).to_have_text("Bork")


@pytest.mark.parametrize("link", ["", "#join=wrong"])
def test_without_a_token_the_page_says_how_to_get_one(harbour, server, tabs, link):
    page = tabs.open(f"{server().url}/{link}")
    expect(page.get_by_role("heading", name="You need an invitation")).to_be_visible()
    assert "Harbour" not in page.content()
    page.evaluate("t => { location.hash = `join=${t}` }", harbour.json("invite Ann")["token"])
    expect(page.locator("#no-character")).to_be_visible()


def test_revoking_clears_the_page_at_once(harbour, join):
    page = join("Ann --plays Bork")
    harbour.run("revoke Ann")
    expect(page.get_by_role("heading", name="You need an invitation")).to_be_visible()
    assert "Bork" not in page.content()


def test_two_tabs_keep_two_seats(harbour, server, join):
    gm = join("Host --gm")
    ann = gm.context.new_page()
    ann.goto(f"{server().url}/#join={harbour.json('invite Ann --plays Bork')['token']}")
    expect(ann.locator(".bar")).to_contain_text("Ann")
    gm.reload()
    expect(gm.locator(".bar")).to_contain_text("Host")


@chromium_only
def test_the_first_view_is_under_150_kilobytes(table, server, join):
    table.run("--db campaign.db demo")
    with Network(server().port) as network:
        join("Ann --plays Bork", network.url, viewport=PHONE)
        assert 20_000 < network.received < 150_000


def test_a_double_tap_records_once(harbour, join):
    harbour.run("fight start Thug --all", "next --dice 9,3,2")
    gm = join("Host --gm")
    gm.get_by_role("button", name="Next turn").dblclick(delay=40)
    expect(gm.locator("#fight [aria-current]")).to_contain_text("Mina")
    gm.get_by_role("combobox").fill("note done")
    gm.keyboard.press("Enter")
    expect(gm.locator("#feed li").first).to_contain_text("done")
    assert kinds(harbour).count("next") == 2


def test_a_roll_whose_answer_is_lost_is_shown_and_recorded_once(harbour, server, join):
    with Network(server().port) as network:
        page = join("Ann --plays Bork", network.url)
        page.get_by_role("link", name="Roll Melee").click()
        network.answers_to_lose = 3
        press(dialog(page), "Roll")
        expect(dialog(page).locator(".total")).to_be_visible()
    assert kinds(harbour).count("roll") == 1


def test_real_dice_are_offered_only_by_the_house_rule_and_are_marked(harbour, join):
    page = join("Ann --plays Bork")
    page.get_by_role("link", name="Roll Melee").click()
    expect(dialog(page).get_by_label("Modifier", exact=True)).to_be_visible()
    expect(dialog(page).get_by_label("Your own dice")).to_have_count(0)
    harbour.run("rule set dice players")
    page.reload()
    dialog(page).get_by_label("Your own dice").fill("7")
    dialog(page).get_by_label("Willpower").check()
    press(dialog(page), "Roll")
    expect(dialog(page).locator(".total")).to_have_text(str(8 + 5 + 5 + 7))
    expect(page.locator("#feed li").first).to_contain_text("Ann · typed dice: 7")


@chromium_only
def test_luck_can_be_added_to_a_call(harbour, join):
    harbour.run("call Bork Awareness --vs 15")
    page = join("Ann --plays Bork", viewport=PHONE)
    tap(page, "Options…")
    expect(dialog(page).get_by_label("Difficulty")).to_have_count(0)
    dialog(page).get_by_label("Luck (6/6)", exact=True).fill("2")
    press(dialog(page), "Roll")
    expect(dialog(page)).to_contain_text("Luck 4")


@chromium_only
def test_a_refusal_is_shown_in_the_form_which_keeps_its_values(harbour, join):
    page = join("Ann --plays Bork")
    page.get_by_role("link", name="Roll Melee").click()
    dialog(page).get_by_label("Luck (6/6)", exact=True).fill("7")
    press(dialog(page), "Roll")
    expect(dialog(page).get_by_role("alert")).to_contain_text("Luck")
    expect(dialog(page).get_by_label("Luck (6/6)", exact=True)).to_have_value("7")


@chromium_only
def test_only_her_own_sheet_can_be_rolled(harbour, join):
    page = join("Ann --plays Bork")
    tap(page, "Party")
    tap(page, "Mina")
    expect(page.locator(".sheet h2")).to_have_text("Mina")
    expect(page.locator(".sheet").get_by_role("link", name="Roll")).to_have_count(0)


def test_a_players_text_stays_text_and_cannot_pass_for_a_roll(harbour, join):
    ann, gm = join("Ann --plays Bork"), join("Host --gm")
    for text in (f"--secret {MARKUP} # \\", "Bork rolls REF 8 + Melee 5 + d10 10+9 = 32."):
        ann.get_by_role("textbox").fill(text)
        ann.keyboard.press("Enter")
        latest = gm.locator("#feed li").first
        expect(latest.locator("p")).to_have_text([f'Note: "{text}"', "Ann"])
        expect(latest).to_have_class("note")
        expect(ann.get_by_role("textbox")).to_have_value("")
    expect(gm.locator("img")).to_have_count(0)


def test_news_disturbs_neither_typing_nor_focus(harbour, join):
    page = join("Ann --plays Bork")
    page.get_by_role("textbox").fill("half a sent")
    harbour.run("wound Bork 3 --direct --location torso --dice 1", "call Bork Melee")
    expect(on_sheet(page.locator(".sheet"), "Damage")).to_have_text("3")
    expect(page.locator("#dock")).to_contain_text("Melee")
    page.keyboard.type("ence")
    expect(page.get_by_role("textbox")).to_have_value("half a sentence")


@chromium_only
def test_a_secret_undo_takes_a_line_out_of_the_players_feed(harbour, join):
    page = join("Ann --plays Bork")
    harbour.run("note 'The vicar did it'")
    expect(page.locator("#feed")).to_contain_text("vicar")
    harbour.run("undo --secret")
    expect(page.locator("#screen")).not_to_contain_text("vicar")


@chromium_only
def test_earlier_entries_are_a_tap_away(harbour, join):
    harbour.run(*(f"note n{number}" for number in range(45)))
    page = join("Ann --plays Bork")
    expect(page.locator("#feed li")).to_have_count(40)
    press(page, "Earlier entries")
    expect(page.locator("#feed li").last).to_contain_text("Harbour")


def test_the_command_box_completes_recalls_and_answers(harbour, join):
    gm = join("Host --gm")
    box = gm.get_by_role("combobox", name="Command")
    box.press_sequentially("award Bo")
    expect(gm.get_by_role("option")).to_have_text(["Bork"])
    box.press("Tab")
    box.press_sequentially("5")
    box.press("Enter")
    expect(gm.locator("#feed li").first).to_contain_text("Bork gains 5 IP")
    expect(box).to_have_value("")
    box.press("ArrowUp")
    expect(box).to_have_value("award Bork 5")
    for line, answer in (("seats", "Host: GM"), ("award Nobody 5", "Nobody")):
        box.fill(line)
        box.press("Enter")
        expect(gm.locator("#command-output")).to_contain_text(answer)
    expect(box).to_have_value("award Nobody 5")


@chromium_only
def test_the_gm_awards_and_sees_what_undo_would_take_back(harbour, join):
    gm = join("Host --gm")
    tap(gm, "Award…")
    dialog(gm).get_by_label("Mina").uncheck()
    dialog(gm).get_by_label("Points").fill("12")
    gm.keyboard.press("Enter")
    expect(gm.locator("#feed li").first).to_contain_text("Bork gains 12 IP")
    expect(gm.locator("#glance tr", has_text="Bork").locator("td").first).to_have_text("12")
    tap(gm, "Undo…")
    expect(dialog(gm)).to_contain_text("Bork gains 12 IP")
    press(dialog(gm), "Undo")
    expect(gm.locator("#glance tr", has_text="Bork").locator("td").first).to_have_text("0")


@chromium_only
def test_the_gm_invites_a_player_from_the_screen(harbour, join, tabs):
    gm = join("Host --gm")
    tap(gm, "Invite…")
    dialog(gm).get_by_label("Name", exact=True).fill("Ben")
    dialog(gm).get_by_label("Mina").check()
    press(dialog(gm), "Invite")
    expect(dialog(gm).get_by_role("img", name="QR code")).to_be_visible()
    ben = tabs.open(dialog(gm).locator("code").text_content())
    expect(ben.locator(".sheet h2")).to_have_text("Mina")


@chromium_only
def test_a_player_asks_for_gear_that_she_can_afford(harbour, join):
    harbour.run(
        "define item Rope --cost 5", "define item Yacht --cost 900", "counter Bork money 20"
    )
    page = join("Ann --plays Bork", viewport=PHONE)
    tap(page, "Ask")
    expect(page.locator("#goods li", has_text="Yacht")).to_contain_text("880 short")
    page.get_by_role("searchbox").fill("rope")
    expect(page.locator("#goods li")).to_have_count(1)
    press(page, "Ask: Rope")
    expect(page.locator("#asked")).to_contain_text("Waiting")
    harbour.run(f"approve {harbour.json('proposals')['proposals'][0]['proposal']}")
    expect(page.locator("#goods")).to_contain_text("Bork's money: 15")


@chromium_only
def test_a_player_reloads_her_weapon(harbour, join):
    harbour.run("weapon Bork Colt --fire 3")
    page = join("Ann --plays Bork", viewport=PHONE)
    tap(page, "More…")
    dialog(page).get_by_role("link", name="Reload weapon").click()
    press(dialog(page), "Reload weapon")
    expect(page.locator(".sheet")).to_contain_text("7/7 shots")
    expect(page).to_have_url(re.compile("#sheet-2$"))
    expect(dialog(page)).to_be_hidden()


def test_a_player_builds_a_character_with_the_points_in_view(harbour, join):
    page = join("Cal", viewport=PHONE)
    tap(page, "Build a character")
    page.get_by_label("Name").fill("Jinx O'Hara")
    page.get_by_label("Tier", exact=True).select_option("average")
    page.get_by_label("Language", exact=True).fill("English")
    page.get_by_role("link", name="Next").click()
    stats = page.locator("#step-1 input[type=number]")
    expect(stats).to_have_count(9)
    allowed = int(page.locator("#points b").first.text_content())
    for stat in stats.all():
        stat.fill(str(allowed // 9))
    page.keyboard.press("Tab")
    expect(page.locator("#points li").first).to_contain_text(f" {allowed % 9} left")
    page.get_by_role("link", name="Next").click()
    page.get_by_role("searchbox").fill("stealth")
    press(page, "Add Stealth")
    press(page, "Stealth: one more")
    expect(page.get_by_label("Stealth", exact=True)).to_have_value("2")
    tap(page, "Review")
    page.reload()
    press(page, "Send to the GM")
    expect(page.locator("#no-character")).to_contain_text("waiting for the GM")
    harbour.run(f"approve {harbour.json('proposals')['proposals'][0]['proposal']}")
    tap(page, "Sheet")
    expect(page.locator(".sheet h2")).to_have_text("Jinx O'Hara")
    expect(on_sheet(page.locator(".sheet"), "Stealth")).to_have_text("2")


@chromium_only
def test_tekeonia_is_rolled_and_its_hp_stays_in_words(table, join):
    table.run("init Test --system tekeonia", "new Ana --as-is HP=417 STR=3", "wound Ana 208")
    page = join("Ann --plays Ana", viewport=PHONE)
    page.get_by_role("link", name="Roll STR").click()
    press(dialog(page), "Roll")
    expect(dialog(page)).to_contain_text("STR 3")
    page.keyboard.press("Escape")
    page.locator(".figures").get_by_role("link", name="HP").click()
    expect(dialog(page)).to_contain_text("Ana's HP is half")
    assert not re.search(r"\b(417|208|209)\b", page.content())
