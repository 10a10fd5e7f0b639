"""How character sheets and the rule text spell skills, beside the names in the catalogue.

These are tried last, so they never make a shorter name ambiguous or take one that the GM defined.
"""

import re

from ledger.core.names import Index
from ledger.mechanics.subjects import with_subject
from ledger.systems.talorian.model.catalogue import LORE, NEED_A_SUBJECT, SPOKEN

_CRAFT = {
    "Gyro and Rotorcraft": ("Rotorcraft", "Helicopter"),
    "Fixed Wing": ("Fixed Wing Aircraft",),
    "Dirigibles": (),
    "Vector Thrust Areodines": (
        "Vectored Thrust Areodines",
        "Vectored Thrust Aerodynes",
        "Vector Thrust Aerodynes",
        "Vectored Thrust Vehicle",
        "Vect. Thrust Vehicle",
        "AV",
    ),
    "Local Space Vehicles": (),
}
_PILOTING = {
    f"{family} {spelling}": f"Piloting ({craft})"
    for craft, others in _CRAFT.items()
    for spelling in (craft, *others)
    for family in ("Piloting", "Pilot")
}
_WHOLE_NAMES = {
    **{craft: f"Piloting ({craft})" for craft in _CRAFT},
    **{
        drive: f"Space Flight ({drive})"
        for drive in ("Gate travel", "DarkGate Travel", "WarpSpace", "IonDrive")
    },
    "Fixed Wing Aircraft": "Piloting (Fixed Wing)",
    "Vectored Thrust Areodines": "Piloting (Vector Thrust Areodines)",
    "Archeology": "Archaeology",
    "Dodge/Escape": "Dodge & Escape",
    "Escape": "Dodge & Escape",
    "Evade": "Hide/Evade",
    "Gambling": "Gamble",
    "General Knowledge": "Education & General Knowledge",
    "Education & Gen. Know": "Education & General Knowledge",
    "Intimidation": "Intimidate",
    "Operate Hvy. Machinery": "Operate Heavy Machinery",
    "Paint/Draw": "Paint or Draw",
    "Persuasion/Fast Talk": "Persuasion & Fast Talk",
    "Photo & Film": "Photography & Film",
    "Technical Ability": "TECH",
    "Track": "Shadow/Track",
    "Wardrobe/Style": "Wardrobe and Style",
    "Vampiric Lore": f"{LORE} (Vampire)",
}
_PILOTS = Index("skill", (), _PILOTING)
_OTHERS = Index("skill", (), _WHOLE_NAMES)
_FAMILIES = Index("skill", NEED_A_SUBJECT, {"Language": SPOKEN, "Martial Art": "Martial Arts"})


def without_multiplier(typed: str) -> str:
    """Sheets print a multiplier after the name, as in Medical Tech (3). It is no subject."""
    return re.sub(r"(?<=\w)\s*\([x×]?\d\)$", "", typed.strip())


def as_on_a_sheet(typed: str) -> str | None:
    """The full name for a spelling such as 'Pilot: Gyro', 'Mummy Lore' or 'Expert - Art'."""
    if name := _OTHERS.exact(typed) or _PILOTS.match(typed):
        return name
    family, dash, subject = typed.partition(" - ")
    if not dash:
        subject, _, family = typed.strip().rpartition(" ")
    found = _FAMILIES.exact(family)
    return with_subject(found, subject) if found and subject.strip() else None
