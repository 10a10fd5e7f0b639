"""Progress, which is all GM fiat: the rules have no prices."""

from collections.abc import Sequence

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.fiat import Fiat
from ledger.core.requests import Events, Report, Usage, of_type
from ledger.core.sheet import shown
from ledger.mechanics import trait_editing
from ledger.systems.talents import values
from ledger.systems.talents.character import TalentsCharacter, TalentsState
from ledger.systems.talents.creation import Settings
from ledger.systems.talents.names import is_skill, is_specialty
from ledger.systems.talents.skill_table import SKILL_TABLE
from ledger.systems.talents.tables import BODY_WEIGHT, FITNESS, STRENGTH, TOUGHNESS, WEIGHT


class TraitSet(trait_editing.TraitSet, frozen=True, tag="talents.trait-set"):
    editor = values.EDITOR


class TraitMoved(trait_editing.TraitMoved, frozen=True, tag="talents.trait-moved"):
    """A skill moves from its present level, even where that is its default."""

    editor = values.EDITOR


class SpecialtySet(TraitSet, frozen=True, tag="talents.specialty-set"):
    """It has a tag of its own so that a release without specialty levels refuses it."""


class SpecialtyMoved(TraitMoved, frozen=True, tag="talents.specialty-moved"):
    """A specialty with no level of its own moves from its skill's."""


class Adjust(trait_editing.Adjust, frozen=True, tag="talents.adjust"):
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
    set_event, moved_event = TraitSet, TraitMoved

    changes: Settings

    def decide(self, state: TalentsState, dice: Dice) -> Events:
        character, changed = state[self.who], []
        for event in super().decide(state, dice):
            changed += [each.trait for each in of_type(Fiat, [event])]
            yield event
        if character.body_weight and BODY_WEIGHT in changed and WEIGHT not in changed:
            yield TraitSet(self.who, WEIGHT, values.class_of(character.body_weight))
        elif character.body_weight and WEIGHT in changed and BODY_WEIGHT not in changed:
            yield TraitSet(self.who, BODY_WEIGHT, "")

    def change(
        self, state: TalentsState, character: TalentsCharacter, name: str, text: str
    ) -> Events:
        (event,), skills = super().change(state, character, name, text), SKILL_TABLE.rows(state)
        if isinstance(event, TraitMoved) and is_skill(name):
            level = values.number(skills, character, name) + event.change
            if level < (default := character.default(skills, name) or 0):
                raise Refusal(
                    f"{character.name}'s {name} cannot fall to {level}, below its default of "
                    f"{default}. Lower what gives the default."
                )
        if is_specialty(name):
            kind = SpecialtyMoved if isinstance(event, TraitMoved) else SpecialtySet
            event = kind(*structs.astuple(event))
        yield event

    def report(self, events: Sequence[Event], state: TalentsState) -> Report:
        character, skills = state[self.who], SKILL_TABLE.rows(state)
        changed = list(dict.fromkeys(event.trait for event in of_type(Fiat, events)))
        now: dict[str, float] = {
            name: values.number(skills, character, name)
            for name in changed
            if values.is_number(name)
        }
        if now.keys() & {WEIGHT, FITNESS}:
            now |= {name: character.physical(name) for name in (STRENGTH, TOUGHNESS)}
        remarks = [remark for name in changed for remark in values.remarks(skills, character, name)]
        has = ", ".join(f"{name} {shown(value)}" for name, value in now.items())
        lines = [f"{character.name} has {has}."] if now else []
        return Report({"traits": now, "remarks": remarks}, lines + remarks)
