"""Every screen of every game: it fits, a keyboard can work it, and axe-core finds no fault."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.site.browsers import (
    DESKTOP,
    PHONE,
    SYSTEMS,
    chromium_only,
    dialog,
    go_to,
    scrolls_sideways,
)

# Our links name views after the #, which axe would take for skip links with no target.
AXE_OPTIONS = {"resultTypes": ["violations"], "rules": {"skip-link": {"enabled": False}}}
LOOKS = {
    "phone-dark": {"viewport": PHONE, "color_scheme": "dark", "has_touch": True},
    "desktop-light": {"viewport": DESKTOP, "color_scheme": "light"},
}
UNDER_WAY = {
    "talorian": (
        "new Thug --npc --as-is",
        "call --all Awareness",
        "fight start Thug --all",
        "next",
    ),
    "tekeonia": ("new Thug --npc --as-is", "call --all Hide", "fight start Thug --all", "next"),
    "talents": (),
}

every_game_and_look = pytest.mark.parametrize(
    ("system", "look"),
    [*(("talorian", look) for look in LOOKS), *zip(SYSTEMS[1:], LOOKS, strict=True)],
)


def first_character(table, system):
    """Plays the demo into the middle of an evening. Gives a character's slug and a trait."""
    table.run(f"--db campaign.db demo --system {system}", *UNDER_WAY[system], "note hush --secret")
    with table.open() as campaign:
        state = campaign.history().state
        character = state.party()[0]
        return character.id[1:], {"talents": "Fitness"}.get(system, "INT")


def faults(page):
    found = Axe().run(page, options=AXE_OPTIONS).response["violations"]
    faults = [f"{each['id']}: {each['nodes'][0]['html'][:200]}" for each in found]
    return [*faults, "it scrolls sideways"] if scrolls_sideways(page) else faults


def check(page, views):
    """`views` has, for each address, something that shows once it has been drawn."""
    found = {}
    for view, drawn in views.items():
        go_to(page, view)
        expect(page.locator(drawn).first).to_be_visible()
        found[view] = faults(page)
    assert {view: each for view, each in found.items() if each} == {}


@chromium_only
@every_game_and_look
def test_the_published_page(table, visit, system, look):
    slug, trait = first_character(table, system)
    page = visit("", "--gm", **LOOKS[look])
    tabs = [link.get_attribute("href")[1:] for link in page.locator(".tabs a").all()]
    views = {view: f"#{view} :is(h2:not(.unseen), li)" for view in tabs}
    check(page, views | {f"sheet-{slug}?why={trait}": "dialog li"})


@chromium_only
@every_game_and_look
def test_the_live_page(table, join, system, look):
    slug, trait = first_character(table, system)
    table.run(f"invite Ann --plays @{slug}", f"propose Ann -- counter @{slug} money +5")
    action = "dice" if system == "talents" else "attack"
    players_views = {
        f"sheet-{slug}": ".sheet",
        f"sheet-{slug}?why={trait}": "dialog li",
        f"sheet-{slug}?do=more&who=@{slug}": "dialog .menu",
        f"table?do={action}": "dialog form",
        "table": "#feed li",
        f"ask-{slug}": "#asked",
        "party": ".card",
        "replay": "#then h2",
        "build?step=1": "#step-1",
    }
    check(join("Ann", **LOOKS[look]), players_views)
    gms_views = {"table": "#proposals", "table?do=invite": "dialog form"}
    check(join("Host --gm", **LOOKS[look]), gms_views)


def tab_to(page, name):
    for _ in range(120):
        page.keyboard.press("Tab")
        if name in page.evaluate("document.activeElement.textContent"):
            return
    pytest.fail(f"The keyboard never reaches {name}.")


def test_a_roll_with_the_keyboard_alone(table, join):
    table.run("init Test", "new Bork --as-is REF=8 Melee=5")
    page = join("Ann --plays Bork")
    tab_to(page, "Roll Melee")
    page.keyboard.press("Enter")
    for button in ("Roll", "Done"):
        expect(dialog(page).get_by_role("button", name=button, exact=True)).to_be_focused()
        page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Roll Melee")).to_be_focused()
    expect(page.locator("#feed li").first).to_contain_text("Melee 5")
