"""The commands on the systems' pages work, in the order printed."""

import re

import pytest

from tests.table import ROOT


@pytest.mark.parametrize("system", ["tekeonia", "talents"])
def test_a_systems_page_plays_through(table, system):
    page = (ROOT / "docs" / f"{system}.md").read_text(encoding="utf-8")
    lines = re.findall(r"^campaign (.+)$", page, re.M)
    table.run(f"init Test --system {system}", *lines)
    assert len(lines) > 4
    assert table.json("audit")["findings"] == []


def test_the_page_on_house_rules_plays_through(table):
    page = (ROOT / "docs" / "house-rules.md").read_text(encoding="utf-8")
    lines = re.findall(r"^campaign (.+?)(?: +#.*)?$", page, re.M)
    table.run("init Test", *lines)
    assert set(table.json("rule list")["differs"]) == {
        *("luck_bonus", "ip_rates", "tiers", "hit_locations", "traits")
    }
