"""Reading, checking and storing whatever `new` and `adjust` can put on a sheet."""

import re
from typing import Any

from ledger.core.errors import Refusal
from ledger.core.names import new_name
from ledger.core.sheet import Value, shown
from ledger.core.values import is_change, is_whole, whole, within
from ledger.mechanics.measures import measure
from ledger.mechanics.subjects import family_and_subject
from ledger.mechanics.trait_editing import SheetField, TraitEditor
from ledger.systems.talents import tables
from ledger.systems.talents.character import (
    Skills,
    TalentsCharacter,
    TalentsState,
    skill_and_specialty,
)
from ledger.systems.talents.names import (
    find_language,
    find_trait,
    is_skill,
    is_specialty,
)
from ledger.systems.talents.skill_table import SKILL_TABLE
from ledger.systems.talents.tables import (
    AVERAGE,
    BODY_WEIGHT,
    CLASSES,
    DEFAULT,
    HIGHEST,
    LANGUAGE,
    PHYSICAL,
    SPECIALTIES,
    WEIGHT,
)

MOST_SPECIALTIES = 50
_NOTHING = ("", "0", "none")


def is_number(name: str) -> bool:
    """Whether +1 and -1 move it."""
    return name in AVERAGE or is_skill(name) or is_specialty(name)


def _limits(name: str) -> tuple[int, int]:
    """The scale is logarithmic, so a class below 1 is a small creature and not nonsense."""
    return (-tables.HIGHEST_CLASS, tables.HIGHEST_CLASS) if name in CLASSES else (0, HIGHEST)


def _read(skills: Skills, character: TalentsCharacter, name: str, text: str) -> Value:
    head, subject = family_and_subject(name)
    if name in PHYSICAL and name not in CLASSES:
        raise Refusal(f"{name} follows from Weight and Fitness. Change those.")
    if is_number(name):
        return 0 if name not in AVERAGE and text.lower() == "none" else _number(name, text)
    if text.lower() in _NOTHING:
        return 0 if head in PHYSICAL else ""
    if name == BODY_WEIGHT:
        amount, unit = measure(text, "A weight", *tables.WEIGHT_BOUNDS)
        return f"{shown(amount)} {unit}"
    if head == SPECIALTIES:
        parts = (each.partition("=") for each in text.split(",") if each.strip())
        levels = {
            new_name(label, "specialty"): whole(level, label, 0, HIGHEST) if equals else 0
            for label, equals, level in parts
        }
        within(len(levels), "The number of specialties", 0, MOST_SPECIALTIES)
        return _listed(levels)
    if head == DEFAULT:
        return _default(skills, character, subject, text)
    if text not in ("+1", "1", "-1"):
        raise Refusal(f"A modifier is +1 or -1, or 0 to remove it, not '{text}'.")
    return int(text)


def _listed(specialties: dict[str, int]) -> str:
    """As an entry stores them: 'locks=6, clocks'."""
    return ", ".join(f"{label}={level}" if level else label for label, level in specialties.items())


def _unlisted(text: str) -> dict[str, int]:
    parts = (each.partition("=") for each in text.split(", ") if each)
    return {label: int(level or 0) for label, _, level in parts}


def _number(name: str, text: str) -> int:
    """A class can also be given by its description."""
    described = [each.casefold() for each in CLASSES.get(name, ())]
    if text.casefold() in described:
        return described.index(text.casefold()) + 1
    if name == WEIGHT and not is_change(text):
        return whole(text, "Weight without kg or lb", *_limits(name))
    return whole(text, name)


def _default(skills: Skills, character: TalentsCharacter, language: str, text: str) -> str:
    parts = re.fullmatch(r"(\S+)\s+from\s+(.+)", text)
    if not parts:
        raise Refusal(f"A language's default is written like '2 from Italian', not '{text}'.")
    level, related = (
        whole(parts[1], "A default", 1, HIGHEST),
        find_language(skills, character, parts[2]),
    )
    default = f"{level} from {family_and_subject(related)[1]}"
    _check_related(character, language, default)
    return default


def _related(default: str) -> str:
    return f"{LANGUAGE} ({default.partition(' from ')[2]})"


def _check_related(character: TalentsCharacter, language: str, default: str) -> None:
    related = _related(default)
    if related == f"{LANGUAGE} ({language})":
        raise Refusal(f"{language} cannot default from itself. Name a related language.")
    if related not in character.bought:
        raise Refusal(
            f"{character.name} has not learnt {related}, so {language} cannot default from it."
        )


def _listed_class(body_weight: str) -> int | None:
    return tables.weight_class(*measure(body_weight, BODY_WEIGHT, *tables.WEIGHT_BOUNDS))


def class_of(body_weight: str) -> int:
    """The weight class for a body weight, or a refusal if that is outside the table."""
    found = _listed_class(body_weight)
    if found is None:
        unit = body_weight.split()[1]
        bounds = tables.WEIGHT_BOUNDS[unit]
        raise Refusal(
            f"{body_weight} is outside the table's {bounds[0]} to {bounds[-1]} {unit}. Name its "
            "class beside it, as Weight=N."
        )
    return found


def number(skills: Skills, character: TalentsCharacter, name: str) -> int:
    """The present value of a class, a talent, a skill or a specialty."""
    return character.ratings[name] if name in AVERAGE else character.level(skills, name) or 0


def put(character: TalentsCharacter, name: str, value: Any) -> None:
    """Store a value in whichever part of the sheet its name belongs to. Nothing or 0 removes it."""
    if name == BODY_WEIGHT:
        character.body_weight = value
        return
    if specialty := skill_and_specialty(name):
        skill, label = specialty
        character.specialties[skill] = character.specialties_of(skill) | {label: value}
        return
    head, subject = family_and_subject(name)
    store: dict[str, Any]
    if name in AVERAGE:
        store = character.ratings
    elif head == SPECIALTIES:
        store, name, value = character.specialties, subject, _unlisted(value)
    elif head == DEFAULT:
        store, name = character.defaults, f"{LANGUAGE} ({subject})"
    else:
        store = character.modifiers if head in PHYSICAL else character.bought
    if value or store is character.ratings:
        store[name] = value
    else:
        store.pop(name, None)
        if store is character.bought:
            defaults = character.defaults.items()
            character.defaults = {each: text for each, text in defaults if _related(text) != name}


def check_defined(state: TalentsState, name: str) -> None:
    """Refuse a skill of the GM's own, or a specialty in one, where it has not been defined."""
    head, subject = family_and_subject(name)
    skill = subject if head == SPECIALTIES else name
    if is_skill(skill) or is_specialty(skill):
        SKILL_TABLE.row(state, family_and_subject(skill)[0])


class Editor(TraitEditor[TalentsCharacter]):
    """Finds and edits values by the form of their names, since this game has no fixed fields."""

    def find(self, state: TalentsState, character: TalentsCharacter, typed: str, text: str) -> str:
        """Weight=90kg means the body weight, and Weight=5 the class."""
        name = find_trait(SKILL_TABLE.rows(state), character, typed)
        return BODY_WEIGHT if name == WEIGHT and text[:1].isdigit() and not is_whole(text) else name

    def field(
        self, state: TalentsState, character: TalentsCharacter, name: str
    ) -> SheetField[TalentsCharacter]:
        skills = SKILL_TABLE.rows(state)
        return SheetField(
            lambda character: number(skills, character, name),
            lambda _, character, value: put(character, name, value),
            lambda _, name, text: _read(skills, character, name, text),
            (lambda _: _limits(name)) if is_number(name) else None,
        )

    def check(
        self, state: TalentsState, character: TalentsCharacter, name: str, value: Value | None
    ) -> None:
        check_defined(state, name)
        head, language = family_and_subject(name)
        if head == DEFAULT and value:
            _check_related(character, language, str(value))


EDITOR = Editor({})


def labels(character: TalentsCharacter) -> dict[str, Value]:
    """The modifiers, specialties and language defaults, under the names that set them."""
    return {
        **character.modifiers,
        **{
            f"{SPECIALTIES} ({skill})": _listed(levels)
            for skill, levels in character.specialties.items()
            if levels
        },
        **{
            f"{DEFAULT} ({family_and_subject(language)[1]})": text
            for language, text in character.defaults.items()
        },
    }


def stated(character: TalentsCharacter) -> dict[str, Value]:
    """Everything that was put on the sheet, as against what follows from it."""
    weighed = {BODY_WEIGHT: character.body_weight} if character.body_weight else {}
    return {**weighed, **character.ratings, **character.bought, **labels(character)}


def remarks(skills: Skills, character: TalentsCharacter, name: str) -> list[str]:
    """What is allowed, but worth pointing out."""
    if name == BODY_WEIGHT and character.body_weight:
        usual_class, has = _listed_class(character.body_weight), character.ratings[WEIGHT]
        remark = f"By the table, {character.body_weight} is Weight {usual_class}, not {has}."
        return [remark] if usual_class not in (None, has) else []
    if name in CLASSES:
        value, last = character.ratings[name], len(CLASSES[name])
        return (
            [f"{name} {value} is outside the table's 1 to {last}."]
            if not 1 <= value <= last
            else []
        )
    if name in AVERAGE:
        value, usual = character.ratings[name], tables.USUAL_TALENTS
        remark = f"{name} {value} is outside the usual {usual[0]} to {usual[-1]} for a talent."
        return [remark] if value not in usual else []
    if name in character.bought and character.bought[name] < (character.default(skills, name) or 0):
        return [
            f"{name} stays at its default of {character.default(skills, name)}, which is higher."
        ]
    return []
