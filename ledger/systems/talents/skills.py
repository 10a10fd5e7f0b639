"""Adding a skill, changing one, and listing them."""

from collections.abc import Sequence
from typing import Annotated

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event, Names
from ledger.core.params import Param, Vocabulary
from ledger.core.requests import Command, Events, Report, Usage, of_type
from ledger.core.seats import Permit
from ledger.core.sheet import Value
from ledger.core.text import quoted
from ledger.mechanics import redefining, skill_list
from ledger.systems.talents.character import Skills, TalentsCharacter, TalentsState, skill_named
from ledger.systems.talents.skill_table import SHARE_NAMES, SKILL_TABLE, TALENT_NAMES
from ledger.systems.talents.tables import FAMILIES

_TALENT = Param("--talent", "The talent it belongs to.", metavar="TALENT", names=TALENT_NAMES)
_DEFAULT = Param(
    "--default",
    "How much of the talent everyone has in it: whole, half or none.",
    metavar="SHARE",
    names=SHARE_NAMES,
)
_SKILL_NAMES = Vocabulary(
    lambda state, typed: SKILL_TABLE.index(state, "skill").find(typed, "`define` adds one."),
    SKILL_TABLE.rows,
)


class SkillDefined(Event, frozen=True, tag="talents.skill-defined"):
    skill: str
    talent: str
    default: str

    def check(self, state: TalentsState) -> None:
        if taken := SKILL_TABLE.index(state, "skill").exact(self.skill):
            raise Refusal(f"{taken} already exists. `redefine {quoted(taken)}` changes it.")
        SKILL_TABLE.check_room(state, self.skill)

    def apply(self, state: TalentsState) -> None:
        SKILL_TABLE.change(state, {self.skill: {"talent": self.talent, "default": self.default}})

    def tell(self, name: Names) -> str:
        default = {"whole": "the whole talent", "half": "half the talent"}.get(self.default, "none")
        return f"{self.skill} is defined: {self.talent} skill, with a default of {default}."


class Define(Command, frozen=True, tag="talents.define"):
    """Add a skill of your own. Unless you say otherwise, it defaults to half its talent."""

    usage = Usage("define", "Campaign", "define Sailing --talent Athletic")

    name: Annotated[str, Param("SKILL")]
    talent: Annotated[str, _TALENT]
    default: Annotated[str, _DEFAULT] = "half"

    def decide(self, state: TalentsState, dice: Dice) -> Events:
        yield SkillDefined(SKILL_TABLE.find_row(state, self.name), self.talent, self.default)

    def report(self, events: Sequence[Event], state: TalentsState) -> Report:
        return Report({"trait": of_type(SkillDefined, events)[0].skill, "talent": self.talent})


class Redefine(redefining.Redefine, frozen=True, kw_only=True, tag="talents.redefine"):
    """Change a skill's talent or default from this entry on, or retire it."""

    usage = Usage("redefine", "Campaign", "redefine Riding --default half")
    table = SKILL_TABLE

    trait: Annotated[str, Param("SKILL", names=_SKILL_NAMES)]
    talent: Annotated[str | None, _TALENT] = None
    default: Annotated[str | None, _DEFAULT] = None


class ListSkills(skill_list.ListSkills, frozen=True):
    """List every skill with its talent and default, and for a character its level."""

    usage = Usage("skills", "Progress", "skills Mira")
    permits = (Permit("do"),)

    def rows(self, state: TalentsState, character: TalentsCharacter | None) -> skill_list.SkillRows:
        skills = SKILL_TABLE.rows(state)
        names = (*skills, *(character.skill_names(skills) if character else ()))
        return {name: _row(skills, character, name) for name in names}


def _row(skills: Skills, character: TalentsCharacter | None, name: str) -> dict[str, Value | None]:
    skill = skill_named(skills, name)
    row: dict[str, Value | None] = {
        "talent": skill.talent,
        "default": skill.default,
        "by_subject": name in FAMILIES,
        "retired": not skill.in_play,
    }
    return row | {"level": character.level(skills, name)} if character else row
