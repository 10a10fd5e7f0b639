"""Starting a campaign, and the steps for features that type commands, which stand in backticks."""

import json
from dataclasses import dataclass

import msgspec
import pytest
from pytest_bdd import given, parsers, step, then

import ledger
from ledger.cli.app import App
from ledger.core.entries.changes import traits_of
from ledger.core.sheet import shown
from tests.table import lookup


@dataclass
class Last:
    data: dict | None = None
    text: str = ""
    code: int = 0


@pytest.fixture
def last():
    """What the latest command answered."""
    return Last()


def expected(text):
    """A value as a feature writes it: JSON, yes, no, none or bare words."""
    try:
        return json.loads({"yes": "true", "no": "false", "none": "null"}.get(text, text))
    except ValueError:
        return text


def assert_same(found, text):
    wanted = expected(text)
    assert found == wanted
    assert isinstance(found, bool) == isinstance(wanted, bool)


@given(parsers.re(r"a (?P<system>[A-Z]\w+) campaign"))
def a_campaign(table, system):
    ledger.create_campaign("Test", table.folder / "campaign.db", system=system.lower()).close()


@step(parsers.re(r"the GM (?:types|has typed) `(?P<line>.+)`"))
def types(table, last, monkeypatch, line):
    show = App.show

    def keeping_the_json(app, data, render):
        last.data = json.loads(msgspec.json.encode(data))
        show(app, data, render)

    with monkeypatch.context() as patch:
        patch.setattr(App, "show", keeping_the_json)
        result = table.attempt(line)
    assert not result.err
    last.text, last.code = result.out, result.code


@then(parsers.re(r"the check (?P<outcome>passes|fails)"))
def check_ends(last, outcome):
    assert last.code == (outcome == "fails")


@step(parsers.re(r"the GM (?:types|has typed):"))
def types_several(table, docstring):
    table.run(*docstring.strip().splitlines())


@then(parsers.re(r"`(?P<line>.+)` is refused, naming (?P<fragments>.+)"))
def is_refused(table, line, fragments):
    message = table.refusal(line)
    for fragment in fragments.split('"')[1::2]:
        assert fragment in message


@then(parsers.re(r'the GM is told "(?P<text>.+)"'))
def is_told(last, text):
    assert text in last.text


@then(parsers.re(r'the GM is not told "(?P<text>.+)"'))
def is_not_told(last, text):
    assert text not in last.text


@then(parsers.re(r"the result has (?P<path>.+?) = (?P<value>.+)"))
def result_has(last, path, value):
    assert_same(lookup(last.data, path), value)


@then(parsers.re(r"(?P<who>[\w ]+)'s sheet has (?P<path>.+?) = (?P<value>.+)"))
def sheet_has(table, who, path, value):
    assert_same(lookup(table.json(["sheet", who]), path), value)


@then(parsers.re(r"(?P<who>[A-Z][\w ]*?) now has (?P<trait>[^=]+) = (?P<value>.+)"))
def has_trait(table, who, trait, value):
    with table.open() as campaign:
        state = campaign.history().state
        character = state.find(who)
        traits = traits_of(state, character.id)
        name = trait if trait in traits else state.system.find_trait(state, character, trait)
    assert shown(traits.get(name, 0)) == value
