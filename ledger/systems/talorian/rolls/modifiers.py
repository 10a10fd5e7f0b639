"""What goes into a roll and into its difficulty."""

from collections.abc import Iterable, Sequence
from typing import Annotated, NamedTuple

from ledger.core.errors import Refusal
from ledger.core.names import Index
from ledger.core.params import Param, Vocabulary
from ledger.core.values import is_whole, whole
from ledger.mechanics import contests
from ledger.mechanics.arithmetic import Term
from ledger.mechanics.contests import LARGEST_MODIFIER
from ledger.mechanics.subjects import family_and_subject
from ledger.systems.talorian.model.catalogue import (
    MEDICAL_TECH,
    REPUTATION,
    SPECIALISATION,
    Trait,
)
from ledger.systems.talorian.model.character import Talorian, TalorianState, stat_terms
from ledger.systems.talorian.model.healing import ERAS
from ledger.systems.talorian.model.traits import check_stat, find_trait, rank_of

BANDS = {
    "easy": 10,
    "average": 15,
    "difficult": 20,
    "very-difficult": 25,
    "incredibly-difficult": 30,
    "nearly-impossible": 35,
}


class Situation(NamedTuple):
    low: int
    high: int = 0
    per: str = ""
    """What it is counted in, if it adds up."""
    offset_by: str = ""
    """For a culture modifier, the skill that lessens it."""


SITUATIONS = {
    "under-attack": Situation(6, 8),
    "stress": Situation(4),
    "wounded": Situation(2, 6),
    "drunk": Situation(4, 8),
    "drugged": Situation(4, 8),
    "exhausted": Situation(4, 6),
    "hostile-environment": Situation(4, 6),
    "deadly-environment": Situation(8, 12),
    "guard-on-alert": Situation(4),
    "brightly-lit": Situation(4),
    "insufficient-light": Situation(4),
    "pitch-blackness": Situation(8),
    "no-sleep": Situation(3, per="days"),
    "missed-sleep": Situation(1, per="hours"),
    "related-culture": Situation(3, offset_by="Anthropology"),
    "isolated-culture": Situation(5, offset_by="Anthropology"),
    "different-culture": Situation(8, offset_by="Anthropology"),
    "alien-species": Situation(12, offset_by="Xenoanthropology"),
    "alien-form": Situation(15, offset_by="Xenoanthropology"),
}

RESISTANCE_SKILLS = ("Resist Torture/Drugs", "Endurance")
RESISTANCE_STATS = ("WILL", "BODY")
MEDICAL_SKILLS = ("First Aid", MEDICAL_TECH, SPECIALISATION)
ORATORY_FOR_CROWDS = 6
COMBAT_SENSE = "Combat Sense"

# The skill that helps, and how many of its levels give +1.
_HELPERS = {
    "First Aid": (MEDICAL_TECH, 1),
    "Diagnose Illness": (MEDICAL_TECH, 1),
    SPECIALISATION: (MEDICAL_TECH, 1),
    "Pick Lock": ("Locksmith", 2),
    "Programming": ("Interface", 1),
    "AI Programming": ("Interface", 1),
    "Computer": ("Interface", 1),
}
_ROLLED_OTHERWISE = {
    "sanity": "`sanity` makes a sanity check.",
    "willpower": "Roll WILL, or spend a point with --willpower.",
}
_BANDS = Index("difficulty", BANDS)
_SITUATIONS = Index(
    "situation", SITUATIONS, {"alert": "guard-on-alert", "darkness": "pitch-blackness"}
)

Difficulty = Annotated[
    str,
    Param(
        "--vs",
        f"The difficulty: a number, or {', '.join(BANDS)}.",
        metavar="DIFFICULTY",
        names=Vocabulary(
            lambda _, text: text if is_whole(text) else _BANDS.find(text), lambda _: BANDS
        ),
    ),
]
Situations = Annotated[
    tuple[str, ...],
    Param(
        "--situation",
        f"Add to the difficulty: {', '.join(SITUATIONS)}. NAME=N sets how much, or how long.",
        metavar="NAME",
        commas=True,
        names=Vocabulary(lambda _, text: text, lambda _: SITUATIONS),
    ),
]


def difficulty(text: str) -> Term:
    return Term("", BANDS.get(text) or whole(text, "A difficulty", 0, LARGEST_MODIFIER))


def mod_terms(mods: Sequence[str]) -> list[Term]:
    for text in mods:
        if "=" not in text and _SITUATIONS.exact(text):
            raise Refusal(f"'{text}' adds to the difficulty. Give it as --situation {text}.")
        if not is_whole(text.rpartition("=")[2]):
            raise Refusal(f"A modifier is a whole number, as in -2 or cover=-2, not '{text}'.")
    return contests.mod_terms(mods)


def situation_terms(character: Talorian, situations: Iterable[str], rolled: str = "") -> list[Term]:
    """What these situations add to the difficulty of a roll of the trait `rolled`."""
    family, culture = family_and_subject(rolled)
    knows_the_culture = family == "Social" and bool(culture)
    terms: list[Term] = []
    for text in situations:
        typed, equals, number = text.partition("=")
        name = _SITUATIONS.find(typed, "For one of your own, use --mod NAME=N.")
        row, label = SITUATIONS[name], name.replace("-", " ")
        if any(term.label == label for term in terms):
            raise Refusal(f"{name} is given twice.")
        if row.per:
            value = row.low * whole(
                number if equals else "1", f"The {row.per} of {name}", 1, LARGEST_MODIFIER
            )
        else:
            value = whole(number, name, row.low, row.high or row.low) if equals else row.low
        if row.offset_by and knows_the_culture:
            continue
        terms.append(Term(label, value))
        if offset := min(value, character.level(row.offset_by)):
            terms.append(Term(row.offset_by, -offset))
    return terms


def trait_terms(
    state: TalorianState, character: Talorian, trait: Trait, stat: str = "", *, unhurt: bool = False
) -> list[Term]:
    """The stat, the skill, and the skills that add to it by themselves."""
    stat = stat or trait.stat
    if not stat:
        way_out = _ROLLED_OTHERWISE.get(trait.kind, "Name one with --stat.")
        raise Refusal(f"{trait.name} has no stat of its own. {way_out}")
    check_stat(state, stat, trait.name, character)
    terms = stat_terms(state, character, stat, unhurt=unhurt)
    if trait.kind == "stat":
        return terms
    terms.append(Term(trait.name, rank_of(character, trait).level))
    family = family_and_subject(trait.name)[0]
    helper, levels = _HELPERS.get(family, ("", 1))
    if bonus := character.level(helper) // levels:
        terms.append(Term(helper, bonus))
    leads = trait.name == "Group Leadership" and character.level(trait.name)
    if leads and character.level("Oratory") >= ORATORY_FOR_CROWDS:
        terms.append(Term("Oratory", 1))
    return terms + (era_terms(state) if family in MEDICAL_SKILLS else [])


def era_terms(state: TalorianState) -> list[Term]:
    """What the campaign's medical era adds to a medical roll."""
    era = str(state.rules["medical_era"])
    return [Term(f"{era} era", ERAS[era])] if ERAS[era] else []


def danger_terms(character: Talorian, rolled: str = "") -> list[Term]:
    level = character.level(COMBAT_SENSE)
    return [Term(COMBAT_SENSE, level)] if level and rolled != COMBAT_SENSE else []


def reputation_term(
    state: TalorianState, character: Talorian, society: str = "", *, against: bool = False
) -> Term:
    name = find_trait(state, f"{REPUTATION} ({society})") if society else REPUTATION
    if society and name not in state.world.subjects:
        raise Refusal(f"Nobody has {name}. Check the society's name, or give it with `adjust`.")
    return Term(name, -abs(character.level(name)) if against else character.level(name))
