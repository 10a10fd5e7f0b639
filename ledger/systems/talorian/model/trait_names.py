"""Finding the trait that a typed name means, and whether the campaign has its stat."""

from functools import lru_cache

from ledger.core.errors import Refusal
from ledger.core.names import Index, unknown
from ledger.core.params import Vocabulary
from ledger.core.text import listing, quoted
from ledger.mechanics.subjects import family_and_subject, typed_subject, with_subject
from ledger.systems.talorian.model.catalogue import (
    ALIASES,
    DESIGN_SKILLS,
    FAMILIES,
    LISTED,
    NEED_A_SUBJECT,
)
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.spellings import as_on_a_sheet, without_multiplier
from ledger.systems.talorian.model.stats import OPTIONAL_STATS, in_play

_FAMILIES = Index("skill", FAMILIES, {a: name for a, name in ALIASES.items() if name in FAMILIES})
_DESIGN_SKILLS = Index("skill", DESIGN_SKILLS)


@lru_cache(maxsize=8)
def _index(own: tuple[str, ...]) -> Index:
    return Index("trait", (*LISTED, *own), ALIASES)


def trait_index(state: TalorianState, others: tuple[str, ...] = ()) -> Index:
    return _index((*state.world.defined, *state.world.subjects, *others))


def exact_trait(state: TalorianState, typed: str) -> str | None:
    return trait_index(state).exact(typed) or _DESIGN_SKILLS.exact(typed)


def find_name(state: TalorianState, typed: str, others: tuple[str, ...] = ()) -> str:
    """The full name that was meant, among the traits, their families and any `others`."""
    index = trait_index(state, others)
    if name := typed if typed in LISTED else index.exact(typed):
        return name
    bare = without_multiplier(typed)
    # Design skills come late, or 'Aero' would be ambiguous with 'Aero Tech Design'.
    if name := _with_subject(index, bare) or index.match(bare) or _DESIGN_SKILLS.match(bare):
        return name
    if name := as_on_a_sheet(bare):
        return index.exact(name) or name
    raise unknown(typed, "trait", index.names, "`campaign define` adds your own.")


def find_trait(state: TalorianState, typed: str, others: tuple[str, ...] = ()) -> str:
    """As `find_name`, but a family such as Lore is refused without its subject."""
    name = find_name(state, typed, others)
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


def is_new_subject(state: TalorianState, name: str) -> bool:
    """Whether a name has a subject, as Lore (Vampire) does, that the campaign has not met yet."""
    world = state.world
    return name.endswith(")") and not (
        name in LISTED or name in world.defined or name in world.subjects
    )


def note_subject(state: TalorianState, name: str) -> None:
    """Keep a subject's first spelling, for later commands to find."""
    if is_new_subject(state, name):
        state.world.subjects.append(name)


def check_stat(
    state: TalorianState, stat: str, needed_by: str, character: Talorian | None = None
) -> None:
    """Refuse a stat that the campaign, or the given character, does not have."""
    if not in_play(state.rules, stat):
        missing = f"not in this campaign. `rule set {OPTIONAL_STATS[stat]} on` adds it"
    elif character and stat and stat not in character.stats:
        missing = f"not on {character.name}'s sheet. `adjust` can add it"
    else:
        return
    subject = f"{stat} is" if needed_by == stat else f"{needed_by} needs {stat}, which is"
    raise Refusal(f"{subject} {missing}.")
