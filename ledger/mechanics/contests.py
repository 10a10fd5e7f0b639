"""What rolls have in common in any game: the GM's own modifiers, and a winner."""

from collections.abc import Iterable
from typing import Annotated

from ledger.core.errors import Refusal
from ledger.core.events import Event, Names
from ledger.core.names import new_name
from ledger.core.params import Param, suggesting
from ledger.core.rule_tables import RuleTable, number
from ledger.core.state import AnyState
from ledger.core.text import listing
from ledger.core.values import is_whole, whole
from ledger.mechanics.arithmetic import Term

LARGEST_MODIFIER = 1000

NAMED_MODIFIERS = RuleTable[int](
    "modifiers",
    "Your own names for --mod, on any roll.",
    {},
    number("modifier", -LARGEST_MODIFIER, LARGEST_MODIFIER),
    open=True,
)
_NAMES = suggesting(NAMED_MODIFIERS.rows)

Mods = Annotated[
    tuple[str, ...],
    Param(
        "--mod",
        "Add to the roll: -2, cover=-2, or a name from `rule list modifiers`. Repeatable.",
        metavar="N",
        names=_NAMES,
    ),
]
TheirMods = Annotated[
    tuple[str, ...], Param("--their-mod", "Add to the defender's roll.", metavar="N", names=_NAMES)
]


def mod_terms(state: AnyState, mods: Iterable[str]) -> list[Term]:
    """The terms for modifiers typed as N, NAME=N, or a name from the campaign's table."""
    return [_mod_term(state, text) for text in mods]


def _mod_term(state: AnyState, text: str) -> Term:
    label, equals, amount = text.rpartition("=")
    if is_whole(amount):
        value = whole(amount, "A modifier", -LARGEST_MODIFIER, LARGEST_MODIFIER)
        return Term(new_name(label, "modifier") if equals else "modifier", value)
    names = NAMED_MODIFIERS.index(state, "modifier")
    if name := None if equals else names.match(text):
        return Term(name.replace("-", " "), NAMED_MODIFIERS.row(state, name))
    named = f" Or give its name: {listing(names.names, 'or')}." if names.names else ""
    raise Refusal(f"A modifier is a whole number, as in -2 or cover=-2, not '{text}'.{named}")


class Won(Event, frozen=True):
    """One character beats another in an opposed roll. Each game subclasses it with its own tag."""

    in_plain_sight = True

    winner: str
    loser: str

    def tell(self, name: Names) -> str:
        return f"{name(self.winner)} wins against {name(self.loser)}."

    def involves(self) -> tuple[str, ...]:
        return self.winner, self.loser
