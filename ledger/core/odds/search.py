"""Playing the rules once for each set of answers that the dice can give them."""

from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Mapping
from fractions import Fraction
from functools import cache, reduce
from math import lcm
from typing import Any, NamedTuple, TypeVar, cast

from ledger.core.dice.formula import Formula, Handful
from ledger.core.dice.source import Dice, Throw
from ledger.core.errors import Refusal
from ledger.core.odds.knowledge import PossibleFaces, Weights
from ledger.core.odds.unknown import Unknown
from ledger.core.state import Character

LONGEST_RUN = 10
"""How many times a die may explode before it shows a 1. A d10 gets there once in 10¹¹ rolls."""
MOST_PIPS = 600
MOST_TOTALS = 1000
MOST_PLAYS = 20_000

T = TypeVar("T")
Tally = dict[str, dict[int, Fraction]]
"""For each name that plays give, the chance of each value."""
Play = Callable[["SearchDice"], Mapping[str, int]]
"""Plays the rules with the given dice, and says what came of it, by name."""


class Branch(NamedTuple):
    """A play that is yet to be made.

    A generator cannot be copied, so the rules run again from the start with the same `answers`.
    """

    answers: tuple[Any, ...]
    knowledge: PossibleFaces
    chance: Fraction


class _Merged(Exception):
    """Ends a play whose remaining chances are shared with others. See `SearchDice.merge`."""

    def __init__(self, key: Hashable) -> None:
        self.key = key


class SearchDice(Dice):
    """The dice of one play. Faces are `Unknown`, and each answer not given is a new branch."""

    def __init__(self, search: "Search", branch: Branch, others: list[Branch]) -> None:
        self.knowledge, self.chance = branch.knowledge, branch.chance
        self.answers = list(branch.answers)
        self.merge_key: Callable[[Formula], Hashable | None] = lambda formula: None
        """Asked before each throw, for a key to `merge` on."""
        self._search = search
        self._others = others
        self._asked = self._dice = self._run = 0

    def roll(
        self, sides: int, purpose: str, who: Character | None = None, *, unasked: bool = True
    ) -> int:
        self._run = self._run + 1 if purpose == self._search.exploding else 0
        if self._run > LONGEST_RUN:
            return 1
        return self._unknown(self._search.stand_ins.get(purpose) or _die(sides))

    def throw(self, formula: Formula, purpose: str, who: Character | None = None) -> Throw:
        if (key := self.merge_key(formula)) is not None:
            self.merge(key)
        total = self._unknown(_totals(Formula(formula.terms))) if formula.terms else 0
        return Throw(str(formula), total + formula.bonus)

    def merge(self, key: Hashable) -> None:
        """Declare that all plays which get here with this key have the same chances from here."""
        if self._asked == len(self.answers):
            raise _Merged(key)
        self._asked += 1

    def _unknown(self, die: Weights) -> int:
        self._dice += 1
        return cast(int, Unknown(self._answer, None, (self._dice, die)))

    def _answer(self, question: Unknown) -> Any:
        if self._asked == len(self.answers):
            (answer, chance, knowledge), *others = self.knowledge.answers(question)
            self._others += [
                Branch((*self.answers, other), known, self.chance * odds)
                for other, odds, known in others
            ]
            self.answers.append(answer)
            if others:
                self.knowledge, self.chance = knowledge, self.chance * chance
        self._asked += 1
        return self.answers[self._asked - 1]


class Search:
    """Follows every way in which the dice can answer the rules, and adds up the chances.

    Its tallies share whatever follows a `SearchDice.merge`, so ask first for the one that wants the
    most names.
    """

    def __init__(self, stand_ins: Mapping[str, Weights] | None = None, exploding: str = "") -> None:
        self.exploding = exploding
        """The purpose of a die that the rules may ask for without end."""
        self.stand_ins = stand_ins or {}
        """By purpose, dice that lead to the same results as the real ones in fewer plays."""
        self.plays = 0
        self._futures: dict[Hashable, Tally] = {}

    def tally(self, play: Play, only: Container[str] | None = None) -> Tally:
        """The chance of each value that `play` gives, for all its names or `only` some."""

        def wanted(found: Mapping[str, T]) -> dict[str, T]:
            return {name: each for name, each in found.items() if only is None or name in only}

        start = Branch((), PossibleFaces({}), Fraction(1))
        return wanted(self._from(start, lambda dice: wanted(play(dice))))

    def _from(self, start: Branch, play: Play) -> Tally:
        tally: Tally = defaultdict(lambda: defaultdict(Fraction))
        waiting: dict[Hashable, Fraction] = defaultdict(Fraction)
        branches = [start]
        while branches:
            self._count_play()
            dice = SearchDice(self, branches.pop(), branches)
            try:
                reading = play(dice)
            except _Merged as merged:
                waiting[merged.key] += dice.chance
                if merged.key not in self._futures:
                    onward = Branch((*dice.answers, None), dice.knowledge, Fraction(1))
                    self._futures[merged.key] = self._from(onward, play)
                continue
            for name, value in reading.items():
                if isinstance(value, Unknown):
                    _add(tally[name], dice.knowledge.chances(value), dice.chance)
                else:
                    tally[name][value] += dice.chance
        for key, chance in waiting.items():
            for name, chances in self._futures[key].items():
                _add(tally[name], chances, chance)
        return {name: dict(chances) for name, chances in tally.items()}

    def _count_play(self) -> None:
        self.plays += 1
        if self.plays > MOST_PLAYS:
            raise Refusal(
                f"The odds follow at most {MOST_PLAYS} courses of events, and this has more. "
                "Ask about one step at a time."
            )


def _add(tally: dict[int, Fraction], chances: Mapping[int, Fraction], share: Fraction) -> None:
    for value, chance in chances.items():
        tally[value] += chance * share


def weights(chances: Mapping[int, Fraction]) -> Weights:
    """A tally's chances as a die."""
    whole = lcm(*(chance.denominator for chance in chances.values()))
    return {value: int(chance * whole) for value, chance in chances.items()}


@cache
def _die(sides: int) -> Weights:
    return dict.fromkeys(range(1, sides + 1), 1)


@cache
def _totals(formula: Formula) -> Weights:
    if (pips := sum(formula.sides)) > MOST_PIPS:
        raise Refusal(
            f"The odds take dice with at most {MOST_PIPS} sides in all, and {formula} has {pips}. "
            "Ask about fewer dice, or a fixed amount."
        )
    return dict(sorted(_as_die(formula).items()))


def _as_die(dice: Formula | Handful) -> Weights:
    if isinstance(dice, Formula):
        total: Weights = {dice.bonus: 1}
        for term in dice.terms:
            faces = [(term.value(face), ways) for face, ways in _as_die(term.dice).items()]
            total = _plus(total, faces)
            _check_totals(len(total), dice)
        return total
    if not (dice.explodes or dice.keep):
        return reduce(_plus, [_die(dice.sides).items()] * dice.count, cast(Weights, {0: 1}))
    # Imported only for these rare dice, since it takes longer than most answers do.
    import icepool  # type: ignore[import-untyped, unused-ignore]

    die = icepool.d(dice.sides)
    if dice.explodes:
        _check_totals(dice.count * dice.sides * LONGEST_RUN, dice)
        die = die.explode(depth=LONGEST_RUN)
    if dice.keep:
        return dict((die.highest if dice.keep > 0 else die.lowest)(dice.count, abs(dice.keep)))
    return dict(dice.count @ die)


def _plus(die: Weights, faces: Iterable[tuple[int, int]]) -> Weights:
    """The sum of a die and another, which is given as its faces with their weights."""
    total: dict[int, int] = defaultdict(int)
    for face, ways in faces:
        for other, other_ways in die.items():
            total[face + other] += ways * other_ways
    return total


def _check_totals(totals: int, dice: Formula | Handful) -> None:
    if totals > MOST_TOTALS:
        raise Refusal(
            f"The odds take dice with at most {MOST_TOTALS} totals, and {dice} has more. Ask about "
            "fewer dice, or a fixed amount."
        )
