"""Finding a trait by name, and reading or setting a character's level in it."""

from functools import lru_cache
from typing import Self

from msgspec import Struct, structs

from ledger.core.errors import Refusal
from ledger.core.names import Index, unknown
from ledger.core.params import Vocabulary
from ledger.core.text import listing, quoted
from ledger.core.values import whole
from ledger.mechanics.subjects import family_and_subject, typed_subject, with_subject
from ledger.systems.talorian.model.catalogue import (
    ALIASES,
    DESIGN_SKILLS,
    FAMILIES,
    LISTED,
    NEED_A_SUBJECT,
    Trait,
)
from ledger.systems.talorian.model.character import TENTHS, Talorian, TalorianState, add_to, mark
from ledger.systems.talorian.model.kinds import HIGHEST_BACKGROUND, HIGHEST_LEVEL, KINDS
from ledger.systems.talorian.model.stats import OPTIONAL_STATS, in_play

_FAMILIES = Index("skill", FAMILIES, {a: name for a, name in ALIASES.items() if name in FAMILIES})
_DESIGN_SKILLS = Index("skill", DESIGN_SKILLS)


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
    return trait.kind == "skill" and level >= 10 and level % 5 == 0


def bounds(trait: Trait) -> tuple[int, int]:
    if KINDS[trait.kind].per == "once":
        return 0, 1
    low = {"stat": 1, "reputation": -HIGHEST_LEVEL}.get(trait.kind, 0)
    return low, HIGHEST_BACKGROUND if trait.kind == "background" else HIGHEST_LEVEL


def trait_named(state: TalorianState, name: str) -> Trait:
    """The trait with this full name."""
    if found := LISTED.get(name) or state.world.defined.get(name) or DESIGN_SKILLS.get(name):
        return found
    family, subject = family_and_subject(name)
    if subject and family in FAMILIES:
        return structs.replace(FAMILIES[family], name=name)
    raise Refusal(f"{name} has not been defined at this point.")


@lru_cache(maxsize=8)
def _index(own: tuple[str, ...]) -> Index:
    return Index("trait", (*LISTED, *own), ALIASES)


def trait_index(state: TalorianState, others: tuple[str, ...] = ()) -> Index:
    return _index((*state.world.defined, *state.world.subjects, *others))


def exact_trait(state: TalorianState, typed: str) -> str | None:
    return trait_index(state).exact(typed) or _DESIGN_SKILLS.exact(typed)


def find_trait(state: TalorianState, typed: str, others: tuple[str, ...] = ()) -> str:
    """The full name that was meant, among the traits and any `others`."""
    index = trait_index(state, others)
    # Design skills come last, or 'Aero' would be ambiguous with 'Aero Tech Design'.
    name = (
        (typed if typed in LISTED else index.exact(typed))
        or _with_subject(index, typed)
        or index.match(typed)
        or _DESIGN_SKILLS.match(typed)
    )
    if name is None:
        raise unknown(typed, "trait", index.names, "`campaign define` adds your own.")
    if name in NEED_A_SUBJECT:
        known = [each for each in state.world.subjects if family_and_subject(each)[0] == name]
        example = listing(map(quoted, known or [f"{name} (Subject)"]), "or")
        raise Refusal(f"{name} is a separate skill for each subject. Name one, as in {example}.")
    return name


def _with_subject(index: Index, typed: str) -> str | None:
    """`Lore: Vamp` may be short for a known subject. `Expert (Art)` is never Artillery."""
    parts = typed_subject(typed)
    if not parts or not (family := _FAMILIES.match(parts[0])):
        return None
    name = with_subject(family, parts[1])
    known = index.exact(name) if typed.rstrip().endswith(")") else index.match(name)
    return known or name


TRAITS = Vocabulary(find_trait, lambda state: (*trait_index(state).names, *DESIGN_SKILLS))


def check_stat(
    state: TalorianState, stat: str, needed_by: str, character: Talorian | None = None
) -> None:
    subject = f"{stat} is" if needed_by == stat else f"{needed_by} needs {stat}, which is"
    if not in_play(state.rules, stat):
        raise Refusal(
            f"{subject} not in this campaign. `rule set {OPTIONAL_STATS[stat]} on` adds it."
        )
    if character and stat and stat not in character.stats:
        raise Refusal(f"{subject} not on {character.name}'s sheet. `adjust` can add it.")


def usable(state: TalorianState, character: Talorian | None, name: str) -> Trait:
    """A trait that exists, and whose stat does."""
    trait = trait_named(state, name)
    check_stat(state, trait.stat, name, character)
    # Only a correction can bring this about, and it would split one skill in two.
    if _is_new_subject(state, name) and (spelled := trait_index(state).exact(name)):
        raise Refusal(f"{name} is spelled {spelled} at this point. Use one spelling for both.")
    return trait


def _is_new_subject(state: TalorianState, name: str) -> bool:
    world = state.world
    return name.endswith(")") and not (
        name in LISTED or name in world.defined or name in world.subjects
    )


def note_subject(state: TalorianState, name: str) -> None:
    """Keep a subject's first spelling, for later commands to find."""
    if _is_new_subject(state, name):
        state.world.subjects.append(name)


def missing_prerequisite(character: Talorian, trait: Trait) -> str:
    required = LISTED.get(trait.requires)
    has = rank_of(character, required).level if required else character.level(trait.requires)
    if has >= trait.requires_level:
        return ""
    needs = f"{trait.requires} {trait.requires_level}"
    return f"{trait.name} needs {needs}, and {character.name} has {has}."


def rank_of(character: Talorian, trait: Trait) -> Rank:
    match trait.kind:
        case "stat":
            return Rank(character.stats.get(trait.name, 0))
        case "willpower":
            return Rank(character.willpower)
        case "sanity":
            return Rank(character.sanity // TENTHS)
    return Rank(character.level(trait.name), trait.name in character.doubled)


def set_rank(state: TalorianState, character: Talorian, trait: Trait, rank: Rank) -> None:
    gain = rank.level - rank_of(character, trait).level
    match trait.kind:
        case "stat":
            character.stats[trait.name] = rank.level
        case "willpower":
            character.willpower_bought = rank.level - character.free_willpower
        case "sanity":
            set_sanity(character, character.sanity + gain * TENTHS)
        case _:
            add_to(character.levels, trait.name, gain)
            mark(character.doubled, trait.name, rank.plus)
            note_subject(state, trait.name)


def set_sanity(character: Talorian, tenths: int) -> None:
    character.sanity_shift = max(0, tenths) - TENTHS * character.stats["WILL"]
