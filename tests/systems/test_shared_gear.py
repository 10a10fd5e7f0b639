"""A game of somebody else's gets the library, purchases and conditions from ledger.mechanics."""

from typing import Annotated

import pytest
from msgspec import Struct

from ledger.core import grammar
from ledger.core.common.characters import Created
from ledger.core.dice.source import MiddlingDice
from ledger.core.entries.decider import decide
from ledger.core.events import CharacterEvent
from ledger.core.names import Index
from ledger.core.params import Param
from ledger.core.requests import Usage
from ledger.core.state import Character, State
from ledger.mechanics.arithmetic import working
from ledger.mechanics.conditions import Condition, SetCondition
from ledger.mechanics.library.commands import LIBRARY_REQUESTS
from ledger.mechanics.library.gear import GiveGear, define_gear
from ledger.mechanics.library.templates import NewFromLibrary, define_template
from ledger.mechanics.modifiers import modifier_terms, modifier_text, modifier_words, read_modifiers
from ledger.mechanics.starting_gear import StartingGear, gear_command
from ledger.mechanics.turns.commands import FIGHT_REQUESTS
from ledger.mechanics.turns.model import FightingWorld
from ledger.mechanics.turns.system import FightingSystem


def on_nerve(texts):
    return read_modifiers(texts, Index("trait", ["Nerve"]).find, largest=5)


class Charm(Struct, frozen=True):
    name: str
    modifiers: dict[str, int]
    cost: float | None
    kind: str = "charm"

    @property
    def summary(self):
        return modifier_text(self.modifiers)


class Hero(Character, kw_only=True):
    gear: dict[str, Charm] = {}
    conditions: dict[str, Condition] = {}

    def end_condition(self, name):
        del self.conditions[name]


class HeroCreated(Created, frozen=True):
    def character(self, state):
        return Hero(id=self.who, name=self.name, npc=self.npc)


class CharmTaken(CharacterEvent, frozen=True):
    charm: Charm

    def apply(self, state):
        state[self.who].gear[self.charm.name] = self.charm


class GiveCharm(GiveGear, frozen=True, tag="spooks.charm"):
    usage = Usage("charm", "Play", "charm Kit Garlic Nerve=+1")
    figures = ("modifiers",)

    modifiers: Annotated[tuple[str, ...], Param("TRAIT=+N")] = ()

    def described(self, state):
        return Charm(self.name, on_nerve(self.modifiers), self.cost)

    @classmethod
    def giving(cls, piece):
        return cls((), piece.name, cost=piece.cost, modifiers=modifier_words(piece.modifiers))

    def carry_out(self, state, dice, character):
        yield CharmTaken(character.id, self.described(state))


class Afflict(SetCondition, frozen=True, tag="spooks.condition"):
    usage = Usage("condition", "Play", "condition Kit Shaken Nerve=-1 --for 2r")

    def read_modifiers(self, state):
        return on_nerve(self.modifiers)


class NewHero(NewFromLibrary, frozen=True, tag="spooks.new"):
    usage = Usage("new", "Characters", "new Kit")

    gear: StartingGear = ()

    def make(self, state, dice):
        for who, name in self.newcomers(state):
            yield HeroCreated(who, name, self.makes_npcs(state))
            for line in self.gear:
                yield from gear_command(state, who, line).decide(state, dice)


class Spooks(FightingSystem):
    name, title, character, world = "spooks", "Spooks", Hero, FightingWorld
    own_requests = (
        *(NewHero, GiveCharm, Afflict, *LIBRARY_REQUESTS, *FIGHT_REQUESTS),
        define_gear(GiveCharm, "define charm Garlic Nerve=+1"),
        define_template(NewHero, "define npc Priest"),
    )
    sheet = traits = recipe = None


@pytest.fixture
def state():
    return State(Spooks())


def play(state, *lines):
    for line in lines:
        state.entry += 1
        command = grammar.parse_command(state.system, grammar.split(line))
        decide(state, command.resolve(state), MiddlingDice(), [])


def nerve(hero):
    return working(modifier_terms([*hero.gear.values(), *hero.conditions.values()], "Nerve"))


def test_its_gear_is_defined_bought_and_given_to_templates(state):
    play(
        state,
        "define charm Garlic Nerve=+1 --cost 3",
        "define npc Priest --gear 'charm Garlic'",
        "new Kit --counter money=10",
        "charm Kit gar --buy",
        "new Priest --count 2",
    )
    assert state.find("Kit").counters == {"money": 7}
    assert nerve(state.find("Kit")) == nerve(state.find("Priest 2")) == "Garlic 1"


def test_its_conditions_run_out_in_its_fights(state):
    play(state, "new Kit", "fight start Kit", "next", "condition Kit Shaken Nerve=-2 --for 1r")
    assert nerve(state.find("Kit")) == "- Shaken 2"
    play(state, "next")
    assert nerve(state.find("Kit")) == ""
