"""Whether a trait can be used, and reading or setting a character's level in it."""

from typing import Self

from msgspec import Struct

from ledger.core.errors import Refusal
from ledger.core.values import whole
from ledger.mechanics.arithmetic import set_count
from ledger.mechanics.redefining import retired
from ledger.systems.talorian.model.catalogue import DESIGN_SKILLS, LISTED, Trait
from ledger.systems.talorian.model.character import TENTHS, Talorian, TalorianState, set_membership
from ledger.systems.talorian.model.kinds import HIGHEST_BACKGROUND, HIGHEST_LEVEL, KINDS
from ledger.systems.talorian.model.stats import in_play
from ledger.systems.talorian.model.trait_names import (
    check_stat,
    is_new_subject,
    note_subject,
    trait_index,
)
from ledger.systems.talorian.model.trait_table import TRAIT_TABLE


class Rank(Struct, frozen=True, order=True, array_like=True, gc=False):
    """A level, and whether it has been bought the second time."""

    level: int
    plus: bool = False

    def __str__(self) -> str:
        return f"{self.level}{'+' if self.plus else ''}"

    @classmethod
    def parse(cls, text: str, trait: Trait) -> Self:
        rank = cls(whole(text.removesuffix("+"), trait.name, *bounds(trait)), text.endswith("+"))
        if rank.plus and not bought_twice(trait, rank.level):
            raise Refusal(
                f"There is no {trait.name} {rank}. Only skills at 10, 15, 20… have a '+'."
            )
        return rank


def bought_twice(trait: Trait, level: int) -> bool:
    """Whether a level must be bought again before the next, as skills at 10, 15, 20… must."""
    return trait.kind == "skill" and level >= 10 and level % 5 == 0


def bounds(trait: Trait) -> tuple[int, int]:
    """A trait's lowest and highest level."""
    if KINDS[trait.kind].per == "once":
        return 0, 1
    low = {"stat": 1, "reputation": -HIGHEST_LEVEL}.get(trait.kind, 0)
    return low, HIGHEST_BACKGROUND if trait.kind == "background" else HIGHEST_LEVEL


def trait_named(state: TalorianState, name: str) -> Trait:
    """The trait with this full name."""
    return TRAIT_TABLE.row(state, name)


def traits_in_play(state: TalorianState) -> list[Trait]:
    """Every trait whose stat the campaign has, the retired ones included."""
    names = dict.fromkeys((*LISTED, *DESIGN_SKILLS, *state.world.defined, *state.world.subjects))
    traits = (trait_named(state, name) for name in names)
    return [trait for trait in traits if in_play(state.rules, trait.stat)]


def usable(state: TalorianState, character: Talorian | None, name: str) -> Trait:
    """A trait that can be rolled, studied and bought."""
    trait = existing(state, character, name)
    if trait.retired:
        raise retired(name)
    return trait


def existing(state: TalorianState, character: Talorian | None, name: str) -> Trait:
    """A trait that exists, and whose stat does."""
    trait = trait_named(state, name)
    check_stat(state, trait.stat, name, character)
    # Only a correction can bring this about, and it would split one skill in two.
    if is_new_subject(state, name) and (spelled := trait_index(state).exact(name)):
        raise Refusal(f"{name} is spelled {spelled} at this point. Use one spelling for both.")
    return trait


def missing_prerequisite(state: TalorianState, character: Talorian, trait: Trait) -> str:
    """What the character lacks, if anything. A retired prerequisite bars nobody."""
    if not trait.requires:
        return ""
    required = trait_named(state, trait.requires)
    has = rank_of(character, required).level
    if has >= trait.requires_level or required.retired:
        return ""
    needs = f"{trait.requires} {trait.requires_level}"
    return f"{trait.name} needs {needs}, and {character.name} has {has}."


def rank_of(character: Talorian, trait: Trait) -> Rank:
    """A character's level in a trait of any kind."""
    match trait.kind:
        case "stat":
            return Rank(character.stats.get(trait.name, 0))
        case "willpower":
            return Rank(character.willpower)
        case "sanity":
            return Rank(character.sanity // TENTHS)
    return Rank(character.level(trait.name), trait.name in character.doubled)


def set_rank(state: TalorianState, character: Talorian, trait: Trait, rank: Rank) -> None:
    match trait.kind:
        case "stat":
            character.stats[trait.name] = rank.level
        case "willpower":
            character.willpower_bought = rank.level - character.free_willpower
        case "sanity":
            set_sanity(character, rank.level * TENTHS + character.sanity % TENTHS)
        case _:
            set_count(character.levels, trait.name, rank.level)
            set_membership(character.doubled, trait.name, rank.plus)
            note_subject(state, trait.name)


def set_sanity(character: Talorian, tenths: int) -> None:
    character.sanity_shift = max(0, tenths) - TENTHS * character.stats["WILL"]
