"""The `item` command."""

from typing import Annotated, Any

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.names import new_name
from ledger.core.params import Param
from ledger.core.requests import Events, Usage
from ledger.mechanics.library.gear import PROPOSE_TO_BUY, define_gear, gear_names
from ledger.systems.talorian.gear.events import GearGained, piece_named
from ledger.systems.talorian.gear.handling import HandleGear, find_piece, gained
from ledger.systems.talorian.mind import humanity_loss, lose_humanity
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.gear import Item

MOST_IMPLANTS = 100


def implant_costs(dice: Dice, character: Talorian, item: Item) -> Events:
    """The Humanity that each one of a new pile of cyberware costs."""
    if item.humanity and item.count > MOST_IMPLANTS:
        raise Refusal(f"Each {item.name} costs Humanity, so add at most {MOST_IMPLANTS} at once.")
    for _ in range(item.count if item.humanity else 0):
        yield lose_humanity(dice, character, item.humanity)


class HandleItem(HandleGear, frozen=True, kw_only=True, tag="talorian.item"):
    """Give characters something to carry, or handle it by its name.

    Its modifiers count in every roll until it is dropped. Cyberware is an item with --humanity.
    --weight is that of one. Too heavy a load lowers every REF roll by itself.
    """

    usage = Usage("item", "Combat", 'item Jinx "Smartgun link" Handgun=+2 --humanity 1d6')
    permits = (PROPOSE_TO_BUY._replace(fields="count"),)
    figures = (*HandleGear.figures, "humanity")
    stacks = True

    name: Annotated[str, Param("NAME", names=gear_names(Item.kind))]
    count: Annotated[int | None, Param("--count", "How many to add, give or remove.", low=1)] = None
    humanity: Annotated[
        str, Param("--humanity", "The Humanity that one costs: a number or dice.", metavar="LOSS")
    ] = ""

    def piece(self, character: Talorian) -> Item:
        item = find_piece(character, Item, self.name)
        return structs.replace(item, count=self.count) if self.count else item

    def stated(self, state: TalorianState) -> dict[str, Any]:
        details = super().stated(state)
        if self.humanity:
            details["humanity"] = "" if self.humanity == "0" else str(humanity_loss(self.humanity))
        return details

    def described(self, state: TalorianState) -> Item:
        return Item(name=new_name(self.name, "piece"), **self.stated(state))

    def usual_price(self, state: TalorianState) -> int | float:
        return (self.cost or 0) * (self.count or 1)

    def describe(self, state: TalorianState, dice: Dice, character: Talorian) -> Events:
        had, count = piece_named(character, self.name), self.count or 1
        if isinstance(had, Item):
            details = self.stated(state)
            item = structs.replace(had, **details)
            if item != had:
                yield self.revised(character, had, details)
                if not (self.count or self.buying):
                    return
            yield gained(character, structs.replace(item, count=count).as_new())
        else:
            item = self.described(state)
            yield GearGained(character.id, structs.replace(item, count=count))
        yield from implant_costs(dice, character, structs.replace(item, count=count))

    def act(self, state: TalorianState, character: Talorian) -> Events:
        if self.count and not (self.give or self.remove):
            raise Refusal(
                "A pile is dropped or picked up whole. --count goes with --give or --remove."
            )
        yield from super().act(state, character)


DefineItem = define_gear(HandleItem, "define item Medkit 'First Aid=+2' --weight 1 --cost 50")
