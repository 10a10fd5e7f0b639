"""The traits that `why` and `diff` follow, and that have commands of their own to change them."""

from ledger.core.names import Index
from ledger.core.sheet import Value
from ledger.systems.talorian.gear.armour import stopping_power
from ledger.systems.talorian.model.character import Talorian
from ledger.systems.talorian.model.gear import GRAMS
from ledger.systems.talorian.model.track import LOCATIONS

_KINDS = (" (weapon)", " (armour)", " (item)")
_SP = {part: f"SP ({part})" for part in LOCATIONS}
_FIXED = LOAD, ENCUMBRANCE, FACEDOWNS, GRIP = "Load", "Encumbrance", "Facedowns lost", "Grip"


def followed(character: Talorian) -> dict[str, Value]:
    traits: dict[str, Value] = {}
    if character.gear:
        for name, piece in character.gear.items():
            traits[f"{name} ({piece.kind})"] = piece.status or "ready"
        traits |= {_SP[part]: sp for part, sp in stopping_power(character).items() if sp}
        traits |= {LOAD: character.load / GRAMS, ENCUMBRANCE: character.encumbrance}
    if character.cowed_by:
        traits[FACEDOWNS] = len(character.cowed_by)
    if character.grip:
        traits[GRIP] = character.grip.move
    return traits


def is_followed(name: str) -> bool:
    """Gear that is gone is still known by its full name, as in 'Colt (weapon)'."""
    return name in _FIXED or name in _SP.values() or name.endswith(_KINDS)


def followed_index(character: Talorian) -> Index:
    gear = {name: f"{name} ({piece.kind})" for name, piece in character.gear.items()}
    return Index("trait", (*gear.values(), *_FIXED, *_SP.values()), gear)
