"""What the armour that a character wears comes to at one location."""

from functools import reduce

from ledger.systems.talorian.model.character import Talorian
from ledger.systems.talorian.model.gear import Armour
from ledger.systems.talorian.model.scales import SCALES

# The largest difference in SP that earns each bonus.
_PROPORTIONAL = ((4, 5), (8, 4), (14, 3), (20, 2), (26, 1))


def layers(character: Talorian, location: str) -> list[Armour]:
    return [
        piece
        for piece in character.gear.values()
        if isinstance(piece, Armour) and not piece.place and piece.sp_at(location)
    ]


def _layered(one: int, other: int) -> int:
    bonus = next((bonus for most, bonus in _PROPORTIONAL if abs(one - other) <= most), 0)
    return max(one, other) + bonus


def protection(character: Talorian, location: str) -> dict[str, int]:
    """The SP on each scale, the largest scale first. Layers combine from the lowest SP up."""
    found: dict[str, list[int]] = {}
    for piece in layers(character, location):
        found.setdefault(piece.scale or character.scale, []).append(piece.sp_at(location))
    return {
        scale: reduce(_layered, sorted(found[scale])) for scale in SCALES[::-1] if scale in found
    }
