"""Dice at the table: typed beforehand, asked for one by one, or rolled by the product."""

import re
from collections.abc import Callable, Iterable
from random import Random, SystemRandom

from ledger.core.dice import Dice, Die, RecordedDice, die_name
from ledger.core.errors import MissingDie, Refusal
from ledger.core.formula import Formula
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
        owner = who.id if who else ""
        word = self._next_typed()
        if word is not None and word != AUTO:
            die = Die(
                purpose, sides, _face(word, sides, die_name(sides, purpose, who)), owner, True
            )
        elif earlier := self._earlier.take(purpose, sides):
            die = Die(purpose, sides, earlier.face, owner, earlier.typed)
        else:
            rolls = word == AUTO or (unasked and self._rolls_for(who))
            face = None if rolls else self._asked(sides, die_name(sides, purpose, who))
            die = Die(purpose, sides, face or self._random.randint(1, sides), owner, bool(face))
            self._drawn.append(die)
        self.fallen.append(die)
        return die.face

    def typed_total(self, formula: Formula, purpose: str, who: Character | None) -> int | None:
        if self._left and self._left[0].startswith("="):
            total = whole(self._left.pop(0)[1:], f"The total of {formula}", *formula.bounds)
        elif earlier := self._earlier.take(purpose, formula=str(formula)):
            total = earlier.face
        else:
            return None
        self.fallen.append(Die(purpose, 0, total, who.id if who else "", True, str(formula)))
        return total

    def _next_typed(self) -> str | None:
        if self._left == [AUTO]:
            return AUTO
        return self._left.pop(0) if self._left else None

    def _rolls_for(self, who: Character | None) -> bool:
        if self._typed is not None or self._kept is not None:
            return False
        return self._setting == "roll" or (self._setting == "players" and (not who or who.npc))

    def _asked(self, sides: int, name: str) -> int | None:
        if self._ask is None:
            so_far = "".join(f"{'=' * bool(die.formula)}{die.face}," for die in self.fallen)
            raise MissingDie(
                f"The next die is {name}. Add its face to --dice, or have the rest rolled "
                f"with --dice {so_far}{AUTO}."
            )
        complaint = ""
        while (answer := self._ask(name, complaint).strip().lower()) not in ("", AUTO):
            try:
                return _face(answer, sides, name)
            except Refusal as refusal:
                complaint = refusal.message
        return None


def _face(word: str, sides: int, name: str) -> int:
    if not is_whole(word) or not 1 <= int(word) <= sides:
        raise Refusal(f"'{word}' cannot be {name}. Give a face from 1 to {sides}, or {AUTO}.")
    return int(word)
