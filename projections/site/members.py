"""A character as both pages show it."""

from functools import cached_property
from urllib.parse import urlencode

from ledger.core.sheet import STATEMENT, Item, Sheet
from ledger.core.state import Character
from projections.view import View

HUES = 6
"""How many colours base.css has for player characters."""


def slug_of(who: str) -> str:
    """It lasts through a rename and into the next edition, so links to it do too."""
    return who.removeprefix("@")


def address(view: str, **settings: str) -> str:
    """A link within a page, as assets/navigation.js reads it."""
    return f"#{view}?{urlencode(settings)}" if settings else f"#{view}"


def colour_of(view: View, who: str) -> str:
    """The class that gives a player character its colour."""
    players = list(filter(view.sees_character, view.state.header.players))
    return f"hue-{players.index(who) % HUES}" if who in players else "npc"


class Member:
    def __init__(self, view: View, character: Character) -> None:
        self._view = view
        self.id, self.name, self.npc = character.id, character.name, character.npc
        self.slug, self.colour = slug_of(character.id), colour_of(view, character.id)
        self.alive = character.alive
        self.gone = character.retired or not character.alive

    @cached_property
    def sheet(self) -> Sheet:
        return self._view.sheet(self._view.state, self.id)

    @cached_property
    def traits(self) -> list[str]:
        return list(self._view.traits(self._view.state, self.id))

    @property
    def items(self) -> list[Item]:
        sections = self.sheet.sections
        return [*self.sheet.summary, *(item for section in sections for item in section.items)]

    def trait_of(self, item: Item) -> str:
        """The trait whose history explains an item, if there is one."""
        return item.trait or self._traits_by_label.get(item.label, "")

    def explanation_link(self, item: Item) -> str:
        trait = self.trait_of(item)
        if trait == STATEMENT:
            return address(f"statement-{self.slug}")
        return trait and address(f"sheet-{self.slug}", why=trait)

    @cached_property
    def _traits_by_label(self) -> dict[str, str]:
        """A sheet says 'Colt' under Weapons, where the trait is 'Colt (weapon)'."""
        shortened = {trait.rpartition(" (")[0]: trait for trait in self.traits}
        return shortened | {trait: trait for trait in self.traits}


def party_of(view: View) -> list[Member]:
    """The player characters, with those who have left the party last."""
    members = (Member(view, each) for each in view.state.players())
    return sorted(members, key=lambda member: member.gone)
