"""Dice formulas such as 2d6+3, (1d6/2)-1, 4d6kh3 and 1d10!."""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache
from math import gcd

from msgspec import Struct, structs

from ledger.core.errors import Refusal
from ledger.core.values import LARGEST_AMOUNT, within

MOST_DICE = 200
MOST_SIDES = 1000
MOST_EXPLOSIONS = 20
LONGEST_FORMULA = 100
LARGEST_BONUS = 1_000_000

RollDie = Callable[[int], int]
"""Given a die's sides, returns its face."""


class Handful(Struct, frozen=True):
    """Dice of one kind that are thrown together, such as the 4d6kh3 in a formula."""

    count: int
    sides: int
    keep: int = 0
    """If not 0, only this many dice count: the highest or, if it is negative, the lowest."""
    explodes: bool = False

    @property
    def bounds(self) -> tuple[int, int]:
        counting = abs(self.keep) or self.count
        return counting, counting * self.sides * (1 + MOST_EXPLOSIONS if self.explodes else 1)

    def total(self, roll: RollDie) -> int:
        values = sorted([self._die(roll) for _ in range(self.count)], reverse=self.keep > 0)
        return sum(values[: abs(self.keep) or self.count])

    def _die(self, roll: RollDie) -> int:
        faces = [roll(self.sides)]
        while self.explodes and faces[-1] == self.sides and len(faces) <= MOST_EXPLOSIONS:
            faces.append(roll(self.sides))
        return sum(faces)

    def __str__(self) -> str:
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return f"{self.count}d{self.sides}{keep}{'!' if self.explodes else ''}"


class DiceTerm(Struct, frozen=True):
    """A handful or a formula in brackets, which is scaled and then added or taken away."""

    dice: "Handful | Formula"
    scaling: tuple[tuple[str, int], ...] = ()
    """From left to right, 'x' or '/' and a number. A division rounds up, so 1d6/2 is a d3."""
    sign: int = 1

    def value(self, total: int) -> int:
        for mark, number in self.scaling:
            total = total * number if mark == "x" else -(-total // number)
        return self.sign * total

    @property
    def step(self) -> int:
        step = self.dice.step if isinstance(self.dice, Formula) else 1
        for mark, number in self.scaling:
            step = step * number if mark == "x" else 1 if step % number else step // number
        return step

    def __str__(self) -> str:
        dice = f"({self.dice})" if isinstance(self.dice, Formula) else self.dice
        scaling = "".join(f"{mark}{number}" for mark, number in self.scaling)
        return f"{'-' if self.sign < 0 else '+'}{dice}{scaling}"


class Formula(Struct, frozen=True, dict=True):
    """A sum of dice and a fixed bonus.

    Its text multiplies with x, since a shell expands * and a weapon code is split at it.
    """

    terms: tuple[DiceTerm, ...] = ()
    bonus: int = 0

    @property
    def handfuls(self) -> list[Handful]:
        return [
            handful
            for term in self.terms
            for handful in (term.dice.handfuls if isinstance(term.dice, Formula) else [term.dice])
        ]

    @property
    def sides(self) -> list[int]:
        """Each die to throw, in order, if none explodes."""
        return [handful.sides for handful in self.handfuls for _ in range(handful.count)]

    @cached_property
    def bounds(self) -> tuple[int, int]:
        """The lowest and the highest total."""
        ends = [[*map(term.value, term.dice.bounds)] for term in self.terms]
        return self.bonus + sum(map(min, ends)), self.bonus + sum(map(max, ends))

    @property
    def step(self) -> int:
        """Any two totals differ by a multiple of this."""
        return gcd(*(term.step for term in self.terms)) or 1

    def total(self, roll: RollDie) -> int:
        return self.bonus + sum([term.value(term.dice.total(roll)) for term in self.terms])

    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        bonus = f"{self.bonus:+}" if self.bonus or not self.terms else ""
        return ("".join(map(str, self.terms)) + bonus).removeprefix("+")


def parse_formula(text: str) -> Formula:
    """The formula in a text such as '2d6+3', without any label."""
    return parse_labelled(text)[0]


@lru_cache(maxsize=256)
def parse_labelled(text: str) -> tuple[Formula, str]:
    """The formula in '2d6+3 fire', '2d6+3 # fire' or '2d6[fire]+3', and its label."""
    if len(text) > LONGEST_FORMULA:
        raise Refusal(f"A dice formula has at most {LONGEST_FORMULA} characters, not {len(text)}.")
    reader = _Reader(text)
    formula, label = reader.sum(), reader.label()
    within(len(formula.sides), "The number of dice", 0, MOST_DICE)
    within(formula.bonus, "A formula's fixed amount", -LARGEST_BONUS, LARGEST_BONUS)
    for end in formula.bounds:
        within(end, "A formula's total", -LARGEST_AMOUNT, LARGEST_AMOUNT)
    return formula, label


_SIGN = r"[-+−–—‐‑]"
# Notations of other dice rollers. Each pattern matches the text at which our reader stopped.
_UNSUPPORTED = {
    r"(?<=!)[<>=p\d]": "exploding on other faces or with a penalty",
    r"\s*([<>=≥≤]|(cs|cf|t|f)\s*[<>=\d])|.*\bsuccess": "counting successes",
    r"\s*(r[ro]?\s*[<>=\d]|ro?$)|.*\bre-?roll": "rolling again",
    r"\s*(mi|ma|min|max)\s*\d": "a least or greatest face",
    r"\s*d\s*f\b": "Fudge dice",
    r"\.\d": "decimals",
    r".*\b((dis)?adv(antage)?|dis|keep|drop|highest|lowest|best|worst)\b": (
        "keeping dice in words (write 2d20kh1 or 4d6dl1)"
    ),
    r".*\b(explod\w*|half|halved|doubled?|twice|times|plus|minus)\b": (
        "arithmetic in words (write 1d10!, 1d6/2 or 2d6x2)"
    ),
}


class _Reader:
    """Reads a formula from left to right: a sum of products of dice, numbers and brackets."""

    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0
        self._labels: list[str] = []

    def sum(self) -> Formula:
        parts = [self._product()]
        while self._match(rf"\s*{_SIGN}"):
            parts.append(self._product())
        terms = tuple(term for part in parts for term in part.terms)
        return Formula(terms, sum(part.bonus for part in parts))

    def label(self) -> str:
        # Without a #, a number or an operator in it could be a mistyped part of the formula.
        words = r"[^\W\d_]{2}[^\d+*/!<>=]*"
        if self._text[self._at :].strip():
            found = self._take(r"\s*#(.*)")
            if not (found or self._unsupported()):
                found = self._take(rf"(?::?\s+({words})|\s*\(({words})\)\s*)$")
            if not found:
                raise self._refusal()
            self._labels.append(found[found.lastindex or 0].strip())
        return ", ".join(filter(None, self._labels))

    def _product(self) -> Formula:
        negative = False
        while found := self._take(rf"\s*({_SIGN})"):
            negative ^= found[1] != "+"
        formula = self._factor()
        while found := self._take(r"\s*(?:([/÷])|[*×]|x(?=\s*[\d(]))"):
            mark, other = "/" if found[1] else "x", self._factor()
            if mark == "x" and not formula.terms:
                formula, other = other, formula
            if other.terms:
                raise self._refusal("multiplying or dividing by dice")
            formula = _scaled(formula, mark, other.bonus)
        if not negative:
            return formula
        terms = (structs.replace(term, sign=-term.sign) for term in formula.terms)
        return Formula(tuple(terms), -formula.bonus)

    def _factor(self) -> Formula:
        if found := self._take(r"\s*(\d*)\s*[dw]\s*(\d+|%)"):
            sides = 100 if found[2] in ("%", "00") else int(found[2])
            formula = Formula((DiceTerm(self._handful(int(found[1] or 1), sides)),))
        elif found := self._take(r"\s*(\d+)"):
            formula = Formula((), int(found[1]))
        elif self._take(r"\s*\("):
            formula = self.sum()
            if not self._take(r"\s*\)"):
                raise self._refusal()
        else:
            raise self._refusal()
        if found := self._take(r"\s*\[([^]]*)]"):
            self._labels.append(found[1].strip())
        return formula

    def _handful(self, count: int, sides: int) -> Handful:
        within(count, "The number of dice", 1, MOST_DICE)
        within(sides, "A die's sides", 2, MOST_SIDES)
        explodes, keep = self._take("!!?"), 0
        # A bare d means "drop" only with no space before it. '4d6 d4' more likely lacks a plus.
        if found := self._take(r"(\s*[kd][hl]|\s*k|d(?=\d))(\d+|(?![a-z]))"):
            if explodes or self._take("!"):
                raise self._refusal("exploding and keeping the same dice")
            how, number = found[1].strip().lower(), int(found[2] or 1)
            kept = number if how[0] == "k" else count - number
            within(kept, "The number of dice kept", 1, count)
            keep = 0 if kept == count else -kept if how in ("kl", "dh") else kept
        return Handful(count, sides, keep, bool(explodes))

    def _match(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern, re.IGNORECASE).match(self._text, self._at)

    def _take(self, pattern: str) -> re.Match[str] | None:
        if found := self._match(pattern):
            self._at = found.end()
        return found

    def _unsupported(self) -> str:
        return next((name for start, name in _UNSUPPORTED.items() if self._match(start)), "")

    def _refusal(self, unsupported: str = "") -> Refusal:
        if unsupported := unsupported or self._unsupported():
            return Refusal(f"Formulas do not support {unsupported}, as in '{self._text}'.")
        return Refusal(
            f"'{self._text}' is not a dice formula. Write it like 2d6+3, 1d6/2, 3d6x10, 4d6kh3 or "
            "d%. A label with a number in it goes in [square brackets]."
        )


def _scaled(formula: Formula, mark: str, number: int) -> Formula:
    within(number, "A multiplier" if mark == "x" else "A divisor", 1, LARGEST_BONUS)
    if not formula.terms:
        return Formula((), DiceTerm(formula, ((mark, number),)).value(formula.bonus))
    if number == 1:
        return formula
    single = len(formula.terms) == 1 and not formula.bonus and formula.terms[0].sign > 0
    term = formula.terms[0] if single else DiceTerm(formula)
    return Formula((structs.replace(term, scaling=(*term.scaling, (mark, number))),))
