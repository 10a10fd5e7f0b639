"""Notes and free dice."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from ledger.core.dice.formula import parse_labelled
from ledger.core.dice.source import Dice, Throw
from ledger.core.errors import Refusal
from ledger.core.events import Event, Names
from ledger.core.facts import Fact, Rolled
from ledger.core.params import CHARACTERS, Param
from ledger.core.requests import Command, Events, Report, Usage, of_type
from ledger.core.seats import Permit
from ledger.core.state import AnyState
from ledger.core.text import listing

LONGEST_NOTE = 10_000


class Noted(Event, frozen=True, tag="ledger.noted"):
    in_plain_sight = True

    text: str
    about: tuple[str, ...] = ()

    def tell(self, name: Names) -> str:
        # Marked and quoted, so that a note can never pass for a roll.
        about = f" on {listing(map(name, self.about))}" if self.about else ""
        return f'Note{about}: "{self.text}"'

    def involves(self) -> tuple[str, ...]:
        return self.about


class Note(Command, frozen=True, tag="ledger.note"):
    """Write down what happened."""

    usage = Usage("note", "Campaign", 'note "The harbour master is lying"')
    permits = (Permit("do"),)

    words: Annotated[tuple[str, ...], Param("TEXT", longest=LONGEST_NOTE)]
    about: Annotated[
        tuple[str, ...],
        Param("--about", "Whom it concerns.", metavar="WHO", names=CHARACTERS, commas=True),
    ] = ()

    def decide(self, state: AnyState, dice: Dice) -> Events:
        text = " ".join(self.words).strip()
        if not 0 < len(text) <= LONGEST_NOTE:
            raise Refusal(f"A note has 1 to {LONGEST_NOTE} characters, not {len(text)}.")
        yield Noted(text, self.about)


class DiceThrown(Event, frozen=True, tag="ledger.dice-thrown"):
    throw: Throw
    who: str = ""
    label: str = ""

    def tell(self, name: Names) -> str:
        label = f' for "{self.label}"' if self.label else ""
        return f"{name(self.who) if self.who else 'The GM'} rolls {self.throw}{label}."

    def involves(self) -> tuple[str, ...]:
        return (self.who,) if self.who else ()

    def facts(self) -> Iterable[Fact]:
        yield Rolled(self.who, self.throw.formula, self.throw.total)


class ThrowDice(Command, frozen=True, tag="ledger.dice"):
    """Roll any dice, such as 2d6+3, 3d6x10, 4d6kh3, 1d10! or d%."""

    usage = Usage("dice", "Play", "dice 2d6+3")
    permits = (Permit("do"),)

    formula: Annotated[tuple[str, ...], Param("FORMULA")]
    who: Annotated[str, Param("--for", "Who rolls.", metavar="WHO", names=CHARACTERS)] = ""

    def decide(self, state: AnyState, dice: Dice) -> Events:
        formula, label = parse_labelled(" ".join(self.formula))
        if not formula.terms:
            raise Refusal(f"'{formula}' has no dice in it. Write it like 2d6+3.")
        throw = dice.throw(formula, "roll", state[self.who] if self.who else None)
        yield DiceThrown(throw, self.who, label)

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        throw = of_type(DiceThrown, events)[0].throw
        return Report({"formula": throw.formula, "faces": throw.faces, "total": throw.total})
