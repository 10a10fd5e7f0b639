"""The traits that `why` and `diff` follow, and that have commands of their own to change them."""

from ledger.core.names import Index
from ledger.core.sheet import Modifier, Value
from ledger.mechanics.modifiers import modifier_text
from ledger.systems.talorian.gear.armour import stopping_power
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.gear import GRAMS
from ledger.systems.talorian.model.terms import encumbrance, modifier_sources, stat_terms
from ledger.systems.talorian.model.track import LOCATIONS

_KINDS = (" (weapon)", " (armour)", " (item)", " (modifiers)", " (condition)")
_SP = {part: f"SP ({part})" for part in LOCATIONS}
_LOWERED_BY = {"REF": ("wounds", "Damage"), "EMP": ("lost Humanity", "Humanity")}
_FIXED = LOAD, ENCUMBRANCE, FACEDOWNS, GRIP = "Load", "Encumbrance", "Facedowns lost", "Grip"


def derived_traits(state: TalorianState, character: Talorian) -> dict[str, Value]:
    """Gear, armour, load, conditions, facedowns and any grip, as values by name."""
    traits: dict[str, Value] = {}
    if character.gear:
        for name, piece in character.gear.items():
            traits[f"{name} ({piece.kind})"] = piece.status or "ready"
            if piece.modifiers and not piece.place:
                traits[f"{name} (modifiers)"] = modifier_text(piece.modifiers)
        traits |= {_SP[part]: sp for part, sp in stopping_power(character).items() if sp}
        traits |= {LOAD: character.load / GRAMS, ENCUMBRANCE: encumbrance(state, character)}
    for name, condition in character.conditions.items():
        traits[f"{name} (condition)"] = modifier_text(condition.modifiers) or True
    if character.cowed_by:
        traits[FACEDOWNS] = len(character.cowed_by)
    if character.grip:
        traits[GRIP] = character.grip.move
    return traits


def is_derived(name: str) -> bool:
    """Whether a name is that of a derived trait, even of lost gear such as 'Colt (weapon)'."""
    return name in _FIXED or name in _SP.values() or name.endswith(_KINDS)


def derived_index(character: Talorian) -> Index:
    """Finds a derived trait by its name, or by the bare name of a piece or a condition."""
    gear = {name: f"{name} ({piece.kind})" for name, piece in character.gear.items()}
    gear |= {name: f"{name} (condition)" for name in character.conditions}
    return Index("trait", (*gear.values(), *_FIXED, *_SP.values()), gear)


def trait_modifiers(state: TalorianState, character: Talorian, trait: str) -> list[Modifier]:
    """All that lies between a trait's own value and the one that rolls use."""
    found = []
    if trait in _LOWERED_BY:
        label, cause = _LOWERED_BY[trait]
        lowered = stat_terms(state, character, trait)[0].value - character.stats[trait]
        found.append(Modifier(label, lowered, cause))
    if trait == "REF":
        found.append(Modifier("encumbrance", encumbrance(state, character), ENCUMBRANCE))
    for source in modifier_sources(state, character):
        name = source.name
        if source is character.conditions.get(name):
            name = f"{name} (condition)"
        elif source is character.gear.get(name):
            name = f"{name} (modifiers)"
        found.append(Modifier(source.name, source.modifiers.get(trait, 0), name))
    return [each for each in found if each.value]
