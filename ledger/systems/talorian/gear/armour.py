"""The `armour` command."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.names import new_name
from ledger.core.params import Param
from ledger.core.requests import Events, Report, Usage
from ledger.mechanics.library.gear import PROPOSE_TO_BUY, define_gear, gear_names
from ledger.systems.talorian.gear.events import ArmourMended, GearGained, piece_named
from ledger.systems.talorian.gear.handling import HandleGear, Scale, find_piece, moved
from ledger.systems.talorian.gear.layers import HIGHEST_SP, Covers, locations_in, protection
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.gear import STOWED, Armour, Piece
from ledger.systems.talorian.model.track import LOCATIONS

_NEEDS = "New armour needs --sp and --covers, or a name from the library."


def stopping_power(character: Talorian) -> dict[str, int]:
    """The SP at each location, on the character's own scale."""
    return {part: protection(character, part).get(character.scale, 0) for part in LOCATIONS}


class HandleArmour(HandleGear, frozen=True, kw_only=True, tag="talorian.armour"):
    """Put armour or a shield on characters, or handle a piece by its name.

    Layers at one location combine by the proportional armour table, in whatever order they go on.
    """

    usage = Usage("armour", "Combat", "armour Bork Jacket --sp 10 --covers torso,arms")
    actions = (*HandleGear.actions, "take_off", "put_on", "repair")
    figures = (*HandleGear.figures, "sp", "covers", "scale")
    permits = (PROPOSE_TO_BUY,)

    name: Annotated[str, Param("NAME", names=gear_names(Armour.kind))]
    take_off: Annotated[bool, Param("--take-off", "Carry it without wearing it.")] = False
    put_on: Annotated[bool, Param("--put-on", "Wear it again.")] = False
    repair: Annotated[bool, Param("--repair", "Give back the SP that hits have cost it.")] = False
    sp: Annotated[int | None, Param("--sp", "Its stopping power.", low=0, high=HIGHEST_SP)] = None
    covers: Covers = ()
    scale: Scale = ""

    def piece(self, character: Talorian) -> Armour:
        return find_piece(character, Armour, self.name, _NEEDS)

    @classmethod
    def giving(cls, piece: Piece) -> Self:
        assert isinstance(piece, Armour)
        return structs.replace(super().giving(piece), sp=piece.sp)

    @property
    def complete(self) -> bool:
        return bool(self.covers) and self.sp is not None

    def stated(self, state: TalorianState) -> dict[str, Any]:
        return super().stated(state) | (
            {"covers": locations_in(self.covers)} if self.covers else {}
        )

    def described(self, state: TalorianState) -> Armour:
        if not self.complete:
            raise Refusal("Armour needs its SP and what it covers: --sp 10 --covers torso,arms")
        return Armour(name=new_name(self.name, "piece"), **self.stated(state))

    def describe(self, state: TalorianState, dice: Dice, character: Talorian) -> Events:
        if self.complete and not piece_named(character, self.name):
            yield GearGained(character.id, self.described(state))
        else:
            yield self.revised(character, self.piece(character), self.stated(state))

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


DefineArmour = define_gear(
    HandleArmour, "define armour Jacket --sp 10 --covers torso,arms --cost 80"
)
