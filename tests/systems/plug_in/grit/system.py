"""Grit: roll a d6 under your Nerve, or take a scar. The third scar is the last."""

from typing import Annotated

from ledger.core.common.characters import Created, New
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent
from ledger.core.facts import Rolled, Wounded
from ledger.core.names import Index
from ledger.core.params import Param
from ledger.core.requests import Command, Report, Usage, Who
from ledger.core.sheet import Item, Section, Sheet, Track
from ledger.core.state import Character, World
from ledger.core.system import System
from ledger.core.values import pair, whole

LAST_SCAR = 3
LIMITS = {"Nerve": (1, 5), "Scars": (0, LAST_SCAR)}


class Hero(Character, kw_only=True):
    nerve: int
    scars: int = 0

    @property
    def alive(self):
        return self.scars < LAST_SCAR


class HeroCreated(Created, frozen=True, kw_only=True, tag="grit.hero-created"):
    nerve: int
    scars: int = 0

    def character(self, state):
        return Hero(id=self.who, name=self.name, npc=self.npc, nerve=self.nerve, scars=self.scars)

    def tell(self, name):
        return f"{self.name} joins with Nerve {self.nerve}."


class NewHero(New, frozen=True, tag="grit.new"):
    """Make a hero. Nerve is 1 to 5, and 3 if left out."""

    usage = Usage("new", "Characters", "new Kit Nerve=4")

    def make(self, state, dice):
        given = {"Nerve": state[self.like].nerve if self.like else 3, "Scars": 0}
        for typed, text in map(pair, self.traits):
            trait = Index("trait", LIMITS).find(typed)
            given[trait] = whole(text, trait, *LIMITS[trait])
        npc = self.makes_npcs(state)
        for who, name in self.newcomers(state):
            yield HeroCreated(who, name, npc, nerve=given["Nerve"], scars=given["Scars"])


class Dared(CharacterEvent, frozen=True, tag="grit.dared"):
    face: int
    target: int
    scarred: bool

    def check(self, state):
        if not state[self.who].alive:
            raise Refusal(f"{state.name(self.who)} has {LAST_SCAR} scars. Make a `new` hero.")

    def apply(self, state):
        state[self.who].scars += self.scarred

    def tell(self, name):
        return f"{self.glimpse(name)} (d6 {self.face}, needing {self.target} or less)"

    def glimpse(self, name):
        return f"{name(self.who)} {'takes a scar' if self.scarred else 'holds firm'}."

    def facts(self):
        yield Rolled(self.who, "Nerve", self.face, self.target, not self.scarred)
        if self.scarred:
            yield Wounded(self.who, 1)


class Dare(Command, frozen=True, tag="grit.roll"):
    """Roll a d6. Above the hero's Nerve, it leaves a scar."""

    usage = Usage("roll", "Play", "roll Kit --fear 1")

    who: Who
    fear: Annotated[int, Param("--fear", "Lowers Nerve for this roll.", low=0, high=5)] = 0

    def decide(self, state, dice):
        hero = state[self.who]
        face, target = dice.roll(6, "roll", hero), hero.nerve - self.fear
        yield Dared(self.who, face, target, scarred=face > target)

    def report(self, events, state):
        return Report({"success": not events[0].scarred})


class Grit(System):
    name = "grit"
    title = "Grit"
    character = Hero
    world = World
    own_requests = (NewHero, Dare)
    own_events = (HeroCreated, Dared)
    instead = {"attack": "roll", "wound": "roll"}
    gauges = ("Scars",)

    def traits(self, state, hero):
        return {"Nerve": hero.nerve, "Scars": hero.scars}

    def sheet(self, state, hero):
        nerve, scars = Item("Nerve", str(hero.nerve)), Track("Scars", hero.scars, LAST_SCAR)
        summary = [nerve, Item("Scars", str(hero.scars))]
        data = {"nerve": hero.nerve, "scars": hero.scars}
        return Sheet(hero.name, "", [Section("Hero", [nerve], [scars])], summary, data)

    def recipe(self, state, hero):
        return {"traits": self.traits(state, hero)}


SYSTEM = Grit()
