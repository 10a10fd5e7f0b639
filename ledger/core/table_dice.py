"""Dice at the table: typed beforehand, asked for one by one, or rolled by the product."""

import re
from collections.abc import Callable, Iterable
from random import Random, SystemRandom

from ledger.core.dice import Dice, Die, RecordedDice, die_name
from ledger.core.errors import MissingDie, Refusal
from ledger.core.formula import Formula, Handful
from ledger.core.state import Character
from ledger.core.text import counted
from ledger.core.values import is_whole, whole

AUTO = "auto"
MOST_FACES = 2000

Ask = Callable[[str, str], str]
"""Given a die's name and any complaint about the last answer, returns what was typed."""

_SYSTEM_RANDOM = SystemRandom()


def typed_faces(text: str) -> list[str]:
    faces = re.findall(r"=\s*[^,\s]+|[^,\s]+", text.lower())
    if not 0 < len(faces) <= MOST_FACES:
        raise Refusal(f"--dice takes 1 to {MOST_FACES} faces, such as 7,10,3, not {len(faces)}.")
    return faces


class TableDice(Dice):
    def __init__(
        self, typed: str | None = None, ask: Ask | None = None, random: Random | None = None
    ) -> None:
        self._typed = None if typed is None else typed_faces(typed)
        self._ask = ask
        self._random = random or _SYSTEM_RANDOM
        self._kept: tuple[Die, ...] | None = None
        self._drawn: list[Die] = []
        self.fallen: list[Die] = []

    def keep(self, dice: Iterable[Die]) -> None:
        """Use an earlier entry's dice, unless others were typed."""
        if self._typed is None:
            self._kept = tuple(dice) or None

    def begin(self, setting: str) -> None:
        """Start deciding. Deciding again after a conflict gets the same faces, unasked."""
        self._setting = setting
        self._left = list(self._typed or ())
        self._earlier = RecordedDice((*(self._kept or ()), *self._drawn))
        self.fallen = []

    def finish(self) -> tuple[Die, ...]:
        if self._left and self._left != [AUTO]:
            raise Refusal(
                f"Too many dice: the rules asked for {counted(len(self.fallen), 'die', 'dice')}, "
                f"which leaves {','.join(self._left)} unused. Take that off --dice."
            )
        return tuple(self.fallen)

    def agree_with(self, dice: tuple[Die, ...]) -> bool:
        """Whether what was typed, if anything, could have given these dice."""
        typed = self._typed or [AUTO]
        return len(typed) - (typed[-1] == AUTO) <= len(dice) and all(
            word == AUTO or (is_whole(face := word.lstrip("=")) and int(face) == die.face)
            for word, die in zip(typed, dice, strict=False)
        )

    def roll(
        self, sides: int, purpose: str, who: Character | None = None, *, unasked: bool = True
    ) -> int:
        owner, word = who.id if who else "", self._next_typed()
        if word is not None and word != AUTO:
            face, typed = _face(word, sides, die_name(sides, purpose, who)), True
        else:
            die = self._earlier.take(purpose, sides)
            if die is None:
                rolls = word == AUTO or (unasked and self._rolls_for(who))
                self._draw(Formula((Handful(1, sides),)), purpose, who, rolls=rolls)
                die = self._earlier.unused.pop()
            face, typed = die.face, die.typed
        self.fallen.append(Die(purpose, sides, face, owner, typed))
        return face

    def typed_total(self, formula: Formula, purpose: str, who: Character | None) -> int | None:
        if self._left and self._left[0].startswith("="):
            total = _total(self._left.pop(0), formula)
        else:
            known = self._left or any(die.purpose == purpose for die in self._earlier.unused)
            if not known and len(formula.sides) > 1 and not self._rolls_for(who):
                self._draw(formula, purpose, who)
            if (earlier := self._earlier.take(purpose, formula=str(formula))) is None:
                return None
            total = earlier.face
        self.fallen.append(Die(purpose, 0, total, who.id if who else "", True, str(formula)))
        return total

    def _draw(
        self, formula: Formula, purpose: str, who: Character | None, *, rolls: bool = False
    ) -> None:
        """Get a throw's first die or more, and keep them in case the command is decided again."""
        name = die_name(formula.sides[0], purpose, who)
        answer, complaint = "" if rolls else None, ""
        while True:
            answer = self._asked(name, formula, complaint) if answer is None else answer
            try:
                dice = self._read(answer, formula, purpose, name)
                break
            except Refusal as refusal:
                answer, complaint = None, refusal.message
        self._drawn += dice
        self._earlier.unused += dice

    def _read(self, answer: str, formula: Formula, purpose: str, name: str) -> list[Die]:
        sides = formula.sides
        if answer.startswith("=") and len(sides) > 1:
            return [Die(purpose, 0, _total(answer, formula), "", True, str(formula))]
        words = (
            [AUTO] * len(sides) if answer == AUTO else answer.replace(",", " ").split() or [AUTO]
        )
        if len(words) > len(sides):
            raise Refusal(f"That is {len(words)} faces for {counted(len(sides), 'die', 'dice')}.")
        return [
            Die(purpose, each, self._random.randint(1, each))
            if word == AUTO
            else Die(purpose, each, _face(word, each, name), typed=True)
            for word, each in zip(words, sides, strict=False)
        ]

    def _next_typed(self) -> str | None:
        if self._left == [AUTO]:
            return AUTO
        return self._left.pop(0) if self._left else None

    def _rolls_for(self, who: Character | None) -> bool:
        if self._typed is not None or self._kept is not None:
            return False
        return self._setting == "roll" or (self._setting == "players" and (not who or who.npc))

    def _asked(self, name: str, formula: Formula, complaint: str) -> str:
        if self._ask is None:
            so_far = "".join(f"{'=' * bool(die.formula)}{die.face}," for die in self.fallen)
            raise MissingDie(
                f"The next die is {name}. Add its face to --dice, or have the rest rolled "
                f"with --dice {so_far}{AUTO}."
            )
        if len(formula.sides) > 1:
            name += f", or all the faces of {formula}, or =TOTAL"
        return self._ask(name, complaint).strip().lower()


def _total(word: str, formula: Formula) -> int:
    return whole(word[1:], f"The total of {formula}", *formula.bounds)


def _face(word: str, sides: int, name: str) -> int:
    if not is_whole(word) or not 1 <= int(word) <= sides:
        raise Refusal(f"'{word}' cannot be {name}. Give a face from 1 to {sides}, or {AUTO}.")
    return int(word)
