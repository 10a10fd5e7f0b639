"""Which faces the dice can still have, given the answers that a play has had."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import repeat
from typing import Any, NamedTuple

from ledger.core.errors import Refusal
from ledger.core.odds.unknown import Unknown

MOST_ROWS = 500_000

Weights = Mapping[int, int]
"""A die: how many ways there are to get each face."""


class Outcomes(NamedTuple):
    """Every way that some dice can have fallen: a column for each die, and a weight a row."""

    columns: dict[int, list[int]]
    weights: list[int]

    def beside(self, other: "Outcomes") -> "Outcomes":
        """Every combination of these outcomes with those of other, independent dice."""
        here, there = len(self.weights), len(other.weights)
        if here * there > MOST_ROWS:
            raise Refusal(
                f"The odds weigh at most {MOST_ROWS} ways for dice to fall together, and this "
                f"has {here * there}. Ask about fewer or smaller dice."
            )
        columns = {die: faces * there for die, faces in self.columns.items()}
        for die, faces in other.columns.items():
            columns[die] = [face for face in faces for _ in range(here)]
        return Outcomes(
            columns, [mine * theirs for theirs in other.weights for mine in self.weights]
        )

    def values(self, number: Any) -> Iterable[Any]:
        """What a number comes to in each row."""
        if type(number) is not Unknown:
            return repeat(number)
        if number.operation is None:
            return self.columns[number.operands[0]]
        return map(number.operation, *map(self.values, number.operands))

    def only(self, rows: list[int]) -> "Outcomes":
        """The outcomes in these rows."""
        columns = {die: [faces[row] for row in rows] for die, faces in self.columns.items()}
        return Outcomes(columns, [self.weights[row] for row in rows])


class PossibleFaces(NamedTuple):
    """The faces that each die of a play can still have.

    Dice are kept apart until a question involves several of them, which keeps the tables small.
    """

    outcomes: dict[int, Outcomes]

    def chances(self, number: Unknown) -> dict[Any, Fraction]:
        """The chance of each value that a number can have."""
        outcomes = self._behind(number)
        weights: dict[Any, int] = defaultdict(int)
        for value, weight in zip(outcomes.values(number), outcomes.weights, strict=True):
            weights[value] += weight
        whole = sum(outcomes.weights)
        return {value: Fraction(weight, whole) for value, weight in weights.items()}

    def answers(self, question: Unknown) -> list[tuple[Any, Fraction | int, "PossibleFaces"]]:
        """Each possible answer, with its chance and what is known once it is given."""
        outcomes = self._behind(question)
        values = list(outcomes.values(question))
        if values.count(values[0]) == len(values):
            return [(values[0], 1, self)]
        rows: dict[Any, list[int]] = defaultdict(list)
        for row, value in enumerate(values):
            rows[value].append(row)
        parts = {value: outcomes.only(each) for value, each in rows.items()}
        whole = sum(outcomes.weights)
        share = _summed_to_infinity if len(parts) == 2 and len(outcomes.columns) > 1 else Fraction
        return [
            (
                value,
                share(sum(part.weights), whole),
                PossibleFaces(self.outcomes | dict.fromkeys(part.columns, part)),
            )
            for value, part in parts.items()
        ]

    def _behind(self, number: Unknown) -> Outcomes:
        """The joint outcomes of all the dice that a number depends on."""
        found: Outcomes | None = None
        for place, die in _dice_in(number):
            if found is None or place not in found.columns:
                outcomes = self.outcomes.get(place) or Outcomes({place: [*die]}, [*die.values()])
                found = outcomes if found is None else found.beside(outcomes)
        assert found is not None
        return found


def _summed_to_infinity(part: int, whole: int) -> Fraction:
    """A chance, rounded to a simple fraction if it is extremely close to one.

    Exploding dice are cut off after some rolls, which turns 5/11 into 0.4545…45.
    """
    chance = Fraction(part, whole)
    if chance.denominator < 10**16:
        return chance
    simple = chance.limit_denominator(10**6)
    return simple if 0 < simple < 1 and abs(simple - chance) < 1e-16 else chance


def _dice_in(number: Unknown) -> Iterator[tuple[int, Weights]]:
    left = [number]
    while left:
        each = left.pop()
        if each.operation is None:
            yield each.operands
        else:
            left += [operand for operand in each.operands if type(operand) is Unknown]
