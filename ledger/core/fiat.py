"""What GM fiat looks like in any game. A system's own events say how it changes a sheet."""

from ledger.core.events import CharacterEvent, Names, Remark
from ledger.core.sheet import Value, shown


class Fiat(CharacterEvent, frozen=True):
    """The base of an event in which the GM changes a trait outright. The audit notes each."""

    trait: str

    def remark(self, name: Names) -> Remark:
        return Remark("fiat", self.tell(name))


class SetByFiat(Fiat, frozen=True):
    value: Value

    def tell(self, name: Names) -> str:
        return f"The GM sets {name(self.who)}'s {self.trait} to {shown(self.value)}."


class MovedByFiat(Fiat, frozen=True):
    """Moves a trait by an amount. If a correction leaves less room, it stops at the limit."""

    change: int | float

    def tell(self, name: Names) -> str:
        moves = "raises" if self.change > 0 else "lowers"
        return f"The GM {moves} {name(self.who)}'s {self.trait} by {shown(abs(self.change))}."
