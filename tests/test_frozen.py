"""What a release stored must open in every later one. The files in tests/frozen never change."""

import json
import shutil

import pytest

from ledger.systems import BUILT_IN
from tests.freeze import FROZEN, REQUIRED, stored_fields

JOURNALS = sorted(FROZEN.glob("*/*.jsonl"))
STORES = sorted(FROZEN.glob("*/*.sqlite"))
FIELDS = sorted(FROZEN.glob("*/fields.json"))


def holds(now, then):
    """A later sheet may say more, but never anything else."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def assert_as_frozen(table, path):
    then = json.loads(path.with_suffix(".json").read_text("utf-8"))
    assert holds(table.json("party --all")["characters"], then["sheets"])
    assert table.json("verify")["receipt"] == then["receipt"]


def test_every_game_has_a_frozen_journal():
    assert {path.stem for path in JOURNALS} == set(BUILT_IN)
    assert STORES
    assert FIELDS


@pytest.mark.parametrize("path", JOURNALS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_frozen_journal_opens_with_its_sheets_and_receipt(table, store, path):
    table.run(["import", path])
    assert_as_frozen(table, path)
    assert table.json("audit")["findings"] == []
    assert table.run("log --all")


@pytest.mark.parametrize("path", STORES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_frozen_store_opens_and_goes_on(table, path):
    shutil.copyfile(path, table.folder / "campaign.db")
    assert_as_frozen(table, path)
    table.run("note onward", "undo", "verify")


def test_what_is_added_to_a_first_release_store_is_in_a_format_that_it_refuses(table):
    """Release 1.0.0 reads format 1 only, and takes no notice of an entry's revision."""
    shutil.copyfile(FROZEN / "1.0.0" / "talorian.sqlite", table.folder / "campaign.db")
    table.run("dice 4d6kh3")
    *_, old, new = (json.loads(row) for row in table.run("export --format jsonl").splitlines())
    assert old["entry"]["format"] == 1
    assert new["entry"]["format"] > 1


@pytest.mark.parametrize("path", FIELDS, ids=lambda path: path.parent.name)
def test_every_released_field_keeps_its_name_and_default(path):
    """The frozen journals hold only some of the commands and events."""
    then, now = json.loads(path.read_text("utf-8")), stored_fields()
    assert then.keys() <= now.keys()
    # Every old entry holds its required fields, so those may gain a default.
    defaults = {field: default for field, default in then.items() if default != REQUIRED}
    assert {field: now[field] for field in defaults} == defaults
    added_to_old = (f for f in now.keys() - then.keys() if f"{f.rpartition('/')[0]}/" in then)
    assert [field for field in added_to_old if now[field] == REQUIRED] == []
