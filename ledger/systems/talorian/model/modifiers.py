"""The modifiers that a character carries, from gear, merits, flaws and conditions."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated

from ledger.core.errors import Refusal
from ledger.mechanics.contests import LARGEST_MODIFIER
from ledger.mechanics.modifiers import modifiers_param, read_modifiers
from ledger.systems.talorian.model.character import TalorianState
from ledger.systems.talorian.model.trait_names import TRAITS, check_stat, find_trait
from ledger.systems.talorian.model.traits import trait_named

Modifiers = Annotated[tuple[str, ...], modifiers_param(TRAITS)]


def typed_modifiers(state: TalorianState, texts: Iterable[str]) -> dict[str, int]:
    """A modifier of 0 is left out, so that typing one takes the old modifiers away."""
    read = read_modifiers(texts, partial(_rolled_trait, state), LARGEST_MODIFIER)
    return {target: value for target, value in read.items() if value}


def _rolled_trait(state: TalorianState, typed: str) -> str:
    trait = trait_named(state, find_trait(state, typed))
    if trait.kind in ("merit", "flaw", "willpower", "sanity", "reputation"):
        raise Refusal(
            f"{trait.name} takes no modifier. Name a stat, a skill, initiative, attacks or all."
        )
    if trait.kind == "stat":
        check_stat(state, trait.name, trait.name)
    return trait.name
