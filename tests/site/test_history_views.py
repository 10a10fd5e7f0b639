"""Why, statements and the replay, on the published page and on the live one."""

import re

import pytest
from playwright.sync_api import expect

from tests.site.browsers import (
    PHONE,
    ZOOMED,
    chromium_only,
    current,
    dialog,
    go_to,
    is_uncovered,
    on_sheet,
    press,
    tap,
)

BORK, MINA, TEO = 4, 5, 6
"""The entries that make them in the demo."""
THUMB = 44


@pytest.fixture
def demo(table):
    table.run("--db campaign.db demo")
    return table


def has_address(page, hash):
    expect(page).to_have_url(re.compile(f"#{re.escape(hash)}$"))


def test_a_number_says_why_and_each_entry_opens_in_the_replay(demo, either_page):
    page = either_page(f"sheet-{BORK}")
    tap(page, "Melee REF 8/60 6")
    expect(dialog(page)).to_contain_text("Bork's Melee is 6")
    expect(dialog(page).locator("li")).to_contain_text(["5 → 6 for 50 IP", "0 → 5"])
    tap(dialog(page), "35")
    expect(current(page)).to_contain_text("Bork raises Melee")
    expect(dialog(page)).to_be_hidden()
    page.go_back()
    expect(dialog(page).get_by_role("link", name="35")).to_be_focused()
    page.keyboard.press("Escape")
    has_address(page, f"sheet-{BORK}")
    expect(page.get_by_role("link", name="Melee REF")).to_be_focused()


@chromium_only
@pytest.mark.parametrize(
    ("system", "made", "change", "trait", "sides"),
    [
        ("tekeonia", "STR=3", "adjust Ana STR=+2", "STR", "3 → 5"),
        ("talents", "--weight 70kg Archery=4", "adjust Ana Archery=+1", "Archery", "4 → 5"),
    ],
)
def test_numbers_say_why_in_every_game(table, either_page, system, made, change, trait, sides):
    table.run(f"init Test --system {system}", f"new Ana --as-is {made}", f"{change} --why drill")
    page = either_page("sheet-2")
    page.locator(".sections a", has=page.get_by_text(trait, exact=True)).click()
    expect(dialog(page).locator("li").first).to_contain_text(sides)
    tap(dialog(page), "3")
    expect(current(page)).to_contain_text("drill")


def test_the_address_follows_the_entry(demo, either_page):
    page = either_page("replay-2")
    expect(current(page)).to_contain_text("Session 2 begins")
    for _ in range(2):
        press(page, "Next entry")
    has_address(page, "entry-26")
    page.reload()
    expect(current(page)).to_contain_text("leans on the fishwives")


def test_stepping_runs_on_through_the_sessions_both_ways(demo, either_page):
    page = either_page("entry-36")
    expect(current(page)).to_contain_text("Mina raises Lore")
    page.keyboard.press("ArrowRight")
    expect(current(page)).to_contain_text("Session 3 begins")
    page.keyboard.press("ArrowLeft")
    expect(current(page)).to_contain_text("Mina raises Lore")
    page.reload()
    expect(current(page)).to_contain_text("Mina raises Lore")


def test_back_restores_the_scroll_position_and_the_focus(demo, either_page):
    demo.run(*["award Bork 1"] * 20)
    page = either_page(f"statement-{BORK}", viewport=PHONE)
    link = page.locator(f"#statement-{BORK}").get_by_role("link", name="35", exact=True)
    link.evaluate("link => link.scrollIntoView({ block: 'center' })")
    scrolled = page.evaluate("scrollY")
    assert scrolled > 500
    link.click()
    expect(current(page)).to_contain_text("Bork raises Melee")
    press(page, "Next entry")
    page.go_back()
    expect(link).to_be_focused()
    assert page.evaluate("scrollY") == pytest.approx(scrolled, abs=1)


def test_a_raise_shows_as_one_change(demo, either_page):
    page = either_page("entry-35")
    expect(current(page)).to_contain_text("Bork: Melee 5 → 6")
    skills = page.locator("#then section", has_text="Skills")
    expect(skills.locator(".changed span")).to_have_text(["Melee"])
    go_to(page, f"statement-{BORK}")
    raises = page.locator(f"#statement-{BORK} tr", has_text="Raised")
    expect(raises).to_have_text([re.compile("Raised Melee 5 → 6, with 22 of its own IP-50")])


def test_a_correction_opens_the_entry_that_it_corrected(demo, either_page):
    page = either_page("entry-34")
    expect(current(page)).to_contain_text("the 0 was left off")
    expect(current(page).locator(".number")).to_have_text("33")
    expect(page.locator("#notice")).to_contain_text("Entry 34 is a correction of entry 33")


@pytest.mark.parametrize("number", [999, 16], ids=["unwritten", "secret"])
def test_an_entry_that_is_not_there_gets_a_message(demo, either_page, number):
    page = either_page(f"entry-{number}")
    expect(page.locator("#notice")).to_contain_text(f"There is no entry {number} to show")


def test_a_character_with_no_ip_has_her_own_empty_statement(demo, either_page):
    zoe = demo.json("new Zoe --as-is")["entry"]
    page = either_page(f"sheet-{zoe}")
    expect(page.get_by_role("heading", name="Zoe")).to_be_visible()
    page.locator(".tabs").get_by_role("link", name="Statement").click()
    expect(page.locator(f"#statement-{zoe}")).to_be_visible()
    expect(page.locator(f"#statement-{zoe}")).to_contain_text("Zoe has earned no IP yet.")


@pytest.mark.parametrize("viewport", [PHONE, ZOOMED], ids=["phone", "zoomed"])
def test_an_entry_and_what_it_changed_are_in_view_together(demo, either_page, viewport):
    page = either_page("entry-49", viewport=viewport)
    change = current(page).get_by_text("Teo: Damage 0 → 6")
    expect(change).to_be_in_viewport(ratio=1)
    assert is_uncovered(change)
    assert is_uncovered(current(page).get_by_text("Drowned 1 tries to kick Teo."))


def test_a_chosen_sheet_stays(demo, either_page):
    page = either_page("entry-35")
    press(page.locator("#cast"), "Teo")
    for told in ("Mina raises Lore", "Session 3 begins"):
        press(page, "Next entry")
        expect(current(page)).to_contain_text(told)
        expect(page.locator("#then h2")).to_have_text("Teo")
    page.reload()
    expect(page.locator("#then h2")).to_have_text("Teo")


def test_a_moment_means_the_same_as_on_the_command_line(demo, either_page):
    demo.run("insert 20 --why forgot -- award Teo 10")
    # Entry 20 gave Teo 15, and the insert comes after entry 20.
    assert demo.json("sheet Teo --as-of 20 --corrected")["ip"]["untagged"] == 15
    page = either_page(f"entry-20?sheet={TEO}")
    expect(on_sheet(page.locator("#then"), "Untagged")).to_have_text("15")
    press(page, "Next entry")
    expect(on_sheet(page.locator("#then"), "Untagged")).to_have_text("25")


def test_a_statement_can_be_filtered_past_its_folded_lines(demo, either_page):
    demo.run(*["award Bork 1"] * 45)
    page = either_page(f"statement-{BORK}")
    statement = page.locator(f"#statement-{BORK}")
    statement.get_by_role("searchbox").fill("melee held")
    expect(statement.locator("tbody tr:visible a")).to_have_text(["18"])
    expect(statement.locator("output")).to_contain_text("1 of 53 lines, +12 in all")
    has_address(page, f"statement-{BORK}?find=melee+held")
    page.reload()
    expect(statement.locator("tbody tr:visible")).to_have_count(1)


@chromium_only
@pytest.mark.parametrize("view", [f"statement-{MINA}", "entry-35", f"sheet-{MINA}?why=IP"])
def test_entry_numbers_are_links_that_a_thumb_can_hit(demo, either_page, view):
    page = either_page(view, viewport=PHONE)
    numbers = page.locator(":is(main, dialog) .number:visible")
    expect(numbers.nth(2)).to_be_attached()
    for number in numbers.all():
        assert number.get_attribute("href") == f"#entry-{number.text_content()}"
        assert min(number.bounding_box()[side] for side in ("width", "height")) >= THUMB - 0.1


def test_the_audit_links_to_its_entries(demo, visit):
    page = visit("audit")
    page.locator("#audit summary", has_text="Fiat").click()
    tap(page.locator("#audit"), "61")
    expect(current(page)).to_contain_text("the town has heard")
