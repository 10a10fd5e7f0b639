"""The commands on the systems' pages work, in the order printed."""

import re

import pytest

from ledger.systems import BUILT_IN, load_system
from tests.table import ROOT


@pytest.mark.parametrize("name", ["talorian-combat", "tekeonia", "talents"])
def test_a_systems_page_plays_through(table, name):
    page = (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")
    lines = re.findall(r"^campaign (.+)$", page, re.M)
    table.run(f"init Test --system {name.partition('-')[0]}", *lines)
    assert len(lines) > 4
    assert table.json("audit")["findings"] == []


def test_the_page_on_house_rules_plays_through(table):
    page = (ROOT / "docs" / "house-rules.md").read_text(encoding="utf-8")
    lines = re.findall(r"^campaign (.+?)(?: +#.*)?$", page, re.M)
    table.run("init Test", *lines)
    assert set(table.json("rule list")["differs"]) == {
        *("luck_bonus", "ip_rates", "tiers", "hit_locations", "traits")
    }


@pytest.mark.parametrize("system", [*map(load_system, BUILT_IN)], ids=BUILT_IN)
def test_the_page_on_house_rules_names_every_rule_and_table(system):
    page = (ROOT / "docs" / "house-rules.md").read_text(encoding="utf-8")
    assert [name for name in (*system.rules, *system.tables) if f"`{name}`" not in page] == []


@pytest.mark.parametrize("name", ["library", "modifiers"])
def test_a_page_on_gear_plays_through_and_prints_what_it_shows(table, name):
    page = (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")
    table.run("init Test")
    printed = "".join(table.run(line) for line in re.findall(r"^campaign (.+)$", page, re.M))
    shown = re.search(r"^```text\n(.*?)^```", page, re.M | re.S)[1]
    if name == "modifiers":
        assert set(shown.splitlines()) <= set(printed.splitlines())
        return
    (table.folder / "lines.txt").write_text(shown)
    (table.folder / "table.md").write_text(re.search(r"^\| Name .*?\n\n", page, re.M | re.S)[0])
    assert table.json("library add lines.txt")["added"] == ["Derringer"]
    assert table.json("library add table.md")["added"] == ["Duster", "Moccasins"]
