"""Setting two characters side by side."""

from typing import Annotated

from ledger.core.errors import Refusal
from ledger.core.names import Index
from ledger.core.params import CHARACTERS, Param, suggesting
from ledger.core.requests import Question, Report, Usage, Who
from ledger.core.sheet import shown
from ledger.mechanics.subjects import family_and_subject
from ledger.systems.talents.character import Number, Skills, TalentsCharacter, TalentsState
from ledger.systems.talents.names import COMPLETED, find_trait, is_skill, is_specialty
from ledger.systems.talents.skill_table import SKILL_TABLE
from ledger.systems.talents.tables import (
    FITNESS,
    PHYSICAL,
    STRENGTH,
    TALENTS,
    TOUGHNESS,
    WEIGHT,
    ratio,
)

_LABELS = suggesting(
    lambda state: {family_and_subject(m)[1] for each in state.party() for m in each.modifiers},
)


def _invoking(option: str, help: str) -> Param:
    return Param(option, help, metavar="LABEL", names=_LABELS, commas=True)


class Compare(Question, frozen=True):
    """Compare two characters. In a physical trait, 2 points more is twice as capable.

    A modifier counts only if it is invoked.
    """

    usage = Usage("compare", "Play", "compare Mira Tom Strength")

    who: Who
    other: Annotated[str, Param("OTHER", names=CHARACTERS)]
    trait: Annotated[str, Param("TRAIT", names=COMPLETED)]
    mods: Annotated[tuple[str, ...], _invoking("--mod", "Invoke the first one's modifier.")] = ()
    their_mods: Annotated[
        tuple[str, ...], _invoking("--their-mod", "Invoke the second one's modifier.")
    ] = ()

    def answer(self, state: TalentsState) -> Report:
        first, second, skills = state[self.who], state[self.other], SKILL_TABLE.rows(state)
        trait = _meant(skills, first, second, self.trait)
        ours, our_words = _rating(skills, first, trait, self.mods)
        theirs, their_words = _rating(skills, second, trait, self.their_mods)
        difference = None if ours is None or theirs is None else ours - theirs
        times = ratio(difference) if difference is not None and trait in PHYSICAL else None
        lines = [f"{our_words}, and {their_words}."]
        if difference == 0:
            lines.append("They are evenly matched.")
        elif difference is not None:
            verdict = f"{(first if difference > 0 else second).name} is {shown(abs(difference))} up"
            capable = f": {round(ratio(abs(difference)), 2):,g} times as capable" if times else ""
            lines.append(f"{verdict}{capable}.")
        data = {
            "trait": trait,
            "characters": [first.name, second.name],
            "ratings": [ours, theirs],
            "difference": difference,
            "ratio": times,
        }
        return Report(data, lines)


def _meant(skills: Skills, first: TalentsCharacter, second: TalentsCharacter, typed: str) -> str:
    try:
        trait = find_trait(skills, first, typed)
    except Refusal:
        trait = find_trait(skills, second, typed)
    if trait not in (*PHYSICAL, *TALENTS) and not (is_skill(trait) or is_specialty(trait)):
        raise Refusal(f"{trait} has no rating. Compare a physical trait, a talent or a skill.")
    return trait


def _rating(
    skills: Skills, character: TalentsCharacter, trait: str, labels: tuple[str, ...]
) -> tuple[Number | None, str]:
    invoked = dict.fromkeys(name for label in labels for name in _invoked(character, trait, label))
    value: Number | None
    if trait in PHYSICAL:
        value = character.physical(trait, invoked)
    elif trait in TALENTS:
        value = character.ratings[trait]
    else:
        value = character.level(skills, find_trait(skills, character, trait))
    words = f"no {trait}" if value is None else f"{trait} {shown(value)}"
    words += "".join(f" with {name} {character.modifiers[name]:+}" for name in invoked)
    return value, f"{character.name} has {words}"


def _invoked(character: TalentsCharacter, trait: str, label: str) -> list[str]:
    """The modifiers with this label that bear on the trait."""
    sources = (trait, WEIGHT, FITNESS) if trait in (STRENGTH, TOUGHNESS) else (trait,)
    parts = {name: family_and_subject(name) for name in character.modifiers}
    index = Index(f"modifier of {character.name}'s called", {each[1]: 0 for each in parts.values()})
    meant = Index("modifier", [index.find(label, "`adjust` adds one.")])
    found = [name for name, (on, text) in parts.items() if meant.exact(text) and on in sources]
    if not found:
        raise Refusal(f"{character.name}'s {meant.names[0]} has no bearing on {trait}.")
    return found
