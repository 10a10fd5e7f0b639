"""Treating a coma, and repairing what it took."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Event, Highlight, Names
from ledger.core.params import Param, one_of
from ledger.core.requests import Command, Events, Report, Usage, Who, of_type
from ledger.core.state import living
from ledger.core.text import counted
from ledger.mechanics.arithmetic import add_to
from ledger.systems.tekeonia.character import Tekeonian, TekeoniaState
from ledger.systems.tekeonia.health import beyond_healing
from ledger.systems.tekeonia.house_rules import COMA_DICE
from ledger.systems.tekeonia.tables import BOUGHT, COMA, HP, LOST, STAT_ALIASES
from ledger.systems.tekeonia.vitals import vitals_data

# How bad the damage is, by the face of the d4.
DAMAGE = {3: "minor", 2: "moderate", 1: "major"}


def _check_coma(character: Tekeonian) -> None:
    if character.health == LOST:
        raise beyond_healing(character)
    if character.health != COMA:
        raise Refusal(
            f"{character.name} is not in a coma, at {character.pools[HP]} HP. `heal` gives HP back."
        )


class ComaTreated(CharacterEvent, frozen=True, tag="tekeonia.coma-treated"):
    face: int

    def check(self, state: TekeoniaState) -> None:
        _check_coma(state[self.who])

    def apply(self, state: TekeoniaState) -> None:
        state[self.who].set_pool(HP, 1)

    def tell(self, name: Names) -> str:
        damage = DAMAGE.get(self.face, "no")
        return f"{self.glimpse(name)[:-1]}, with {damage} lasting damage (d4 {self.face})."

    def glimpse(self, name: Names) -> str:
        return f"{name(self.who)} is brought out of the coma."


class StatLost(CharacterEvent, frozen=True, tag="tekeonia.stat-lost"):
    stat: str
    points: int
    sides: int
    face: int

    def check(self, state: TekeoniaState) -> None:
        character = state[self.who]
        if character.stats[self.stat] <= self.points:
            raise Refusal(
                f"That takes {self.points} {self.stat}, and {character.name} has "
                f"{character.stats[self.stat]}. A stat stays at 1 or more."
            )

    def apply(self, state: TekeoniaState) -> None:
        _injure(state[self.who], self.stat, self.points)

    def tell(self, name: Names) -> str:
        working = f"d{self.sides} {self.face}" + (", down to 1" if self.points < self.face else "")
        return f"{name(self.who)} loses {self.points} {self.stat} ({working})."

    def highlights(self) -> Iterable[Highlight]:
        yield Highlight("harm", self.who, f"loses {self.points} {self.stat}")


class StatRepaired(CharacterEvent, frozen=True, tag="tekeonia.stat-repaired"):
    stat: str
    points: int

    def check(self, state: TekeoniaState) -> None:
        lost = state[self.who].injuries.get(self.stat, 0)
        if lost < self.points:
            raise Refusal(
                f"That repairs {self.points} {self.stat}, and {state.name(self.who)} lost {lost}."
            )

    def apply(self, state: TekeoniaState) -> None:
        _injure(state[self.who], self.stat, -self.points)

    def tell(self, name: Names) -> str:
        points = counted(self.points, "point")
        return f"Cybernetics give {name(self.who)} back {points} of {self.stat}."


def _injure(character: Tekeonian, stat: str, points: int) -> None:
    character.stats[stat] -= points
    add_to(character.injuries, stat, points)


class Treat(Command, frozen=True, tag="tekeonia.treat"):
    """Bring a character out of a coma, to 1 HP. A d4 decides the lasting damage.

    Name the stat at risk before the die is rolled. Afterwards, and if the GM finds it soon
    enough, --cybernetics gives the lost points back.
    """

    usage = Usage("treat", "Combat", "treat Ayla --stat SPD")

    who: Who
    stat: Annotated[
        str,
        Param(
            "--stat",
            "The stat that bears any loss, or the one to repair.",
            metavar="STAT",
            names=one_of("stat that a coma can harm", BOUGHT, STAT_ALIASES),
        ),
    ] = ""
    cybernetics: Annotated[bool, Param("--cybernetics", "Repair what comas took.")] = False

    def decide(self, state: TekeoniaState, dice: Dice) -> Events:
        character = living(state, self.who)
        if self.cybernetics:
            yield from self._repair(character)
            return
        _check_coma(character)
        if not self.stat:
            raise Refusal("Name the stat that bears any loss, as in --stat SPD.")
        face = dice.roll(4, "treatment", character)
        yield ComaTreated(self.who, face)
        if face in DAMAGE:
            sides = COMA_DICE.row(state, DAMAGE[face])
            loss = dice.roll(sides, "stat loss", character)
            points = min(loss, character.stats[self.stat] - 1)
            yield StatLost(self.who, self.stat, points, sides, loss)

    def _repair(self, character: Tekeonian) -> Events:
        stats = [stat for stat in character.injuries if self.stat in ("", stat)]
        if not stats:
            raise Refusal(f"{character.name} has lost no {self.stat or 'stat points'} to a coma.")
        for stat in stats:
            yield StatRepaired(self.who, stat, character.injuries[stat])

    def report(self, events: Sequence[Event], state: TekeoniaState) -> Report:
        character = state[self.who]
        changed = [event for event in events if isinstance(event, StatLost | StatRepaired)]
        return Report(
            {"lost": sum(each.points for each in of_type(StatLost, events))}
            | vitals_data(character),
            [f"{character.name} has {each.stat} {character.stats[each.stat]}." for each in changed],
        )
