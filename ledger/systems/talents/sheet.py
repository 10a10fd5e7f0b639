"""A Talents character sheet."""

from typing import Any

from ledger.core.sheet import Item, Section, Sheet, shown
from ledger.mechanics.subjects import family_and_subject
from ledger.systems.talents import tables
from ledger.systems.talents.character import Skills, TalentsCharacter, is_language, skill_named
from ledger.systems.talents.tables import CLASSES, PHYSICAL, SPEED, TALENTS, WEIGHT


def sheet(table: Skills, character: TalentsCharacter) -> Sheet:
    traits = {trait: character.physical(trait) for trait in PHYSICAL}
    skills = {name: _row(table, character, name) for name in sorted(character.skill_names(table))}
    modifiers = [(*family_and_subject(name), n) for name, n in character.modifiers.items()]
    classes = {trait: _by_class(character, trait, names) for trait, names in CLASSES.items()}
    height = _by_class(character, WEIGHT, tables.AVERAGE_HEIGHTS)
    pace = _by_class(character, SPEED, tables.METRES_A_SECOND)
    data = {
        "traits": traits,
        "classes": classes,
        "body_weight": character.body_weight or None,
        "derived": {"average_height": height, "metres_a_second": pace},
        "modifiers": [{"trait": on, "label": label, "value": n} for on, label, n in modifiers],
        "talents": {talent: character.ratings[talent] for talent in TALENTS},
        "skills": skills,
    }
    extras = {WEIGHT: character.body_weight, SPEED: pace and f"{pace} m/s"}
    physical = [
        Item(trait, shown(value), ", ".join(filter(None, (classes.get(trait), extras.get(trait)))))
        for trait, value in traits.items()
    ]
    sections = [
        Section("Physical traits", physical),
        Section(
            "Modifiers",
            [Item(label, f"{n:+}", on, f"{on} ({label})") for on, label, n in modifiers],
        ),
        Section("Talents", [Item(talent, str(character.ratings[talent])) for talent in TALENTS]),
        Section("Skills", [_item(name, row) for name, row in skills.items() if _own(name, row)]),
        Section("Languages", [_item(n, row) for n, row in skills.items() if is_language(n)]),
        Section(
            "Skills at their defaults",
            [
                Item(name, str(row["level"]))
                for name, row in skills.items()
                if row["level"] is not None and not (_own(name, row) or is_language(name))
            ],
        ),
    ]
    summary = [Item(trait, shown(value)) for trait, value in traits.items()]
    return Sheet(character.name, "", sections, summary, data)


def _by_class(character: TalentsCharacter, trait: str, column: tuple[Any, ...]) -> Any:
    rating = character.ratings[trait]
    return column[rating - 1] if 1 <= rating <= len(column) else None


def _row(table: Skills, character: TalentsCharacter, name: str) -> dict[str, Any]:
    level, specialties = character.level(table, name), character.specialties_of(name)
    row: dict[str, Any] = {
        "level": level,
        "talent": skill_named(table, name).talent,
        "default": character.default(table, name),
        "bought": character.bought.get(name),
        "specialties": list(specialties),
    }
    if any(specialties.values()):
        row["specialty_levels"] = {label: own or level for label, own in specialties.items()}
    if is_language(name):
        row["proficiency"] = tables.proficiency(level or 0) or None
        row["related"] = character.defaults.get(name, "").partition(" from ")[2] or None
    return row


def _own(name: str, row: dict[str, Any]) -> bool:
    """Whether the sheet says more of a skill than its talent does."""
    return bool(row["bought"] or row["specialties"]) and not is_language(name)


def _item(name: str, row: dict[str, Any]) -> Item:
    levels = row.get("specialty_levels", {})
    specialties = (f"{each} {levels.get(each) or ''}".strip() for each in row["specialties"])
    notes = [
        row.get("proficiency") if is_language(name) else row["talent"],
        row.get("related") and f"defaults to {row['default']} from {row['related']}",
        ", ".join(specialties),
    ]
    label = family_and_subject(name)[1] if is_language(name) else name
    return Item(label, shown(row["level"]), "; ".join(filter(None, notes)), name)
