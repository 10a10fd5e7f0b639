"""Conditions that run out, after some rounds or some game time.

A game's world is a `TimedWorld`, its characters have `end_condition(name)`, and it lists
`TIMER_EVENTS` among its events. An event in which time passes calls `count_down`, and the command
then yields from `run_out`.
"""

import re
from collections.abc import Collection
from typing import Annotated

from msgspec import Struct, structs

from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Names
from ledger.core.params import Param
from ledger.core.requests import Events
from ledger.core.state import AnyState, Character, World
from ledger.core.text import counted
from ledger.core.values import whole
from ledger.mechanics.durations import in_words, parse_duration

# Timers count tenths of a second, since a round is 3.2 seconds.
SECOND, ROUND = 10, 32
MOST_ROUNDS = 10_000
MOST_TIMERS = 2000

For = Annotated[
    str,
    Param("--for", "It runs out after rounds (3r) or game time (10m, 8h, 3d).", metavar="TIME"),
]

_ROUNDS = r"(\d+) ?(?:r|rds?|rounds?|turns?)"


class Timer(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """How long one character's condition has left."""

    who: str
    condition: str
    tenths: int
    """The time left, in tenths of a second."""
    in_rounds: bool = False

    @property
    def rounds(self) -> int:
        return -(-self.tenths // ROUND)

    @property
    def seconds(self) -> int:
        return -(-self.tenths // SECOND)

    @property
    def typed(self) -> str:
        """What `--for` would take to start it again."""
        return f"{self.rounds}r" if self.in_rounds else f"{self.seconds}s"

    def __str__(self) -> str:
        return counted(self.rounds, "round") if self.in_rounds else in_words(self.seconds)


class TimedWorld(World, kw_only=True):
    """The world of a game whose conditions can run out."""

    timers: list[Timer] = []

    def count_down(self, tenths: int) -> None:
        self.timers = [
            structs.replace(timer, tenths=max(0, timer.tenths - tenths)) for timer in self.timers
        ]


class TimerStarted(CharacterEvent, frozen=True, tag="ledger.timer-started"):
    condition: str
    tenths: int
    in_rounds: bool = False

    @property
    def timer(self) -> Timer:
        return Timer(self.who, self.condition, self.tenths, self.in_rounds)

    def check(self, state: AnyState) -> None:
        if len(state.world.timers) >= MOST_TIMERS:
            raise Refusal(f"At most {MOST_TIMERS} conditions can be running out at once.")

    def apply(self, state: AnyState) -> None:
        stop_timer(state, self.who, self.condition)
        state.world.timers.append(self.timer)

    def tell(self, name: Names) -> str:
        return f"{self.condition} lasts {self.timer}."


class ConditionRanOut(CharacterEvent, frozen=True, tag="ledger.condition-ran-out"):
    """Ends a condition, unless a correction has taken it or its timer away."""

    condition: str

    def apply(self, state: AnyState) -> None:
        if timer_of(state, self.who, self.condition):
            stop_timer(state, self.who, self.condition)
            state[self.who].end_condition(self.condition)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)}'s {self.condition} runs out."


TIMER_EVENTS = (TimerStarted, ConditionRanOut)


def timer_of(state: AnyState, who: str, condition: str) -> Timer | None:
    timers: list[Timer] = state.world.timers
    return next((each for each in timers if (each.who, each.condition) == (who, condition)), None)


def time_left(state: AnyState, who: str, condition: str) -> str:
    """'2 rounds left', or nothing for a condition that lasts until it is removed."""
    timer = timer_of(state, who, condition)
    return f"{timer} left" if timer else ""


def timer_words(state: AnyState, character: Character, condition: str) -> tuple[str, ...]:
    """The option that gives a condition the time that it has left."""
    timer = timer_of(state, character.id, condition)
    return ("--for", timer.typed) if timer else ()


def stop_timer(state: AnyState, who: str, condition: str) -> None:
    """Drop a condition's timer. Call it from any `apply` that removes or replaces a condition."""
    if timer := timer_of(state, who, condition):
        state.world.timers.remove(timer)


def start_timer(who: str, condition: str, typed: str) -> Events:
    """The event that starts a new condition's timer, if `--for` was given."""
    if rounds := re.fullmatch(_ROUNDS, typed.strip().lower()):
        count = whole(rounds[1], "The number of rounds", 1, MOST_ROUNDS)
        yield TimerStarted(who, condition, count * ROUND, in_rounds=True)
    elif typed.strip().isdigit():
        raise Refusal(f"--for needs a unit: {typed}r for rounds, or {typed}m for minutes.")
    elif typed:
        yield TimerStarted(who, condition, parse_duration(typed) * SECOND)


def run_out(state: AnyState) -> Events:
    """End the conditions whose time is up."""
    timers = state.world.timers
    yield from [ConditionRanOut(each.who, each.condition) for each in timers if not each.tenths]


def end_of_fight(state: AnyState, fighters: Collection[str]) -> Events:
    """The fighters' conditions that are counted in rounds end with the fight."""
    yield from [
        ConditionRanOut(timer.who, timer.condition)
        for timer in state.world.timers
        if timer.in_rounds and timer.who in fighters
    ]
