"""The `wound` command, and how a character stands after a hit."""

from collections.abc import Sequence
from typing import Annotated, Any

from ledger.core.dice.formula import parse_formula
from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.params import Param
from ledger.core.requests import Command, Events, Report, Usage, Who, of_type
from ledger.core.state import living
from ledger.systems.talorian.gear.handling import Scale
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.terms import effective
from ledger.systems.talorian.model.track import (
    BOXES,
    wound_level,
)
from ledger.systems.talorian.wounds.hits import (
    LOCATION_NAMES,
    ArmourPiercing,
    Hit,
    WoundTaken,
    take_hit,
)
from ledger.systems.talorian.wounds.saves import (
    SAVE_NAMES,
)


def wound_data(character: Talorian) -> dict[str, Any]:
    """A character's wounds, for JSON."""
    return {
        "damage": character.damage,
        "aggravated": character.aggravated,
        "level": wound_level(character.damage).name if character.damage <= BOXES else "dead",
        "stunned": character.stunned and character.alive,
        "dying": character.dying,
        "stabilised": character.mortal and character.stabilised,
        "care": character.care,
        "dead": not character.alive,
        "lost_limbs": list(character.lost_limbs),
    }


def wound_words(character: Talorian) -> str:
    """A character's wounds in a few words, such as 'serious, stunned'."""
    if not character.alive:
        return "wrecked" if character.machine else "dead"
    if character.machine:
        return "damaged" if character.damage else "undamaged"
    words = [
        wound_level(character.damage).name,
        "dying" if character.dying else "",
        "stabilised" if character.mortal and character.stabilised else "",
        "stunned" if character.stunned else "",
        "prone" if character.prone else "",
    ]
    return ", ".join(filter(None, words))


def wound_line(state: TalorianState, character: Talorian) -> str:
    """A sentence with a character's damage and its effects."""
    ref = effective(state, character, "REF")
    slowed = f", REF {ref}" if character.alive and ref != character.stats["REF"] else ""
    return f"{character.name} has {character.damage} damage: {wound_words(character)}{slowed}."


class Wound(Command, frozen=True, tag="talorian.wound"):
    """Hurt a character: a number or dice, then location, armour, Body modifier and saves."""

    usage = Usage("wound", "Play", "wound Bork 2d6+1 --location torso")

    who: Who
    damage: Annotated[str, Param("DAMAGE")]
    location: Annotated[
        str,
        Param(
            "--location", "Where it hits. Rolled if left out.", metavar="PART", names=LOCATION_NAMES
        ),
    ] = ""
    aggravated: Annotated[bool, Param("--aggravated", "It heals last.")] = False
    direct: Annotated[
        bool, Param("--direct", "Exactly this much: nothing doubles or lessens it.")
    ] = False
    ignore_armour: Annotated[bool, Param("--ignore-armour", "Armour does not count.")] = False
    scale: Scale = ""
    luck: Annotated[
        int, Param("--luck", "Luck to spend on the first save due.", low=0, high=1000)
    ] = 0
    willpower: Annotated[
        tuple[str, ...],
        Param(
            "--willpower",
            "Spend willpower on the stun or death save, if due.",
            metavar="SAVE",
            names=SAVE_NAMES,
            commas=True,
        ),
    ] = ()
    ap: ArmourPiercing = False

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        victim, formula = living(state, self.who), parse_formula(self.damage)
        if formula.bounds[1] < 1:
            raise Refusal(f"DAMAGE must be above 0, not {formula}. `adjust` takes damage away.")
        if self.direct and (self.scale or self.ap):
            other = "--scale" if self.scale else "--ap"
            raise Refusal(f"--direct damage is final, so it has no {other}. Give one of them.")
        hit = Hit(
            formula,
            self.location,
            self.aggravated,
            self.direct,
            self.ignore_armour,
            self.ap,
            self.scale,
            luck=self.luck,
            willpower=self.willpower,
        )
        yield from take_hit(state, dice, victim, hit)

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        (wound,), victim = of_type(WoundTaken, events), state[self.who]
        data = {"damage": wound.damage, "location": wound.location, "wounds": wound_data(victim)}
        return Report(data, [wound_line(state, victim)])
