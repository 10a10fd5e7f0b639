"""Reading what someone does as a command object.

An action is a sentence, then any clauses after commas, then its dice:

    Bork shoots Jane at 20 m, aiming for 2 rounds, spending 1 Luck, with dice: to hit 5

The blanks of sentences and clauses are named after the fields of the command's class.
"""

from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from string import Formatter
from typing import get_args, get_origin, get_type_hints

from ledger.core import common
from tests.language.templates import Template, split_outside_quotes

# These go to `Campaign.record`, and not to the command.
RECORDING_OPTIONS = {"why", "secret", "by"}


class Phrase:
    """A template, and fields that it sets besides its blanks. Their text may use the blanks."""

    def __init__(self, template, fixed):
        self.template = Template(template)
        self.fixed = fixed

    def read(self, text):
        """The fields that the text gives, or None if it is another phrase."""
        blanks = self.template.read(text)
        if blanks is None:
            return None
        fields = dict(blanks)
        for value in self.fixed.values():
            for _, used, _, _ in Formatter().parse(value) if isinstance(value, str) else ():
                fields.pop(used, None)
        for name, value in self.fixed.items():
            fields[name] = value.format(**blanks) if isinstance(value, str) else value
        return fields


SENTENCES = []
CLAUSES = []
WRAPPERS = []


def sentence(template, command, /, **fixed):
    """Say how a command is put. `command` names a class of `ledger.core.common` or of a game."""
    SENTENCES.append((Phrase(template, fixed), command))


def clause(template, /, **fixed):
    """Say how an option is put. It can follow any sentence whose command has those fields."""
    CLAUSES.append(Phrase(template, fixed))


def wrapper(template, command, /):
    """Say how a command that holds another is put. Its last blank is {invocation:rest}."""
    WRAPPERS.append((Phrase(template, {}), command))


@dataclass
class Action:
    command: object
    options: dict = field(default_factory=dict)
    inner: object = None
    """The command inside an amendment, an insert or a question about odds."""


def is_action(text):
    return any(phrase.read(text) is not None for phrase, _ in WRAPPERS) or any(
        phrase.read(head) is not None for head, _ in _splits(text) for phrase, _ in SENTENCES
    )


def read_action(text, game, dice=None):
    """The one command of this game that the text describes. `dice` are the faces to use."""
    for phrase, name in WRAPPERS:
        if fields := phrase.read(text):
            kind, inner = _command_class(game, name), read_action(fields.pop("invocation"), game)
            invocation = _hints(kind)["invocation"](inner.command, dice=dice)
            return Action(
                kind(**_fitted(kind, [fields]), invocation=invocation), inner.options, inner.command
            )
    problem = f"No sentence of {game} reads: {text}"
    for head, clauses in _splits(text):
        for kind, fields in _sentences(head, game):
            readings = {each: _clauses(each, kind) for each in clauses}
            unclear = {each: found for each, found in readings.items() if len(found) != 1}
            if not unclear:
                return _action(kind, [fields, *(found for (found,) in readings.values())], dice)
            problem = f"Each clause needs one reading for {kind.__name__}, but: {unclear}"
    raise AssertionError(problem)


def _splits(text):
    """Each way to part a sentence from its clauses, the shortest sentence first."""
    # An empty cell of an Examples table leaves an empty clause.
    parts = [part.strip() for part in split_outside_quotes(text, ",") if part.strip()]
    for length in range(1, len(parts) + 1):
        yield ", ".join(parts[:length]), parts[length:]


def _sentences(text, game):
    found = [
        (kind, fields)
        for phrase, name in SENTENCES
        if (fields := phrase.read(text)) is not None
        and (kind := _command_class(game, name))
        and _takes(kind, fields)
    ]
    assert len(found) < 2, f"'{text}' has several readings: {found}"
    return found


def _clauses(text, kind):
    readings = (phrase.read(text) for phrase in CLAUSES)
    return [fields for fields in readings if fields is not None and _takes(kind, fields)]


def _action(kind, readings, dice):
    options = {"dice": dice} if dice else {}
    for fields in readings:
        options |= {name: fields.pop(name) for name in RECORDING_OPTIONS & set(fields)}
    return Action(kind(**_fitted(kind, readings)), options)


def _command_class(game, name):
    commands = import_module(f"ledger.systems.{game}.commands")
    return getattr(commands, name, None) or getattr(common, name, None)


@cache
def _hints(kind):
    return get_type_hints(kind)


def _takes(kind, fields):
    return set(fields) <= {*kind.__struct_fields__, *RECORDING_OPTIONS}


def _fitted(kind, readings):
    """The values in the types of the command's fields. Values for a tuple add up."""
    fitted = {}
    for fields in readings:
        for name, value in fields.items():
            hint, values = _hints(kind)[name], value if isinstance(value, list) else [value]
            plain = (get_args(hint) or [hint])[0]
            if get_origin(hint) is tuple:
                fitted[name] = (*fitted.get(name, ()), *map(plain, values))
            else:
                assert name not in fitted, f"{name} is given twice"
                fitted[name] = plain(",".join(values) if isinstance(value, list) else value)
    return fitted
