"""Conditions and lasting modifiers on the character sheet."""

from typing import Any

from ledger.core.sheet import Item, Section
from ledger.mechanics.arithmetic import Term, total
from ledger.mechanics.modifiers import modifier_text
from ledger.mechanics.timers import time_left
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.terms import lasting_terms, modifier_sources


def _terms_by_target(state: TalorianState, character: Talorian) -> dict[str, list[Term]]:
    targets = (target for each in modifier_sources(state, character) for target in each.modifiers)
    return {target: lasting_terms(state, character, target) for target in targets}


def modifier_data(state: TalorianState, character: Talorian) -> dict[str, Any]:
    conditions = {
        name: {"modifiers": each.modifiers, "left": time_left(state, character.id, name) or None}
        for name, each in character.conditions.items()
    }
    modifiers = {
        target: [{"source": term.label, "value": term.value} for term in terms]
        for target, terms in _terms_by_target(state, character).items()
    }
    return {"conditions": conditions, "modifiers": modifiers}


def modifier_sections(state: TalorianState, character: Talorian) -> list[Section]:
    conditions = [
        Item(name, time_left(state, character.id, name), modifier_text(each.modifiers))
        for name, each in character.conditions.items()
    ]
    modifiers = [
        Item(target, f"{total(terms):+}", _causes(terms))
        for target, terms in _terms_by_target(state, character).items()
    ]
    return [Section("Conditions", conditions), Section("Modifiers", modifiers)]


def _causes(terms: list[Term]) -> str:
    if len(terms) == 1:
        return terms[0].label
    return ", ".join(f"{term.label} {term.value:+}" for term in terms)
