"""First Aid, and the care that a patient gets."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import structs

from ledger.core.common.characters import ForSeveral
from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Event, Names
from ledger.core.names import Index
from ledger.core.params import CHARACTERS, Param, one_of
from ledger.core.requests import Events, Report, Usage, Who, of_type
from ledger.core.state import living
from ledger.core.text import listing
from ledger.mechanics.arithmetic import Term
from ledger.mechanics.durations import in_words
from ledger.mechanics.subjects import family_and_subject
from ledger.systems.talorian.model.ailments import set_care
from ledger.systems.talorian.model.catalogue import SPECIALISATION
from ledger.systems.talorian.model.character import Talorian, TalorianState, acting
from ledger.systems.talorian.model.healing import (
    CARE,
    CARE_NAMES,
    FACILITIES,
    care_needed,
    seconds_per_box,
)
from ledger.systems.talorian.rolls.checks import RollMade, roll_d10
from ledger.systems.talorian.rolls.modifiers import era_terms, situation_terms
from ledger.systems.talorian.rolls.single import Attempt
from ledger.systems.talorian.wounds.saves import Revived
from ledger.systems.talorian.wounds.wounding import wound_data, wound_line

FIRST_AID = "First Aid"


class AidGiven(CharacterEvent, frozen=True, tag="talorian.aid-given"):
    needed: int
    success: bool
    stabilises: bool = False

    def apply(self, state: TalorianState) -> None:
        if self.stabilises and state[self.who].mortal:
            state[self.who].stabilised = True

    def tell(self, name: Names) -> str:
        outcome = self.glimpse(name).removesuffix(".")
        return f"{outcome} ({self.needed} was needed)." if outcome else ""

    def glimpse(self, name: Names) -> str:
        if not self.success:
            return f"First Aid does not help {name(self.who)}."
        return f"{name(self.who)} is stabilised." if self.stabilises else ""


def _specialisation_term(medic: Talorian, typed: str) -> Term:
    parts = {name: family_and_subject(name) for name in medic.levels}
    known = {subject: name for name, (family, subject) in parts.items() if family == SPECIALISATION}
    index = Index(f"specialisation of {medic.name}'s called", known.values(), known)
    name = index.find(typed, "" if known else f"{medic.name} has none.")
    return Term(name, medic.level(name))


class Stabilise(Attempt, frozen=True, kw_only=True, tag="talorian.stabilise"):
    """Give First Aid, which stabilises the dying and brings the stunned round.

    TECH + First Aid + Medical Tech + d10 + era + facilities must reach the total damage.
    """

    usage = Usage("stabilise", "Combat", "stabilise Bork --medic Mina")

    who: Who
    medic: Annotated[str, Param("--medic", "Who gives the aid.", metavar="WHO", names=CHARACTERS)]
    facilities: Annotated[
        tuple[str, ...],
        Param(
            "--facility",
            f"{listing((f'{name} (+{bonus})' for name, bonus in FACILITIES.items()), 'or')}.",
            metavar="NAME",
            names=one_of("facility", FACILITIES, {"tank": "suspension-tank"}),
            commas=True,
        ),
    ] = ()
    specialisation: Annotated[
        str,
        Param("--specialisation", "Add one of the medic's specialisations.", metavar="SUBJECT"),
    ] = ""

    def modifiers(self, state: TalorianState, character: Talorian) -> list[Term]:
        # First Aid brings the era with it. A medic without TECH rolls a bare stat, which does not.
        terms = [] if "TECH" in character.stats else era_terms(state)
        if self.specialisation:
            terms.append(_specialisation_term(character, self.specialisation))
        terms += (
            Term(name, bonus) for name, bonus in FACILITIES.items() if name in self.facilities
        )
        return terms + super().modifiers(state, character)

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        patient, medic = living(state, self.who), acting(state, self.medic)
        if not (patient.dying or patient.stunned):
            raise Refusal(
                f"{patient.name} is neither dying nor stunned. Wounds heal by `care` and `elapse`."
            )
        if "TECH" in medic.stats:
            terms = yield from self.terms(state, medic, FIRST_AID)
        else:
            # A campaign without TECH has no medical skills either, and its dying still need help.
            terms = yield from structs.replace(self, stat="").terms(
                state, medic, self.stat or "INT"
            )
        against = [Term("", patient.damage), *situation_terms(state, medic, self.situations)]
        roll = roll_d10(state, dice, medic, FIRST_AID, terms, against)
        # The difficulty is an NPC's damage, which the medic's player must not read off the roll.
        yield structs.replace(
            roll, skill="TECH" in medic.stats, against=() if patient.npc else roll.against
        )
        success = bool(roll.success)
        yield AidGiven(self.who, roll.difficulty or 0, success, success and patient.dying)
        if success and patient.stunned:
            yield Revived(self.who)

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        (roll,), (aid,), patient = (
            of_type(RollMade, events),
            of_type(AidGiven, events),
            state[self.who],
        )
        data = {**roll.data(), "difficulty": aid.needed, "wounds": wound_data(patient)}
        return Report(data, [wound_line(state, patient)])


class CareSet(CharacterEvent, frozen=True, tag="talorian.care-set"):
    care: str

    def apply(self, state: TalorianState) -> None:
        set_care(state, state[self.who], self.care)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)}'s care is now {self.care}."


def prognosis(character: Talorian) -> str:
    """When the next box heals, and what care would be better."""
    if character.machine:
        return "a machine does not heal"
    pace, needed = seconds_per_box(character.damage, character.care), care_needed(character.damage)
    lacking = CARE.index(character.care) < CARE.index(needed)
    if pace is None:
        return f"no healing without {needed}"
    wait = in_words(max(0, pace - character.mending))
    return f"next box in {wait}{f', slow without {needed}' if lacking else ''}"


def prognosis_line(character: Talorian) -> str:
    return f"{character.name} has {character.damage} damage: {prognosis(character)}."


class Care(ForSeveral, frozen=True, kw_only=True, tag="talorian.care"):
    """Set the care that the wounded get: none, rest, first-aid, medical or life-support.

    Light, Serious, Critical and Mortal wounds need the last four in turn, and then heal a box in
    1, 3, 7 or 30 days. With less, the next slower rate applies, and Mortal wounds do not heal.
    """

    usage = Usage("care", "Combat", "care Bork first-aid")

    care: Annotated[str, Param("CARE", names=CARE_NAMES)]

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        for who in self.who:
            yield CareSet(living(state, who).id, self.care)

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        patients = [state[who] for who in self.who if state[who].damage]
        return Report({"care": self.care}, list(map(prognosis_line, patients)))
