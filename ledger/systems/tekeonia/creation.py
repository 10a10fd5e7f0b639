"""Making a character, on the budget or as it is."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from ledger.core.common.characters import Created
from ledger.core.dice.source import Dice
from ledger.core.errors import Problems
from ledger.core.events import Event, Names, Remark
from ledger.core.facts import Fact, IpMoved
from ledger.core.params import Param
from ledger.core.requests import Events, Report, Usage, of_type
from ledger.core.seats import Permit
from ledger.core.sheet import Value, shown
from ledger.core.text import listing
from ledger.mechanics.library.templates import NewFromLibrary, define_template
from ledger.mechanics.starting_gear import StartingGear, gear_command
from ledger.mechanics.timers import timer_of
from ledger.systems.tekeonia import skills
from ledger.systems.tekeonia.character import Tekeonian, TekeoniaState
from ledger.systems.tekeonia.definitions import Telepathy
from ledger.systems.tekeonia.fiat import Settings, TraitSet
from ledger.systems.tekeonia.fields import (
    EDITOR,
    EXPERIENCE,
    GM_TRAITS,
    HEIGHT,
    KIND,
    MAXIMUM,
    SPECIES,
    UNAWARE,
    WEIGHT,
    check_defined,
    check_limits,
    field_named,
)
from ledger.systems.tekeonia.gear import GearTaken
from ledger.systems.tekeonia.gear_commands import GiveCondition
from ledger.systems.tekeonia.health import Refilled
from ledger.systems.tekeonia.house_rules import carry, stat_budget
from ledger.systems.tekeonia.starting_traits import MARKS_OF_PLAY, complete, made_of, recipe
from ledger.systems.tekeonia.tables import BOUGHT, CC, HP, KINDS
from ledger.systems.tekeonia.vitals import vitals_data


class CharacterCreated(Created, frozen=True, kw_only=True, tag="tekeonia.character-created"):
    traits: dict[str, Value]
    as_is: bool = False
    experience: int = 0
    filled_in: tuple[str, ...] = ()

    def check(self, state: TekeoniaState) -> None:
        super().check(state)
        for name, value in self.traits.items():
            check_defined(state, name, value)

    def character(self, state: TekeoniaState) -> Tekeonian:
        blank = Tekeonian(id=self.who, name=self.name, npc=self.npc, experience=self.experience)
        return made_of(state, blank, self.traits)

    def tell(self, name: Names) -> str:
        role = "an NPC" if self.npc else "a player character"
        how = "entered as is" if self.as_is else "built on the budget"
        traits = [
            KINDS[str(value)] if trait == KIND else f"{trait} {shown(value)}"
            for trait, value in self.traits.items()
            if trait not in GM_TRAITS
        ]
        traits += [f"{self.experience} experience"] if self.experience else []
        return f"{self.name} joins as {role}, {how}: {', '.join(traits)}."

    def facts(self) -> Iterable[Fact]:
        return [IpMoved(self.who, self.experience, "opening")] if self.experience else []

    def remark(self, name: Names) -> Remark | None:
        if not (self.as_is or self.experience):
            return None
        how = "entered as is, with no budget," if self.as_is else "built on the budget"
        return Remark(
            "opening balance",
            f"{name(self.who)} was {how} and opened with {self.experience} experience.",
        )


class NewCharacter(NewFromLibrary, frozen=True, tag="tekeonia.new"):
    """Make a character: 25 points over INT, CHA, ACC, SPD, STR and CON, or --as-is.

    TEL and the kind of telepathy come from the species, or are given here. Skills have no
    price. An as-is character can also take anything that `adjust` sets, such as Level=5 or HP=40.
    If NAME is a template in the library, it makes that NPC.
    """

    usage = Usage("new", "Characters", "new Ayla INT=5 CHA=3 ACC=5 SPD=4 STR=3 CON=5 TEL=6")
    permits = (
        Permit("propose", "traits species telepathy unaware height weight counters", nested="gear"),
    )

    traits: Settings = ()
    species: Annotated[
        str, Param("--species", "One that was defined.", metavar="NAME", names=skills.SPECIES)
    ] = ""
    telepathy: Telepathy = ""
    unaware: Annotated[bool, Param("--unaware", "Does not know that telepathy exists.")] = False
    height: Annotated[str, Param("--height", "It bears on some skills.", metavar="CM")] = ""
    weight: Annotated[str, Param("--weight", "It bears on some skills.", metavar="KG")] = ""
    ip: Annotated[int, Param("--ip", "A late joiner's opening experience.", low=0)] = 0
    gear: StartingGear = ()

    def check_for_seat(self, state: TekeoniaState) -> None:
        EDITOR.check_no_points(state, Tekeonian(id="", name=self.name), self.traits)

    def make(self, state: TekeoniaState, dice: Dice) -> Events:
        problems = Problems()
        stated, as_is = self._stated(state, problems), self.as_is or bool(self.like)
        experience = self.ip + int(stated.pop(EXPERIENCE, 0))
        copied = recipe(state, state[self.like], marks=False) if self.like else {}
        traits, filled_in = complete(state, copied, stated, problems, as_is=as_is)
        problems.refuse_any(f"{self.name} cannot be made")
        marks = {name: traits.pop(name) for name in MARKS_OF_PLAY if name in traits}
        held = state[self.like].gear.values() if self.like else ()
        gear = [each for each in held if not timer_of(state, self.like, each.name)]
        for who, name in self.newcomers(state):
            yield CharacterCreated(
                who,
                name,
                self.makes_npcs(state),
                traits=traits,
                as_is=as_is,
                experience=experience,
                filled_in=filled_in,
            )
            yield from (GearTaken(who, each) for each in gear)
            for line in self.gear:
                yield from gear_command(state, who, line, GiveCondition).decide(state, dice)
            yield from _starting_condition(state[who], marks)

    def _stated(self, state: TekeoniaState, problems: Problems) -> dict[str, Value]:
        options = {
            SPECIES: self.species,
            KIND: self.telepathy,
            UNAWARE: "yes" if self.unaware else "",
        }
        options |= {HEIGHT: self.height, WEIGHT: self.weight}
        stated: dict[str, Value] = {}
        texts = (*(f"{name}={text}" for name, text in options.items() if text), *self.traits)
        for name, value in EDITOR.read(state, Tekeonian(id="", name=self.name), texts, problems):
            stated[name] = int(value) + int(stated.get(name, 0)) if name == EXPERIENCE else value
        return stated

    def report(self, events: Sequence[Event], state: TekeoniaState) -> Report:
        report, first = super().report(events, state), of_type(CharacterCreated, events)[0]
        character = state[first.who]
        spent, allowed = sum(character.stats[stat] for stat in BOUGHT), stat_budget(state)
        budget: dict[str, Any] = {"spent": spent, "unspent": allowed - spent}
        report.data |= {"budget": None if first.as_is else budget, "filled_in": first.filled_in}
        report.data |= vitals_data(character)
        report.lines.append(
            f"HP {character.limit(HP)}, CC {character.limit(CC)}, "
            f"carries {carry(state, character)} kg."
        )
        if not first.as_is and spent < allowed:
            report.lines.append(f"Left unspent: {allowed - spent} of the {allowed} points.")
        if first.filled_in:
            filled = (f"{stat} {character.stats[stat]}" for stat in first.filled_in)
            report.lines.append(f"Left out, and so filled in: {listing(filled)}.")
        return report


DefineNpc = define_template(
    NewCharacter, 'define npc Guard STR=5 CON=4 --gear "weapon Baton --atk 1"'
)


def _starting_condition(character: Tekeonian, marks: dict[str, Value]) -> Events:
    """This follows the gear, which can raise the most HP and CC."""
    for pool in MAXIMUM:
        if pool not in marks and character.pools[pool] < character.limit(pool):
            yield Refilled(character.id, pool)
    for name, value in marks.items():
        check_limits(character, name, value)
        if field_named(name).get(character) != value:
            yield TraitSet(character.id, name, value)
