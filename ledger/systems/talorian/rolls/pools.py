"""Luck, willpower and Vitae: points that are spent and come back."""

from collections.abc import Generator, Sequence
from typing import Annotated

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Event, Names
from ledger.core.params import Param
from ledger.core.requests import Command, Events, Report, Usage, Who
from ledger.core.state import living
from ledger.mechanics.arithmetic import Term, set_count
from ledger.systems.talorian.model.ailments import update_tracking
from ledger.systems.talorian.model.character import Talorian, TalorianState

POOL_NAMES = {"luck": "Luck", "willpower": "willpower", "vitae": "Vitae"}

Luck = Annotated[
    int, Param("--luck", "Points of Luck to spend: by the book, +2 each.", low=0, high=1000)
]
Willpower = Annotated[
    bool, Param("--willpower", "Spend a point of willpower: by the book, +5, or +10 to resist.")
]


def pools(state: TalorianState) -> list[str]:
    """The pools that characters have in this campaign."""
    return ["luck", "willpower", *(["vitae"] if state.rules["supernatural"] == "on" else [])]


def check_vitae(state: TalorianState) -> None:
    if "vitae" not in pools(state):
        raise Refusal("Vitae is not in this campaign. `rule set supernatural on` adds it.")


def set_pool(state: TalorianState, character: Talorian, pool: str, points: int) -> None:
    drawn = max(0, character.pool_size(pool) - points)
    set_count(character.drawn, pool, drawn)
    update_tracking(state, character)


class PoolSpent(CharacterEvent, frozen=True, tag="talorian.pool-spent"):
    pool: str
    points: int

    def check(self, state: TalorianState) -> None:
        character = state[self.who]
        if self.points > character.pool(self.pool):
            raise Refusal(
                f"That takes {self.points} {POOL_NAMES[self.pool]}, and {character.name} has "
                f"{character.pool(self.pool)} left. Spend less."
            )

    def apply(self, state: TalorianState) -> None:
        character = state[self.who]
        set_pool(state, character, self.pool, character.pool(self.pool) - self.points)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} spends {self.points} {POOL_NAMES[self.pool]}."


class PoolRegained(CharacterEvent, frozen=True, tag="talorian.pool-regained"):
    pool: str
    points: int

    def apply(self, state: TalorianState) -> None:
        character = state[self.who]
        set_pool(state, character, self.pool, character.pool(self.pool) + self.points)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} regains {self.points} {POOL_NAMES[self.pool]}."


class PoolsRefilled(Event, frozen=True, tag="talorian.pools-refilled"):
    pools: tuple[str, ...]

    def apply(self, state: TalorianState) -> None:
        for who in tuple(state.world.drained):
            for pool in self.pools:
                set_pool(state, state[who], pool, state[who].pool_size(pool))

    def tell(self, name: Names) -> str:
        return "Luck and willpower refill." if "willpower" in self.pools else "Luck refills."


def session_refill(state: TalorianState) -> PoolsRefilled:
    automatic = state.rules["willpower_refill"] == "session"
    return PoolsRefilled(("luck", "willpower") if automatic else ("luck",))


def spend_effort(
    state: TalorianState, who: str, luck: int, willpower: bool, *, resisting: bool = False
) -> Generator[Event, None, list[Term]]:
    """Spend Luck and willpower before a roll, and give what they add to it."""
    terms = []
    if luck:
        yield PoolSpent(who, "luck", luck)
        terms.append(Term("Luck", int(state.rules["luck_bonus"]) * luck))
    if willpower:
        yield PoolSpent(who, "willpower", 1)
        bonus = state.rules["willpower_resisting" if resisting else "willpower_bonus"]
        terms.append(Term("willpower", int(bonus)))
    return terms


class UseVitae(Command, frozen=True, tag="talorian.vitae"):
    """Spend Vitae. It comes back at a point a game minute."""

    usage = Usage("vitae", "Play", "vitae Mina 3")

    who: Who
    points: Annotated[int, Param("POINTS", low=1)]
    regain: Annotated[bool, Param("--regain", "Get the points back instead.")] = False

    def decide(self, state: TalorianState, dice: Dice) -> Events:
        check_vitae(state)
        character = living(state, self.who)
        if not self.regain:
            yield PoolSpent(self.who, "vitae", self.points)
        elif missing := character.vitae - character.pool("vitae"):
            yield PoolRegained(self.who, "vitae", min(missing, self.points))
        else:
            raise Refusal(f"{character.name}'s Vitae is already full, at {character.vitae}.")

    def report(self, events: Sequence[Event], state: TalorianState) -> Report:
        left, size = state[self.who].pool("vitae"), state[self.who].vitae
        return Report({"vitae": left}, [f"Vitae is {left} of {size}."])
