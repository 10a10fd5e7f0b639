"""What goes into a roll and into its difficulty."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Annotated, NamedTuple

from ledger.core.errors import Refusal
from ledger.core.names import new_name
from ledger.core.params import Param, Vocabulary, suggesting
from ledger.core.rule_tables import NONE, Column, RuleTable, number
from ledger.core.values import is_whole, whole
from ledger.mechanics import contests
from ledger.mechanics.arithmetic import Term
from ledger.mechanics.contests import LARGEST_MODIFIER, NAMED_MODIFIERS
from ledger.mechanics.subjects import family_and_subject
from ledger.systems.talorian.model.catalogue import (
    MEDICAL_TECH,
    REPUTATION,
    SPECIALISATION,
    Trait,
)
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.healing import ERAS
from ledger.systems.talorian.model.terms import lasting_terms, stat_terms
from ledger.systems.talorian.model.trait_names import check_stat, find_trait
from ledger.systems.talorian.model.traits import rank_of


def _check_difficulties(rows: Mapping[str, int]) -> None:
    for easier, harder in pairwise(name for name in DIFFICULTIES.book if name in rows):
        if rows[harder] < rows[easier]:
            raise Refusal(
                f"{harder} ({rows[harder]}) would be easier than {easier} ({rows[easier]}). "
                "Change both in one command."
            )


DIFFICULTIES: RuleTable[int] = RuleTable(
    "difficulties",
    "The names that --vs takes.",
    {
        "easy": 10,
        "average": 15,
        "difficult": 20,
        "very-difficult": 25,
        "incredibly-difficult": 30,
        "nearly-impossible": 35,
    },
    number("difficulty", 1, LARGEST_MODIFIER),
    open=True,
    check=_check_difficulties,
)


class Situation(NamedTuple):
    """A circumstance that adds to a difficulty, such as darkness."""

    low: int
    high: int = 0
    per: str = ""
    """What it is counted in, if it adds up."""
    offset_by: str = ""
    """For a culture modifier, the skill that lessens it."""


def _check_situations(rows: Mapping[str, Situation]) -> None:
    for name, row in rows.items():
        if row.high and row.high < row.low:
            raise Refusal(
                f"{name} cannot run from {row.low} up to {row.high}. Give both, as in "
                f"{name}={row.low}/{row.low + 2}, or make the high 0 for a fixed amount."
            )


def _read_unit(_: TalorianState, what: str, text: str) -> str:
    return "" if text.lower() in ("", NONE) else new_name(text, "unit")


def _read_skill(state: TalorianState, what: str, text: str) -> str:
    return "" if text.lower() in ("", NONE) else find_trait(state, text)


SITUATIONS = RuleTable(
    "situations",
    "What each --situation adds to a difficulty: low, or up to high, or low for each unit.",
    {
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
    },
    number("low", -LARGEST_MODIFIER, LARGEST_MODIFIER),
    number("high", 0, LARGEST_MODIFIER, default=0),
    Column("per", _read_unit, default=""),
    Column("offset_by", _read_skill, default=""),
    make=Situation._make,
    open=True,
    check=_check_situations,
    aliases={"alert": "guard-on-alert", "darkness": "pitch-blackness"},
)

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


def _find_difficulty(state: TalorianState, text: str) -> str:
    return text if is_whole(text) else DIFFICULTIES.index(state, "difficulty").find(text)


Difficulty = Annotated[
    str,
    Param(
        "--vs",
        f"The difficulty: a number, or {', '.join(DIFFICULTIES.book)}.",
        metavar="DIFFICULTY",
        names=Vocabulary(_find_difficulty, DIFFICULTIES.rows),
    ),
]
Situations = Annotated[
    tuple[str, ...],
    Param(
        "--situation",
        f"Add to the difficulty: {', '.join(SITUATIONS.book)}. NAME=N sets how much, or how long.",
        metavar="NAME",
        commas=True,
        names=suggesting(SITUATIONS.rows),
    ),
]


def difficulty_term(state: TalorianState, text: str) -> Term:
    if is_whole(text):
        return Term("", whole(text, "A difficulty", 0, LARGEST_MODIFIER))
    return Term("", DIFFICULTIES.row(state, text))


def typed_mod_terms(state: TalorianState, mods: Sequence[str]) -> list[Term]:
    """The terms for --mod. The name of a situation is refused with the right option."""
    for text in mods:
        if "=" in text or is_whole(text) or NAMED_MODIFIERS.index(state, "modifier").exact(text):
            continue
        if SITUATIONS.index(state, "situation").exact(text):
            raise Refusal(f"'{text}' adds to the difficulty. Give it as --situation {text}.")
    return contests.mod_terms(state, mods)


def situation_terms(
    state: TalorianState, character: Talorian, situations: Iterable[str], rolled: str = ""
) -> list[Term]:
    """What these situations add to the difficulty of a roll of the trait `rolled`."""
    terms: list[Term] = []
    for text in situations:
        typed, equals, amount = text.partition("=")
        name = SITUATIONS.index(state, "situation").find(typed, "`rule set situations` adds one.")
        row, label = SITUATIONS.row(state, name), name.replace("-", " ")
        if any(term.label == label for term in terms):
            raise Refusal(f"{name} is given twice.")
        if row.per:
            value = row.low * whole(
                amount if equals else "1", f"The {row.per} of {name}", 1, LARGEST_MODIFIER
            )
        else:
            value = whole(amount, name, row.low, row.high or row.low) if equals else row.low
        family, culture = family_and_subject(rolled)
        if row.offset_by and family == "Social" and culture:
            continue
        terms.append(Term(label, value))
        if (offset := min(value, character.level(row.offset_by))) > 0:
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
    terms += lasting_terms(state, character, trait.name)
    family = family_and_subject(trait.name)[0]
    if family in _HELPERS:
        helper, levels = _HELPERS[family]
        if bonus := character.level(helper) // levels:
            terms.append(Term(helper, bonus))
    leads = trait.name == "Group Leadership" and character.level(trait.name)
    if leads and character.level("Oratory") >= ORATORY_FOR_CROWDS:
        terms.append(Term("Oratory", 1))
    if family in MEDICAL_SKILLS:
        terms += era_terms(state)
    return terms


def era_terms(state: TalorianState) -> list[Term]:
    """What the campaign's medical era adds to a medical roll."""
    era = str(state.rules["medical_era"])
    return [Term(f"{era} era", ERAS[era])] if ERAS[era] else []


def danger_terms(character: Talorian, rolled: str = "") -> list[Term]:
    """What Combat Sense adds to initiative, or to a roll to notice danger."""
    level = character.level(COMBAT_SENSE)
    return [Term(COMBAT_SENSE, level)] if level and rolled != COMBAT_SENSE else []


def reputation_term(
    state: TalorianState, character: Talorian, society: str = "", *, against: bool = False
) -> Term:
    name = find_trait(state, f"{REPUTATION} ({society})") if society else REPUTATION
    if society and name not in state.world.subjects:
        raise Refusal(f"Nobody has {name}. Check the society's name, or give it with `adjust`.")
    return Term(name, -abs(character.level(name)) if against else character.level(name))
