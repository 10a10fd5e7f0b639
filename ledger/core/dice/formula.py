"""Dice formulas such as 2d6+3, 1d6/2 and d%."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from ledger.core.errors import Refusal
from ledger.core.values import within

MOST_DICE = 200
MOST_SIDES = 1000
LONGEST_FORMULA = 100
LARGEST_BONUS = 1_000_000

_PART = r"(?:(\d*)d(\d+|%)(?:/(\d+))?|(\d+))"


class Handful(Struct, frozen=True):
    """Like dice thrown together. A divided sum rounds up, so 1d6/2 is a d3."""

    count: int
    sides: int
    divisor: int = 1
    sign: int = 1

    def value(self, pips: int) -> int:
        return self.sign * -(-pips // self.divisor)

    def __str__(self) -> str:
        divided = f"/{self.divisor}" if self.divisor > 1 else ""
        return f"{'-' if self.sign < 0 else '+'}{self.count}d{self.sides}{divided}"


class Formula(Struct, frozen=True):
    handfuls: tuple[Handful, ...] = ()
    bonus: int = 0

    @property
    def sides(self) -> list[int]:
        """Each die to throw, in order."""
        return [handful.sides for handful in self.handfuls for _ in range(handful.count)]

    @property
    def bounds(self) -> tuple[int, int]:
        ends = [
            (each.value(each.count), each.value(each.count * each.sides)) for each in self.handfuls
        ]
        return self.bonus + sum(map(min, ends)), self.bonus + sum(map(max, ends))

    def total(self, faces: Sequence[int]) -> int:
        left = iter(faces)
        return self.bonus + sum(
            handful.value(sum(next(left) for _ in range(handful.count)))
            for handful in self.handfuls
        )

    def __str__(self) -> str:
        bonus = f"{self.bonus:+}" if self.bonus or not self.handfuls else ""
        return ("".join(map(str, self.handfuls)) + bonus).removeprefix("+")


@lru_cache(maxsize=256)
def parse_formula(text: str) -> Formula:
    if len(text) > LONGEST_FORMULA:
        raise Refusal(f"A dice formula has at most {LONGEST_FORMULA} characters, not {len(text)}.")
    compact = "".join(text.lower().replace("−", "-").split())
    # Closing up '2d6 3' would quietly make it 2d63.
    if re.search(r"\d\s+\d", text) or not re.fullmatch(f"[+-]?{_PART}(?:[+-]{_PART})*", compact):
        raise Refusal(f"'{text}' is not a dice formula. Write it like 2d6+3, 1d6/2 or d%.")
    handfuls, bonus = [], 0
    for mark, count, sides, divisor, number in re.findall(f"([+-]?){_PART}", compact):
        sign = -1 if mark == "-" else 1
        if number:
            bonus += sign * int(number)
            continue
        handful = Handful(
            int(count or 1), 100 if sides == "%" else int(sides), int(divisor or 1), sign
        )
        within(handful.count, "The number of dice", 1, MOST_DICE)
        within(handful.sides, "A die's sides", 2, MOST_SIDES)
        within(handful.divisor, "A divisor", 1, MOST_SIDES)
        handfuls.append(handful)
    within(sum(handful.count for handful in handfuls), "The number of dice", 0, MOST_DICE)
    within(bonus, "A formula's fixed amount", -LARGEST_BONUS, LARGEST_BONUS)
    return Formula(tuple(handfuls), bonus)
