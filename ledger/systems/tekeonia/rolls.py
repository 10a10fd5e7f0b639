"""The d20 roll, what adds to it, and the d100 for a critical."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import structs

from ledger.core.dice.source import Dice
from ledger.core.events import CharacterEvent, Event, Names
from ledger.core.facts import Fact, Rolled
from ledger.core.requests import of_type
from ledger.mechanics.arithmetic import Term, total, working
from ledger.mechanics.modifiers import ALL_ROLLS
from ledger.systems.tekeonia.character import Tekeonian, TekeoniaState
from ledger.systems.tekeonia.house_rules import size_terms


class RollMade(CharacterEvent, frozen=True, tag="tekeonia.roll-made"):
    trait: str
    terms: tuple[Term, ...]
    face: int
    total: int
    dc: int | None = None
    success: bool | None = None
    skill: bool = False
    concealed: bool = False
    """Whether its numbers would let players work out HP or CC."""

    @property
    def gm_only(self) -> bool:  # type: ignore[override]
        return self.concealed

    @property
    def margin(self) -> int | None:
        return None if self.dc is None else self.total - self.dc

    @property
    def working(self) -> str:
        purpose = "" if self.terms and self.terms[0].label == self.trait else f"{self.trait}: "
        return purpose + working((*self.terms, Term("d20", self.face)))

    @property
    def verdict(self) -> str:
        if self.margin is None:
            return ""
        return f"{'success' if self.success else 'failure'} by {abs(self.margin)}"

    def tell(self, name: Names) -> str:
        text = f"{name(self.who)} rolls {self.working} = {self.total}"
        return f"{text} against DC {self.dc}: {self.verdict}." if self.verdict else f"{text}."

    def glimpse(self, name: Names) -> str:
        if not self.concealed or self.dc is None:
            return ""
        return f"{name(self.who)} rolls {self.trait}: {'success' if self.success else 'failure'}."

    def facts(self) -> Iterable[Fact]:
        yield Rolled(self.who, self.trait, self.total, self.dc, self.success, skill=self.skill)

    def data(self) -> dict[str, Any]:
        return {
            "total": self.total,
            "difficulty": self.dc,
            "success": self.success,
            "margin": self.margin,
            "faces": (self.face,),
        }


def _strained(character: Tekeonian) -> bool:
    """Whether a player could read CC off the penalty in a roll."""
    return character.dizzy and not character.npc


def roll_d20(
    dice: Dice, character: Tekeonian, trait: str, terms: Sequence[Term], purpose: str = "roll"
) -> RollMade:
    """A character's own effort, to which its modifiers for all rolls are added."""
    terms = (*terms, *character.lasting_terms(ALL_ROLLS))
    return plain_d20(dice, character, trait, terms, purpose)


def plain_d20(
    dice: Dice, character: Tekeonian, trait: str, terms: Sequence[Term], purpose: str
) -> RollMade:
    """A roll for ammunition or armour, which the character's state does not affect."""
    face = dice.roll(20, purpose, character)
    result = total(terms) + face
    return RollMade(character.id, trait, tuple(terms), face, result, concealed=_strained(character))


def contest(
    first: RollMade, second: RollMade, *, conceal: bool = False, tie_wins: bool = False
) -> list[RollMade]:
    """Both rolls with their outcomes. A tie usually goes to the second."""
    won = first.total > second.total or (tie_wins and first.total == second.total)
    return [
        structs.replace(first, success=won, concealed=first.concealed or conceal),
        structs.replace(second, success=not won),
    ]


def stat_terms(character: Tekeonian, stat: str) -> list[Term]:
    """The stat, less any strain, and each lasting modifier by name."""
    own = character.effective(stat) - character.bonus(stat)
    return [Term(stat, own), *character.lasting_terms(stat)]


def skill_terms(state: TekeoniaState, character: Tekeonian, skill: str, stat: str) -> list[Term]:
    extras = [
        *character.modifiers(skill, temporary=False),
        *character.modifiers(skill, temporary=True),
        *size_terms(state, character, skill),
    ]
    return [
        Term(skill, character.skills.get(skill, 0)),
        *(stat_terms(character, stat) if stat else []),
        *(term for term in extras if term.value),
    ]


def margin_data(first: RollMade, second: RollMade) -> dict[str, Any]:
    return {"margin": first.total - second.total}


def contest_data(events: Sequence[Event]) -> dict[str, Any]:
    """The figures of the first two rolls among some events, for JSON."""
    first, second, *_ = of_type(RollMade, events)
    return first.data() | margin_data(first, second) | {"defender": second.data()}


class CriticalRolled(CharacterEvent, frozen=True, tag="tekeonia.critical-rolled"):
    stat: str
    chance: int
    face: int
    critical: bool
    concealed: bool = False

    @property
    def gm_only(self) -> bool:  # type: ignore[override]
        return self.concealed

    def tell(self, name: Names) -> str:
        outcome = "A critical" if self.critical else "No critical"
        return f"{outcome} for {name(self.who)}: d100 {self.face}, {self.stat} {self.chance}."

    def glimpse(self, name: Names) -> str:
        return f"A critical for {name(self.who)}." if self.critical else ""


def roll_critical(dice: Dice, character: Tekeonian, stat: str) -> CriticalRolled:
    face, chance = dice.roll(100, "critical", character), character.effective(stat)
    return CriticalRolled(character.id, stat, chance, face, face <= chance, _strained(character))
