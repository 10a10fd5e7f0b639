"""What rolls have in common in any game: the GM's own modifiers, and a winner."""

from collections.abc import Iterable
from typing import Annotated

from ledger.core.events import Event, Names
from ledger.core.names import new_name
from ledger.core.params import Param
from ledger.core.values import whole
from ledger.mechanics.arithmetic import Term

LARGEST_MODIFIER = 1000

Mods = Annotated[
    tuple[str, ...],
    Param("--mod", "Add to the roll, as in -2 or cover=-2. Repeatable.", metavar="N"),
]
TheirMods = Annotated[
    tuple[str, ...], Param("--their-mod", "Add to the defender's roll.", metavar="N")
]


def mod_terms(mods: Iterable[str]) -> list[Term]:
    terms = []
    for text in mods:
        label, equals, number = text.rpartition("=")
        value = whole(number, "A modifier", -LARGEST_MODIFIER, LARGEST_MODIFIER)
        terms.append(Term(new_name(label, "modifier") if equals else "modifier", value))
    return terms


class Won(Event, frozen=True):
    """A system gives it a tag of its own."""

    winner: str
    loser: str

    def tell(self, name: Names) -> str:
        return f"{name(self.winner)} wins against {name(self.loser)}."

    def glimpse(self, name: Names) -> str:
        return self.tell(name)

    def involves(self) -> tuple[str, ...]:
        return self.winner, self.loser
