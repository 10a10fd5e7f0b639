"""What the character builder asks and shows, in a terminal or a browser.

A game describes its steps in `System.creation`. `ledger.application.building` does the rest.
"""

from collections.abc import Mapping

from msgspec import Struct

from ledger.core.requests import Request, fields
from ledger.core.sheet import Sheet, shown


class Draft(Struct, forbid_unknown_fields=True):
    """A character in the making."""

    name: str = ""
    answers: dict[str, str] = {}
    """By the `key` of each choice. An empty answer is no answer."""


class Choice(Struct):
    """One thing to decide, such as a tier, a stat, a skill or a piece of gear."""

    key: str
    """A trait's name, an option of `new` such as '--tier', '--counter NAME' or '--gear COMMAND'."""
    label: str
    value: str = ""
    """The answer so far. For gear, how many."""
    note: str = ""
    """What it is, and what it costs."""
    lacks: str = ""
    """Why the character cannot have it as things stand."""
    values: dict[str, str] = {}
    """If it takes one of a few answers, each of them with a description."""
    low: int | None = None
    """The lowest answer, if it takes a number."""
    high: int | None = None
    default: str = ""
    """The value that it takes if it is left unanswered, or picked with no value."""
    needed: bool = False
    """Whether the character cannot be made without it."""
    subject: bool = False
    """Whether the key must be completed as 'KEY (subject)'."""


class CreationStep(Struct):
    """One page of the builder, such as the stats or the skills."""

    title: str
    help: str = ""
    asked: list[Choice] = []
    """To be answered one after another."""
    offered: list[Choice] = []
    """To pick from. Those with a `value` have been picked."""
    open: bool = False
    """Whether any other trait can be named as well."""


class Points(Struct):
    """A budget, such as skill points or money. `left` is negative if it is overspent."""

    name: str
    spent: int | float
    allowed: int | float
    left: int | float


class Creation(Struct):
    """A game's steps for making a character, and its budgets as they stand."""

    steps: list[CreationStep]
    points: list[Points] = []


class Build(Struct):
    """A draft with all that the builder shows for it: steps, points left, problems and sheet."""

    draft: Draft
    """The draft, with abbreviations written in full. Change this one for the next `build`."""
    steps: list[CreationStep]
    points: list[Points]
    problems: list[str]
    """All that stands in the way of recording it."""
    refused: dict[str, str]
    """By key, why an answer cannot be taken at all. Each is among the `problems` too."""
    line: str
    """The `new` command that makes the character."""
    sheet: Sheet | None
    """The sheet that it would have, once there are no problems."""


def budget(name: str, spent: int, allowed: int) -> Points:
    """The `Points` for a budget, with what is left worked out."""
    return Points(name, spent, allowed, allowed - spent)


def option(
    new: Request,
    name: str,
    label: str = "",
    values: Mapping[str, str] | None = None,
    *,
    needed: bool = False,
) -> Choice:
    """The choice for one of the options of `new`, such as '--tier'."""
    field = next(each for each in fields(type(new)) if each.param.name == name)
    switch = dict.fromkeys(map(shown, (False, True)), "") if field.kind is bool else {}
    return Choice(
        name,
        label or name.removeprefix("--").replace("-", " ").capitalize(),
        note="" if values else field.param.help,
        values=dict(values or switch),
        needed=needed,
    )
