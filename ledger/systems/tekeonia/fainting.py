"""The roll that a character at 0 CC or less makes each turn to stay up."""

from collections.abc import Iterable, Sequence

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Event, Names
from ledger.core.facts import Fact, Rolled
from ledger.core.requests import Command, Events, Report, Usage, Who, of_type
from ledger.core.state import living
from ledger.systems.tekeonia.character import TekeoniaState
from ledger.systems.tekeonia.tables import CC, TEL


class FaintingRolled(CharacterEvent, frozen=True, tag="tekeonia.fainting-rolled"):
    face: int
    chance: int
    faints: bool

    def apply(self, state: TekeoniaState) -> None:
        state[self.who].fainted = self.faints and state[self.who].dizzy

    def tell(self, name: Names) -> str:
        return f"{self.glimpse(name)[:-1]}: d100 {self.face} against a {self.chance}% chance."

    def glimpse(self, name: Names) -> str:
        return f"{name(self.who)} {'faints for a' if self.faints else 'stays up this'} turn."

    def facts(self) -> Iterable[Fact]:
        yield Rolled(self.who, "Fainting", self.face, success=not self.faints)


class Save(Command, frozen=True, tag="tekeonia.save"):
    """Roll this turn's chance of fainting, for a character at 0 CC or less."""

    usage = Usage("save", "Combat", "save Ayla")

    who: Who

    def decide(self, state: TekeoniaState, dice: Dice) -> Events:
        character = living(state, self.who)
        if not character.dizzy:
            raise Refusal(
                f"{character.name} has {character.pools[CC]} CC. Dizziness starts at 0, so no "
                "roll is due."
            )
        face, chance = dice.roll(100, "fainting", character), abs(character.stats[TEL])
        yield FaintingRolled(self.who, face, chance, face <= chance)

    def report(self, events: Sequence[Event], state: TekeoniaState) -> Report:
        return Report({"fainted": of_type(FaintingRolled, events)[0].faints})
