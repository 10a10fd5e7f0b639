"""`library`, `library add`, `library remove` and `library export`."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Self

from msgspec import structs

from ledger.core import grammar
from ledger.core.common.rule_list import house_rule_commands
from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event
from ledger.core.names import Index
from ledger.core.params import Param, Vocabulary, suggesting
from ledger.core.requests import Command, Events, Export, Question, Report, Usage, of_type
from ledger.core.seats import Permit
from ledger.core.state import AnyState
from ledger.core.state_parts import LibraryDefinition
from ledger.core.text import aligned, listing, quoted
from ledger.core.values import money_text
from ledger.mechanics.library.definitions import (
    NPC,
    STARTER,
    Define,
    Defined,
    DefinitionRemoved,
    definitions,
    find_definition,
    kind_words,
    search,
)
from ledger.mechanics.library.lines import LibraryLine


def define_commands(state: AnyState) -> dict[str, type[Define]]:
    """The game's `define` command for each kind that its library holds."""
    return {each.kind: each for each in state.system.requests.values() if issubclass(each, Define)}


def define_line(definition: LibraryDefinition) -> str:
    return " ".join(("define", definition.kind, *map(quoted, definition.words)))


class ShowLibrary(Question, frozen=True):
    """List the library's gear and NPC templates, or those that have all of these words."""

    usage = Usage("library", "Campaign", "library pistol")
    permits = (Permit("do", "words"),)

    words: Annotated[tuple[str, ...], Param("WORDS")] = ()

    def answer(self, state: AnyState) -> Report:
        found = search(state, self.words)
        lines = aligned([_row(each) for each in found]) if found else [self._nothing_found]
        if any(each.source == STARTER for each in found):
            lines.append("* From Campaign Ledger's own starter set, which is no part of the rules.")
        return Report({"definitions": [_data(each) for each in found]}, lines)

    @property
    def _nothing_found(self) -> str:
        if self.words:
            return f"Nothing in the library has '{' '.join(self.words)}'."
        return "The library is empty. `library add` and `define npc`, for example, fill it."


def _row(each: LibraryDefinition) -> tuple[str, ...]:
    name = f"{each.name} *" if each.source == STARTER else each.name
    return each.kind, name, money_text(each.cost) if each.cost else "", each.summary


def _data(each: LibraryDefinition) -> dict[str, Any]:
    return {
        "kind": each.kind,
        "name": each.name,
        "summary": each.summary,
        "cost": each.cost,
        "source": each.source or None,
        "command": define_line(each),
    }


class AddToLibrary(Command, frozen=True, tag="ledger.library-add"):
    """Fill the library from a file, or with our small generic set: `library add starter`.

    FILE is a spreadsheet of gear, a text file of weapon lines, or what `library export` wrote.
    If any line is wrong, all the problems are listed and nothing is recorded.
    """

    usage = Usage("library add", "Campaign", "library add starter")
    file_field = "source"

    source: Annotated[
        str,
        Param("FILE", names=suggesting(lambda _: (STARTER,)), longest=4096),
    ]
    lines: tuple[LibraryLine, ...] = ()
    notes: tuple[str, ...] = ()
    """What was assumed in reading the file."""

    def resolve(self, state: AnyState) -> Self:
        from ledger.mechanics.library.reading import starter_lines

        if self.source == STARTER and not self.lines:
            return structs.replace(self, lines=starter_lines(state))
        if not self.lines:
            raise Refusal("A file cannot be read here. Use `library add` on the command line.")
        return super().resolve(state)

    def decide(self, state: AnyState, dice: Dice) -> Events:
        from ledger.mechanics.library.reading import additions

        yield from additions(state, dice, self.source, self.lines)

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        from ledger.mechanics.library.rows import gear_commands, ignored_headings

        added = [each.name for event in of_type(Defined, events) for each in event.definitions]
        ignored = ignored_headings(gear_commands(state), self.lines)
        lines = [f"These columns were not read: {', '.join(ignored)}."] if ignored else []
        return Report({"added": added, "ignored_columns": ignored}, [*self.notes, *lines])


_KINDS = Vocabulary(
    lambda state, typed: Index("kind", define_commands(state)).find(typed), define_commands
)
_NAMES = suggesting(lambda state: [each.name for each in definitions(state)])


class RemoveFromLibrary(Command, frozen=True, tag="ledger.library-remove"):
    """Take a definition out of the library. What was handed out stays."""

    usage = Usage("library remove", "Campaign", "library remove npc Ganger")

    kind: Annotated[str, Param("KIND", names=_KINDS)]
    name: Annotated[str, Param("NAME", names=_NAMES)]

    def decide(self, state: AnyState, dice: Dice) -> Events:
        found = find_definition(state, self.kind, self.name)
        if found is None:
            raise Refusal(
                f"The library has no {kind_words(self.kind)} '{self.name}'. `library` lists it."
            )
        # A template's summary lists its gear, which would otherwise lose its figures unnoticed.
        templates = definitions(state, NPC) if found.kind != NPC else ()
        if users := [each.name for each in templates if found.name in each.summary.split(", ")]:
            raise Refusal(
                f"{found.name} is in the gear of {listing(users)}. Define again or remove each "
                "such template first."
            )
        yield DefinitionRemoved(found.kind, found.name)


class ExportLibrary(Export, frozen=True):
    """Write the library, your own traits and the house rules for another campaign.

    They come out as commands, which `library add FILE` reads.
    """

    usage = Usage("library export", "Campaign", "library export --output library.txt")

    def answer_with(self, state: AnyState, allowed: Callable[[str], bool]) -> Report:
        # An open skill may need a secret one. The players' state lacks such gear already.
        rules = filter(allowed, house_rule_commands(state))
        kept = (each for each in definitions(state) if self.gm or _has_all_it_uses(state, each))
        commands = [*rules, *map(define_line, kept)]
        heading = f"# The library of the {state.system.title} campaign {state.header.name}"
        return Report({"commands": commands}, [heading, *commands])


def _has_all_it_uses(state: AnyState, definition: LibraryDefinition) -> bool:
    """A template keeps its words as typed, so only trying it shows which names they stand for."""
    if definition.kind != NPC:
        return True
    define = grammar.parse_command(state.system, ["define", NPC, *definition.words])
    assert isinstance(define, Define)
    try:
        define.resolve(state).definition(state)
    except Refusal:
        return False
    return True


LIBRARY_REQUESTS = (ShowLibrary, AddToLibrary, RemoveFromLibrary, ExportLibrary)
