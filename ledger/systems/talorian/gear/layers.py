"""What the armour that a character wears comes to at one location."""

from collections.abc import Iterable
from functools import reduce
from typing import Annotated

from ledger.core.params import Param, one_of
from ledger.systems.talorian.model.character import Talorian
from ledger.systems.talorian.model.gear import Armour
from ledger.systems.talorian.model.scales import SCALES
from ledger.systems.talorian.model.track import LIMBS, LOCATION_ALIASES, LOCATIONS

HIGHEST_SP = 100_000

_REGIONS = {"arms": LIMBS[:2], "legs": LIMBS[2:], "all": LOCATIONS}
Covers = Annotated[
    tuple[str, ...],
    Param(
        "--covers",
        "Locations, or arms, legs or all.",
        metavar="PARTS",
        names=one_of("location", (*LOCATIONS, *_REGIONS), LOCATION_ALIASES),
        commas=True,
    ),
]

# The largest difference in SP that earns each bonus.
_PROPORTIONAL = ((4, 5), (8, 4), (14, 3), (20, 2), (26, 1))


def locations_in(parts: Iterable[str]) -> tuple[str, ...]:
    """The locations that a --covers names, each once and in the usual order."""
    named = {location for part in parts for location in _REGIONS.get(part, (part,))}
    return tuple(location for location in LOCATIONS if location in named)


def layers(character: Talorian, location: str) -> list[Armour]:
    """The armour that a character wears at a location."""
    return [
        piece
        for piece in character.gear.values()
        if isinstance(piece, Armour) and not piece.place and piece.sp_at(location)
    ]


def _layered(one: int, other: int) -> int:
    bonus = next((bonus for most, bonus in _PROPORTIONAL if abs(one - other) <= most), 0)
    return max(one, other) + bonus


def protection(character: Talorian, location: str, cover_sp: int = 0) -> dict[str, int]:
    """The SP on each scale, the largest scale first. Layers combine from the lowest SP up."""
    found: dict[str, list[int]] = {character.scale: [cover_sp]} if cover_sp else {}
    for piece in layers(character, location):
        found.setdefault(piece.scale or character.scale, []).append(piece.sp_at(location))
    return {
        scale: reduce(_layered, sorted(found[scale])) for scale in SCALES[::-1] if scale in found
    }
