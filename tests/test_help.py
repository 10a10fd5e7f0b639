"""Help starts small, hides nothing, and shows only examples that work."""

import re
import shutil
from contextlib import chdir

import pytest

from ledger.cli.help import guides
from ledger.core.requests import fields
from ledger.systems import BUILT_IN, DEFAULT, load_system
from tests.table import Table

MANY_OPTIONS = 8
ONE_SCREEN = 50

# The campaign in which each game's examples are typed.
STAGES = {
    "talorian": """
        new Bork --as-is REF=8 Melee=4
        new Mina --as-is
        new Rook --as-is
        new Thug --as-is --npc --count 2 BODY=15
        new Guard --as-is --npc --count 3
        weapon Bork "Knife * MELEE * 0 * P * C * 1d6 * - * - * VR"
        weapon Bork "Uzi * SMG * 0 * J * C * 2d6+1/9mm * 30 * 20 * VR" --range 150
        weapon Bork Uzi --draw
        weapon Bork Uzi --fire 3
        armour Bork Vest --sp 10 --covers torso
        session start
        award Bork 10
        wound Rook 14 --direct --location torso --dice 1,1
        fight start Bork,Mina,Thug
        next --dice 9,2,2,2
    """,
    "tekeonia": """
        new Ayla --as-is TEL=6
        new Rook --as-is
        new Warden --as-is --npc --count 2
        weapon Rook Wrench --atk 2
        fight start Rook,Ayla,Warden
        next
    """,
}
GUIDES = {
    (game, words): guide
    for game in STAGES
    for words, guide in guides(load_system(game)).items()
    if words in load_system(game).requests or (game == DEFAULT and words != "campaign")
}


@pytest.fixture(scope="module")
def stages(tmp_path_factory):
    folders = {game: tmp_path_factory.mktemp(game) for game in STAGES}
    for game, folder in folders.items():
        with chdir(folder):
            table = Table(folder)
            table.run(f"init Test --system {game}", *STAGES[game].strip().splitlines())
            table.run("export --output journal.jsonl", "export --output ip-log.xlsx")
    return folders


@pytest.mark.parametrize(
    ("game", "line"),
    [(game, line) for (game, _), guide in GUIDES.items() for line in guide.examples],
)
def test_an_example_works(table, stages, game, line):
    shutil.copytree(stages[game], table.folder, dirs_exist_ok=True)
    assert table.run(line)


def test_the_first_examples_work_in_an_empty_folder(table):
    for line in guides(load_system(DEFAULT))["campaign"].examples:
        assert table.process(line).code == 0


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
