"""Every trait as it stands in a campaign: the book's, the GM's own, and what `redefine` changed."""

from msgspec import structs

from ledger.core.errors import Refusal
from ledger.core.house_rules import Cells, RowChanges
from ledger.core.rule_tables import NONE, Column, RuleTable, number
from ledger.core.sheet import shown
from ledger.core.text import listing
from ledger.core.values import pair, whole
from ledger.mechanics.redefining import RETIRED, YES, stat_column
from ledger.mechanics.subjects import family_and_subject
from ledger.systems.talorian.model.catalogue import DESIGN_SKILLS, FAMILIES, LISTED, Trait
from ledger.systems.talorian.model.character import TalorianState
from ledger.systems.talorian.model.kinds import HIGHEST_FACTOR, HIGHEST_LEVEL, KINDS
from ledger.systems.talorian.model.stats import STAT_NAMES
from ledger.systems.talorian.model.trait_names import (
    check_stat,
    find_name,
    find_trait,
    note_subject,
)

_ALWAYS_IN_PLAY = ("stat", "willpower", "sanity")


def read_prerequisite(state: TalorianState, text: str) -> tuple[str, int]:
    """The trait and the level in TRAIT=LEVEL."""
    typed, level = pair(text)
    return find_trait(state, typed), whole(level, "A prerequisite's level", 1, HIGHEST_LEVEL)


def _read_requires(state: TalorianState, _: str, text: str) -> str:
    return NONE if text.lower() == NONE else "{}={}".format(*read_prerequisite(state, text))


class TraitTable(RuleTable[Trait]):
    """A change to a family, such as Lore, holds for each of its subjects."""

    def original(self, state: TalorianState, name: str) -> Trait:
        if found := LISTED.get(name) or state.world.defined.get(name):
            return found
        if design := DESIGN_SKILLS.get(name):
            return structs.replace(design, factor=self.row(state, design.requires).factor + 1)
        family, subject = family_and_subject(name)
        if not (subject and family in FAMILIES):
            raise Refusal(f"{name} has not been defined at this point.")
        trait = structs.replace(FAMILIES[family], name=name)
        cells = dict(state.tables.get(self.name, {}).get(family) or {})
        if trait.requires == family:
            # Medical Tech for another species needs Medical Tech itself, whatever that needs.
            cells.pop("requires", None)
        return self.changed(trait, cells) if cells else trait

    def find_row(self, state: TalorianState, typed: str) -> str:
        return find_name(state, typed)

    def cells(self, row: Trait) -> Cells:
        return {
            "stat": row.stat or NONE,
            "multiplier": row.factor,
            "requires": f"{row.requires}={row.requires_level}" if row.requires else NONE,
            "retired": shown(row.retired),
        }

    def changed(self, row: Trait | None, cells: Cells) -> Trait:
        assert row is not None
        cells = self.cells(row) | cells
        requires, _, level = str(cells["requires"]).rpartition("=")
        return structs.replace(
            row,
            stat="" if cells["stat"] == NONE else cells["stat"],
            factor=cells["multiplier"],
            requires=requires,
            requires_level=int(level) if requires else 0,
            retired=cells["retired"] == YES,
        )

    def change(self, state: TalorianState, rows: RowChanges) -> None:
        super().change(state, rows)
        for name, cells in rows.items():
            note_subject(state, name)
            note_subject(state, str((cells or {}).get("requires", "")).rpartition("=")[0])

    def check_row(self, state: TalorianState, name: str) -> None:
        trait, before = self.row(state, name), self.original(state, name)
        if trait.kind in _ALWAYS_IN_PLAY and trait != before:
            raise Refusal(
                f"{name} cannot be redefined. `rule set ip_rates {trait.kind}=N` changes its price."
            )
        if trait.factor != before.factor and not KINDS[trait.kind].factor:
            raise Refusal(
                f"A {trait.kind} has no multiplier. `rule set ip_rates {trait.kind}=N` changes "
                "its price."
            )
        if trait.kind == "skill" and not trait.stat:
            raise Refusal(f"A skill is rolled with a stat, so {name} needs one.")
        if trait.stat != before.stat:
            check_stat(state, trait.stat, name)
        chain = [name]
        while trait.requires:
            if trait.requires in chain:
                needs = " needs ".join((*chain, trait.requires))
                raise Refusal(f"Nobody could learn {listing(chain, 'or')}: {needs}.")
            chain.append(trait.requires)
            trait = self.row(state, trait.requires)


TRAIT_TABLE = TraitTable(
    "traits",
    "Each trait's stat, multiplier and prerequisite. `redefine` changes one.",
    LISTED,
    stat_column(STAT_NAMES),
    number("multiplier", 1, HIGHEST_FACTOR),
    Column("requires", _read_requires),
    RETIRED,
)
