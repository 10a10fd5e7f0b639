"""Finding what a typed name means on one character's sheet."""

from ledger.core.errors import Refusal
from ledger.core.names import Index, name_key, new_name, unknown
from ledger.core.params import Vocabulary
from ledger.mechanics.subjects import family_and_subject, typed_subject, with_subject
from ledger.systems.talents.character import Talented, is_language, skill_and_specialty
from ledger.systems.talents.tables import FAMILIES, LANGUAGE, PHYSICAL, SKILLS, TALENTS

BODY_WEIGHT, SPECIALTIES, DEFAULT = "Body weight", "Specialties", "Default"

_ALIASES = {
    "Sneeking": "Stealth",
    "Sneaking": "Stealth",
    "Analyse Style": "Analyze Style",
    "Weight Class": "Weight",
    "Fitness Class": "Fitness",
    "Speed Class": "Speed",
}
_LISTED = (*PHYSICAL, BODY_WEIGHT, *TALENTS, *SKILLS)
_HEADS = Index(
    "family of skills",
    (*FAMILIES, *PHYSICAL, SPECIALTIES, DEFAULT),
    {"Instrument": "Play Instrument", "Specialty": SPECIALTIES, "Specialities": SPECIALTIES},
)

COMPLETED = Vocabulary(lambda _, text: text, lambda _: _LISTED)
"""The command resolves these, since their meaning depends on the character."""


def find_trait(character: Talented, typed: str) -> str:
    """A full name, which the sheet need not have yet."""
    own = [name for name in character.skill_names if name not in SKILLS]
    # A subject by itself, such as French, will do where it can mean nothing else.
    subjects = [name_key(family_and_subject(name)[1]) for name in own]
    taken = {*map(name_key, (*_LISTED, *_ALIASES))}
    aliases = {
        subject: name
        for subject, name in zip(subjects, own, strict=True)
        if subjects.count(subject) == 1 and subject not in taken
    }
    index = Index("trait", (*_LISTED, *own), _ALIASES | aliases)
    if parts := typed_subject(typed):
        if specialty := _typed_specialty(character, index, *parts):
            return specialty
        return _with_subject(character, _HEADS.find(parts[0]), parts[1])
    if found := index.exact(typed):
        return found
    if family := _HEADS.exact(typed):
        raise Refusal(f"{family} needs a subject, as in '{family} (Subject)'.")
    if found := index.match(typed) or _specialty_alone(character, typed):
        return found
    way_out = "A sport, craft, language, instrument, culture or history is like 'Sport (Tennis)'."
    raise unknown(typed, "trait", index.names, way_out)


def _typed_specialty(character: Talented, traits: Index, head: str, subject: str) -> str | None:
    """The full name of a specialty that was typed after its skill."""
    if _HEADS.match(head) and not traits.exact(head):
        subject, _, label = subject.partition(") (")
        skill = _with_subject(character, _HEADS.find(head), subject) if label else None
    else:
        skill, label = traits.match(head), subject
    if not (skill and is_skill(skill)):
        return None
    known = Index("specialty", character.specialties_of(skill)).exact(label)
    return f"{skill} ({known or new_name(label, 'specialty')})"


def _specialty_alone(character: Talented, typed: str) -> str | None:
    """A specialty without its skill, such as Lockpicking, if only one skill has it."""
    found = [
        f"{skill} ({label})"
        for skill in character.specialties
        if (label := Index("specialty", character.specialties_of(skill)).exact(typed))
    ]
    return found[0] if len(found) == 1 else None


def _with_subject(character: Talented, head: str, subject: str) -> str:
    if head == SPECIALTIES:
        skill = find_trait(character, subject)
        if not is_skill(skill):
            raise Refusal(f"A specialty belongs to a skill, and {skill} is not one.")
        return f"{SPECIALTIES} ({skill})"
    if head == DEFAULT:
        return f"{DEFAULT} ({family_and_subject(find_language(character, subject))[1]})"
    name = with_subject(head, subject)
    return Index("trait", (*character.skill_names, *character.modifiers)).exact(name) or name


def find_language(character: Talented, typed: str) -> str:
    name = find_trait(character, typed if typed_subject(typed) else f"{LANGUAGE}: {typed}")
    if not is_language(name):
        raise Refusal(f"The GM gives a default only to a language, and {name} is not one.")
    return name


def is_skill(name: str) -> bool:
    family, subject = family_and_subject(name)
    return name in SKILLS or bool(subject and family in FAMILIES and not is_specialty(name))


def is_specialty(name: str) -> bool:
    return skill_and_specialty(name) is not None
