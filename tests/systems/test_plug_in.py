"""Another package can add a system, as docs/writing-a-system.md says."""

import os
import re

import pytest

from ledger.systems import BUILT_IN
from tests.systems.conftest import PLUG_IN
from tests.table import ROOT, environment

PAGE = (ROOT / "docs" / "writing-a-system.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("path", ["pyproject.toml", "grit/system.py", "grit/demo.txt"])
def test_the_page_prints_the_tested_file(path):
    printed = re.search(rf"^### `{path}`\n\n```\w*\n(.*?)^```$", PAGE, re.M | re.S)
    assert printed[1] == (PLUG_IN / path).read_text(encoding="utf-8")


def test_the_pages_session_runs_as_printed_in_real_processes(table, installed_plug_in):
    env = environment(PYTHONPATH=os.pathsep.join(map(str, (ROOT, *installed_plug_in))))
    session = re.search(r"^```console\n(.*?)^```$", PAGE, re.M | re.S)[1]
    steps = re.findall(r"^\$ campaign (.*)\n((?:[^$].*\n)*)", session, re.M)
    assert len(steps) > 3
    for line, printed in steps:
        result = table.process(line, env=env)
        assert (result.out + result.err).startswith(printed.removesuffix("…\n"))


def test_a_campaign_whose_system_is_not_installed_says_so(table, installed_plug_in):
    table.run("init Test --system grit")
    result = table.process("status")
    assert result.code == 1
    assert "No game system 'grit' is installed" in result.err


def test_an_unknown_system_is_refused_with_those_installed(table, installed_plug_in):
    result = table.attempt("init Test --system grot")
    assert result.code == 1
    assert all(name in result.err for name in (*BUILT_IN, "grit"))


@pytest.mark.parametrize("name", BUILT_IN)
def test_only_its_own_folder_and_the_registry_name_a_system(name):
    systems = ROOT / "ledger" / "systems"
    naming = [
        str(path.relative_to(ROOT))
        for package in ("ledger", "projections")
        for path in (ROOT / package).rglob("*")
        if path.is_file()
        and "__pycache__" not in path.parts
        and path != systems / "__init__.py"
        and not path.is_relative_to(systems / name)
        and name.encode() in path.read_bytes().lower()
    ]
    assert naming == []
