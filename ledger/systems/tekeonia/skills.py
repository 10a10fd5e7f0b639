"""Skills and species: those that the rules name, and the GM's own."""

from collections.abc import Iterable
from functools import lru_cache

from ledger.core.errors import Refusal
from ledger.core.names import Index
from ledger.core.params import Vocabulary
from ledger.systems.tekeonia.character import Skill, Species, TekeoniaState
from ledger.systems.tekeonia.tables import HEIGHTS, STAT_ALIASES, STATS, WEIGHTS

SIZED = tuple(sorted({*HEIGHTS.columns, *WEIGHTS.columns}))
SIMPLE_TELEPATHY = ("Empathy", "Neurological control", "Telepathy")
NANOKINESIS, RESISTANCE = "Nanokinesis", "Conscious resistance"
BRANCHES = (*SIMPLE_TELEPATHY, NANOKINESIS, RESISTANCE)
LISTED = {name: Skill(name) for name in SIZED} | {
    name: Skill(name, telepathic=True, branch=name) for name in BRANCHES
}

_ALIASES = STAT_ALIASES | {"IP": "Experience", "XP": "Experience", "LVL": "Level"}
_ALIASES |= {"Max HP": "Maximum HP", "Max CC": "Maximum CC"}


def skill_named(state: TekeoniaState, name: str) -> Skill:
    skill = LISTED.get(name) or state.world.skills.get(name)
    if skill is None:
        raise Refusal(f"The skill {name} has not been defined at this point.")
    return skill


def species_named(state: TekeoniaState, name: str) -> Species:
    if name not in state.world.species:
        raise Refusal(f"The species {name} has not been defined at this point.")
    return state.world.species[name]


@lru_cache(maxsize=16)
def _index(kind: str, names: tuple[str, ...]) -> Index:
    return Index(kind, names, {alias: name for alias, name in _ALIASES.items() if name in names})


def trait_index(state: TekeoniaState, others: Iterable[str] = (), kind: str = "trait") -> Index:
    """The campaign's skills, and any other names that may be meant."""
    return _index(kind, (*others, *LISTED, *state.world.skills))


def find_trait(
    state: TekeoniaState, typed: str, others: Iterable[str] = (), kind: str = "trait"
) -> str:
    return trait_index(state, others, kind).find(typed, "`campaign define` adds a skill.")


def vocabulary(others: tuple[str, ...] = (), kind: str = "trait") -> Vocabulary:
    return Vocabulary(
        lambda state, typed: find_trait(state, typed, others, kind),
        lambda state: trait_index(state, others).names,
    )


def pairs_of(others: tuple[str, ...]) -> Vocabulary:
    """For NAME=VALUE words, which are completed here and resolved by the command."""
    return vocabulary(others)._replace(resolve=lambda _, text: text)


def find_species(state: TekeoniaState, typed: str) -> str:
    way_out = "`campaign define NAME --kind species` adds one."
    return Index("species", state.world.species).find(typed, way_out)


SKILLS = vocabulary(kind="skill")
ROLLED = vocabulary(STATS)
SPECIES = Vocabulary(find_species, lambda state: state.world.species)
