import shutil
from types import SimpleNamespace

import pytest

from tests.server.served import Served
from tests.table import Table

STATS = "INT=6 REF=8 WILL=6 TECH=6 LUCK=6 ATTR=6 MA=6 EMP=6 BODY=6"
PISTOL = "Colt * P * 0 * J * C * 2d6+1/.45 * 7 * 2 * ST"
CAST = (
    "init Harbour",
    f"new Bork {STATS} Melee=5 Handgun=4 Awareness=3 --as-is",
    f"new Mina {STATS} Awareness=5 --as-is",
    f"new Thug {STATS} Melee=7 --npc --as-is",
    f"new Bishop {STATS} --npc --as-is --secret",
    f"weapon Bork '{PISTOL}' --range 50",
    "session start",
    "note 'A thug waits' --about Thug",
)
SEATS = {"gm": "Host --gm", "ann": "Ann --plays Bork", "ben": "Ben --plays Mina"}


def set_up(table, *options):
    """Record the cast and invite the seats. Gives their tokens."""
    for line in CAST:
        table.run(f"{' '.join(options)} {line}")
    return {
        name: table.json(f"{' '.join(options)} invite {seat}")["token"]
        for name, seat in SEATS.items()
    }


def seated(served, tokens):
    clients = {name: served.client(token) for name, token in tokens.items()}
    return SimpleNamespace(server=served, **clients)


@pytest.fixture(scope="session")
def prepared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prepared")
    store = folder / "campaign.db"
    return store, set_up(Table(folder), "--db", str(store))


@pytest.fixture
def live(table, prepared):
    """A served campaign with clients `gm`, `ann` (Bork) and `ben` (Mina), beside `table`."""
    store, tokens = prepared
    shutil.copy(store, table.folder)
    with Served(table.folder) as served:
        yield seated(served, tokens)


@pytest.fixture
def live_on_each_store(table, store):
    tokens = set_up(table)
    with Served(table.folder) as served:
        yield seated(served, tokens)
