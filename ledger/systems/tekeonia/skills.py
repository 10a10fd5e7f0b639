"""Skills and species: those that the rules name, and the GM's own."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import structs

from ledger.core.errors import Refusal
from ledger.core.house_rules import Cells
from ledger.core.names import Index
from ledger.core.params import Vocabulary
from ledger.core.rule_tables import NONE, RuleTable, number
from ledger.core.sheet import shown
from ledger.mechanics.redefining import RETIRED, YES, retired, stat_column, yes_or_no
from ledger.systems.tekeonia.character import Skill, Species, TekeoniaState
from ledger.systems.tekeonia.tables import HIGHEST, STAT_ALIASES, STAT_NAMES, STATS

BODILY = ("Climb", "Grapple", "Hide", "Jump", "Tumble")
SIMPLE_TELEPATHY = ("Empathy", "Neurological control", "Telepathy")
NANOKINESIS, RESISTANCE = "Nanokinesis", "Conscious resistance"
BRANCHES = (*SIMPLE_TELEPATHY, NANOKINESIS, RESISTANCE)
LISTED = {name: Skill(name) for name in BODILY} | {
    name: Skill(name, telepathic=True, branch=name) for name in BRANCHES
}

_ALIASES = STAT_ALIASES | {"IP": "Experience", "XP": "Experience", "LVL": "Level"}
_ALIASES |= {"Max HP": "Maximum HP", "Max CC": "Maximum CC"}


class SkillTable(RuleTable[Skill]):
    """What `redefine` changes: the skills of the rules, and the GM's own as they were defined."""

    def original(self, state: TekeoniaState, name: str) -> Skill:
        skill = LISTED.get(name) or state.world.skills.get(name)
        if skill is None:
            raise Refusal(f"The skill {name} has not been defined at this point.")
        return skill

    def find_row(self, state: TekeoniaState, typed: str) -> str:
        return find_trait(state, typed, kind="skill")

    def cells(self, row: Skill) -> Cells:
        switches = {"scales": shown(row.scales), "retired": shown(row.retired)}
        return {"stat": row.stat or NONE, "cost": row.cost, **switches}

    def changed(self, row: Skill | None, cells: Cells) -> Skill:
        assert row is not None
        cells = self.cells(row) | cells
        return structs.replace(
            row,
            stat="" if cells["stat"] == NONE else cells["stat"],
            cost=cells["cost"],
            scales=cells["scales"] == YES,
            retired=cells["retired"] == YES,
        )

    def check_row(self, state: TekeoniaState, name: str) -> None:
        skill = self.row(state, name)
        if skill.telepathic and skill.stat:
            raise Refusal(f"{name} is telepathic, so it is always rolled with TEL + INT.")
        if not skill.telepathic and (skill.cost or skill.scales):
            raise Refusal(f"{name} is not a telepathic skill, so it costs no CC.")


SKILL_TABLE = SkillTable(
    "skills",
    "Each skill's stat and cost in CC. `redefine` changes one.",
    LISTED,
    stat_column(STAT_NAMES),
    number("cost", 0, HIGHEST),
    yes_or_no("scales"),
    RETIRED,
)


def skill_named(state: TekeoniaState, name: str) -> Skill:
    return SKILL_TABLE.row(state, name)


def skill_in_play(state: TekeoniaState, name: str) -> Skill:
    """A skill that is about to be learnt or used, and so must not be retired."""
    skill = skill_named(state, name)
    if skill.retired:
        raise retired(name)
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
    """The campaign's skills and some `others`, as the names that a field can take."""
    return Vocabulary(
        lambda state, typed: find_trait(state, typed, others, kind),
        lambda state: trait_index(state, others).names,
    )


def find_species(state: TekeoniaState, typed: str) -> str:
    way_out = "`campaign define NAME --kind species` adds one."
    return Index("species", state.world.species).find(typed, way_out)


SKILLS = vocabulary(kind="skill")
ROLLED = vocabulary(STATS)
SPECIES = Vocabulary(find_species, lambda state: state.world.species)
