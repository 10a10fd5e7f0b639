"""Being knocked down, and being held."""

from ledger.core.events import CharacterEvent, Event, Names
from ledger.systems.talorian.model.ailments import update_tracking
from ledger.systems.talorian.model.character import TalorianState
from ledger.systems.talorian.model.fight import CHOKE, GRAPPLE, HOLD, Grip


class Interaction(Event, frozen=True):
    """What one character does to another, in plain sight: it holds no number from a sheet."""

    in_plain_sight = True

    who: str
    target: str

    def involves(self) -> tuple[str, ...]:
        return self.who, self.target


class Floored(CharacterEvent, frozen=True, tag="talorian.floored"):
    """A character is knocked down or, if not `prone`, gets up."""

    in_plain_sight = True

    prone: bool = True

    def apply(self, state: TalorianState) -> None:
        state[self.who].prone = self.prone
        update_tracking(state, state[self.who])

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} {'is knocked to the ground' if self.prone else 'gets up'}."


class Gripped(Interaction, frozen=True, tag="talorian.gripped"):
    move: str = ""
    """Empty when the grip is lost."""

    def apply(self, state: TalorianState) -> None:
        grip = Grip(self.who, self.move, state[self.who].knockouts)
        state[self.target].grip = grip if self.move else None
        update_tracking(state, state[self.target])

    def tell(self, name: Names) -> str:
        who, target = name(self.who), name(self.target)
        return {
            GRAPPLE: f"{who} has grabbed {target}.",
            HOLD: f"{who} holds {target} fast.",
            CHOKE: f"{who} has {target} by the throat.",
        }.get(self.move, f"{target} is free of {who}.")
