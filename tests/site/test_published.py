"""The published page in real browsers, opened from its file as a player would."""

import re

import pytest
from playwright.sync_api import expect

from projections.site import replay
from tests.site.browsers import (
    MARKUP,
    PHONE,
    SYSTEMS,
    chromium_only,
    current,
    go_to,
    on_sheet,
    scrolls_sideways,
)

EVENING = (
    "init Test",
    "new Bork --as-is Melee=2",
    "new Mina --as-is",
    "session start Docks",
    "wound Bork 3 --direct --location torso --dice 1",
    "wound Mina 6 --direct --location torso --dice 1",
    "session end",
    "award Bork 20 --why gangway",
    "session start Salt",
    "spend Bork Melee",
)


def views(page):
    return page.eval_on_selector_all(".view", "views => views.map(view => view.id)")


def test_arrow_keys_move_the_story_and_the_sheets(table, visit):
    table.run(*EVENING)
    page = visit()
    page.get_by_role("link", name="Docks").click()
    expect(current(page)).to_contain_text("Session 1 begins")
    expect(on_sheet(page.locator("#then"), "Damage")).to_have_text("0")
    page.keyboard.press("ArrowRight")
    expect(current(page)).to_contain_text("Bork: Damage 0 → 3")
    expect(on_sheet(page.locator("#then"), "Damage")).to_have_text("3")
    expect(page.locator("#then .tracks b")).to_have_count(3)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#then h2")).to_have_text("Mina")
    expect(on_sheet(page.locator("#then"), "Damage")).to_have_text("6")
    page.keyboard.press("ArrowLeft")
    page.get_by_role("button", name="Mina").click()
    expect(on_sheet(page.locator("#then"), "Damage")).to_have_text("0")


def test_the_slider_moves_one_entry_to_a_key(table, visit):
    table.run(*EVENING)
    page = visit("replay-1")
    expect(current(page)).to_contain_text("Session 1 begins")
    slider = page.get_by_role("slider")
    slider.fill("4")
    expect(current(page)).to_contain_text("gangway")
    expect(on_sheet(page.locator("#then"), "Untagged")).to_have_text("20")
    slider.press("ArrowLeft")
    expect(current(page)).to_contain_text("Session 1 ends")
    expect(on_sheet(page.locator("#then"), "Untagged")).to_have_text("0")


@pytest.mark.parametrize("unpacked", [replay.UNPACKED, 0], ids=["plain", "packed"])
def test_a_statement_links_into_a_story_that_runs_on(table, visit, monkeypatch, unpacked):
    monkeypatch.setattr(replay, "UNPACKED", unpacked)
    table.run(*EVENING)
    page = visit("statement-2")
    page.get_by_role("link", name="8", exact=True).click()
    expect(current(page)).to_contain_text("gangway")
    expect(on_sheet(page.locator("#then"), "Melee")).to_have_text("2")
    page.get_by_role("button", name="Next entry").click()
    expect(current(page)).to_contain_text("Session 2 begins")
    page.keyboard.press("ArrowRight")
    expect(on_sheet(page.locator("#then"), "Melee")).to_have_text("3")


def test_the_keyboard_reaches_a_sheet(table, visit):
    table.run(*EVENING)
    page = visit()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#sheet-2")).to_be_visible()
    expect(page.locator("#party")).to_be_hidden()


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_view_scrolls_sideways_on_a_phone(table, visit, system):
    table.run(f"--db campaign.db demo --system {system}")
    page = visit("", "--gm", viewport=PHONE)
    for view in views(page):
        go_to(page, view)
        expect(page.locator(f"id={view}")).to_be_visible()
        assert not scrolls_sideways(page), view


@chromium_only
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_replay_ends_on_the_sheet_that_the_page_prints(table, visit, system):
    table.run(f"--db campaign.db demo --system {system}")
    page = visit("replay")
    expect(current(page)).to_be_visible()
    page.get_by_role("slider").press("End")
    page.locator("#cast button").nth(1).click()

    def words(sheet):
        return re.sub(r"\s", "", page.locator(f"{sheet} .sections").first.text_content())

    assert words("#then") == words(".view.sheet")


@chromium_only
def test_without_the_script_everything_but_the_slider_reads(table, visit):
    table.run(*EVENING)
    page = visit(java_script_enabled=False, viewport=PHONE)
    expect(page.locator("#party")).to_contain_text("Mina", use_inner_text=True)
    for view in ("party", "sheet-2", "sheet-3", "statement-2", "charts", "audit"):
        expect(page.locator(f"id={view}")).to_be_visible()
    assert "Session 2 begins" in page.locator("#replay").inner_text()
    expect(page.get_by_role("slider")).to_be_hidden()


def test_users_text_stays_text(table, visit):
    long = "W" * 50
    table.run(
        ["init", MARKUP],
        ["define", f"S{MARKUP}", "--stat", "INT"],
        ["new", MARKUP, "--as-is", "--ip", "10"],
        ["new", long, "--as-is"],
        ["session", "start", MARKUP],
        ["note", MARKUP + long * 3, "--why", MARKUP],
        ["counter", "@3", MARKUP, "5"],
        ["adjust", "@3", "IP=+5", "--why", MARKUP],
        ["spend", "@3", f"S{MARKUP}"],
    )
    page = visit(viewport=PHONE)
    assert page.title() == MARKUP
    for view in views(page):
        go_to(page, view)
        expect(page.locator(f"id={view}")).to_contain_text(long if view.endswith("-4") else MARKUP)
        assert not scrolls_sideways(page), view
    expect(page.locator("figcaption", has_text="S</script><img")).to_have_count(1)
    expect(page.locator("#story")).to_contain_text(MARKUP)
    go_to(page, "sheet-3?why=IP")
    expect(page.locator("dialog")).to_contain_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)


@chromium_only
def test_the_colours_follow_the_device_and_paper_is_white(table, visit):
    table.run(*EVENING)
    page = visit(color_scheme="dark")

    def brightness():
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        return min(map(int, re.findall(r"\d+", colour)))

    assert brightness() < 60
    page.emulate_media(media="print")
    assert brightness() == 255
    page.emulate_media(media="screen", color_scheme="light")
    assert brightness() > 200


@pytest.mark.parametrize(("view", "pages"), [("sheet-3", 1), ("party", 2)])
@chromium_only
def test_a_sheet_prints_on_a_page_of_its_own(table, visit, view, pages):
    table.run(*EVENING)
    assert len(re.findall(rb"/Type /Page\b", visit(view).pdf(format="A4"))) == pages
