"""Stun saves and death saves."""

from collections.abc import Iterable, Sequence

from ledger.core.arithmetic import Term, total, working
from ledger.core.dice import Dice
from ledger.core.events import CharacterEvent, Names
from ledger.core.facts import Fact, Rolled
from ledger.core.requests import Events
from ledger.systems.talorian.character import Game, Talorian
from ledger.systems.talorian.track import wound_level

STUN, DEATH = "stun", "death"


class SaveMade(CharacterEvent, frozen=True, tag="talorian.save-made"):
    save: str
    terms: tuple[Term, ...]
    face: int
    success: bool

    def tell(self, name: Names) -> str:
        target = working(self.terms) + f" = {total(self.terms)}" * (len(self.terms) > 1)
        outcome = "holds" if self.success else "fails"
        roll = f"d10 {self.face}, needing {target} or less"
        return f"{name(self.who)}'s {self.save} save {outcome}: {roll}."

    def facts(self) -> Iterable[Fact]:
        yield Rolled(self.who, f"{self.save} save", self.face, total(self.terms), self.success)


class Stunned(CharacterEvent, frozen=True, tag="talorian.stunned"):
    def apply(self, state: Game) -> None:
        state[self.who].stunned = True

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} is stunned."

    def glimpse(self, name: Names) -> str:
        return self.tell(name)


class Died(CharacterEvent, frozen=True, tag="talorian.died"):
    cause: str

    def apply(self, state: Game) -> None:
        state[self.who].killed = True

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} dies of {self.cause}."

    def glimpse(self, name: Names) -> str:
        return f"{name(self.who)} dies."


def _save(dice: Dice, character: Talorian, save: str, terms: Iterable[Term]) -> SaveMade:
    target = (Term("BODY", character.stats["BODY"]), *(term for term in terms if term.value))
    face = dice.roll(10, f"{save} save", character)
    return SaveMade(character.id, save, target, face, face <= total(target))


def death_save(dice: Dice, character: Talorian, extra: Sequence[Term] = ()) -> Events:
    """At the character's mortal level, or at Mortal 0 for one who is not so badly hurt."""
    mortal = wound_level(character.damage).mortal or 0
    save = _save(dice, character, DEATH, (Term("mortal", -mortal), *extra))
    yield save
    if not save.success:
        yield Died(character.id, "a failed death save")


def stun_save(dice: Dice, character: Talorian, extra: Sequence[Term] = ()) -> Events:
    save = _save(
        dice, character, STUN, (Term("wounds", wound_level(character.damage).stun_modifier), *extra)
    )
    yield save
    if not save.success:
        yield Stunned(character.id)
