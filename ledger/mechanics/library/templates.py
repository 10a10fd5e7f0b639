"""NPC templates: `define npc`, and the `new` that uses one."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any, ClassVar, Self

from msgspec import structs

from ledger.core import grammar
from ledger.core.common.characters import New
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.grammar import words_of
from ledger.core.names import name_key, new_name, unknown
from ledger.core.params import CHARACTERS, Param, Vocabulary, suggesting
from ledger.core.requests import Report, fields, resolve_fields, typed_values
from ledger.core.state import AnyState
from ledger.core.state_parts import LibraryDefinition
from ledger.core.system import system_of
from ledger.core.values import is_change, is_whole, pair
from ledger.mechanics.library.definitions import (
    NPC,
    Define,
    define_command,
    definitions,
    find_definition,
)
from ledger.mechanics.trial_character import TrialCharacter, try_making

_NOT_IN_A_TEMPLATE = ("as_is", "npc", "count")
_ADDED_TO = ("counters", "gear")


_TEMPLATES = suggesting(lambda state: [each.name for each in definitions(state, NPC)])
_ORIGINALS = Vocabulary(
    CHARACTERS.resolve, lambda state: [*CHARACTERS.complete(state), *_TEMPLATES.complete(state)]
)


class NewFromLibrary(New, frozen=True):
    """The base of a `new` whose NAME or --like can be an NPC template."""

    budget_options: ClassVar[tuple[str, ...]] = ()
    """The fields that build on a budget. A template has none, and is not used with them."""
    signed_values_are_changes: ClassVar[bool] = False
    """Whether REF=+1 beside --like means one more than the original has."""

    name: Annotated[str, Param("NAME", names=_TEMPLATES)]
    like: Annotated[
        str,
        Param("--like", "Start from this character or template.", metavar="WHO", names=_ORIGINALS),
    ] = ""
    template: str = ""
    """The template that `resolve` has written into this command."""

    def named(self) -> list[str]:
        return [self.like] if self.like else []

    def resolve(self, state: AnyState) -> Self:
        template = None if self.template else self._named_template(state)
        return resolve_fields(self.with_template(template, state) if template else self, state)

    def _named_template(self, state: AnyState) -> LibraryDefinition | None:
        if not self.like:
            as_typed = typed_values(self, ("as_is", *self.budget_options))
            return None if as_typed else find_definition(state, NPC, self.name, exact=True)
        if state.ids.get(name_key(self.like)) or self.like.startswith("@"):
            return None
        if found := find_definition(state, NPC, self.like, exact=True):
            return found
        try:
            state.find(self.like)
        except Refusal:
            return find_definition(state, NPC, self.like)
        return None

    def with_template(self, template: LibraryDefinition, state: AnyState) -> Self:
        """The template, with what was typed on top."""
        define = grammar.parse(state.system, ["define", NPC, *template.words]).request
        values = structs.asdict(define)
        typed = typed_values(self, self.__struct_fields__)
        typed |= {name: (*values[name], *typed[name]) for name in _ADDED_TO if name in typed}
        if self.traits:
            typed["traits"] = self._changed_traits(state, values)
        name = self.name if self.like else template.name
        marks: dict[str, Any] = {
            "name": name,
            "like": "",
            "npc": True,
            "as_is": True,
            "template": template.name,
        }
        return type(self)(**values | typed | marks)

    def _changed_traits(self, state: AnyState, template: dict[str, Any]) -> tuple[str, ...]:
        """The template's traits, with the typed ones on top.

        A trial character gives the full names, so that two spellings count as one trait.
        """
        trial = _try_out(type(self), template, state)
        full_name = partial(_full_name, trial)
        had, changed = system_of(state).traits(trial.state, trial.character), []
        for typed, value in map(pair, self.traits):
            before = had.get(full_name(typed), 0)
            moves = self.signed_values_are_changes and is_change(value) and is_whole(value)
            changed.append((typed, before + int(value) if moves and type(before) is int else value))
        replaced = {full_name(typed) for typed, _ in changed}
        kept = (text for text in template["traits"] if full_name(pair(text)[0]) not in replaced)
        return (*kept, *(f"{typed}={value}" for typed, value in changed))

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        report = super().report(events, state)
        if self.template:
            report.data["template"] = self.template
            report.lines.append(f"Made from the library's {self.template}.")
        return report


def _try_out(
    new: type[NewFromLibrary], template: dict[str, Any], state: AnyState
) -> TrialCharacter:
    """Make one character from a template, even if somebody has the template's name."""
    command = resolve_fields(new(**template, as_is=True, npc=True), state)
    return try_making(state, command, reuse_name=True)


def _full_name(trial: TrialCharacter, typed: str) -> str:
    try:
        return system_of(trial.state).find_trait(trial.state, trial.character, typed)
    except Refusal:
        return typed  # `new` itself will say what is wrong with it.


class DefineTemplate(Define, frozen=True):
    """Put an NPC template in the library, with the traits and options of `new`.

    `new NAME --count 6` then makes six, and `new Boss --like NAME` one with another name.
    """

    used_by: ClassVar[type[NewFromLibrary]]

    def resolve(self, state: AnyState) -> Self:
        """Copy the values of the template that --like names into the command."""
        new = self.used_by(**structs.asdict(self))
        if not new.like:
            return resolve_fields(self, state)
        original = find_definition(state, NPC, new.like)
        if original is None:
            raise unknown(new.like, "NPC template", _TEMPLATES.complete(state))
        merged = typed_values(new.with_template(original, state), self.__struct_fields__)
        return resolve_fields(type(self)(**merged), state)

    def definition(self, state: AnyState) -> LibraryDefinition:
        values = structs.asdict(self)
        name = new_name(values["name"], "template")
        trial = _try_out(self.used_by, values, state)
        # Searches, and the check for secret names, read the summary. So it has the full names.
        traits = (f"{_full_name(trial, typed)} {to}" for typed, to in map(pair, values["traits"]))
        summary = ", ".join((*traits, *getattr(trial.character, "gear", ())))
        return LibraryDefinition(NPC, name, (name, *words_of(self)[1:]), summary)


def define_template(new: type[NewFromLibrary], example: str) -> type[DefineTemplate]:
    """The `define npc` command for a game's `new`."""
    left_out = (*_NOT_IN_A_TEMPLATE, *new.budget_options)
    options = (field.name for field in fields(new) if field.name not in left_out)
    return define_command(DefineTemplate, new, NPC, options, example)
