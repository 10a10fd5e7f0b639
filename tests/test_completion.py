"""Tab completion in the user's own shell."""

import os
import shlex

import pytest

from ledger.cli.app import App
from ledger.cli.completion import Bash
from ledger.cli.main import cli
from tests.table import COMMAND, environment
from tests.terminal import Terminal


@pytest.fixture
def _party(table):
    table.run(
        "init Test",
        'new Bork --as-is "Lore (Vampire)=2"',
        'new "Mina O\'Hara" --as-is',
        "new किरण --as-is",
        "init Other --db other.db",
        "new Boris --as-is --db other.db",
    )


@pytest.fixture
def offered(table, monkeypatch):
    """What is offered for the last word, given the words as bash cuts them."""

    def offered(line):
        words = ["campaign", *line.split(" ")]
        monkeypatch.setenv("COMP_WORDS", "\n".join(words))
        monkeypatch.setenv("COMP_CWORD", str(len(words) - 1))
        app = App()
        answer = Bash(cli, {"obj": app}, "campaign", "").complete()
        app.close()
        return [each.removeprefix("plain,") for each in answer.splitlines()]

    return offered


@pytest.mark.usefixtures("_party")
@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("awa", ["award"]),
        ("session ", ["end", "start"]),
        ("sheet b", ["Bork"]),
        ("award Bork,mi", ["Bork,Mina-O-Hara"]),
        ("roll Bork stealt", ["Stealth"]),
        ("roll Bork lore-v", ["Lore-Vampire"]),
        ("roll Bork Stealth --will", ["--willpower"]),
        ("wound Bork 5 --location he", ["head"]),
        ("wound Bork 5 --location = he", ["head"]),
        ("award Bork 5 --why ", []),
        ("odds rol", ["roll"]),
        ("odds roll Bork stealt", ["Stealth"]),
        ("odds -- roll b", ["Bork"]),
        ("amend 3 --why typo -- award b", ["Bork"]),
        ("amend 3 --casc", ["--cascade"]),
        ("--db other.db sheet b", ["Boris"]),
        ("sheet --json --db = other.db b", ["Boris"]),
        ("odds --db ~/other.db roll b", ["Boris"]),
        ("sheet --db oth", ["file,oth"]),
        ("--db missing.db sheet b", []),
        ("--campaign Nowhere sheet b", []),
    ],
)
def test_what_is_offered(table, offered, monkeypatch, line, expected):
    monkeypatch.setenv("HOME", str(table.folder))
    assert offered(line) == expected
    assert sorted(os.listdir(table.folder)) == ["campaign.db", "other.db"]


@pytest.mark.usefixtures("_party")
def test_every_name_offered_finds_its_character(table, offered):
    found = {table.json(["sheet", name])["name"] for name in offered("sheet ")}
    assert found == {"Bork", "Mina O'Hara", "किरण"}


def test_without_a_campaign_commands_complete_and_no_file_appears(table, offered):
    assert offered("ini") == ["init"]
    assert offered("roll ") == []
    assert os.listdir(table.folder) == []


@pytest.mark.usefixtures("_party")
def test_in_bash_itself(table):
    program = table.folder / "campaign"
    program.write_text(f'#!/bin/sh\nexec {shlex.join(COMMAND)} "$@"\n')
    program.chmod(0o755)
    path = f"{table.folder}{os.pathsep}{os.environ['PATH']}"
    bash = ["bash", "--norc", "--noprofile"]
    with Terminal(table, [], bash, PATH=path, PS1="ready> ", HISTFILE="") as terminal:
        terminal.answer("ready> ", 'eval "$(_CAMPAIGN_COMPLETE=bash_source campaign)"')
        terminal.answer("ready> ", "campaign sessi\tst\t")
        terminal.see("Session 1")
        terminal.answer("ready> ", "campaign rol\t--db=other.db b\tstealt\t--dic\t4")
        terminal.see("Boris rolls REF 5 + Stealth 0 + d10 4")


@pytest.mark.usefixtures("_party")
@pytest.mark.parametrize(("shell", "word"), [("zsh", "5"), ("fish", "b")])
def test_other_shells_get_the_same_names(table, shell, word):
    asked = environment(
        _CAMPAIGN_COMPLETE=f"{shell}_complete",
        COMP_WORDS="campaign odds roll --db other.db b",
        COMP_CWORD=word,
    )
    assert "Boris" in table.process([], env=asked).out


def test_the_librarys_names_are_offered_where_they_can_be_used(table, offered):
    table.run("init Test", "library add starter", "new Bork --as-is")
    assert offered("weapon Bork hea") == ["Heavy-Pistol"]
    assert offered("armour Bork li") == ["Lined-Coat"]
    assert offered("new Gan") == offered("new Boss --like Gan") == ["Ganger"]
    assert offered("condition Bork Slow init") == ["initiative"]
    assert "Heavy Pistol" in table.run("weapon Bork Heavy-Pistol")


def test_an_old_npc_is_offered_however_many_have_come_since(table, offered):
    table.run("init Test", "new Vex --as-is --npc", "new Vermin --as-is --npc --count 100")
    assert offered("sheet ve")[0] == "Vermin-1"
    assert offered("sheet vex") == ["Vex"]
