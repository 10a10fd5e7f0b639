"""Stun saves and death saves."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import DEAD, CharacterEvent, Event, Highlight, Names
from ledger.core.facts import Fact, Rolled
from ledger.core.params import Param, one_of
from ledger.core.requests import Command, Events, Report, Several, Usage, of_type
from ledger.core.seats import Permit
from ledger.core.state import living
from ledger.mechanics.arithmetic import Term, total, working
from ledger.mechanics.contests import Mods
from ledger.mechanics.modifiers import ALL_ROLLS
from ledger.systems.talorian.model.ailments import set_stunned, update_tracking
from ledger.systems.talorian.model.character import Talorian, TalorianState
from ledger.systems.talorian.model.terms import lasting_terms, stat_terms
from ledger.systems.talorian.model.track import wound_level
from ledger.systems.talorian.rolls.modifiers import typed_mod_terms
from ledger.systems.talorian.rolls.pools import Luck, Willpower, spend_effort

STUN, DEATH = "stun", "death"
SAVE_NAMES = one_of("save", (STUN, DEATH))


class SaveMade(CharacterEvent, frozen=True, tag="talorian.save-made"):
    save: str
    terms: tuple[Term, ...]
    face: int
    success: bool

    def tell(self, name: Names) -> str:
        target = working(self.terms) + (f" = {total(self.terms)}" if len(self.terms) > 1 else "")
        outcome = "holds" if self.success else "fails"
        roll = f"d10 {self.face}, needing {target} or less"
        return f"{name(self.who)}'s {self.save} save {outcome}: {roll}."

    def facts(self) -> Iterable[Fact]:
        yield Rolled(self.who, f"{self.save} save", self.face, total(self.terms), self.success)

    def data(self) -> dict[str, Any]:
        target = total(self.terms)
        return {"save": self.save, "face": self.face, "target": target, "success": self.success}


class Stunned(CharacterEvent, frozen=True, tag="talorian.stunned"):
    in_plain_sight = True

    def apply(self, state: TalorianState) -> None:
        set_stunned(state, state[self.who], True)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} is stunned."

    def highlights(self) -> Iterable[Highlight]:
        yield Highlight("down", self.who, "stunned")


class Revived(CharacterEvent, frozen=True, tag="talorian.revived"):
    in_plain_sight = True

    def apply(self, state: TalorianState) -> None:
        set_stunned(state, state[self.who], False)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} comes round."


class Died(CharacterEvent, frozen=True, tag="talorian.died"):
    cause: str

    def apply(self, state: TalorianState) -> None:
        state[self.who].killed = True
        update_tracking(state, state[self.who])

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} dies of {self.cause}."

    def glimpse(self, name: Names) -> str:
        return f"{name(self.who)} dies."

    def highlights(self) -> Iterable[Highlight]:
        yield Highlight("down", self.who, DEAD)


def body_terms(state: TalorianState, character: Talorian) -> list[Term]:
    """What every save starts from."""
    return [*stat_terms(state, character, "BODY"), *lasting_terms(state, character, ALL_ROLLS)]


def _save(
    state: TalorianState,
    dice: Dice,
    character: Talorian,
    save: str,
    terms: Iterable[Term],
    unasked: bool = True,
) -> SaveMade:
    target = (*body_terms(state, character), *(term for term in terms if term.value))
    face = dice.roll(10, f"{save} save", character, unasked=unasked)
    return SaveMade(character.id, save, target, face, face <= total(target))


def death_save(
    state: TalorianState,
    dice: Dice,
    character: Talorian,
    extra: Sequence[Term] = (),
    *,
    unasked: bool = True,
) -> Events:
    """Roll a death save at the character's mortal level, or at Mortal 0 if less badly hurt."""
    mortal = Term("mortal", -(wound_level(character.damage).mortal or 0))
    save = _save(state, dice, character, DEATH, (mortal, *extra), unasked)
    yield save
    if not save.success:
        yield Died(character.id, "a failed death save")


def stun_save(
    state: TalorianState, dice: Dice, character: Talorian, extra: Sequence[Term] = ()
) -> Events:
    wounds = Term("wounds", wound_level(character.damage).stun_modifier)
    save = _save(state, dice, character, STUN, (wounds, *extra))
    yield save
    if not save.success:
        yield Stunned(character.id)


class Save(Command, frozen=True, tag="talorian.save"):
    """Make a dying character's death save for a round that passes outside a fight.

    SAVE, stun or death, calls for one that is not due, as for poison.
    """

    usage = Usage("save", "Combat", "save Bork")
    permits = (Permit("do", "luck willpower"),)

    who: Several
    save: Annotated[str, Param("SAVE", names=SAVE_NAMES)] = ""
    mods: Mods = ()
    luck: Luck = 0
    willpower: Willpower = False

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        for who in self.who:
            character = living(state, who)
            if character.machine:
                raise Refusal(f"{character.name} is a machine, and makes no saves.")
            if not (self.save or character.dying):
                raise Refusal(
                    f"{character.name} is not dying, so no save is due. To call for one anyway, "
                    "add stun or death."
                )
            if self.save == STUN and character.stunned:
                raise Refusal(
                    f"{character.name} is already stunned. `stabilise` brings them round."
                )
            extra = yield from spend_effort(state, who, self.luck, self.willpower, resisting=True)
            save = stun_save if self.save == STUN else death_save
            yield from save(state, dice, character, [*typed_mod_terms(state, self.mods), *extra])

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        results = [
            {"character": state.name(save.who), **save.data()} for save in of_type(SaveMade, events)
        ]
        return Report({**results[0], "results": results})
