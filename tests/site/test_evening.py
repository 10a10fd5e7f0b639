"""A GM and two players, each in a browser, through an evening at the live table."""

import re

from playwright.sync_api import expect

from projections.reports.log import log
from projections.viewer import PUBLIC
from tests.server.conftest import CAST
from tests.site.browsers import PHONE, dialog, on_sheet, press, tap
from tests.site.network import Network


def feed(page):
    return page.locator("#feed li")


def run(gm, line):
    box = gm.get_by_role("combobox", name="Command")
    box.fill(line)
    press(gm, "Run")
    expect(box).to_have_value("")


def send(page, button):
    press(dialog(page), button)


def done(page):
    """Closes a result. A tap on Done, at once and in the same place, would be a double tap."""
    press(dialog(page), "Close")
    expect(dialog(page)).to_be_hidden()


def test_an_evening(table, server, join):
    table.run(*CAST)
    with Network(server().port) as bens_network:
        gm = join("Host --gm")
        ann = join("Ann --plays Bork", viewport=PHONE)
        ben = join("Ben --plays Mina", bens_network.url, viewport=PHONE)

        # Ann taps a skill, and rolls it with Luck and a modifier.
        ann.get_by_role("link", name="Roll Melee").click()
        press(ann, "Luck (6/6): one more")
        press(ann, "Modifier: one less")
        send(ann, "Roll")
        expect(dialog(ann)).to_contain_text(re.compile(r"REF 8 \+ Melee 5 - modifier 1 \+ Luck 2"))
        done(ann)
        expect(on_sheet(ann.locator(".sheet"), "Luck")).to_have_text("5/6")
        expect(feed(gm).first).to_contain_text("Melee 5")
        expect(ben.locator("#latest")).to_contain_text("Melee 5")

        # The GM calls for a roll, and each answers with one tap.
        tap(gm, "Call for a roll…")
        dialog(gm).get_by_label("Skill or stat").fill("Awareness")
        dialog(gm).get_by_label("Difficulty").fill("15")
        send(gm, "Call for a roll")
        expect(gm.locator("#calls li")).to_have_count(2)
        for player, skill in ((ann, "Awareness/Notice 3"), (ben, "Awareness/Notice 5")):
            press(player.locator("#dock"), "Roll")
            expect(dialog(player)).to_contain_text(skill)
            done(player)
        expect(gm.locator("#calls")).to_be_hidden()

        # A secret is marked for the GM, and a fight starts from the terminal.
        run(gm, "note 'The Bishop pays them' --secret")
        expect(feed(gm).first).to_have_class(re.compile("secret"))
        table.run("fight start Thug --all", "next --dice 9,3,2", "rule set dice players")
        expect(gm.locator("#fight [aria-current]")).to_contain_text("Bork")
        expect(ann.locator("#turn")).to_contain_text("Your turn")
        tap(ben, "Table")
        expect(ben.locator("#fight li")).to_contain_text(["Bork", "Mina", "Thug"])
        expect(ben.locator("#turn")).to_be_hidden()
        assert "Bishop" not in ben.content()

        # Ben's phone loses the network, while Ann shoots with a real die and ends her turn.
        bens_network.cut()
        expect(ben.locator("#connection")).to_contain_text("No connection")
        tap(ann.locator("#turn"), "Attack…")
        dialog(ann).get_by_label("Target").select_option("Thug")
        dialog(ann).get_by_label("Weapon").select_option("Colt")
        dialog(ann).get_by_label("Distance").fill("50")
        dialog(ann).get_by_label("Your own dice").fill("2")
        dialog(ann).get_by_label("End the turn").check()
        send(ann, "Attack")
        expect(dialog(ann)).to_contain_text("misses Thug")
        done(ann)
        expect(ann.locator(".sheet")).to_contain_text("6/7 shots")
        expect(ann.locator("#turn")).to_be_hidden()

        # It catches up by itself. The answer to his next tap is lost, and the retry records once.
        bens_network.mend()
        expect(ben.locator("#turn")).to_contain_text("Your turn")
        expect(ben.locator("#connection")).to_be_empty()
        bens_network.answers_to_lose = 1
        press(ben, "End turn")
        expect(ben.locator("#turn")).to_be_hidden()
        expect(ben.locator("[aria-busy]")).to_have_count(0)

        # The server is killed and started again, with an award made while it is down.
        server().kill()
        expect(gm.locator("#connection")).to_contain_text("No connection")
        table.run("fight end", "award --all 50 --why 'the docks'")
        server().start()
        expect(gm.locator("#fight")).to_be_hidden()
        expect(on_sheet(ann.locator(".sheet"), "Untagged")).to_have_text("50")

        # Each asks for a raise. The GM approves one, and declines the other.
        for player, raised in ((ann, "Ask: Melee 6"), (ben, "Ask: Awareness/Notice 6")):
            tap(player, "Ask")
            press(player, raised)
            expect(player.locator("#asked")).to_contain_text("Waiting")
        anns, bens = (each["proposal"] for each in table.json("proposals")["proposals"])
        press(gm, f"Approve proposal {anns}")
        expect(gm.locator("#proposals li")).to_have_count(1)
        tap(gm, f"Decline proposal {bens}")
        dialog(gm).get_by_label("Reason").fill("find a teacher")
        send(gm, "Decline")
        expect(ben.locator("#asked")).to_contain_text("find a teacher")
        tap(ann, "Sheet")
        expect(on_sheet(ann.locator(".sheet"), "Melee")).to_have_text("6")

        # Both players have every open entry, once and in order.
        with table.open() as campaign:
            entries = log(campaign.history(), PUBLIC, limit=None)
        for player in (ann, ben):
            numbers = [str(each.entry) for each in reversed(entries)]
            expect(player.locator("#feed .number")).to_have_text(numbers)
    assert [each["by"] for each in table.json("log")["entries"]].count("Ben") == 3
    assert table.json("audit")["ok"]
