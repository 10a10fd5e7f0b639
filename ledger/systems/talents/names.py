"""Finding what a typed name means on one character's sheet."""

from ledger.core.errors import Refusal
from ledger.core.names import Index, name_key, new_name, unknown
from ledger.core.params import suggesting
from ledger.mechanics.subjects import family_and_subject, typed_subject, with_subject
from ledger.systems.talents.character import (
    Skills,
    TalentsCharacter,
    is_language,
    skill_and_specialty,
)
from ledger.systems.talents.skill_table import SKILL_TABLE
from ledger.systems.talents.tables import (
    ALIASES,
    BODY_WEIGHT,
    DEFAULT,
    FAMILIES,
    LANGUAGE,
    PHYSICAL,
    SPECIALTIES,
    TALENTS,
)

_NOT_SKILLS = (*PHYSICAL, BODY_WEIGHT, *TALENTS)
_HEADS = Index(
    "family of skills",
    (*FAMILIES, *PHYSICAL, SPECIALTIES, DEFAULT),
    {"Instrument": "Play Instrument", "Specialty": SPECIALTIES, "Specialities": SPECIALTIES},
)


def _listed(skills: Skills) -> tuple[str, ...]:
    return (*_NOT_SKILLS, *(name for name in skills if name not in FAMILIES))


COMPLETED = suggesting(lambda state: _listed(SKILL_TABLE.rows(state)))
"""The command resolves these, since their meaning depends on the character."""


def find_trait(skills: Skills, character: TalentsCharacter, typed: str) -> str:
    """A full name, which the sheet need not have yet."""
    listed = _listed(skills)
    own = [name for name in character.skill_names(skills) if name not in skills]
    # A subject by itself, such as French, will do where it can mean nothing else.
    subjects = [name_key(family_and_subject(name)[1]) for name in own]
    taken = {*map(name_key, (*listed, *ALIASES))}
    aliases = {
        subject: name
        for subject, name in zip(subjects, own, strict=True)
        if subjects.count(subject) == 1 and subject not in taken
    }
    index = Index("trait", (*listed, *own), ALIASES | aliases)
    if parts := typed_subject(typed):
        if specialty := _typed_specialty(skills, character, index, *parts):
            return specialty
        return _with_subject(skills, character, _HEADS.find(parts[0]), parts[1])
    if found := index.exact(typed):
        return found
    if family := _HEADS.exact(typed):
        raise Refusal(f"{family} needs a subject, as in '{family} (Subject)'.")
    if found := index.match(typed) or _specialty_alone(character, typed):
        return found
    way_out = "A sport, craft, language, instrument, culture or history is like 'Sport (Tennis)'."
    raise unknown(typed, "trait", index.names, way_out)


def _typed_specialty(
    skills: Skills, character: TalentsCharacter, traits: Index, head: str, subject: str
) -> str | None:
    """The full name of a specialty that was typed after its skill."""
    if _HEADS.match(head) and not traits.exact(head):
        subject, _, label = subject.partition(") (")
        skill = _with_subject(skills, character, _HEADS.find(head), subject) if label else None
    else:
        skill, label = traits.match(head), subject
    if not (skill and is_skill(skill)):
        return None
    known = Index("specialty", character.specialties_of(skill)).exact(label)
    return f"{skill} ({known or new_name(label, 'specialty')})"


def _specialty_alone(character: TalentsCharacter, typed: str) -> str | None:
    """A specialty without its skill, such as Lockpicking, if only one skill has it."""
    found = [
        f"{skill} ({label})"
        for skill in character.specialties
        if (label := Index("specialty", character.specialties_of(skill)).exact(typed))
    ]
    return found[0] if len(found) == 1 else None


def _with_subject(skills: Skills, character: TalentsCharacter, head: str, subject: str) -> str:
    if head == SPECIALTIES:
        skill = find_trait(skills, character, subject)
        if not is_skill(skill):
            raise Refusal(f"A specialty belongs to a skill, and {skill} is not one.")
        return f"{SPECIALTIES} ({skill})"
    if head == DEFAULT:
        return f"{DEFAULT} ({family_and_subject(find_language(skills, character, subject))[1]})"
    name = with_subject(head, subject)
    return (
        Index("trait", (*character.skill_names(skills), *character.modifiers)).exact(name) or name
    )


def find_language(skills: Skills, character: TalentsCharacter, typed: str) -> str:
    name = find_trait(skills, character, typed if typed_subject(typed) else f"{LANGUAGE}: {typed}")
    if not is_language(name):
        raise Refusal(f"The GM gives a default only to a language, and {name} is not one.")
    return name


def is_skill(name: str) -> bool:
    family, subject = family_and_subject(name)
    return family in FAMILIES and not is_specialty(name) if subject else name not in _NOT_SKILLS


def is_specialty(name: str) -> bool:
    return skill_and_specialty(name) is not None
