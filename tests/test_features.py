"""Runs every feature. The steps are in tests/steps."""

import re
from collections import Counter

import pytest
from pytest_bdd import scenarios

from tests.table import ROOT

FEATURES = sorted((ROOT / "features").rglob("*.feature"))

scenarios(*map(str, FEATURES))


@pytest.mark.parametrize("feature", FEATURES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_no_scenario_is_dropped_for_repeating_a_name(feature):
    text = feature.read_text(encoding="utf-8")
    names = Counter(re.findall(r"^\s*(?:Scenario(?: Outline)?|Example):\s*(.*?)\s*$", text, re.M))
    assert names
    assert [name for name, count in names.items() if count > 1] == []
