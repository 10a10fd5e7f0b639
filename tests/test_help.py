"""Help starts small, and hides nothing."""

import re

import pytest

from ledger.cli.help import guides
from ledger.core.requests import fields
from ledger.systems import BUILT_IN, DEFAULT, load_system

MANY_OPTIONS = 8
ONE_SCREEN = 50

GUIDES = {
    (game, words): guide
    for game in BUILT_IN
    for words, guide in guides(load_system(game)).items()
    if words in load_system(game).requests or (game == DEFAULT and words != "campaign")
}


@pytest.mark.parametrize(("game", "words"), GUIDES)
def test_a_guide_places_every_option_and_fits_a_screen(table, game, words):
    table.run(f"init Test --system {game}")
    short, long = table.run(f"{words} --help"), table.run(f"{words} --help-all")
    assert len(GUIDES[game, words].examples) == 3
    assert short.index("Examples:") < short.index("Common options:")
    assert len(short.splitlines()) <= ONE_SCREEN
    assert "Other:" not in short, "list the new option in help.toml"
    explained = re.findall(r"^  (?:-\w, )?(--[\w-]+)", long, re.MULTILINE)
    assert set(explained) <= set(re.findall(r"--[\w-]+", short))


@pytest.mark.parametrize("game", BUILT_IN)
def test_every_command_with_many_options_has_a_guide(game):
    system = load_system(game)
    long = {
        words
        for words, kind in system.requests.items()
        if sum(field.param.is_option for field in fields(kind)) >= MANY_OPTIONS
    }
    assert long - guides(system).keys() == set()


@pytest.mark.parametrize("game", BUILT_IN)
def test_the_main_help_fits_a_screen_and_names_every_command(table, game):
    table.run(f"init Test --system {game}")
    short, long = table.run("--help"), table.run("--help-all")
    assert len(short.splitlines()) <= ONE_SCREEN
    for words, kind in load_system(game).requests.items():
        assert words.split()[0] in short
        assert "".join(kind.usage.example.split()) in "".join(long.split())


def test_a_command_with_few_options_explains_them_at_once(table):
    page = table.run("study --help")
    assert re.search(r"--days \w+ +\w", page)
    assert "campaign study Bork" in page
