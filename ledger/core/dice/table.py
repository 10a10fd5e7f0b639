"""Dice at the table: typed beforehand, asked for one by one, or rolled by the product."""

import re
from collections.abc import Callable, Iterable
from random import Random, SystemRandom

from msgspec import structs

from ledger.core.dice.formula import Formula
from ledger.core.dice.source import Dice, Die, RecordedDice, die_name
from ledger.core.errors import MissingDie, Refusal
from ledger.core.state import Character
from ledger.core.text import listing
from ledger.core.values import is_whole, whole

AUTO = "auto"
MOST_FACES = 2000

Ask = Callable[[str, list[str]], str]
"""Given a die's name and some lines to show before asking for it, returns what was typed."""

_SYSTEM_RANDOM = SystemRandom()


def typed_faces(text: str) -> list[str]:
    """The words of a --dice option."""
    faces = _words(text)
    if not 0 < len(faces) <= MOST_FACES:
        raise Refusal(f"--dice takes 1 to {MOST_FACES} faces, such as 7,10,3, not {len(faces)}.")
    return faces


class TableDice(Dice):
    """The dice for one command.

    A face comes from the first of these that has one: what was typed with --dice, the entry being
    amended, an earlier attempt that lost to another writer, and then a prompt or a random roll, as
    the house rule `dice` says.
    """

    def __init__(
        self, typed: str | None = None, ask: Ask | None = None, random: Random | None = None
    ) -> None:
        self._typed = None if typed is None else typed_faces(typed)
        self._ask = ask
        self._random = random or _SYSTEM_RANDOM
        self._kept: tuple[Die, ...] | None = None
        self._drawn: list[Die] = []
        self._told = 0
        self.fallen: list[Die] = []

    @property
    def has_faces(self) -> bool:
        """Whether anything was typed beforehand."""
        return self._typed is not None

    def with_faces(self, typed: str | None) -> "TableDice":
        """New dice with other typed faces, and the same prompt and random source."""
        return TableDice(typed, self._ask, self._random)

    def keep(self, dice: Iterable[Die]) -> None:
        """Reuse an earlier entry's dice where no face is typed, and ask before rolling more."""
        self._kept = tuple(dice)

    def begin(self, setting: str, story: Callable[[], list[str]] = list) -> None:
        """Start deciding. Deciding again after a conflict gets the same faces, unasked.

        `story` gives what has happened so far, which the table is told before each prompt.
        """
        self._setting, self.story = setting, story
        self._left = list(self._typed or ())
        self._answered: list[str] = []
        self._amended = RecordedDice(self._kept or ())
        self._earlier = RecordedDice(self._drawn)
        self.fallen = []

    def finish(self) -> tuple[Die, ...]:
        """The dice that were used. Typed faces that are left over are refused."""
        if self._left and self._left != [AUTO]:
            used = listing(f"{die.purpose} {die.face}" for die in self.fallen) or "none"
            raise Refusal(
                f"Too many dice. The rules took {used}, and ask for no more. Take the last "
                f"'{','.join(self._left)}' off --dice."
            )
        return tuple(self.fallen)

    def agree_with(self, dice: tuple[Die, ...]) -> bool:
        """Whether what was typed, if anything, could have given these dice."""
        typed = self._typed or [AUTO]
        return len(typed) - (typed[-1] == AUTO) <= len(dice) and all(
            word == AUTO or _number(word.lstrip("="), die.sides) == die.face
            for word, die in zip(typed, dice, strict=False)
        )

    def roll(
        self, sides: int, purpose: str, who: Character | None = None, *, unasked: bool = True
    ) -> int:
        name, word = die_name(sides, purpose, who), _next(self._left)
        kept = self._amended.take(purpose, who, sides)
        if word and word != AUTO:
            die = Die(purpose, sides, _face(word, sides, name), typed=True)
            die = kept if kept and kept.face == die.face else die
        elif earlier := kept or self._earlier.take(purpose, who, sides):
            die = earlier
        else:
            face = None if word or (unasked and self._rolls_for(who)) else self._asked(sides, name)
            die = Die(purpose, sides, face or self._random.randint(1, sides), typed=bool(face))
            self._drawn.append(structs.replace(die, who=who.id if who else ""))
        return self._fall(die, who)

    def typed_total(self, formula: Formula, purpose: str, who: Character | None) -> int | None:
        kept = self._amended.take(purpose, who, formula=str(formula))
        if self._left and self._left[0].startswith("="):
            # The faces that it replaces must not fall to a later throw.
            for sides in () if kept else formula.sides:
                self._amended.take(purpose, who, sides)
            return self._fall(_total(self._left.pop(0), formula, purpose), who)
        kept = kept if self._left in ([], [AUTO]) else None
        if earlier := kept or self._earlier.take(purpose, who, formula=str(formula)):
            return self._fall(earlier, who)
        waiting = (*self._amended.unused, *self._earlier.unused)
        if self._left or any(die.purpose == purpose for die in waiting) or self._rolls_for(who):
            return None
        name = die_name(formula.sides[0], purpose, who)
        offer = f", or all the faces of {formula}, or =TOTAL" if len(formula.sides) > 1 else ""
        complaint = ""
        while self._answer(name, offer, complaint)[0].startswith("="):
            try:
                self._drawn.append(_total(self._answered.pop(0), formula, purpose))
                return self._fall(self._drawn[-1], who)
            except Refusal as refusal:
                self._answered, complaint = [], refusal.message
        return None

    def _fall(self, die: Die, who: Character | None) -> int:
        self.fallen.append(structs.replace(die, who=who.id if who else ""))
        return die.face

    def _rolls_for(self, who: Character | None) -> bool:
        if self._typed is not None or self._kept is not None:
            return False
        return self._setting == "roll" or (self._setting == "players" and (not who or who.npc))

    def _asked(self, sides: int, name: str) -> int | None:
        """A face from the table, or None if the product is to roll it."""
        complaint = ""
        while True:
            word = _next(self._answer(name, "", complaint))
            try:
                return _face(word, sides, name) if word and word != AUTO else None
            except Refusal as refusal:
                self._answered, complaint = [], refusal.message

    def _answer(self, name: str, offer: str, complaint: str) -> list[str]:
        """The words left from the last prompt. If there are none, it prompts again."""
        if self._ask is None:
            so_far = "".join(f"{'=' if die.formula else ''}{die.face}," for die in self.fallen)
            raise MissingDie(
                f"The next die is {name}. Add its face to --dice, or have the rest rolled "
                f"with --dice {so_far}{AUTO}."
            )
        if self._answered == [AUTO]:
            return self._answered
        news = self.story()[self._told :]
        self._told += len(news)
        # Spare faces from a prompt are dropped once an event happens. Nobody could know which die
        # would be next, and a face meant for a save must not become the next hit's damage.
        if news and self._answered:
            news.append(f"Not used: {','.join(self._answered)}.")
            self._answered = []
        if not self._answered:
            lines = [*news, complaint] if complaint else news
            self._answered = _words(self._ask(name + offer, lines)) or [""]
        return self._answered


def _words(text: str) -> list[str]:
    return re.findall(r"=\s*[^,\s]+|[^,\s]+", text.lower())


def _next(words: list[str]) -> str | None:
    """Take the next word. A last `auto` is never used up, since it stands for all the rest."""
    return AUTO if words == [AUTO] else words.pop(0) if words else None


def _total(word: str, formula: Formula, purpose: str) -> Die:
    total = whole(word[1:], f"The total of {formula}", *formula.bounds)
    if (total - formula.bounds[0]) % formula.step:
        raise Refusal(f"{formula} cannot total {total}. Give the total after multiplying.")
    return Die(purpose, 0, total, typed=True, formula=str(formula))


def _face(word: str, sides: int, name: str) -> int:
    face = _number(word, sides)
    if face is None or not 1 <= face <= sides:
        raise Refusal(f"'{word}' cannot be {name}. Give a face from 1 to {sides}, or {AUTO}.")
    return face


def _number(word: str, sides: int) -> int | None:
    """A d10 shows 0 for ten, and percentile dice show 00 for a hundred."""
    if (word, sides) in (("0", 10), ("00", 10), ("00", 100), ("000", 100)):
        return sides
    return int(word) if is_whole(word) else None
