"""What the character builder asks of a Talents character. The rules have no budget."""

from ledger.core.building import Choice, Creation, CreationStep, option
from ledger.core.requests import Request
from ledger.systems.talents.character import Skills, TalentsCharacter, TalentsState, skill_named
from ledger.systems.talents.skill_table import SKILL_TABLE
from ledger.systems.talents.tables import (
    AVERAGE,
    CLASSES,
    FAMILIES,
    FITNESS,
    SPEED,
    TALENTS,
    USUAL_TALENTS,
)


def creation(state: TalentsState, character: TalentsCharacter, new: Request) -> Creation:
    skills = SKILL_TABLE.rows(state)
    names = {*character.skill_names(skills), *(name for name in FAMILIES if skills[name].in_play)}
    return Creation(
        [
            CreationStep("Body", "", [option(new, "--weight"), *map(_class, (FITNESS, SPEED))]),
            CreationStep(
                "Talents",
                f"Most talents are {USUAL_TALENTS[0]} to {USUAL_TALENTS[-1]}.",
                [Choice(name, name, low=0, default=str(AVERAGE[name])) for name in TALENTS],
            ),
            CreationStep(
                "Skills",
                "Name only the skills that are better than their default.",
                offered=[_skill(skills, character, name) for name in sorted(names)],
                open=True,
            ),
        ]
    )


def _class(name: str) -> Choice:
    classes = {str(number): words for number, words in enumerate(CLASSES[name], 1)}
    return Choice(name, name, values=classes, default=str(AVERAGE[name]))


def _skill(skills: Skills, character: TalentsCharacter, name: str) -> Choice:
    default = character.default(skills, name)
    note = "no default" if default is None else f"default {default}"
    talent = skill_named(skills, name).talent
    return Choice(name, name, note=f"{talent}, {note}", low=0, subject=name in FAMILIES)
