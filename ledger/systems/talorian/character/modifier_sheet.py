"""Conditions and lasting modifiers on the character sheet."""

from collections import Counter
from typing import Any

from ledger.core.sheet import Item, Section
from ledger.mechanics.modifiers import modifier_text
from ledger.mechanics.timers import time_left
from ledger.systems.talorian.model.character import (
    Talorian,
    TalorianState,
    lasting_terms,
    modifier_sources,
)


def _totals(state: TalorianState, character: Talorian) -> dict[str, int]:
    totals: Counter[str] = Counter()
    for source in modifier_sources(state, character):
        totals.update(source.modifiers)
    return dict(totals)


def modifier_data(state: TalorianState, character: Talorian) -> dict[str, Any]:
    conditions = {
        name: {"modifiers": each.modifiers, "left": time_left(state, character.id, name) or None}
        for name, each in character.conditions.items()
    }
    return {"conditions": conditions, "modifiers": _totals(state, character)}


def modifier_sections(state: TalorianState, character: Talorian) -> list[Section]:
    conditions = [
        Item(name, time_left(state, character.id, name), modifier_text(each.modifiers))
        for name, each in character.conditions.items()
    ]
    modifiers = [
        Item(target, f"{value:+}", _causes(state, character, target))
        for target, value in _totals(state, character).items()
    ]
    return [Section("Conditions", conditions), Section("Modifiers", modifiers)]


def _causes(state: TalorianState, character: Talorian, target: str) -> str:
    terms = lasting_terms(state, character, target)
    if len(terms) == 1:
        return terms[0].label
    return ", ".join(f"{term.label} {term.value:+}" for term in terms)
