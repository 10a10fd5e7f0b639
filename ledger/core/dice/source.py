"""The dice that are handed to the rules, and the record of how they fell."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from msgspec import Struct

from ledger.core.dice.formula import Formula
from ledger.core.errors import MissingDie
from ledger.core.state import Character


class Die(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """One recorded die or, where `formula` is set, the typed total of several."""

    purpose: str
    sides: int
    face: int
    who: str = ""
    typed: bool = False
    formula: str = ""


class Throw(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """How a formula came out. It has no faces if only its total was typed."""

    formula: str
    total: int
    faces: tuple[int, ...] = ()

    def __str__(self) -> str:
        if "d" not in self.formula:
            return self.formula
        faces = f" ({', '.join(map(str, self.faces))})" if self.faces else ""
        return f"{self.formula}{faces} = {self.total}"


def die_name(sides: int, purpose: str, who: Character | None) -> str:
    """A die as a prompt or a refusal names it, such as "Bork's stun save (d10)"."""
    return f"{who.name}'s {purpose} (d{sides})" if who else f"the {purpose} (d{sides})"


class Dice(ABC):
    """The rules' only source of chance.

    A purpose names the die's job ('roll', 'stun save') and never a skill, because an amended
    command finds its old dice by purpose.
    """

    @abstractmethod
    def roll(
        self, sides: int, purpose: str, who: Character | None = None, *, unasked: bool = True
    ) -> int:
        """Roll one die. With `unasked` false, the ledger rolls it only if the table says `auto`."""

    def throw(self, formula: Formula, purpose: str, who: Character | None = None) -> Throw:
        """Roll the dice of a formula, or take the total that was typed for it."""
        total = self.typed_total(formula, purpose, who) if formula.terms else None
        if total is not None:
            return Throw(str(formula), total)
        faces = []

        def roll(sides: int) -> int:
            faces.append(self.roll(sides, purpose, who))
            return faces[-1]

        return Throw(str(formula), formula.total(roll), tuple(faces))

    def typed_total(self, formula: Formula, purpose: str, who: Character | None) -> int | None:
        """The total, if one was typed in place of a formula's faces, as in =9."""
        return None


class MiddlingDice(Dice):
    """Dice that always show their middle face, for trying a command out."""

    def roll(
        self, sides: int, purpose: str, who: Character | None = None, *, unasked: bool = True
    ) -> int:
        return (sides + 1) // 2


class RecordedDice(Dice):
    """Gives back the dice of a recorded entry, and refuses to roll any other."""

    def __init__(self, dice: Iterable[Die]) -> None:
        self.unused = list(dice)

    def take(
        self, purpose: str, who: Character | None, sides: int = 0, formula: str = ""
    ) -> Die | None:
        """The character's own next die for this purpose, or one that is nobody's."""
        owner = who.id if who else ""
        for index, die in enumerate(self.unused):
            if die.purpose == purpose and (die.who == owner or not die.who):
                if die.sides == sides and die.formula == formula:
                    return self.unused.pop(index)
                if formula:
                    # Faces come before any later total, so this throw was not typed as one.
                    return None
        return None

    def roll(
        self, sides: int, purpose: str, who: Character | None = None, *, unasked: bool = True
    ) -> int:
        die = self.take(purpose, who, sides)
        if die is None:
            raise MissingDie(f"It needs {die_name(sides, purpose, who)}, which was never rolled.")
        return die.face

    def typed_total(self, formula: Formula, purpose: str, who: Character | None) -> int | None:
        die = self.take(purpose, who, formula=str(formula))
        return die.face if die else None
