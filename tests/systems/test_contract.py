"""What every game system must do, the plug-in included. Each test starts from its demo."""

import importlib
import inspect
import pkgutil
import re
import shutil
from collections import Counter

import pytest

from ledger import party
from ledger.cli.main import AREAS, COMMANDS
from ledger.cli.output import width
from ledger.core import grammar
from ledger.core.entries.changes import traits_of
from ledger.core.entries.decider import move_to, redecide
from ledger.core.entries.entry import tag
from ledger.core.entries.telling import tell
from ledger.core.events import Event
from ledger.core.facts import IpMoved
from ledger.core.requests import Command, Question
from ledger.core.state import State
from ledger.systems import BUILT_IN, load_system
from tests.table import Table


@pytest.fixture(scope="module", params=[*BUILT_IN, "grit"])
def system(request, installed_plug_in):
    return load_system(request.param)


@pytest.fixture(scope="module")
def played(system, tmp_path_factory):
    store = tmp_path_factory.mktemp(system.name) / "campaign.db"
    Table(store.parent).run(["--db", store, "demo", "--system", system.name])
    return store


@pytest.fixture
def demo(table, played):
    shutil.copy(played, table.folder)
    return table


@pytest.fixture
def campaign(demo):
    with demo.open() as campaign:
        yield campaign


@pytest.fixture
def hero(campaign):
    return campaign.history().state.party()[0]


def everyones_traits(state):
    return {each.id: traits_of(state, each.id) for each in state.characters.values()}


def defined_in(system, base):
    """The classes of this kind in the system's package that have a tag, and so can be stored."""
    package = importlib.import_module(type(system).__module__.rpartition(".")[0])
    return {
        kind
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        for _, kind in inspect.getmembers(importlib.import_module(found.name), inspect.isclass)
        if kind.__module__ == found.name and issubclass(kind, base) and kind.__struct_config__.tag
    }


def not_shared(kinds):
    """A system may also list classes of ledger.mechanics, which have the ledger's own tags."""
    return {kind for kind in kinds if not tag(kind).startswith("ledger.")}


def test_every_event_and_command_is_registered(system):
    assert defined_in(system, Event) == not_shared(system.own_events)
    commands = {kind for kind in system.own_requests if not issubclass(kind, Question)}
    assert defined_in(system, Command) == not_shared(commands)


def test_each_is_stored_under_a_tag_of_its_own_in_the_systems_namespace(system):
    tags = Counter(map(tag, defined_in(system, Event) | defined_in(system, Command)))
    assert [each for each in tags if not re.fullmatch(rf"{system.name}\.[a-z0-9-]+", each)] == []
    assert [each for each, uses in tags.items() if uses > 1] == []


def test_every_request_has_help_and_an_example_that_parses(system, demo):
    for words, kind in system.requests.items():
        if kind in system.own_requests:
            order = grammar.parse(system, grammar.split(kind.usage.example))
            assert type(order.request) is kind
            assert kind.__doc__
            assert kind.usage.area in AREAS
            assert words.split()[0] not in COMMANDS
            assert kind.usage.example.split()[0] in demo.run(f"{words} --help")


def test_a_command_that_it_lacks_names_the_nearest_that_it_has(system, demo):
    has = {*COMMANDS, *(words.split()[0] for words in system.requests)}
    for word, nearest in system.instead.items():
        assert word not in has
        assert nearest.split()[0] in has
        assert f"{system.title} has no `{word}`" in demo.refusal([word, "Somebody"])
    if system.name in BUILT_IN:
        others = {words.split()[0] for name in BUILT_IN for words in load_system(name).requests}
        assert others - has - set(system.instead) == set()


def test_every_entry_is_decided_again_with_no_difference(system, campaign):
    history = campaign.history()
    for entry in history.journal.entries(0, history.position):
        if entry.correction is None:
            state = history.state_at(entry.number - 1) if entry.number > 1 else State(system)
            move_to(state, (entry.number,))
            assert redecide(state, entry) is None, entry.number


def test_every_entry_can_be_told(campaign):
    history = campaign.history()
    for entry in history.journal.entries(0, history.position):
        told = tell(entry, history.name, history.entry)
        assert told, entry.number
        assert not re.search(r"@\d|\bNone\b", " ".join(told))
        assert all(isinstance(event.glimpse(history.name), str) for event in entry.events)


def test_every_entry_can_be_undone(campaign):
    history = campaign.history()
    earlier = [everyones_traits(history.state_at(n)) for n in range(1, history.position)]
    for traits in reversed(earlier):
        campaign.do("undo")
        assert everyones_traits(campaign.history().state) == traits


def test_a_rebuild_gives_the_same_sheets(demo):
    before = demo.json("party --all")
    demo.run("rebuild", "verify")
    assert demo.json("party --all") == before


def test_sheets_and_the_party_fit_80_columns(demo, campaign):
    shown = [demo.run("party")]
    for sheet in party(campaign, everyone=True):
        shown.append(demo.run(["sheet", sheet.name]))
    for sheet in party(campaign):
        shown.append(demo.run(["sheet", sheet.name, "--player"]))
    assert max(width(line) for text in shown for line in text.splitlines()) <= 80


def test_every_summary_has_the_same_labels(campaign):
    labels = {tuple(item.label for item in each.summary) for each in party(campaign, everyone=True)}
    assert len(labels) == 1


def test_each_trait_is_found_by_its_own_name(system, campaign):
    state = campaign.history().state
    for character in state.characters.values():
        traits = system.traits(state, character)
        assert {name: system.find_trait(state, character, name) for name in traits} == {
            name: name for name in traits
        }
        assert {*system.gauges, *system.skills(state, character)} <= set(traits)
        assert set(system.player_traits(state, character)) <= set(traits)


def test_a_recipe_makes_the_same_character(system, demo, campaign):
    for number, sheet in enumerate(party(campaign, everyone=True)):
        demo.run(
            ["sheet", sheet.name, "--output", f"{number}.toml"],
            f"new Twin{number} --from {number}.toml",
        )
        state = campaign.history().state
        original, twin = state.find(sheet.name), state.find(f"Twin{number}")
        assert system.traits(state, twin) == system.traits(state, original)


def test_copies_are_numbered_and_stay_npcs(system, demo, campaign, hero):
    demo.run(["new", "Extra", "--like", hero.name, "--npc"], "new Mob --like Extra --count 2")
    state = campaign.history().state
    extra, copies = state.find("Extra"), [state.find("Mob 1"), state.find("Mob 2")]
    assert system.skills(state, extra) == system.skills(state, hero)
    for copy in copies:
        assert copy.npc
        assert system.traits(state, copy) == system.traits(state, extra)


def test_the_log_and_the_replay_tell_what_happened(demo, campaign, hero):
    history = campaign.history()
    start = history.state.sessions.get("1").start
    (sentence, *_) = tell(history.entry(start + 2), history.name, history.entry)
    for line in ("log --limit 1000", "replay 1", "replay --all --state"):
        assert " ".join(sentence.split()) in " ".join(demo.run(line).split())
    assert hero.name in demo.run("replay --all --markdown")


def test_why_and_diff_end_at_what_the_sheet_has(system, demo, campaign, hero):
    history = campaign.history()
    then = history.state_at(history.state.sessions.get("1").start)
    before, now = system.traits(then, then[hero.id]), system.traits(history.state, hero)
    moved = {name: value for name, value in now.items() if value and value != before.get(name)}
    assert moved
    changes = demo.json(["diff", hero.name, then.position])["changes"]
    assert moved.items() <= {change["trait"]: change["after"] for change in changes}.items()
    for trait, value in moved.items():
        assert demo.json(["why", hero.name, trait])["entries"][-1]["after"] == value


def test_a_past_sheet_is_the_sheet_that_was_shown_then(demo, campaign, hero):
    last = campaign.history().position
    shown = demo.json(["sheet", hero.name])
    while demo.json(["sheet", hero.name]) == shown:
        demo.run("undo")
    assert demo.json(["sheet", hero.name, "--as-of", last]) == shown


def test_the_audit_finds_nothing(demo):
    assert demo.json("audit")["findings"] == []


def test_the_statement_adds_up_to_the_sheet(demo, campaign, hero):
    events = (e for step in campaign.history().steps() if step.stands for e in step.entry.events)
    facts = [fact for event in events for fact in event.facts() if isinstance(fact, IpMoved)]
    balance = demo.json(["sheet", hero.name]).get("ip", {}).get("balance", 0)
    assert sum(fact.points for fact in facts if fact.who == hero.id) == balance
    assert demo.json(["statement", hero.name])["balance"] == balance


def test_the_journal_is_exported_and_imported_whole(demo):
    demo.run("export --output journal.jsonl", "--db copy.db import journal.jsonl")
    assert demo.json("--db copy.db party --all") == demo.json("party --all")
    assert demo.json("--db copy.db status")["receipt"] == str(demo.receipt())


def test_the_tables_are_exported(demo, hero):
    assert hero.name in demo.run("export --format csv --table rolls")
    demo.run("export --format hledger", "export --output tables.xlsx", "stats")


def test_a_query_sees_the_traits(system, demo, campaign, hero):
    sql = f"select trait from traits where character_id = '{hero.id}'"
    found = demo.run(["query", sql, "--format", "csv"])
    assert set(system.gauges) <= set(found.splitlines())


def test_the_page_has_the_party_and_no_npcs_sheet(demo, campaign):
    demo.run("new Lurker --as-is --npc", "publish -o players.html", "publish -o gm.html --gm")
    players, gm = ((demo.folder / f"{n}.html").read_text("utf-8") for n in ("players", "gm"))
    assert all(each.name in players for each in campaign.history().state.party())
    assert "Lurker" in gm
    assert "Lurker" not in players
