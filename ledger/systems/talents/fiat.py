"""Progress, which is all GM fiat: the rules have no prices."""

from collections.abc import Sequence

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.fiat import Fiat, MovedByFiat, SetByFiat
from ledger.core.requests import Command, Events, Report, Usage, Who, of_type
from ledger.core.sheet import shown
from ledger.core.values import is_change, pair, whole, within
from ledger.mechanics.subjects import family_and_subject
from ledger.systems.talents import values
from ledger.systems.talents.character import Talented, TalentsState
from ledger.systems.talents.creation import Settings
from ledger.systems.talents.names import BODY_WEIGHT, DEFAULT, find_trait, is_skill, is_specialty
from ledger.systems.talents.tables import FITNESS, STRENGTH, TOUGHNESS, WEIGHT


class TraitSet(SetByFiat, frozen=True, tag="talents.trait-set"):
    def check(self, state: TalentsState) -> None:
        head, language = family_and_subject(self.trait)
        if head == DEFAULT and self.value:
            values.check_related(state[self.who], language, str(self.value))

    def apply(self, state: TalentsState) -> None:
        values.put(state[self.who], self.trait, self.value)


class TraitMoved(MovedByFiat, frozen=True, tag="talents.trait-moved"):
    """A skill moves from its present level, even where that is its default."""

    def apply(self, state: TalentsState) -> None:
        character = state[self.who]
        moved = values.number(character, self.trait) + self.change
        low, high = values.limits(self.trait)
        values.put(character, self.trait, min(high, max(low, moved)))


class SpecialtySet(TraitSet, frozen=True, tag="talents.specialty-set"):
    """It has a tag of its own so that a release without specialty levels refuses it."""


class SpecialtyMoved(TraitMoved, frozen=True, tag="talents.specialty-moved"):
    """A specialty with no level of its own moves from its skill's."""


class Adjust(Command, frozen=True, tag="talents.adjust"):
    """Record progress, or change anything else on a sheet. It needs --why.

    TRAIT=6 sets a class, a talent or a skill, and TRAIT=+1 or TRAIT=-1 moves it. 0 or none
    removes any of these:

    \b
      "Sport (Tennis)=5"                  a skill with a subject
      "Language (Italian)=7"              a language
      "Default (Spanish)=2 from Italian"  a default from a related language
      "Specialties (Mechanics)=locks"     a skill's specialties, as a comma list
      "Mechanics (locks)=6"               a specialty with a level of its own
      "Weight (Upper Body Strength)=+1"   a modifier on a physical trait
      "Body weight=84kg"                  which also sets the weight class
    """

    usage = Usage("adjust", "Progress", 'adjust Mira Archery=+1 --why "a winter of drill"')
    needs_reason = True

    who: Who
    changes: Settings

    def decide(self, state: TalentsState, dice: Dice) -> Events:
        character, changed = state[self.who], []
        for typed, text in map(pair, self.changes):
            name = values.named_weight(find_trait(character, typed), text)
            changed.append(name)
            yield _adjustment(character, name, text)
        if character.body_weight and BODY_WEIGHT in changed and WEIGHT not in changed:
            yield TraitSet(self.who, WEIGHT, values.class_of(character.body_weight))
        elif character.body_weight and WEIGHT in changed and BODY_WEIGHT not in changed:
            yield TraitSet(self.who, BODY_WEIGHT, "")

    def report(self, events: Sequence[Event], state: TalentsState) -> Report:
        character = state[self.who]
        changed = list(dict.fromkeys(event.trait for event in of_type(Fiat, events)))
        now: dict[str, float] = {
            name: values.number(character, name) for name in changed if values.is_number(name)
        }
        if now.keys() & {WEIGHT, FITNESS}:
            now |= {name: character.physical(name) for name in (STRENGTH, TOUGHNESS)}
        remarks = [remark for name in changed for remark in values.remarks(character, name)]
        has = ", ".join(f"{name} {shown(value)}" for name, value in now.items())
        lines = [f"{character.name} has {has}."] if now else []
        return Report({"traits": now, "remarks": remarks}, lines + remarks)


def _adjustment(character: Talented, name: str, text: str) -> Event:
    set_to, move = (SpecialtySet, SpecialtyMoved) if is_specialty(name) else (TraitSet, TraitMoved)
    if not (values.is_number(name) and is_change(text)):
        return set_to(character.id, name, values.read(character, name, text.removeprefix("=")))
    change = whole(text, name)
    moved = values.number(character, name) + change
    within(moved, name, *values.limits(name))
    if is_skill(name) and moved < (character.default(name) or 0):
        raise Refusal(
            f"{character.name}'s {name} cannot fall to {moved}, below its default of "
            f"{character.default(name)}. Lower what gives the default."
        )
    return move(character.id, name, change)
