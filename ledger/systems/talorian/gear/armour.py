"""The `armour` command."""

from collections.abc import Sequence
from typing import Annotated

from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.names import new_name
from ledger.core.params import Param, one_of
from ledger.core.requests import Events, Report, Usage
from ledger.systems.talorian.gear.events import ArmourMended, GearGained, namesake
from ledger.systems.talorian.gear.handling import Handle, Scale, find_piece, moved
from ledger.systems.talorian.gear.layers import protection
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.gear import STOWED, Armour
from ledger.systems.talorian.model.track import LIMBS, LOCATION_ALIASES, LOCATIONS

HIGHEST_SP = 100_000

_REGIONS = {"arms": LIMBS[:2], "legs": LIMBS[2:], "all": LOCATIONS}
_COVERS = one_of("location", (*LOCATIONS, *_REGIONS), LOCATION_ALIASES)


def stopping_power(character: Talorian) -> dict[str, int]:
    """The SP at each location, on the character's own scale."""
    return {part: protection(character, part).get(character.scale, 0) for part in LOCATIONS}


class HandleArmour(Handle, frozen=True, kw_only=True, tag="talorian.armour"):
    """Put armour or a shield on characters, or handle a piece by its name.

    Layers at one location combine by the proportional armour table, in whatever order they go on.
    """

    usage = Usage("armour", "Combat", "armour Bork Jacket --sp 10 --covers torso,arms")
    actions = (*Handle.actions, "take_off", "put_on", "repair")
    details = ("sp", "covers", "scale")

    take_off: Annotated[bool, Param("--take-off", "Carry it without wearing it.")] = False
    put_on: Annotated[bool, Param("--put-on", "Wear it again.")] = False
    repair: Annotated[bool, Param("--repair", "Give back the SP that hits have cost it.")] = False
    sp: Annotated[int | None, Param("--sp", "Its stopping power.", low=0, high=HIGHEST_SP)] = None
    covers: Annotated[
        tuple[str, ...],
        Param(
            "--covers",
            "Locations, or arms, legs or all.",
            metavar="PARTS",
            names=_COVERS,
            commas=True,
        ),
    ] = ()
    scale: Scale = ""

    def piece(self, character: Talorian) -> Armour:
        return find_piece(character, Armour, self.name, "New armour needs --sp and --covers.")

    def describe(self, state: TalorianState, character: Talorian) -> Events:
        details = self.stated()
        if self.covers:
            named = {part for each in self.covers for part in _REGIONS.get(each, (each,))}
            details["covers"] = tuple(part for part in LOCATIONS if part in named)
        if self.covers and self.sp is not None and not namesake(character, self.name):
            yield GearGained(character.id, Armour(name=new_name(self.name, "piece"), **details))
        else:
            yield self.revised(character, self.piece(character), details)

    def act(self, state: TalorianState, character: Talorian) -> Events:
        piece = self.piece(character)
        if self.take_off or self.put_on:
            yield moved(character, piece, STOWED if self.take_off else "")
        elif not self.repair:
            yield from super().act(state, character)
        elif piece.holes:
            yield ArmourMended(character.id, piece.name)
        else:
            raise Refusal(f"{character.name}'s {piece.name} is whole, at SP {piece.sp}.")

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        report, wearer = super().report(events, state), state[self.give or self.who[0]]
        report.data["armour"] = armour = stopping_power(wearer)
        if covered := ", ".join(f"{part} {sp}" for part, sp in armour.items() if sp):
            report.lines.insert(0, f"{wearer.name}'s SP: {covered}.")
        return report
