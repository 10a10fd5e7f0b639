"""Every example that help shows is typed into a campaign, and works."""

import shutil
from contextlib import chdir
from importlib import import_module

import pytest

from ledger.cli.help import example_of, guides
from ledger.cli.main import COMMANDS
from ledger.systems import DEFAULT, load_system
from tests.table import Table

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
    "talents": """
        new Mira
        new Tom
    """,
}

CAST = ["new Bork --as-is Melee=4", "new Mina --as-is", "new Thug --as-is --npc"]
FIGHT = [*CAST, "fight start Bork,Thug", "fight next --dice 9,2"]
SEAT = [*CAST, "invite Ann --plays Bork"]
PROPOSAL = [*SEAT, *["note filler"] * 6, "propose Ann -- counter Bork money +5"]
ENTRY_12 = ["note filler"] * 10
SESSIONS = [*CAST, *["session start", "session end"] * 3]
DYING = [*CAST, "wound Bork 14 --direct --location torso --dice 1,1"]
JINX = ["new Jinx --as-is"]

# A command's one-line example may need another campaign. These lines make it from an empty one.
OWN_STAGES = {
    "talorian": {
        **dict.fromkeys(["session start", "elapse", "new"], ()),
        **dict.fromkeys(["facedown", "fight start", "run"], CAST),
        **dict.fromkeys(["revoke", "propose"], SEAT),
        **dict.fromkeys(["approve", "decline"], PROPOSAL),
        **dict.fromkeys(["recap", "replay", "statement", "diff"], SESSIONS),
        **dict.fromkeys(["save", "stabilise", "adjust"], DYING),
        **dict.fromkeys(["item", "condition"], JINX),
        "restore": [*ENTRY_12, "note twelve", "undo"],
        "reveal": [*ENTRY_12, "note twelve --secret"],
        "answer": [*CAST, "call --all Awareness"],
        "define npc": ['define weapon "Colt * P * 0 * J * C * 2d6 * 7 * 2 * ST"'],
        "library remove": ["define npc Ganger"],
        "teach": [*CAST, "new Sage --as-is Handgun=5 Teaching=4"],
        "spend": [*CAST, "award Bork 90"],
        "reconcile": ["new Bork --as-is REF=8 Melee=6 --ip 12"],
        "insanity": [*CAST, "sanity Mina 10 --dice 2"],
        "vitae": ["rule set supernatural on", *CAST],
        "fight join": [*CAST, "fight start --all"],
        "fight act": [*FIGHT, "fight hold"],
        "fight stand": [*CAST, "attack Thug Bork --move sweep --dice 9,2"],
        "fight release": [*CAST, "attack Bork Thug --move grapple --dice 9,2"],
        "attack": [*CAST, 'weapon Bork "Colt * P * 0 * J * C * 2d6 * 7 * 2 * ST" --range 50'],
    },
    "tekeonia": {
        "new": (),
        "library remove": ["define npc Ganger"],
        "fight start": ["new Ayla --as-is", "new Thug --as-is --npc"],
        "fight join": ["new Ayla --as-is", "new Thug --as-is --npc", "fight start --all"],
        "fight order": [*(f"new {n} --as-is" for n in ("Rook", "Guard", "Ayla")), "fight start"],
        "fight act": ["new Bork --as-is", "new Ayla --as-is", "fight start", "next", "fight hold"],
        "fight leave": ["new Thug --as-is --npc --count 2", "fight start Thug"],
        "save": ["new Ayla --as-is TEL=6", "drain Ayla 62"],
        "treat": ["new Ayla --as-is", "wound Ayla 24"],
    },
    "talents": {"new": (), "library remove": ["define npc Ganger"]},
}
# These wait for a user or write outside the folder, and have tests of their own.
NOT_RUN = ("serve", "shell", "build", "backup")
# Talents has no gear, so it has no starter set, and says so.
NOT_IN_GAME = ("talents", "library add")


def examples():
    """Each with its game, and the lines for its own stage if it has one."""
    for game, own_stages in OWN_STAGES.items():
        system = load_system(game)
        requests = system.requests.values() if game == DEFAULT else system.own_requests
        lines = {kind.usage.words: kind.usage.example for kind in requests}
        for word, (_, module) in COMMANDS.items() if game == DEFAULT else ():
            name = f"{word.replace('-', '_')}_command"
            lines[word] = example_of(getattr(import_module(f"ledger.cli.{module}"), name))
        for words, line in lines.items():
            if words not in NOT_RUN and (game, words) != NOT_IN_GAME:
                yield pytest.param(game, line, own_stages.get(words), id=f"{game}: {line}")
            for guided in guides(system)[words].examples if words in guides(system) else ():
                yield pytest.param(game, guided, None, id=f"{game} guide: {guided}")


@pytest.fixture(scope="module")
def stages(tmp_path_factory):
    folders = {game: tmp_path_factory.mktemp(game) for game in STAGES}
    for game, folder in folders.items():
        with chdir(folder):
            table = Table(folder)
            table.run(f"init Test --system {game}", *STAGES[game].strip().splitlines())
            table.run("export --output journal.jsonl", "export --output ip-log.xlsx")
    return folders


@pytest.mark.parametrize(("game", "line", "own_stage"), list(examples()))
def test_an_example_works(table, stages, game, line, own_stage):
    if own_stage is None:
        shutil.copytree(stages[game], table.folder, dirs_exist_ok=True)
    else:
        table.run(f"init Test --system {game}", *own_stage)
        (table.folder / "evening.txt").write_text("award Bork 5\n")
    assert table.run(line)


def test_the_first_examples_work_in_an_empty_folder(table):
    for line in guides(load_system(DEFAULT))["campaign"].examples:
        assert table.process(line).code == 0
