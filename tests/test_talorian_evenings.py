"""Evenings of sensible and senseless command lines, made from each request's own fields."""

from contextlib import suppress
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, note, settings
from hypothesis import strategies as st
from msgspec import json

from ledger.api import create_campaign
from ledger.application.history import History
from ledger.core.entries.decider import redecide
from ledger.core.errors import LedgerError
from ledger.core.grammar import split
from ledger.core.params import CHARACTERS
from ledger.core.requests import Invocation, Question, fields
from ledger.core.system import sheet_of
from ledger.systems import load_system
from ledger.systems.talorian.character.fields import FIELDS

REQUESTS = load_system("talorian").requests
INNER = ["roll", "oppose", "wound", "sanity", "award", "spend", "adjust", "new", "attack"]
LINES_AN_EVENING = 30

OPENING = """
define Auspex --kind discipline --stat INT
define Allies --kind background
define Lame --kind flaw --cost 3
define Fireball --kind formulaic-spell --difficulty 15
new Bork --as-is REF=8 BODY=9 LUCK=9 Melee=9 Handgun=3 Lame=1 "Medical Tech=5" --ip 5000
new Mina --as-is WILL=9 Teaching=4 Auspex=3 Fortunes=3 "Lore (Vampire)=4" "Lost sanity=1.9"
new Thug --as-is --npc Melee=2 Reputation=2 "Reputation (Docks)=3" Damage=7
weapon Bork "Colt * P * 0 * J * C * 2d6+1/.45 * 7 * 2 * ST" --range 50
armour Thug Jacket --sp 4 --covers torso,arms
"""
TRAITS = [
    "Melee", "Handgun", "REF", "WILL", "EMP", "LUCK", "BODY", "Willpower", "Sanity", "Reputation",
    "Auspex", "Allies", "Lame", "Fireball", "Fortunes", "Physics", "Ritual Design", "First Aid",
    "lore:vamp", "Lore (Elves)", "Medical Tech (Elf)", "Extra Instruments", "Super Power Points",
]  # fmt: skip
SETTABLE = [*TRAITS, *FIELDS, "IP", "IP (Melee)"]
VALUES = ["0", "1", "2", "3", "5", "9", "14", "37", "+1", "-1", "-3", "10+", "4.5", "yes", "no"]
WORDS = ["Ada", "Bork", "Colt", "left arm", "none", "on", "off", "2", "12", "2d6+3", "1d6/2", "3d"]
ODD = [
    "", " ", ",", "=", "-", "--", "+", "(", "()", ":", "@2", "@", "{0}", "%s", "0", "-1", "1e9",
    "nan", "inf", "²", "٣", "1_0", "9" * 18, "9" * 5000, "x" * 300, "ß", "İ", "ǅ", "\u0301", "🎲",
    "\u202e", "a\nb", "\x1b[2J", "\0", "\ud800", "Lore ()", "Lore:", "Lore (a) (b)", "200d1000",
]  # fmt: skip


def plausible(random, state, field):
    param = field.param
    if param.names is CHARACTERS:
        return random.choice(list(param.names.complete(state)) or ["Bork"])
    if "=" in param.name + param.metavar:
        return f"{random.choice(SETTABLE)}={random.choice(VALUES + ODD[:3])}"
    if param.names and (names := list(param.names.complete(state))):
        return random.choice(TRAITS + ["Melee"] * 9 if "Melee" in names else names)
    if field.kind is not str:
        return str(random.choice([1, 1, 2, 3, 3, 6, 9, 10, 12, param.low, param.high]))
    return random.choice(WORDS + VALUES[:9])


def value(random, state, field):
    text = plausible(random, state, field)
    if random.random() < 0.93:
        return text
    odd = random.choice(ODD)
    return random.choice([odd, text + odd, f"{text}={odd}", f"{text.partition('=')[0]}={odd}"])


def times_given(random, field, eagerness):
    if not field.required and random.random() > (eagerness if field.param.is_option else 0.9):
        return 0
    return 2 if random.random() < (0.3 if field.many else 0.02) else 1


def command_line(random, state, kind):
    words, eagerness = kind.usage.words.split(), random.choice([0.1, 0.1, 0.3, 0.9])
    inner, open_fields = [], fields(kind)
    if random.random() < 0.3 and "--" not in split(kind.usage.example):
        # The command's own example is likelier to get past the first checks.
        words = split(kind.usage.example)
        open_fields = [f for f in open_fields if f.param.is_option and f.param.name not in words]
    for field in open_fields:
        if field.kind is Invocation:
            inner = ["--", *command_line(random, state, REQUESTS[random.choice(INNER)])]
            continue
        for _ in range(times_given(random, field, eagerness)):
            if field.param.is_option:
                words.append(field.param.name)
            if field.kind is not bool:
                words.append(value(random, state, field))
    if kind is REQUESTS["new"]:
        words += random.choice([[], ["--as-is"], ["--tier", "major-hero", "--like", "Bork"]])
    if not issubclass(kind, Question):
        words += [] if "--why" in words else ["--why", "because"]
        if random.random() < 0.15:
            words += ["--dice", random.choice(["1,10,auto", "10,auto", "=5,auto"])]
    return words + inner


def attempt(campaign, words):
    """Do as the command line would. Any error but a LedgerError would be a traceback."""
    note(repr(words))
    with suppress(LedgerError):
        order = campaign.parse(words)
        if isinstance(order.request, Question):
            json.encode(campaign.answer(order.request).data)
            return
        outcome = campaign.submit(order)
        json.encode(outcome.data)
        name = campaign.history().name
        for event in outcome.entry.events:
            event.glimpse(name), event.remark(name), list(event.facts())


def contents(state):
    """All that a state holds, with every sheet drawn from it."""
    shelves = (state.characters, state.ids, state.sessions, state.series)
    parts = {key: state.read(key) for shelf in shelves for key in state.keys(shelf.prefix)}
    sheets = [sheet_of(state, character) for character in state.characters.values()]
    return json.encode((state.header, {k: part for k, part in parts.items() if part}, sheets))


@pytest.mark.parametrize("words", REQUESTS)
@settings(max_examples=2)
@given(seed=st.integers(1, 2**32))
def test_an_evening_never_crashes_and_the_journal_bears_it_out(words, seed):
    random = Random(f"{words} {seed}")
    with (
        TemporaryDirectory() as folder,
        create_campaign("Test", f"{folder}/campaign.db", rules={"supernatural": "on"}) as campaign,
    ):
        campaign.random = random
        for line in OPENING.strip().splitlines():
            campaign.do(line)
        if random.random() < 0.4:
            campaign.do("fight start Thug --all")
        for _ in range(LINES_AN_EVENING):
            kind = REQUESTS[random.choice([words, random.choice(list(REQUESTS))])]
            attempt(campaign, command_line(random, campaign.history().state, kind))

        rebuilt = History.afresh(campaign.journal)
        for entry in rebuilt.walk():
            if entry.correction is None:
                difference = redecide(rebuilt.state, entry)
                # A price given with --paid is recorded so that the audit can dispute it.
                assert difference is None or entry.command != entry.command.by_the_rules()
        assert contents(rebuilt.state) == contents(campaign.history().state)
