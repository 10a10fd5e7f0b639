"""Making a character. The rules have no budget."""

from collections.abc import Sequence
from typing import Annotated

from ledger.core.common.characters import Created
from ledger.core.dice.source import Dice
from ledger.core.errors import Problems
from ledger.core.events import Event, Names, Remark
from ledger.core.params import Param
from ledger.core.requests import Events, Report, Usage, of_type
from ledger.core.seats import Permit
from ledger.core.sheet import Value, shown
from ledger.core.text import listing
from ledger.mechanics.library.templates import NewFromLibrary, define_template
from ledger.mechanics.trait_editing import check_limits
from ledger.systems.talents import values
from ledger.systems.talents.character import TalentsCharacter, TalentsState
from ledger.systems.talents.names import COMPLETED
from ledger.systems.talents.skill_table import SKILL_TABLE
from ledger.systems.talents.tables import AVERAGE, BODY_WEIGHT, CLASSES, STRENGTH, TOUGHNESS, WEIGHT

Settings = Annotated[tuple[str, ...], Param("TRAIT=VALUE", names=COMPLETED, longest=5000)]


def _made_of(blank: TalentsCharacter, traits: dict[str, Value]) -> TalentsCharacter:
    for name, value in traits.items():
        values.put(blank, name, value)
    return blank


class CharacterCreated(Created, frozen=True, kw_only=True, tag="talents.character-created"):
    traits: dict[str, Value]
    as_is: bool = False
    filled_in: tuple[str, ...] = ()

    def check(self, state: TalentsState) -> None:
        super().check(state)
        for name in self.traits:
            values.check_defined(state, name)

    def character(self, state: TalentsState) -> TalentsCharacter:
        return _made_of(TalentsCharacter(id=self.who, name=self.name, npc=self.npc), self.traits)

    def tell(self, name: Names) -> str:
        traits = ", ".join(f"{trait} {shown(value)}" for trait, value in self.traits.items())
        return f"{self.name} joins as {'an NPC' if self.npc else 'a player character'}: {traits}."

    def remark(self, name: Names) -> Remark | None:
        entered = Remark("opening balance", f"{name(self.who)} was entered as is.")
        return entered if self.as_is else None


class NewCharacter(NewFromLibrary, frozen=True, tag="talents.new"):
    """Make a character. There is no budget, and what is left out is average.

    It takes anything that `adjust` sets: classes, talents, skills, modifiers and specialties.
    If NAME is a template in the library, it makes that NPC.
    """

    usage = Usage("new", "Characters", "new Mira --weight 90kg Fitness=3 Combative=5 Archery=6")
    permits = (Permit("propose", "traits weight counters"),)

    traits: Settings = ()
    weight: Annotated[
        str, Param("--weight", "As in 90kg or 200lb, or the class itself.", metavar="WEIGHT")
    ] = ""

    def make(self, state: TalentsState, dice: Dice) -> Events:
        copied = values.stated(state[self.like]) if self.like else {}
        draft = _made_of(TalentsCharacter(id="", name=self.name), {**AVERAGE, **copied})
        given: list[str] = []
        problems = Problems()
        typed = sorted(self.traits, key=_place_in_line)
        texts = (*([f"{WEIGHT}={self.weight}"] if self.weight else []), *typed)
        for name, value in values.EDITOR.read(state, draft, texts, problems):
            with problems.noting():
                check_limits(values.EDITOR.field(state, draft, name), draft, name, value)
                values.put(draft, name, value)
                given.append(name)
        problems.refuse_any(f"{self.name} cannot be made")
        if BODY_WEIGHT in given and WEIGHT not in given and draft.body_weight:
            values.put(draft, WEIGHT, values.class_of(draft.body_weight))
            given.append(WEIGHT)
        elif WEIGHT in given and BODY_WEIGHT not in given:
            draft.body_weight = ""
        traits = values.stated(draft)
        filled_in = tuple(name for name in CLASSES if name not in (*given, *copied))
        for who, name in self.newcomers(state):
            yield CharacterCreated(
                who,
                name,
                self.makes_npcs(state),
                traits=traits,
                as_is=self.as_is,
                filled_in=filled_in,
            )

    def report(self, events: Sequence[Event], state: TalentsState) -> Report:
        report, first = super().report(events, state), of_type(CharacterCreated, events)[0]
        character, skills = state[first.who], SKILL_TABLE.rows(state)
        remarks = [
            each for name in first.traits for each in values.remarks(skills, character, name)
        ]
        report.data |= {"filled_in": first.filled_in, "remarks": remarks}
        derived = (f"{name} {shown(character.physical(name))}" for name in (STRENGTH, TOUGHNESS))
        report.lines += [f"That gives {listing(derived)}.", *remarks]
        if first.filled_in:
            filled = (f"{name} {first.traits[name]}" for name in first.filled_in)
            report.lines.append(f"Left out, and so average: {listing(filled)}.")
        return report


DefineNpc = define_template(NewCharacter, "define npc Guard --weight 85kg Combative=5")


def _place_in_line(text: str) -> int:
    """A sort key: specialties go before their levels, and defaults after their languages."""
    return {"special": 0, "default": 2}.get(text.lower()[:7], 1)
