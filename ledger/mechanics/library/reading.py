"""What `library add` makes of a file's commands, weapon lines and rows."""

from collections.abc import Sequence
from importlib.resources import files

from msgspec import structs

from ledger.core import grammar
from ledger.core.common.rule_list import house_rule_commands
from ledger.core.common.settings import BACKUP_FOLDER, SetRule
from ledger.core.dice.source import Dice
from ledger.core.entries.decider import decide, evolve
from ledger.core.errors import LedgerError, Problems, Refusal
from ledger.core.events import Event
from ledger.core.names import name_key
from ledger.core.requests import Command, Events, Invocation
from ledger.core.state import AnyState
from ledger.core.state_parts import LibraryDefinition
from ledger.mechanics.library.definitions import STARTER, Define, defining, find_definition
from ledger.mechanics.library.lines import LibraryLine, is_command
from ledger.mechanics.library.rows import GearCommands, gear_commands, row_words


def starter_lines(state: AnyState) -> tuple[LibraryLine, ...]:
    """The lines of starter.txt, beside the game's system."""
    starter = files(type(state.system).__module__.rpartition(".")[0]) / "starter.txt"
    if not starter.is_file():
        raise Refusal(f"{state.system.title} has no starter set. `define npc` adds a template.")
    lines = enumerate(starter.read_text(encoding="utf-8").splitlines(), 1)
    return tuple(LibraryLine(number, text) for number, text in lines if text and text[0] != "#")


def additions(state: AnyState, dice: Dice, source: str, lines: Sequence[LibraryLine]) -> Events:
    """The events for all that the lines add. Each line is tried on a copy of the state."""
    trial, problems, gear = state.fork(), Problems(), gear_commands(state)
    in_force = {tuple(grammar.split(line)) for line in house_rule_commands(state)}
    rules: list[Event] = []
    new: list[LibraryDefinition] = []
    seen: dict[tuple[str, str], tuple[LibraryLine, LibraryDefinition]] = {}
    for line in lines:
        try:
            words = row_words(gear, line) if line.cells else _line_words(gear, line.text)
            if tuple(words) in in_force:
                continue
            command = _command(trial, words)
            if not isinstance(command, Define):
                decide(trial, command, dice, rules)
                continue
            made = structs.replace(command.definition(trial), source=source)
            first, same = seen.setdefault((made.kind, name_key(made.name)), (line, made))
            if same.words != made.words:
                raise Refusal(f"{made.name} is in {first.place} too, with other figures.")
            had = find_definition(trial, made.kind, made.name, exact=True)
            # The starter set never takes the place of the GM's own.
            if not had or (had.words != made.words and source != STARTER):
                new.append(made)
                evolve(trial, defining([made]))
        except LedgerError as error:
            problems.append(f"{line.place[0].upper()}{line.place[1:]}: {error}")
    problems.refuse_any(f"Nothing is added from {source}")
    if not (rules or new):
        raise Refusal(f"The campaign already has everything in {source}.")
    yield from rules
    yield from defining(new)


def _command(state: AnyState, words: list[str]) -> Command:
    invocation = grammar.parse(state.system, words)
    if not isinstance(invocation.request, Command) or invocation != Invocation(invocation.request):
        raise Refusal("A library holds only definitions and house rules, with no other options.")
    command = invocation.request.resolve(state)
    if isinstance(command, SetRule) and command.name == BACKUP_FOLDER:
        raise Refusal("A library cannot say where the backups go. Use `rule set` itself.")
    return command


def _line_words(gear: GearCommands, text: str) -> list[str]:
    """The command that a line of text stands for."""
    if is_command(text):
        return grammar.split(text)
    for define in gear.values():
        if found := define.used_by.name_in(text, {}):
            return ["define", define.kind, "--", found[0]]
    raise Refusal(
        f"'{text[:60]}' is not a weapon line or a `define` command. Start a remark with #. "
        "A table needs a heading row with Name in it, and a heading over every value."
    )
