"""Conditions, such as Dazzled: a name with modifiers, which lasts for a time or until removed.

A game's characters keep them in `conditions: dict[str, Condition]`, and its world is a
`TimedWorld`. It subclasses `SetCondition`, and lists `CONDITION_EVENTS` among its events.
"""

from typing import Annotated, Self

from msgspec import Struct

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import CharacterEvent, Names
from ledger.core.names import Index, new_name
from ledger.core.params import Param, suggesting
from ledger.core.requests import Command, Events, Several, resolve_fields
from ledger.core.several import Everyone, with_all_ids
from ledger.core.state import AnyState
from ledger.core.values import within
from ledger.mechanics.modifiers import modifier_text
from ledger.mechanics.timers import TIMER_EVENTS, For, start_timer, stop_timer

MOST_CONDITIONS = 200

_NAMES = suggesting(lambda state: {name: None for c in state.party() for name in c.conditions})


class Condition(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    modifiers: dict[str, int] = {}


class ConditionTaken(CharacterEvent, frozen=True, tag="ledger.condition-taken"):
    """Gives a character a condition, in place of any with the same name."""

    condition: Condition

    def apply(self, state: AnyState) -> None:
        stop_timer(state, self.who, self.condition.name)
        state[self.who].conditions[self.condition.name] = self.condition

    def tell(self, name: Names) -> str:
        told = f"{name(self.who)} has the condition {self.condition.name}"
        modifiers = modifier_text(self.condition.modifiers)
        return f"{told} ({modifiers})." if modifiers else f"{told}."


class ConditionRemoved(CharacterEvent, frozen=True, tag="ledger.condition-removed"):
    """Ends a condition. If a correction has taken that away, it changes nothing."""

    condition: str

    def apply(self, state: AnyState) -> None:
        stop_timer(state, self.who, self.condition)
        state[self.who].end_condition(self.condition)

    def tell(self, name: Names) -> str:
        return f"{name(self.who)} no longer has {self.condition}."


CONDITION_EVENTS = (ConditionTaken, ConditionRemoved, *TIMER_EVENTS)


class SetCondition(Command, frozen=True):
    """The base of a game's `condition`."""

    who: Several
    name: Annotated[str, Param("NAME", names=_NAMES)]
    modifiers: Annotated[tuple[str, ...], Param("TRAIT=+N")] = ()
    lasts: For = ""
    remove: Annotated[bool, Param("--remove", "End it now.")] = False
    everyone: Everyone = False

    def read_modifiers(self, state: AnyState) -> dict[str, int]:
        """The typed modifiers by the full names of the game's traits."""
        raise NotImplementedError

    def resolve(self, state: AnyState) -> Self:
        return resolve_fields(with_all_ids(self, state), state)

    def decide(self, state: AnyState, dice: Dice) -> Events:
        if self.remove and (self.modifiers or self.lasts):
            raise Refusal("--remove takes only WHO and NAME. Leave out the rest.")
        for who in self.who:
            held = Index(f"condition of {state.name(who)}'s called", state[who].conditions)
            if self.remove:
                yield ConditionRemoved(who, held.find(self.name))
                continue
            name = held.exact(self.name) or new_name(self.name, "condition")
            within(len({*held.names, name}), "The number of conditions", 0, MOST_CONDITIONS)
            yield ConditionTaken(who, Condition(name, self.read_modifiers(state)))
            yield from start_timer(who, name, self.lasts)
