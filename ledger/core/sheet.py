"""A character sheet as a system lays it out, for a terminal, a chat or a page to draw."""

from typing import Any

from msgspec import Struct

Value = bool | int | float | str

STATEMENT = "(statement)"
"""The `trait` of a figure that the character's statement explains, such as the points spent."""


class Item(Struct, frozen=True):
    """One labelled figure on a sheet."""

    label: str
    value: str = ""
    note: str = ""
    trait: str = ""
    """The trait whose history explains the value, if the label is not that trait's name."""


class Track(Struct, frozen=True):
    """A row of boxes, of which the first `filled` are marked."""

    label: str
    filled: int
    boxes: int


class Modifier(Struct, frozen=True):
    """Something that raises or lowers a trait in rolls, for as long as it lasts."""

    label: str
    value: int
    follows: str
    """The trait whose latest change brought it about, so that `why` can name that entry."""


class Section(Struct, frozen=True):
    title: str
    items: list[Item] = []
    tracks: list[Track] = []


class Sheet(Struct, frozen=True):
    name: str
    subtitle: str
    sections: list[Section]
    summary: list[Item]
    """The few figures that `party` shows, under the same labels for every character."""
    data: dict[str, Any]
    """The sheet for programs: what `sheet --json` prints."""


def shown(value: Value | None) -> str:
    """A value as it is printed: yes, no, none, or a number without a needless .0."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.15g}"
    return "none" if value is None or value == "" else str(value)
