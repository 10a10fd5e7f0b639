"""A draft's answers as a `new` command, and trying that command on a copy of the state."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from msgspec import structs

from ledger.core import grammar
from ledger.core.building import Draft
from ledger.core.common.characters import New
from ledger.core.errors import Refusal
from ledger.core.requests import Field, fields, resolve_fields
from ledger.core.sheet import shown
from ledger.core.state import AnyState, GameSystem
from ledger.core.values import pair, switch, whole
from ledger.mechanics.trial_character import TrialCharacter, try_making

Answers = Mapping[str, str]

COUNTER, GEAR = "--counter", "--gear"
MOST_OF_ONE_PIECE = 20


def new_command(system: GameSystem) -> type[New]:
    if "new" not in system.requests:
        raise Refusal(f"{system.title} has no `new`, and so no way to make a character.")
    return system.requests["new"]


def options_of(kind: type[New]) -> dict[str, Field]:
    """The fields of a `new` that are options, by the name that is typed."""
    return {each.param.name: each for each in fields(kind) if each.param.is_option}


def is_trait(key: str) -> bool:
    """Whether an answer's key is a trait's name, and not an option."""
    return not key.startswith("--")


def command_words(kind: type[New], name: str, answers: Answers) -> list[str]:
    """The words of the `new` that makes a character from these answers."""
    traits = [f"{key}={text}" for key, text in answers.items() if is_trait(key)]
    options = (_option_words(kind, key, text) for key, text in answers.items() if not is_trait(key))
    return ["new", name, *traits, *(word for words in options for word in words)]


def _option_words(kind: type[New], key: str, text: str) -> list[str]:
    option, _, detail = key.partition(" ")
    field = options_of(kind).get(option)
    if field is None or bool(detail) != (option in (COUNTER, GEAR)):
        raise Refusal(f"A new character has no choice '{key}'.")
    if option == COUNTER:
        return [option, f"{detail}={text}"]
    if option == GEAR:
        return [option, detail] * whole(text, "The number of pieces", 1, MOST_OF_ONE_PIECE)
    if field.kind is bool:
        return [option] if switch(text, option) else []
    return [option, text]


def draft_of(kind: type[New], values: Mapping[str, Any]) -> Draft:
    """The draft for the values of a `new`'s fields, such as a character file gives."""
    answers: dict[str, str] = {}
    for option, field in options_of(kind).items():
        value = values.get(field.name, field.default)
        if option == COUNTER:
            answers |= {f"{option} {name}": amount for name, amount in map(pair, value)}
        elif option == GEAR:
            answers |= {f"{option} {line}": str(n) for line, n in Counter(value).items()}
        elif value != field.default:
            answers[option] = ",".join(map(shown, value)) if field.many else shown(value)
    return Draft(values.get("name", ""), answers | dict(map(pair, values.get("traits", ()))))


def parsed(state: AnyState, name: str, answers: Answers) -> New:
    """The `new` for these answers, with its options' values in full."""
    words = command_words(new_command(state.system), name, answers)
    command = grammar.parse_command(state.system, words)
    assert isinstance(command, New)
    return resolve_fields(command, state)


def try_as_is(state: AnyState, new: New) -> TrialCharacter:
    """Make the character with no budget, even if the name is taken."""
    budget_options = getattr(new, "budget_options", ())
    unset = {each.name: each.default for each in fields(type(new)) if each.name in budget_options}
    return try_making(state, structs.replace(new, as_is=True, count=None, **unset), reuse_name=True)
