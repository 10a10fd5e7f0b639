"""What the `weapon`, `armour` and `item` commands have in common."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar, Self

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.names import Index
from ledger.core.params import CHARACTERS, Param, suggesting
from ledger.core.requests import Events, Report, fields, typed_values
from ledger.core.text import listing
from ledger.core.values import sum_money
from ledger.mechanics.library.gear import GiveGear
from ledger.mechanics.measures import weight_in_kg
from ledger.mechanics.modifiers import modifier_text, modifier_words
from ledger.systems.talorian.gear.events import (
    GearGained,
    GearLost,
    GearMoved,
    GearRevised,
    P,
    piece_named,
)
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.gear import DROPPED, GRAMS, Item, Piece, kilograms
from ledger.systems.talorian.model.modifiers import Modifiers, typed_modifiers
from ledger.systems.talorian.model.scales import SCALE_NAMES
from ledger.systems.talorian.model.terms import carry, encumbrance, lift

HEAVIEST = 100_000_000

Scale = Annotated[
    str, Param("--scale", "Its damage scale, such as vehicle.", metavar="SCALE", names=SCALE_NAMES)
]
GEAR_NAMES = suggesting(lambda state: {name: None for c in state.party() for name in c.gear})


def find_piece(character: Talorian, kind: type[P], typed: str, way_out: str = "") -> P:
    """The character's piece of this kind that a typed name means, or a refusal."""
    own = {name: piece for name, piece in character.gear.items() if isinstance(piece, kind)}
    if found := Index(kind.kind, own).match(typed):
        return own[found]
    has = f"Choose from {listing(own, 'or')}." if own else ""
    words = (f"{character.name} has no {kind.kind} '{typed}'.", has, way_out)
    raise Refusal(" ".join(filter(None, words)))


def load_words(state: TalorianState, character: Talorian) -> str:
    """What the load does to the one who carries it."""
    penalty = encumbrance(state, character)
    if character.load > GRAMS * lift(state, character):
        return f"too heavy to lift, REF {penalty}"
    slowed = f"REF {penalty} and " if penalty else ""
    return f"{slowed}Endurance checks" if character.load > GRAMS * carry(state, character) else ""


class HandleGear(GiveGear, frozen=True, kw_only=True):
    """The base of `weapon`, `armour` and `item`.

    With an action such as --drop, it does that. Otherwise it adds a piece, or changes the details
    of one that is there.
    """

    actions: ClassVar[tuple[str, ...]] = ("give", "drop", "pick_up", "remove")
    figures: ClassVar[tuple[str, ...]] = ("modifiers", "weight")

    modifiers: Modifiers = ()
    weight: Annotated[
        float | None,
        Param("--weight", "In kilograms.", metavar="KG", low=0, high=HEAVIEST, read=weight_in_kg),
    ] = None
    give: Annotated[
        str, Param("--give", "Hand it to this character.", metavar="WHO", names=CHARACTERS)
    ] = ""
    drop: Annotated[bool, Param("--drop", "Leave it on the ground.")] = False
    pick_up: Annotated[bool, Param("--pick-up", "Take it off the ground.")] = False

    @classmethod
    def giving(cls, piece: Piece) -> Self:
        options = {
            name: getattr(piece, name)
            for name in (*cls.figures, "cost")
            if name not in HandleGear.figures and getattr(piece, name)
        }
        weight = piece.grams / GRAMS or None
        modifiers = modifier_words(piece.modifiers)
        return cls(who=(), name=piece.name, modifiers=modifiers, weight=weight, **options)

    @property
    def handling(self) -> bool:
        return any(getattr(self, action) for action in self.actions)

    def revises(self, character: Talorian) -> bool:
        own = piece_named(character, self.name)
        return own is not None and own.kind == self.usage.words

    def piece(self, character: Talorian) -> Piece:
        """The one that is meant, among those that the character has."""
        raise NotImplementedError

    def describe(self, state: TalorianState, dice: Dice, character: Talorian) -> Events:
        """Add a piece, or change the details of the one that is there."""
        raise NotImplementedError

    def act(self, state: TalorianState, character: Talorian) -> Events:
        """Carry out the action, such as --drop or --give."""
        piece = self.piece(character)
        if self.give == character.id:
            raise Refusal(f"{character.name} has {piece.name} already. --give names who gets it.")
        if self.give or self.remove:
            yield GearLost(character.id, piece.name, piece.count if isinstance(piece, Item) else 0)
        else:
            yield moved(character, piece, DROPPED if self.drop else "")
        if self.give:
            yield gained(state[self.give], structs.replace(piece, place=""))

    def carry_out(self, state: TalorianState, dice: Dice, character: Talorian) -> Events:
        given = [
            field.param.name
            for field in fields(type(self))
            if field.name in self.actions and getattr(self, field.name)
        ]
        if len(given) > 1 or (given and self.stated(state)):
            other = given[1] if len(given) > 1 else "a change of details"
            raise Refusal(f"{given[0]} and {other} take a command each.")
        return self.act(state, character) if given else self.describe(state, dice, character)

    def stated(self, state: TalorianState) -> dict[str, Any]:
        """The details that were typed, under the names that a piece has for them."""
        details = typed_values(self, self.figures)
        if self.cost is not None:
            details["cost"] = sum_money(self.cost)
        if self.weight is not None:
            details["grams"] = round(details.pop("weight") * GRAMS)
        if self.modifiers:
            details["modifiers"] = typed_modifiers(state, self.modifiers)
        return details

    def revised(self, character: Talorian, piece: Piece, details: dict[str, Any]) -> Event:
        revised = structs.replace(piece, **details)
        if revised == piece:
            raise Refusal(
                f"{character.name} already has {piece}. See `campaign {self.usage.words} --help` "
                "for what can be done with it."
            )
        return GearRevised(character.id, piece.name, revised.as_new())

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        carriers = [state[who] for who in dict.fromkeys(filter(None, (*self.who, self.give)))]
        load = {each.name: each.load / GRAMS for each in carriers}
        return Report({"load": load}, list(_overloaded(state, carriers)))


def gained(character: Talorian, piece: Piece) -> GearGained:
    """The event that gives a piece. An item must match any pile of its name that it joins."""
    pile = piece_named(character, piece.name)
    if isinstance(pile, Item) and isinstance(piece, Item):
        whose = f"{character.name}'s {pile.name}"
        if pile.place == DROPPED:
            raise Refusal(f"{whose} is on the ground. --pick-up or --remove it first.")
        if pile.grams != piece.grams:
            raise Refusal(
                f"{whose} weighs {kilograms(pile.grams)}, and this one {kilograms(piece.grams)}. "
                "Give both the same --weight, or --remove this one and add it under another name."
            )
        if pile.modifiers != piece.modifiers:
            raise Refusal(
                f"{whose} gives {modifier_text(pile.modifiers) or 'no modifier'}, and this one "
                f"{modifier_text(piece.modifiers) or 'none'}. Give this one another name."
            )
    return GearGained(character.id, piece)


def moved(character: Talorian, piece: Piece, place: str) -> GearMoved:
    """The event that puts a piece in another place, or a refusal if it is there already."""
    if piece.place == place:
        raise Refusal(f"{character.name}'s {piece.name} is already {place or 'in use'}.")
    return GearMoved(character.id, piece.name, place)


def _overloaded(state: TalorianState, carriers: Iterable[Talorian]) -> Iterable[str]:
    return (
        f"{each.name} carries {kilograms(each.load)} "
        f"against a Carry of {carry(state, each)} kg: {words}."
        for each in carriers
        if (words := load_words(state, each))
    )
