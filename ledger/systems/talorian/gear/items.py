"""The `item` command."""

from typing import Annotated

from msgspec import structs

from ledger.core.errors import Refusal
from ledger.core.names import new_name
from ledger.core.params import Param
from ledger.core.requests import Events, Usage
from ledger.systems.talorian.gear.events import GearGained, namesake
from ledger.systems.talorian.gear.handling import Handle, find_piece, gained
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.gear import Item


class HandleItem(Handle, frozen=True, kw_only=True, tag="talorian.item"):
    """Give characters something to carry, or handle it by its name.

    --weight is that of one. Too heavy a load lowers every REF roll by itself.
    """

    usage = Usage("item", "Combat", "item Bork Rope --weight 2.5")

    count: Annotated[int | None, Param("--count", "How many to add, give or remove.", low=1)] = None

    def piece(self, character: Talorian) -> Item:
        item = find_piece(character, Item, self.name)
        return structs.replace(item, count=self.count) if self.count else item

    def describe(self, state: TalorianState, character: Talorian) -> Events:
        had, details = namesake(character, self.name), self.stated()
        if not isinstance(had, Item):
            name = new_name(self.name, "piece")
            yield GearGained(character.id, Item(name=name, count=self.count or 1, **details))
            return
        reweighed = details.get("grams", had.grams) != had.grams
        if reweighed:
            yield self.revised(character, had, details)
        if self.count or not reweighed:
            more = structs.replace(had, count=self.count or 1, **details)
            yield gained(character, more.as_new())

    def act(self, state: TalorianState, character: Talorian) -> Events:
        if self.count and not (self.give or self.remove):
            raise Refusal(
                "A pile is dropped or picked up whole. --count goes with --give or --remove."
            )
        yield from super().act(state, character)
