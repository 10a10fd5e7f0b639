"""Listing the skills, and changing one."""

from typing import Annotated

from ledger.core.params import Param
from ledger.core.requests import Usage
from ledger.core.seats import Permit
from ledger.mechanics import redefining, skill_list
from ledger.mechanics.arithmetic import total
from ledger.systems.tekeonia.character import Skill, Tekeonian, TekeoniaState
from ledger.systems.tekeonia.rolls import skill_terms
from ledger.systems.tekeonia.skills import LISTED, SKILL_TABLE, SKILLS, skill_named


class Redefine(redefining.Redefine, frozen=True, kw_only=True, tag="tekeonia.redefine"):
    """Change a skill from this entry on, or retire it."""

    usage = Usage("redefine", "Campaign", "redefine Climb --stat STR")
    table = SKILL_TABLE

    trait: Annotated[str, Param("SKILL", names=SKILLS)]
    stat: Annotated[
        str | None, Param("--stat", "The stat that adds to it, or none.", metavar="STAT")
    ] = None
    cost: Annotated[int | None, Param("--cost", "A telepathic skill's CC.")] = None
    scales: Annotated[
        str | None,
        Param("--scales", "Whether it also costs TEL / the target's TEL.", metavar="YES|NO"),
    ] = None


class ListSkills(skill_list.ListSkills, frozen=True):
    """List every skill, and for a character its level and what it adds to a roll."""

    usage = Usage("skills", "Progress", "skills Ayla")
    permits = (Permit("do"),)

    def rows(self, state: TekeoniaState, character: Tekeonian | None) -> skill_list.SkillRows:
        skills = [skill_named(state, name) for name in (*LISTED, *state.world.skills)]
        return {
            skill.name: {
                "stat": skill.stat or None,
                "telepathic": skill.telepathic,
                "branch": skill.branch or None,
                "cost": skill.cost or None,
                "scales": skill.scales,
                "retired": skill.retired,
                **(_standing(state, character, skill) if character else {}),
            }
            for skill in skills
        }


def _standing(state: TekeoniaState, character: Tekeonian, skill: Skill) -> dict[str, int | None]:
    bonus = total(skill_terms(state, character, skill.name, skill.stat))
    level = character.skills.get(skill.name, 0)
    return {"level": level, "bonus": None if skill.telepathic else bonus}
