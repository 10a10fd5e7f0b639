"""The library's definitions: finding them, and the events that add and remove them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, TypeVar, cast

from msgspec import defstruct, structs

from ledger.core.dice.source import Dice
from ledger.core.events import Event, Names
from ledger.core.names import ambiguous, name_key
from ledger.core.requests import Command, Events, Report, Usage, of_type
from ledger.core.state import AnyState
from ledger.core.state_parts import LibraryDefinition
from ledger.core.text import counted, listing
from ledger.core.values import money_text

NPC = "npc"
STARTER = "starter"
"""The source of the definitions that come with Campaign Ledger."""


def _key(kind: str, name: str = "") -> str:
    return f"{kind}:{name_key(name)}"


def definitions(state: AnyState, kind: str = "") -> list[LibraryDefinition]:
    """The definitions of one kind, or of all. Templates come last, since they name the gear."""
    found = state.library.values(_key(kind) if kind else "")
    return sorted(found, key=lambda each: each.kind == NPC)


def search(state: AnyState, words: Iterable[str]) -> list[LibraryDefinition]:
    """The definitions that have every one of these words in their kind, name or summary."""
    wanted = [name_key(word) for word in words]
    return [
        each
        for each in definitions(state)
        for text in [name_key(f"{each.kind}s {each.name} {each.summary} {each.source}")]
        if all(word in text for word in wanted)
    ]


def find_definition(
    state: AnyState, kind: str, typed: str, *, exact: bool = False
) -> LibraryDefinition | None:
    """The definition with this name or, unless `exact`, the only one whose name starts so."""
    found = state.library.get(_key(kind, typed))
    if found or exact or not name_key(typed):
        return found
    candidates = list(state.library.values(_key(kind, typed)))
    if len(candidates) > 1:
        raise ambiguous(typed, (each.name for each in candidates))
    return candidates[0] if candidates else None


def kind_words(kind: str) -> str:
    return "NPC template" if kind == NPC else kind


class Defined(Event, frozen=True):
    """Adds definitions to the library, each in place of any other of its kind and name."""

    definitions: tuple[LibraryDefinition, ...]

    def apply(self, state: AnyState) -> None:
        for each in self.definitions:
            state.library.put(_key(each.kind, each.name), each)

    def tell(self, name: Names) -> str:
        if len(self.definitions) > 1:
            kinds = Counter(kind_words(each.kind) for each in self.definitions)
            return f"The library gains {listing(counted(n, kind) for kind, n in kinds.items())}."
        only = self.definitions[0]
        price = f"costs {money_text(only.cost)}" if only.cost else ""
        details = ", ".join(filter(None, (only.summary, price)))
        told = f"The library has the {kind_words(only.kind)} {only.name}"
        return f"{told}: {details}." if details else f"{told}."


class GearDefined(Defined, frozen=True, tag="ledger.gear-defined"):
    pass


class TemplatesDefined(Defined, frozen=True, tag="ledger.templates-defined"):
    gm_only = True


class DefinitionRemoved(Event, frozen=True, tag="ledger.definition-removed"):
    gm_only = True

    kind: str
    name: str

    def apply(self, state: AnyState) -> None:
        state.library.put(_key(self.kind, self.name), None)

    def tell(self, name: Names) -> str:
        return f"The library no longer has the {kind_words(self.kind)} {self.name}."


LIBRARY_EVENTS = (GearDefined, TemplatesDefined, DefinitionRemoved)


def defining(new: Sequence[LibraryDefinition]) -> Events:
    """The events that add these definitions. Templates get their own, which players do not see."""
    if gear := tuple(each for each in new if each.kind != NPC):
        yield GearDefined(gear)
    if templates := tuple(each for each in new if each.kind == NPC):
        yield TemplatesDefined(templates)


class Define(Command, frozen=True):
    """`define KIND`, which takes its options from the command that will use the definition."""

    kind: ClassVar[str]
    used_by: ClassVar[type[Any]]

    def definition(self, state: AnyState) -> LibraryDefinition:
        """What goes into the library. Anything that could not be handed out is refused."""
        raise NotImplementedError

    def decide(self, state: AnyState, dice: Dice) -> Events:
        yield from defining([self.definition(state)])

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        defined = of_type(Defined, events)[0].definitions[0]
        return Report({"kind": defined.kind, "name": defined.name})


D = TypeVar("D", bound=Define)


def define_command(
    base: type[D], used_by: type[Command], kind: str, options: Iterable[str], example: str
) -> type[D]:
    """Make the class of `define KIND`, with these fields of the command that uses it."""
    game = str(used_by.__struct_config__.tag).partition(".")[0]
    wanted = set(options)
    made = defstruct(
        f"Define{kind.title()}",
        [(f.name, f.type, f.default) for f in structs.fields(used_by) if f.name in wanted],
        bases=(base,),
        module=used_by.__module__,
        namespace={
            "__doc__": (base.__doc__ or "").format(kind=kind),
            "usage": Usage(f"define {kind}", "Campaign", example),
            "kind": kind,
            "used_by": used_by,
        },
        frozen=True,
        kw_only=True,
        tag=f"{game}.define-{kind}",
    )
    return cast(type[D], made)
