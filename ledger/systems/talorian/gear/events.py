"""What can happen to gear."""

from typing import Any, TypeVar

from msgspec import structs

from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Names
from ledger.core.names import Index
from ledger.core.text import counted, listing
from ledger.core.values import LARGEST_AMOUNT, within
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.gear import DROPPED, STOWED, Armour, Item, Piece, Weapon

MOST_PIECES = 500

P = TypeVar("P", Weapon, Armour, Item)


def piece_named(character: Talorian, name: str) -> Piece | None:
    """The character's piece with this whole name, if there is one."""
    found = Index("gear", character.gear).exact(name)
    return character.gear[found] if found else None


class GearGained(CharacterEvent, frozen=True, tag="talorian.gear-gained"):
    piece: Piece

    def check(self, state: TalorianState) -> None:
        character = state[self.who]
        had = piece_named(character, self.piece.name)
        if isinstance(had, Item) and isinstance(self.piece, Item):
            within(had.count + self.piece.count, f"The count of {had.name}", 1, LARGEST_AMOUNT)
        elif had:
            raise Refusal(
                f"{character.name} already has the {had.kind} {had.name}. Give this one another "
                "name, or --remove that first."
            )
        elif len(character.gear) >= MOST_PIECES:
            raise Refusal(f"A sheet lists at most {MOST_PIECES} pieces of gear. --remove some.")

    def apply(self, state: TalorianState) -> None:
        character, piece = state[self.who], self.piece
        had = piece_named(character, piece.name)
        if isinstance(had, Item) and isinstance(piece, Item):
            piece = structs.replace(had, count=had.count + piece.count)
        character.gear[piece.name] = piece

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} gets {self.piece}."


class GearEvent(CharacterEvent, frozen=True):
    """Something that happens to a piece that the character has."""

    name: str

    def held(self, state: TalorianState, kind: type[P]) -> P:
        """The piece, or a refusal if the character has none of this name and kind."""
        piece = state[self.who].gear.get(self.name)
        if not isinstance(piece, kind):
            raise Refusal(f"{state.name(self.who)} has no {kind.kind} {self.name} at this point.")
        return piece

    def check(self, state: TalorianState) -> None:
        if self.name not in state[self.who].gear:
            raise Refusal(f"{state.name(self.who)} has no {self.name} at this point.")

    def change(self, state: TalorianState, **values: Any) -> None:
        gear = state[self.who].gear
        gear[self.name] = structs.replace(gear[self.name], **values)


class GearRevised(GearEvent, frozen=True, tag="talorian.gear-revised"):
    """Changes a piece's details. Its ammunition, wear and count stay as they are."""

    piece: Piece

    def check(self, state: TalorianState) -> None:
        self.held(state, type(self.piece))  # type: ignore[type-var]

    def apply(self, state: TalorianState) -> None:
        piece = self.piece
        kept = {*piece.when_new, "count"}
        details = structs.asdict(piece).items()
        self.change(state, **{field: value for field, value in details if field not in kept})

    def tell(self, name: Names) -> str:
        return f"{name(self.who)}'s {self.name} is now {self.piece}."


class GearLost(GearEvent, frozen=True, tag="talorian.gear-lost"):
    count: int = 0
    """Of an item. Zero stands for the whole piece."""

    def check(self, state: TalorianState) -> None:
        super().check(state)
        if self.count and self.count > (has := self.held(state, Item).count):
            raise Refusal(
                f"That takes {self.count} × {self.name}, and {state.name(self.who)} has {has}."
            )

    def apply(self, state: TalorianState) -> None:
        if self.count and (left := self.held(state, Item).count - self.count) > 0:
            self.change(state, count=left)
        else:
            del state[self.who].gear[self.name]

    def tell(self, name: Names) -> str:
        count = f"{self.count} × " if self.count > 1 else ""
        return f"{name(self.who)} parts with {count}{self.name}."


class GearMoved(GearEvent, frozen=True, tag="talorian.gear-moved"):
    """A piece is dropped, taken off, or taken up again."""

    place: str = ""

    def apply(self, state: TalorianState) -> None:
        self.change(state, place=self.place)

    def tell(self, name: Names) -> str:
        verb = {DROPPED: "drops", STOWED: "takes off"}.get(self.place, "takes up")
        return f"{name(self.who)} {verb} {self.name}."

    def glimpse(self, name: Names) -> str:
        return self.tell(name) if self.place == DROPPED else ""


class WeaponEvent(GearEvent, frozen=True):
    def check(self, state: TalorianState) -> None:
        self.held(state, Weapon)


class WeaponDrawn(WeaponEvent, frozen=True, tag="talorian.weapon-drawn"):
    def apply(self, state: TalorianState) -> None:
        state[self.who].in_hand = self.name

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} has {self.name} in hand."


class WeaponFired(WeaponEvent, frozen=True, tag="talorian.weapon-fired"):
    rounds: int

    def check(self, state: TalorianState) -> None:
        weapon = self.held(state, Weapon)
        if weapon.shots and self.rounds > weapon.left:
            raise Refusal(
                f"That takes {counted(self.rounds, 'shot')}, and {state.name(self.who)}'s "
                f"{self.name} has {weapon.left} left. `weapon` with --reload fills it."
            )

    def apply(self, state: TalorianState) -> None:
        self.change(state, fired=self.held(state, Weapon).fired + self.rounds)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} fires {counted(self.rounds, 'shot')} from {self.name}."


class WeaponReloaded(WeaponEvent, frozen=True, tag="talorian.weapon-reloaded"):
    def apply(self, state: TalorianState) -> None:
        self.change(state, fired=0)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} reloads {self.name}."

    def glimpse(self, name: Names) -> str:
        return f"{name(self.who)} reloads."


class JamRisked(WeaponEvent, frozen=True, tag="talorian.jam-risked"):
    """A firearm's reliability roll after a fumble."""

    face: int
    jams_on: int
    rounds: int = 0
    """The work needed to clear it, if it jammed."""

    def apply(self, state: TalorianState) -> None:
        self.change(state, jam=self.rounds)

    def tell(self, name: Names) -> str:
        outcome = f"jams for {counted(self.rounds, 'round')}" if self.rounds else "does not jam"
        roll = f"d10 {self.face}, jamming on {self.jams_on} or less"
        return f"{name(self.who)}'s {self.name} {outcome}: {roll}."

    def glimpse(self, name: Names) -> str:
        return f"{name(self.who)}'s weapon jams." if self.rounds else ""


class JamWorked(WeaponEvent, frozen=True, tag="talorian.jam-worked"):
    rounds: int

    def apply(self, state: TalorianState) -> None:
        self.change(state, jam=max(0, self.held(state, Weapon).jam - self.rounds))

    def tell(self, name: Names) -> str:
        return (
            f"{name(self.who)} works on the jam in {self.name} for {counted(self.rounds, 'round')}."
        )


class ArmourPierced(CharacterEvent, frozen=True, tag="talorian.armour-pierced"):
    """Costs each layer 1 SP at a location. It skips a layer that a correction took away."""

    location: str
    layers: tuple[str, ...]

    def apply(self, state: TalorianState) -> None:
        gear = state[self.who].gear
        for name in self.layers:
            if isinstance(piece := gear.get(name), Armour):
                gear[name] = structs.replace(piece, holes=(*piece.holes, self.location))

    def tell(self, name: Names) -> str:
        return f"That costs {name(self.who)}'s {listing(self.layers)} 1 SP on the {self.location}."


class ArmourMended(GearEvent, frozen=True, tag="talorian.armour-mended"):
    def check(self, state: TalorianState) -> None:
        self.held(state, Armour)

    def apply(self, state: TalorianState) -> None:
        self.change(state, holes=())

    def tell(self, name: Names) -> str:
        return f"{name(self.who)}'s {self.name} is repaired."
