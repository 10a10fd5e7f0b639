"""HP and CC: losing them, and getting them back.

A character knows neither exactly, so players get only a glimpse of any event with an amount.
"""

from collections.abc import Iterable, Sequence
from typing import Annotated, ClassVar

from ledger.core.common.characters import ForSeveral
from ledger.core.dice.formula import Formula, parse_formula
from ledger.core.dice.source import Dice, Throw
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Event, Highlight, Names
from ledger.core.facts import Fact, Wounded
from ledger.core.params import Param
from ledger.core.requests import Events, Report, Usage, of_type
from ledger.core.state import living
from ledger.core.text import quoted
from ledger.systems.tekeonia import tables
from ledger.systems.tekeonia.character import Tekeonian, TekeoniaState
from ledger.systems.tekeonia.house_rules import FORMULAS
from ledger.systems.tekeonia.tables import CC, HP
from ledger.systems.tekeonia.vitals import pool_line, vitals_data


class PoolMoved(CharacterEvent, frozen=True):
    """The base of the events that change HP or CC by an amount."""

    gm_only = True

    points: int
    working: str = ""

    def amount(self, pool: str) -> str:
        return f"{self.points} {pool}" + (f" ({self.working})" if self.working else "")


class PoolLost(PoolMoved, frozen=True):
    pool: ClassVar[str]

    def apply(self, state: TekeoniaState) -> None:
        character = state[self.who]
        character.set_pool(self.pool, character.pools[self.pool] - self.points)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} loses {self.amount(self.pool)}."


class HpLost(PoolLost, frozen=True, tag="tekeonia.hp-lost"):
    pool = HP

    def glimpse(self, name: Names) -> str:
        return f"{name(self.who)} is hurt." if self.points else ""

    def facts(self) -> Iterable[Fact]:
        yield Wounded(self.who, self.points)

    def highlights(self) -> Iterable[Highlight]:
        return [Highlight("harm", self.who, "is hurt")] if self.points else []


class Fell(CharacterEvent, frozen=True, tag="tekeonia.fell"):
    """What anyone can see of a loss of HP. The state itself follows from the HP."""

    in_plain_sight = True

    state: str

    @property
    def _phrase(self) -> str:
        return "in a coma" if self.state == tables.COMA else self.state

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} is {self._phrase}."

    def highlights(self) -> Iterable[Highlight]:
        yield Highlight("down", self.who, self._phrase)


def hurt(victim: Tekeonian, loss: Event) -> Events:
    """An event that may cost HP, followed by `Fell` if it brings the victim down."""
    before, had = victim.health, victim.pools[HP]
    yield loss
    if victim.health != before and victim.pools[HP] < had:
        yield Fell(victim.id, victim.health)


class CcLost(PoolLost, frozen=True, tag="tekeonia.cc-lost"):
    pool = CC

    def glimpse(self, name: Names) -> str:
        return (
            f"{name(self.who)} is suddenly drained." if self.points >= tables.DRASTIC_LOSS else ""
        )


class Regained(PoolMoved, frozen=True, kw_only=True, tag="tekeonia.regained"):
    """Gives back up to this much HP or CC."""

    pool: str

    def apply(self, state: TekeoniaState) -> None:
        character = state[self.who]
        character.set_pool(self.pool, character.pools[self.pool] + self.points)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} regains up to {self.amount(self.pool)}."

    def glimpse(self, name: Names) -> str:
        return f"{name(self.who)} {'heals' if self.pool == HP else 'rests'}."


class Refilled(CharacterEvent, frozen=True, tag="tekeonia.refilled"):
    pool: str

    def apply(self, state: TekeoniaState) -> None:
        state[self.who].set_pool(self.pool, state[self.who].limit(self.pool))

    def tell(self, name: Names) -> str:
        return f"{name(self.who)}'s {self.pool} is full."


class Grown(PoolMoved, frozen=True, kw_only=True, tag="tekeonia.grown"):
    """Raises the most HP or CC, and the present amount with it."""

    pool: str

    def apply(self, state: TekeoniaState) -> None:
        character = state[self.who]
        character.maxima[self.pool] += self.points
        character.set_pool(self.pool, character.pools[self.pool] + self.points)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} grows by {self.amount(self.pool)}."


def cc_growth(state: TekeoniaState, who: str, tel_change: int) -> Grown:
    """The CC that a character gains when TEL moves either way."""
    moved = abs(tel_change)
    return Grown(who, FORMULAS.row(state, "cc-per-tel") * moved, f"TEL moved by {moved}", pool=CC)


def pool_report(events: Sequence[Event], state: TekeoniaState) -> Report:
    """Where the HP and CC that these events moved now stand."""
    report = Report({"characters": {}})
    moved = [event for event in events if isinstance(event, PoolLost | Regained | Refilled | Grown)]
    for who, pool in dict.fromkeys((event.who, event.pool) for event in moved):
        report.data["characters"][state.name(who)] = vitals_data(state[who])
        report.lines.append(pool_line(state[who], pool))
    return report


def positive_formula(text: str, what: str) -> Formula:
    formula = parse_formula(text)
    if formula.bounds[1] < 1:
        raise Refusal(f"{what} must be above 0, not {formula}. `adjust` sets HP and CC outright.")
    return formula


def thrown(throw: Throw) -> tuple[int, str]:
    """An amount, and its working if dice gave it."""
    return max(0, throw.total), str(throw) if "d" in throw.formula else ""


class MovePool(ForSeveral, frozen=True, kw_only=True):
    """The base of `wound`, `drain`, `heal` and `rest`."""

    amount: Annotated[str, Param("AMOUNT")]

    def throw(self, dice: Dice, purpose: str, character: Tekeonian) -> tuple[int, str]:
        return thrown(dice.throw(positive_formula(self.amount, "AMOUNT"), purpose, character))

    def regain(self, dice: Dice, character: Tekeonian, pool: str) -> Event:
        if self.amount.lower() == "full":
            return Refilled(character.id, pool)
        return Regained(character.id, *self.throw(dice, "recovery", character), pool=pool)

    def report(self, events: Sequence[Event], state: TekeoniaState) -> Report:
        report = pool_report(events, state)
        if wounds := of_type(HpLost, events):
            report.data["damage"] = sum(wound.points for wound in wounds)
        return report


class Wound(MovePool, frozen=True, tag="tekeonia.wound"):
    """Take away HP: a number, or dice for each character. Armour does not lessen it."""

    usage = Usage("wound", "Play", "wound Ayla 2d6")

    def decide(self, state: TekeoniaState, dice: Dice) -> Events:
        for who in self.who:
            yield from hurt(
                state[who], HpLost(who, *self.throw(dice, "damage", living(state, who)))
            )


class Drain(MovePool, frozen=True, tag="tekeonia.drain"):
    """Take away CC: a number, or dice for each character."""

    usage = Usage("drain", "Play", "drain Ayla 15")

    def decide(self, state: TekeoniaState, dice: Dice) -> Events:
        for who in self.who:
            yield CcLost(who, *self.throw(dice, "drain", living(state, who)))


class Heal(MovePool, frozen=True, tag="tekeonia.heal"):
    """Give back HP: a number, dice or `full`. A coma needs `treat` first."""

    usage = Usage("heal", "Combat", "heal Ayla 1d8")

    def decide(self, state: TekeoniaState, dice: Dice) -> Events:
        for who in self.who:
            character = living(state, who)
            if character.health in (tables.COMA, tables.LOST):
                raise beyond_healing(character)
            yield self.regain(dice, character, HP)


def beyond_healing(character: Tekeonian) -> Refusal:
    """The refusal to heal a character who is in a coma or lost."""
    name, at = quoted(character.name), f"at {character.pools[HP]} HP"
    if character.health == tables.COMA:
        return Refusal(f"{character.name} is in a coma {at}. `treat {name} --stat STAT` ends it.")
    return Refusal(
        f"{character.name} is lost {at}, past treatment. For a mind rewoken in another body, "
        f"use `new --like {name}` or `adjust`."
    )


class Rest(MovePool, frozen=True, tag="tekeonia.rest"):
    """Give back CC, from sleep, rest or an item: a number, dice or `full`."""

    usage = Usage("rest", "Combat", "rest --all full")

    def decide(self, state: TekeoniaState, dice: Dice) -> Events:
        for who in self.who:
            yield self.regain(dice, living(state, who), CC)
