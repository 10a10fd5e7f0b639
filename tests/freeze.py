"""Freezes what this release stores, for test_frozen.py. Run `python -m tests.freeze` to release."""

import json
import shlex
import shutil
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from msgspec import inspect as types

from ledger.core import common
from ledger.core.common.settings import Init
from ledger.core.dice.source import Die
from ledger.core.entries.entry import Correction, tag
from ledger.core.requests import Command
from ledger.core.version import __version__
from ledger.systems import BUILT_IN, DEFAULT, load_system
from tests.table import ROOT, Table

FROZEN = ROOT / "tests" / "frozen"
REQUIRED = "required"

_NOT_IN_THE_DEMO = {
    "talorian": (
        "library add starter",
        "redefine Stealth --multiplier 2",
        "rule set difficulties easy=9",
        "item {hero} Scope Handgun=+1 --humanity 1",
        "new Ganger --count 2",
        "fight start Ganger --all --group",
        "condition {hero} Dazzled REF=-3 --for 3r",
        "cover {hero} 10 --covers torso,legs",
        "distance {hero} G1 10",
        "next",
        "fight end",
    ),
    "tekeonia": (
        "library add starter",
        "redefine Climb --stat STR",
        "condition {hero} Poisoned SPD=-2 --for 5m",
        "fight start --all",
        "next",
        "fight end",
        "elapse 10m",
    ),
    "talents": (
        "define Sailing --talent Athletic",
        "redefine Riding --default half",
        "define npc Guard --weight 85kg Combative=5",
        "new Guard --count 2",
    ),
}


def stored_fields():
    """The default of each field that an entry can hold, by its path from a command or an event."""
    kinds = [Init, *common.EVENTS]
    for system in map(load_system, BUILT_IN):
        kinds += (kind for kind in system.requests.values() if issubclass(kind, Command))
        kinds += system.own_events
    roots = {tag(kind): kind for kind in kinds} | {"dice": Die, "correction": Correction}
    return dict(
        sorted(pair for name, kind in roots.items() for pair in _paths(name, types.type_info(kind)))
    )


def _paths(path, kind):
    if isinstance(kind, types.StructType):
        path += "" if kind.tag in (None, path) else f"[{kind.tag}]"
        yield f"{path}/", REQUIRED
        for place, field in enumerate(kind.fields):
            inner = f"{path}/{place if kind.array_like else field.encode_name}"
            yield inner, _default(field)
            yield from _paths(inner, field.type)
    elif isinstance(kind, types.CollectionType):
        yield from _paths(path, kind.item_type)
    elif isinstance(kind, types.DictType):
        yield from _paths(path, kind.value_type)
    elif isinstance(kind, types.UnionType):
        for each in kind.types:
            yield from _paths(path, each)


def _default(field):
    if field.required:
        return REQUIRED
    default = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
    return msgspec.json.encode(default).decode()


def _play(table, system):
    """The demo, what it leaves out, a seat's entries, and each kind of correction."""
    table.run(f"--db campaign.db --by GM demo --system {system}")
    hero = shlex.quote(table.json("status")["party"][0])

    def record(line):
        return table.json(f"--by GM {line}")["entry"]

    for line in _NOT_IN_THE_DEMO[system]:
        record(line.format(hero=hero))
    record(f"invite Reader --plays {hero}")
    record(f"approve {record(f'propose Reader -- counter {hero} favours +1')}")
    record(f"decline {record(f'propose Reader -- counter {hero} favours +9')} --why greedy")
    record("revoke Reader")

    purse = record(f"counter {hero} purse +50 --key first-purse")
    secret = record("note 'Hélène knows.' --secret")
    record(
        f"amend {purse} --why miscounted --redecide --date 2026-03-14 -- counter {hero} purse +40"
    )
    record(f"insert {purse} --why forgotten -- dice 2d6+1 --dice 3,4")
    record(f"void {purse} --why stolen")
    record(f"restore {purse} --why recovered")
    record(f"reveal {secret}")
    record(f"retire {hero}")
    record("undo")


def _write(path, data):
    path.write_text(json.dumps(data, indent=1, ensure_ascii=False) + "\n", "utf-8")


def freeze(folder):
    folder.mkdir(parents=True)
    _write(folder / "fields.json", stored_fields())
    for system in BUILT_IN:
        with TemporaryDirectory() as name, chdir(name):
            table = Table(Path(name))
            _play(table, system)
            table.run(["export", "--output", folder / f"{system}.jsonl"])
            sheets, receipt = table.json("party --all")["characters"], str(table.receipt())
            _write(folder / f"{system}.json", {"receipt": receipt, "sheets": sheets})
            if system == DEFAULT:
                shutil.copyfile("campaign.db", folder / f"{system}.sqlite")


if __name__ == "__main__":
    freeze(FROZEN / __version__)
