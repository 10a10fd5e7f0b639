"""The event that brings a character into the campaign."""

from collections.abc import Iterable

from ledger.core.common.characters import Created
from ledger.core.events import Names, Remark
from ledger.core.facts import Fact, IpMoved
from ledger.core.sheet import Value, shown
from ledger.core.text import listing
from ledger.mechanics.arithmetic import add_to
from ledger.systems.talorian.advancement.earning import taggable
from ledger.systems.talorian.character.budget import Budget
from ledger.systems.talorian.character.fields import (
    check_field,
    field_named,
)
from ledger.systems.talorian.model.character import Talorian, TalorianState, set_membership
from ledger.systems.talorian.model.gear import Piece
from ledger.systems.talorian.model.trait_names import note_subject


class CharacterCreated(Created, frozen=True, kw_only=True, tag="talorian.character-created"):
    traits: dict[str, Value]
    """In the order in which they are put on the sheet."""
    tier: str = ""
    budget: Budget | None = None
    ip: dict[str, int] = {}
    """Opening IP by tag. Untagged IP is under the empty name."""
    studied: dict[str, int] = {}
    """How much of each tag's IP came from study."""
    taught: tuple[str, ...] = ()
    filled_in: tuple[str, ...] = ()
    gear: tuple[Piece, ...] = ()

    def check(self, state: TalorianState) -> None:
        super().check(state)
        for name in self.traits:
            check_field(state, name)
        for tag in filter(None, self.ip):
            taggable(state, None, tag)

    def character(self, state: TalorianState) -> Talorian:
        character = Talorian(id=self.who, name=self.name, npc=self.npc, tier=self.tier)
        for name, value in self.traits.items():
            field_named(state, name).put(state, character, value)
        character.gear = {piece.name: piece for piece in self.gear}
        for tag, points in self.ip.items():
            character.ip_earned += points
            if tag:
                add_to(character.study_ip, tag, self.studied.get(tag, 0))
                add_to(character.tagged_ip, tag, points - self.studied.get(tag, 0))
                note_subject(state, tag)
            else:
                character.untagged_ip = points
        for skill in self.taught:
            set_membership(character.taught, skill)
        return character

    def tell(self, name: Names) -> str:
        kind = "an NPC" if self.npc else "a player character"
        how = f"built as {self.tier}" if self.tier else "entered as is"
        traits = [f"{trait} {shown(value)}" for trait, value in self.traits.items()]
        traits += [f"{points} IP{tag and f' in {tag}'}" for tag, points in self.ip.items()]
        gear = f", with {listing(piece.name for piece in self.gear)}" if self.gear else ""
        return f"{self.name} joins as {kind}, {how}: {', '.join(traits)}{gear}."

    def facts(self) -> Iterable[Fact]:
        return [IpMoved(self.who, points, "opening", tag) for tag, points in self.ip.items()]

    def remark(self, name: Names) -> Remark | None:
        if self.tier and not self.ip:
            return None
        how = "was built on a budget" if self.tier else "was entered as is, with no budget,"
        return Remark(
            "opening balance", f"{name(self.who)} {how} and opened with {sum(self.ip.values())} IP."
        )
