"""Rolls by several characters at once, against a difficulty or against each other."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Protocol, Self, TypeVar

from msgspec import structs

from ledger.core.errors import Refusal
from ledger.core.events import Names
from ledger.core.requests import Report, ReportTable
from ledger.core.several import OneOrSeveral, comma_list, find_party, find_several, names_in
from ledger.core.state import AnyState
from ledger.core.text import listing
from ledger.mechanics.contests import Won

Defenders = Annotated[str, comma_list("DEFENDER")]


class ShownRoll(Protocol):
    """The event that records one character's roll."""

    @property
    def who(self) -> str: ...

    @property
    def total(self) -> int: ...

    @property
    def working(self) -> str:
        """What was added up, with the dice."""

    @property
    def verdict(self) -> str:
        """How it went, in a few words. Empty if there is nothing to say."""

    def tell(self, name: Names) -> str: ...

    def data(self) -> dict[str, Any]:
        """Its part of the JSON, with its `difficulty` or None."""


R = TypeVar("R", bound=ShownRoll)


def roll_report(state: AnyState, rolls: Sequence[ShownRoll]) -> Report:
    """A report with each roll in `results`.

    A single roll's figures are also at the top level, and several rolls get a table.
    """
    results = [{"character": state.name(roll.who), **roll.data()} for roll in rolls]
    if len(rolls) == 1:
        return Report(rolls[0].data() | {"results": results})
    return Report({"results": results}, table=_table(state, rolls, [r.verdict for r in rolls]))


def _table(state: AnyState, rolls: Sequence[ShownRoll], verdicts: Sequence[str]) -> ReportTable:
    columns = {
        "Name": [state.name(roll.who) for roll in rolls],
        "Roll": [roll.working for roll in rolls],
        "Total": [str(roll.total) for roll in rolls],
        "Against": [str(roll.data()["difficulty"] or "") for roll in rolls],
        "Result": verdicts,
    }
    filled = {heading: cells for heading, cells in columns.items() if any(cells)}
    return ReportTable(
        list(filled),
        [list(row) for row in zip(*filled.values(), strict=True)],
        [roll.tell(state.name) for roll in rolls],
    )


class OpposedRoll(OneOrSeveral, frozen=True):
    """Everybody rolls once, and each of the first side is compared with each defender.

    The command also declares `trait`, `defender: Defenders` and `other_defenders`.
    """

    if TYPE_CHECKING:

        @property
        def trait(self) -> str: ...
        @property
        def defender(self) -> str: ...
        @property
        def other_defenders(self) -> tuple[str, ...]: ...

    @property
    def defenders(self) -> tuple[str, ...]:
        return (*self.defender.split(","), *self.other_defenders)

    def resolve(self, state: AnyState) -> Self:
        try:
            return self._resolve_sides(state)
        except Refusal:
            if self.who or not self.everyone or not _names_somebody(state, self.trait):
                raise
        # In `oppose Thief Stealth --all Awareness`, each word belongs one place earlier.
        party = ",".join(find_party(state, self.check_able))
        return structs.replace(
            self, who=self.trait, trait=self.defender, defender=party, everyone=False
        )._resolve_sides(state)

    def _resolve_sides(self, state: AnyState) -> Self:
        names = [*names_in(state, self.defender), *self.other_defenders] or [self.defender]
        defender, *others = find_several(state, names, self.check_able)
        named = structs.replace(self, defender=defender, other_defenders=tuple(others))
        return OneOrSeveral.resolve(named, state)

    def check_sides(self, state: AnyState) -> None:
        for who in self.ids:
            if who in self.defenders:
                raise Refusal(f"{state.name(who)} is on both sides. Name two characters.")

    def named(self) -> list[str]:
        return [*super().named(), *self.defenders]

    def one_by_one(self) -> Sequence[Self]:
        return [
            structs.replace(each, defender=defender, other_defenders=())
            for each in super().one_by_one()
            for defender in self.defenders
        ]

    def contest_report(
        self,
        state: AnyState,
        rolls: Sequence[R],
        wins: Sequence[Won],
        compare: Callable[[R, R], dict[str, Any]] = lambda first, second: {},
    ) -> Report:
        """A report with each pair in `results`. `compare` adds a game's own figures to a pair."""
        by = {roll.who: roll for roll in rolls}
        results = []
        for pair, win in zip(self.one_by_one(), wins, strict=True):
            first, second, won = by[pair.who], by[pair.defender], win.winner == pair.who
            results.append(
                {
                    "character": state.name(first.who),
                    "against": state.name(second.who),
                    "winner": state.name(win.winner),
                    **first.data(),
                    "success": won,
                    **compare(first, second),
                    "defender": second.data() | {"success": not won},
                }
            )
        if len(results) == 1:
            return Report(results[0] | {"results": results})
        table = _table(state, rolls, [_whom_it_beats(state, roll, wins) for roll in rolls])
        table.replaces += (win.tell(state.name) for win in wins)
        return Report({"results": results}, table=table)


def _names_somebody(state: AnyState, text: str) -> bool:
    try:
        return bool(find_several(state, names_in(state, text)))
    except Refusal:
        return False


def _whom_it_beats(state: AnyState, roll: ShownRoll, wins: Sequence[Won]) -> str:
    beaten = [state.name(win.loser) for win in wins if win.winner == roll.who]
    outcome = f"beats {listing(beaten)}" if beaten else "loses"
    if len(beaten) > 1 and all(win.loser != roll.who for win in wins):
        outcome = "beats them all"
    return f"{outcome}: {roll.verdict}" if roll.verdict else outcome


def compare_rolls(
    actors: Sequence[R], defenders: Sequence[R], beats: Callable[[R, R], bool], won: type[Won]
) -> tuple[list[R], list[Won]]:
    """The rolls with their `success`, and who wins in each pair.

    One of the first side succeeds by beating every defender, as a sneak must. A defender
    succeeds by beating any of them.
    """
    rolls: list[tuple[Any, bool]] = [
        *((actor, all(beats(actor, each) for each in defenders)) for actor in actors),
        *((each, not all(beats(actor, each) for actor in actors)) for each in defenders),
    ]
    wins = [
        won(first.who, second.who) if beats(first, second) else won(second.who, first.who)
        for first in actors
        for second in defenders
    ]
    return [structs.replace(roll, success=success) for roll, success in rolls], wins
