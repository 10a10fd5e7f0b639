"""Every trait that the rules name. The GM defines any others."""

from collections.abc import Iterator

from msgspec import Struct, structs

from ledger.systems.talorian.model.stats import STATS


class Trait(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """The rules for one stat, skill, power, merit or the like."""

    name: str
    kind: str = "skill"
    stat: str = ""
    factor: int = 1
    """A skill's multiplier, a gift factor, a merit's cost, or a spell's difficulty or level."""
    requires: str = ""
    requires_level: int = 0
    invented: bool = False
    fumble: str = ""
    """The fumble table, where it does not follow from the stat."""
    retired: bool = False
    modifiers: dict[str, int] = {}
    """What a merit or a flaw adds to rolls."""


WILLPOWER = "Willpower"
SANITY = "Sanity"
REPUTATION = "Reputation"
INSTRUMENTS = "Extra Instruments"
MEDICAL_TECH = "Medical Tech"
SPECIALISATION = "Medical Specialisation"
RITUAL_DESIGN = "Ritual Design"
SPOKEN = "Know Language"
WRITTEN = "Written Language"
LORE = "Lore"

LORE_FOR_MEMBERS = 2
SPECIES_LEVEL = 5
"""Medical Tech for another species starts at this level, and needs it in one's own."""
REPAIR_LEVEL_FOR_DESIGN = 4

# Each skill with its multiplier.
_SKILLS = {
    "ATTR": {"Personal Grooming": 1, "Wardrobe and Style": 1},
    "BODY": {"Endurance": 1, "Strength Feat": 1, "Swimming": 1},
    "WILL": {"Interrogation": 1, "Intimidate": 1, "Resist Torture/Drugs": 1},
    "EMP": {
        "Animal Training": 2, "Group Leadership": 3, "Human Perception": 1, "Interview": 1,
        "Leadership": 1, "Oratory": 1, "Seduction": 1, "Social": 1, "Persuasion & Fast Talk": 1,
        "Perform": 1, "Xeno perception": 3,
    },
    "INT": {
        "Accounting": 1, "Anthropology": 2, "Archaeology": 2, "Astrogation": 3, "Astronomy": 1,
        "Awareness/Notice": 1, "Biology": 1, "Botany": 1, "Chemistry": 1, "Composition": 1,
        "Cooking": 1, "Cryptography": 1, "Diagnose Illness": 1,
        "Education & General Knowledge": 1, "Expert": 1, "Gamble": 1, "Geology": 1,
        "Herbalism": 3, "Hide/Evade": 1, "History": 1, SPOKEN: 1, WRITTEN: 1, "Law": 1,
        "Library Search": 1, LORE: 3, "Mathematics": 1, "Navigation": 1, "Occult": 1,
        "Physics": 1, "Programming": 1, "Shadow/Track": 1, "Streetwise": 1, "Stock Market": 1,
        "Survival": 1, "System Knowledge": 1, "Teaching": 1, "Xenoanthropology": 3,
        "Xenobiology": 3, "Zoology": 1,
    },
    "MAG": {
        "Enigmas": 1, "Fortunes": 1, "Fortune Telling": 1, "Rituals": 3, RITUAL_DESIGN: 5,
        "Spell Craft": 3, "Thaumaturgy": 2,
    },
    "REF": {
        "Archery": 1, "Athletics": 1, "Brawling": 1, "Combat Sense": 3, "Dance": 1,
        "Dodge & Escape": 1, "Driving": 1, "Fast-Draw": 1, "Fencing": 1, "Handgun": 1,
        "Heavy Weapons": 1, "Hover Vehicle": 1, "Martial Arts": 1, "Melee": 1, "Motorcycle": 1,
        "Operate Heavy Machinery": 1, "Piloting (Gyro and Rotorcraft)": 3,
        "Piloting (Fixed Wing)": 2, "Piloting (Dirigibles)": 2,
        "Piloting (Vector Thrust Areodines)": 3, "Piloting (Local Space Vehicles)": 3,
        "Rifle": 1, "Skating": 1, "Stealth": 1, "Submachinegun": 1,
    },
    "TECH": {
        "Aero Tech": 2, "AI Programming": 2, "AV Tech": 3, "Basic Tech": 2, "Biotech": 3,
        "Blacksmith": 2, "Computer": 1, "Computer Design": 2, "Cryotank Operation": 1,
        "Cyberdeck Design": 2, "CyberTech": 2, "CyberTech Design": 3, "Demolitions": 2,
        "Disguise": 1, "Electronics": 1, "Electronic Security": 2, "First Aid": 1, "Forgery": 1,
        "Fusion Vehicle Repair": 4, "Gyro Tech": 3, "Interface": 4, "Jeweler": 2, "Jury Rig": 4,
        "Leatherworking": 1, "Locksmith": 2, MEDICAL_TECH: 3, SPECIALISATION: 1,
        "Paint or Draw": 1, "Photography & Film": 1, "Pharmaceuticals": 2, "Pick Lock": 1,
        "Pick Pocket": 1, "Play Instrument": 1, "Robotics": 3, "Space Flight": 3,
        "Weaponsmith": 2,
    },
}  # fmt: skip

_REQUIRES = {
    "Physics": ("Mathematics", 3),
    RITUAL_DESIGN: ("Rituals", 4),
    "Computer Design": ("Computer", REPAIR_LEVEL_FOR_DESIGN),
    "CyberTech Design": ("CyberTech", REPAIR_LEVEL_FOR_DESIGN),
    SPECIALISATION: (MEDICAL_TECH, 2),
}
_WEAPON_SKILLS = (
    "Archery", "Brawling", "Fast-Draw", "Fencing", "Handgun", "Heavy Weapons", "Martial Arts",
    "Melee", "Rifle", "Submachinegun",
)  # fmt: skip
_FUMBLES = dict.fromkeys(_WEAPON_SKILLS, "combat") | {
    "Human Perception": "int",
    "Xeno perception": "int",
}
_REPAIR_SKILLS = (
    "Aero Tech", "AV Tech", "Basic Tech", "Biotech", "Blacksmith", "Cryotank Operation",
    "Demolitions", "Electronics", "Electronic Security", "Fusion Vehicle Repair", "Gyro Tech",
    "Jeweler", "Leatherworking", "Locksmith", "Robotics", "Weaponsmith",
)  # fmt: skip


def _traits() -> Iterator[Trait]:
    for stat in STATS:
        yield Trait(stat, "stat", stat)
    for stat, skills in _SKILLS.items():
        for name, multiplier in skills.items():
            requires, level = _REQUIRES.get(name, ("", 0))
            yield Trait(
                name, "skill", stat, multiplier, requires, level, fumble=_FUMBLES.get(name, "")
            )
    yield Trait(WILLPOWER, "willpower")
    yield Trait(SANITY, "sanity")
    yield Trait(REPUTATION, "reputation")
    yield Trait(INSTRUMENTS, "instrument", requires="Play Instrument", requires_level=1)
    yield Trait("Rage", "rage")
    yield Trait("Golconda", "golconda")
    yield Trait("Quickening", "quickening")
    yield Trait("True Faith", "true-faith")
    yield Trait("Super Power Points", "super-power")


LISTED = {trait.name: trait for trait in _traits()}

DESIGN_SKILLS = {
    f"{name} Design": Trait(
        f"{name} Design", "skill", "TECH", LISTED[name].factor + 1, name, REPAIR_LEVEL_FOR_DESIGN
    )
    for name in _REPAIR_SKILLS
}

NEED_A_SUBJECT = (
    "Expert", SPOKEN, WRITTEN, LORE, "Martial Arts", "Survival", "Thaumaturgy", "Space Flight",
    SPECIALISATION,
)  # fmt: skip

FAMILIES = {name: LISTED[name] for name in (*NEED_A_SUBJECT, "Social", REPUTATION)} | {
    MEDICAL_TECH: structs.replace(
        LISTED[MEDICAL_TECH], requires=MEDICAL_TECH, requires_level=SPECIES_LEVEL
    )
}
"""What a trait written `Family (Subject)` is like. Three of them also stand without a subject."""

ALIASES = {full: stat for stat, full in STATS.items()} | {
    "Cool": "WILL",
    "Medtech": MEDICAL_TECH,
    "Notice": "Awareness/Notice",
    "Fast Talk": "Persuasion & Fast Talk",
    "Language": SPOKEN,
    "Maths": "Mathematics",
    "Jeweller": "Jeweler",
    "SMG": "Submachinegun",
    "Piloting (Vector Thrust Aerodynes)": "Piloting (Vector Thrust Areodines)",
}


def is_other_species(trait: Trait) -> bool:
    """Whether this is Medical Tech for another species, such as `Medical Tech (Elf)`."""
    return trait.kind == "skill" and trait.name.startswith(f"{MEDICAL_TECH} (")
