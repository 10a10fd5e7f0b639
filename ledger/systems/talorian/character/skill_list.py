"""Listing the skills, and changing a trait."""

from typing import Annotated

from ledger.core.params import Param, Vocabulary, suggesting
from ledger.core.requests import Usage
from ledger.core.seats import Permit
from ledger.core.sheet import Value
from ledger.mechanics import redefining, skill_list
from ledger.systems.talorian.advancement.prices import factor, next_step
from ledger.systems.talorian.model.catalogue import NEED_A_SUBJECT, Trait
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.stats import STAT_NAMES
from ledger.systems.talorian.model.trait_names import TRAITS, find_name
from ledger.systems.talorian.model.trait_table import TRAIT_TABLE
from ledger.systems.talorian.model.traits import missing_prerequisite, rank_of, traits_in_play


class Redefine(redefining.Redefine, frozen=True, kw_only=True, tag="talorian.redefine"):
    """Change a trait's stat, multiplier or prerequisite from this entry on, or retire it.

    What was bought before keeps its price. A change to a skill with subjects, such as Lore,
    holds for every subject.
    """

    usage = Usage("redefine", "Campaign", "redefine Stealth --multiplier 2")
    table = TRAIT_TABLE

    trait: Annotated[str, Param("TRAIT", names=Vocabulary(find_name, TRAITS.complete))]
    stat: Annotated[
        str | None,
        Param(
            "--stat",
            "The stat it is rolled with.",
            metavar="STAT",
            names=suggesting(STAT_NAMES.complete),
        ),
    ] = None
    multiplier: Annotated[
        int | None,
        Param("--multiplier", "Its multiplier, or its cost, gift factor or difficulty."),
    ] = None
    requires: Annotated[
        str | None, Param("--requires", "Its prerequisite, or none.", metavar="TRAIT=LEVEL")
    ] = None


class ListSkills(skill_list.ListSkills, frozen=True):
    """List every skill with its stat, multiplier and prerequisite.

    With a character, it adds the level and the IP price of the next one.
    """

    usage = Usage("skills", "Progress", "skills Bork")
    permits = (Permit("do"),)

    def rows(self, state: TalorianState, character: Talorian | None) -> skill_list.SkillRows:
        skills = (trait for trait in traits_in_play(state) if trait.kind == "skill")
        return {skill.name: _row(state, character, skill) for skill in skills}


def _row(state: TalorianState, character: Talorian | None, trait: Trait) -> dict[str, Value | None]:
    row: dict[str, Value | None] = {
        "stat": trait.stat,
        "multiplier": factor(character, trait) if character else trait.factor,
        "requires": f"{trait.requires} {trait.requires_level}" if trait.requires else None,
        "by_subject": trait.name in NEED_A_SUBJECT,
        "retired": trait.retired,
    }
    if character is None:
        return row
    rank = rank_of(character, trait)
    barred = trait.retired or trait.stat not in character.stats
    barred = barred or bool(missing_prerequisite(state, character, trait))
    step = None if barred else next_step(state, character, trait, rank)
    return row | {"level": rank.level, "plus": rank.plus, "next_price": step and step[1]}
