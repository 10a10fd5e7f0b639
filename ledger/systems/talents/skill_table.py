"""The skills as they stand in a campaign, with those that the GM added or changed."""

from ledger.core.errors import Refusal
from ledger.core.names import Index, new_name
from ledger.core.params import one_of
from ledger.core.rule_tables import Column, RuleTable
from ledger.mechanics.redefining import RETIRED
from ledger.systems.talents.character import TalentsState
from ledger.systems.talents.tables import (
    ALIASES,
    BODY_WEIGHT,
    DEFAULT,
    FAMILIES,
    PHYSICAL,
    SHARES,
    SKILLS,
    SPECIALTIES,
    TALENTS,
    Skill,
)

TALENT_NAMES = one_of("talent", TALENTS)
SHARE_NAMES = one_of("default", SHARES, {"x1": "whole", "1": "whole", "1/2": "half", "0": "none"})

_NOT_SKILLS = Index(
    "trait", (*PHYSICAL, *TALENTS, BODY_WEIGHT, SPECIALTIES, DEFAULT, "Name", "Retired"), ALIASES
)


class SkillTable(RuleTable[Skill]):
    """Rows can be added, but a skill is retired and never removed, since sheets may hold it."""

    def find_row(self, state: TalentsState, typed: str) -> str:
        if known := self.index(state, "skill").exact(typed):
            return known
        if taken := _NOT_SKILLS.exact(typed):
            raise Refusal(f"{taken} already exists, and is not a skill. Choose another name.")
        if any(mark in typed for mark in "():"):
            raise Refusal(
                f"'{typed}' would be read as a subject or a specialty, which need no `define`. "
                "Leave out brackets and colons."
            )
        return new_name(typed, "skill")

    def check_row(self, state: TalentsState, name: str) -> None:
        if name in self.rows(state):
            return
        for character in state.characters.values():
            if name in character.bought or name in character.specialties:
                raise Refusal(f"{character.name} has {name}. `redefine --retire` takes it out.")


SKILL_TABLE = SkillTable(
    "skills",
    "Each skill's talent, and how much of that is its default. `define` adds one.",
    SKILLS | FAMILIES,
    Column("talent", lambda state, _, text: TALENT_NAMES.resolve(state, text)),
    Column("default", lambda state, _, text: SHARE_NAMES.resolve(state, text), "half"),
    RETIRED,
    make=Skill._make,
    aliases=ALIASES,
)
