"""Putting values on a sheet outright: by `adjust`, and by the TRAIT=VALUE words of `new`.

A game describes each such value as a `SheetField`, and gathers them in a `TraitEditor`. It then
gives tags of its own to `TraitSet`, `TraitMoved` and `Adjust`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Annotated, Any, ClassVar, Generic, NamedTuple

from ledger.core.dice.source import Dice
from ledger.core.errors import Forbidden, Problems, Refusal
from ledger.core.events import Event
from ledger.core.fiat import MovedByFiat, SetByFiat
from ledger.core.names import Index, name_key
from ledger.core.params import Param
from ledger.core.requests import Command, Events, Who
from ledger.core.sheet import Value, shown
from ledger.core.state import AnyState, C
from ledger.core.values import is_change, pair, whole, within


def read_whole(_: AnyState, name: str, text: str) -> Value:
    return whole(text, name)


class SheetField(NamedTuple, Generic[C]):
    """How one value on a sheet is got, put and read from typed text."""

    get: Callable[[C], Any]
    put: Callable[[Any, C, Any], None]
    """Takes the state, the character and the value."""
    read: Callable[[Any, str, str], Value] = read_whole
    """The value, from the state, the field's name and what was typed."""
    limits: Callable[[C], tuple[float, float]] | None = None
    """Set for a number, which can also be moved by +N or -N."""


class Balance(NamedTuple, Generic[C]):
    """Points such as IP, which are only ever moved, by an event that statements can follow."""

    get: Callable[[C], int]
    move: Callable[[C, int], Event]


def attribute(
    name: str,
    read: Callable[[Any, str, str], Value] = read_whole,
    limits: tuple[int, int] | None = None,
) -> SheetField[Any]:
    """A field that is simply an attribute of the character."""
    return SheetField(
        lambda character: getattr(character, name),
        lambda _, character, value: setattr(character, name, value),
        read,
        None if limits is None else lambda _: limits,
    )


def after_change(value: Value, change: float) -> int | float:
    """A value after a change. A level such as 10+ counts as 10, and fractions stay in tenths."""
    number = int(value.removesuffix("+")) if isinstance(value, str) else value
    return round(number + change, 1)


def check_limits(field: SheetField[C], character: C, name: str, value: Value) -> None:
    if field.limits and not isinstance(value, str):
        within(value, name, *field.limits(character))


class TraitEditor(Generic[C]):
    """What can be put on a game's sheets. A game with more than fixed fields overrides `field`."""

    def __init__(self, fields: Mapping[str, SheetField[C]]) -> None:
        self.fields = fields

    def find(self, state: Any, character: C, typed: str, text: str) -> str:
        """The full name that is meant by TYPED=TEXT."""
        return Index("trait", self.fields).find(typed)

    def field(self, state: Any, character: C, name: str) -> SheetField[C]:
        return self.fields[name]

    def balance(self, name: str) -> Balance[C] | None:
        """The points that go by this name, if it is not a field's."""
        return None

    def check(self, state: Any, character: C, name: str, value: Value | None) -> None:
        """Refuse what can never stand, such as an undefined skill. A move has no `value`."""

    def check_no_points(self, state: Any, draft: C, texts: Iterable[str]) -> None:
        """Forbid a player to give a new character opening points, as IP=50 would."""
        for typed, text in map(pair, texts):
            if self.balance(name := self.find(state, draft, typed, text)):
                raise Forbidden(f"Only the GM can give a new character {name}.")

    def put(self, state: Any, character: C, name: str, value: Value) -> None:
        """Put a value on a sheet, within its limits, which a correction may have narrowed."""
        field = self.field(state, character, name)
        if field.limits and not isinstance(value, str):
            low, high = field.limits(character)
            value = min(high, max(low, value))
        field.put(state, character, value)

    def read(
        self, state: Any, draft: C, texts: Iterable[str], problems: Problems, like: C | None = None
    ) -> Iterator[tuple[str, Value]]:
        """Each sound TRAIT=VALUE for a new character. With `like`, +N and -N move its value.

        Limits are left to the caller, since those of one trait can follow from another.
        """
        given = set()
        for each in texts:
            with problems.noting():
                typed, text = pair(each)
                name = self.find(state, draft, typed, text)
                if self.balance(name):
                    yield name, whole(text, name, 0)
                    continue
                if name_key(name) in given:
                    raise Refusal(f"{name} is given twice.")
                given.add(name_key(name))
                field = self.field(state, draft, name)
                value = field.read(state, name, text.removeprefix("=") if field.limits else text)
                if like and field.limits and is_change(text) and not isinstance(value, str):
                    value = after_change(field.get(like), value)
                yield name, value


class TraitSet(SetByFiat, frozen=True):
    """The base of a game's event for TRAIT=7. The game sets `editor`."""

    editor: ClassVar[TraitEditor[Any]]

    def check(self, state: AnyState) -> None:
        self.editor.check(state, state[self.who], self.trait, self.value)

    def apply(self, state: AnyState) -> None:
        self.editor.put(state, state[self.who], self.trait, self.value)


class TraitMoved(MovedByFiat, frozen=True):
    """The base of a game's event for TRAIT=+1. The game sets `editor`."""

    editor: ClassVar[TraitEditor[Any]]

    def check(self, state: AnyState) -> None:
        self.editor.check(state, state[self.who], self.trait, None)

    def apply(self, state: AnyState) -> None:
        character = state[self.who]
        value = self.editor.field(state, character, self.trait).get(character)
        self.editor.put(state, character, self.trait, after_change(value, self.change))


class Adjust(Command, frozen=True):
    """TRAIT=7 sets a value, TRAIT=+1 and TRAIT=-1 move it, and TRAIT==-5 sets a negative one."""

    needs_reason = True
    set_event: ClassVar[type[TraitSet]]
    moved_event: ClassVar[type[TraitMoved]]

    who: Who
    changes: Annotated[tuple[str, ...], Param("TRAIT=VALUE")]

    def decide(self, state: AnyState, dice: Dice) -> Events:
        character, changed = state[self.who], False
        for typed, text in map(pair, self.changes):
            name = self.set_event.editor.find(state, character, typed, text)
            for event in self.change(state, character, name, text):
                changed = True
                yield event
        if not changed:
            raise Refusal(f"That leaves {character.name}'s sheet as it is. Give another value.")

    def change(self, state: Any, character: Any, name: str, text: str) -> Events:
        """The events for one trait. A game overrides this to add its own limits and effects."""
        editor, moving = self.set_event.editor, is_change(text)
        text = text.removeprefix("=")
        if balance := editor.balance(name):
            if points := whole(text, name) - (0 if moving else balance.get(character)):
                yield balance.move(character, points)
            return
        field = editor.field(state, character, name)
        value = field.read(state, name, text)
        if not (moving and field.limits) or isinstance(value, str):
            check_limits(field, character, name, value)
            yield self.set_event(character.id, name, value)
            return
        (low, high), now = field.limits(character), field.get(character)
        if not low <= after_change(now, value) <= high:
            raise Refusal(
                f"{character.name} has {name} {shown(now)}, and {text} would make it "
                f"{shown(after_change(now, value))}. It must be from {low} to {high}."
            )
        yield self.moved_event(character.id, name, value)
