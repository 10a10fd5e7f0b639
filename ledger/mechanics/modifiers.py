"""Modifiers that stay: what gear, merits, flaws and conditions add to rolls.

A modifier names a stat, a skill or a kind of roll. In a roll it is a term that is labelled with
the name of its source.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Protocol

from ledger.core.errors import Refusal
from ledger.core.names import Index, name_key
from ledger.core.params import Param, Vocabulary, suggesting
from ledger.core.values import pair, whole
from ledger.mechanics.arithmetic import Term

INITIATIVE, ATTACKS, ALL_ROLLS = KINDS_OF_ROLL = ("initiative", "attacks", "all rolls")

_KINDS_OF_ROLL = Index(
    "kind of roll", KINDS_OF_ROLL, {"attack": ATTACKS, "all": ALL_ROLLS, "rolls": ALL_ROLLS}
)


class ModifierSource(Protocol):
    """Something that carries modifiers."""

    @property
    def name(self) -> str: ...

    @property
    def modifiers(self) -> Mapping[str, int]: ...


def modifier_terms(sources: Iterable[ModifierSource], *targets: str) -> list[Term]:
    """One term for each source that modifies any of these traits or kinds of roll."""
    return [
        Term(source.name, value)
        for source in sources
        if (value := sum(n for target, n in source.modifiers.items() if target in targets))
    ]


def modifiers_param(traits: Vocabulary) -> Param:
    """The TRAIT=+N words of a command. They are completed here, and read by `read_modifiers`."""
    names = suggesting(lambda state: (*traits.complete(state), *KINDS_OF_ROLL))
    return Param("TRAIT=+N", names=names)


def read_modifiers(
    texts: Iterable[str], find_trait: Callable[[str], str], largest: int
) -> dict[str, int]:
    """Read TRAIT=+N words into amounts by the full name of each trait or kind of roll."""
    modifiers: dict[str, int] = {}
    for typed, amount in map(pair, texts):
        target = _find_target(typed, find_trait)
        if target in modifiers:
            raise Refusal(f"{target} is given twice.")
        modifiers[target] = whole(amount.replace("−", "-"), target, -largest, largest)
    return modifiers


def _find_target(typed: str, find_trait: Callable[[str], str]) -> str:
    """A trait's whole name comes first, then a kind of roll, then the start of either."""
    try:
        trait = find_trait(typed)
    except Refusal:
        if kind := _KINDS_OF_ROLL.match(typed):
            return kind
        raise
    return trait if name_key(trait) == name_key(typed) else _KINDS_OF_ROLL.exact(typed) or trait


def modifier_words(modifiers: Mapping[str, int]) -> tuple[str, ...]:
    """Modifiers as they are typed: ('REF=-3', 'Handgun=+2')."""
    return tuple(f"{target}={value:+}" for target, value in modifiers.items())


def modifier_text(modifiers: Mapping[str, int]) -> str:
    """Modifiers as they are shown: 'REF -3, Handgun +2'."""
    return ", ".join(f"{target} {value:+}" for target, value in modifiers.items())
