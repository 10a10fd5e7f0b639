"""Reading the character builder's answers. Only a terminal loads this, for prompt_toolkit."""

import re
from collections.abc import Iterable, Mapping, Sequence

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from ledger.core.building import Choice, CreationStep
from ledger.core.errors import Refusal
from ledger.core.names import Index, ambiguous, name_key
from ledger.core.state import MOST_CANDIDATES
from ledger.core.text import plain


class _Names(Completer):
    """Completes what follows the last comma: by how a name starts, or else by any part of it."""

    def __init__(self, notes: Mapping[str, str]) -> None:
        self._notes = notes

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterable[Completion]:
        typed = document.text_before_cursor.rpartition(",")[2].lstrip()
        for name in _like(self._notes, typed):
            yield Completion(plain(name), -len(typed), display_meta=plain(self._notes[name]))


def _like(names: Iterable[str], typed: str) -> list[str]:
    wanted = name_key(typed)
    holding = [name for name in names if wanted in name_key(name)]
    return [name for name in holding if name_key(name).startswith(wanted)] or holding


class AnswerReader:
    def __init__(self) -> None:
        self._session: PromptSession[str] = PromptSession(complete_while_typing=False)

    def read(self, question: str, names: Mapping[str, str]) -> str:
        """One line. Tab completes the `names`, and shows the note that each has."""
        return self._session.prompt(plain(question), completer=_Names(names)).strip()


def picks(line: str) -> list[str]:
    """The parts of 'Handgun 4, Stealth=3, Rope'. In 'Adjectives=brave, rash' there is one."""
    parts = re.split(r"(?<=\d),|,(?=[^,]*=)" if "=" in line else ",", line)
    return [part.strip() for part in parts if part.strip()]


def read_pick(
    steps: Sequence[CreationStep], here: CreationStep | None, pick: str
) -> tuple[Choice, str]:
    """The choice that is meant, and the value that was typed with it, if any.

    'will 6' means what this step offers, such as Willpower, and 'WILL=6' what has that very name.
    """
    offered = {each.label: each for each in here.offered} if here else {}
    anywhere = {each.label: each for step in steps[::-1] for each in (*step.offered, *step.asked)}
    name, equals, value = map(str.strip, pick.partition("="))
    numbered = re.fullmatch(r"(.*\S)\s+([+-]?\d+\+?|none)", name)
    if numbered and not (equals or _exact(offered, name)):
        name, value = numbered.groups()
    begun, elsewhere = _begun(offered, name), _exact(anywhere, name)
    if found := _exact(offered, name) or (elsewhere or begun if equals else begun or elsewhere):
        return found, value
    if offered and here and not here.open:
        if equals and not _like(offered, name):
            offered |= {each.label: each for each in here.asked}
        like = _like(offered, name)
        if len(like) > 1:
            raise ambiguous(name, like[:MOST_CANDIDATES])
        return offered[like[0] if like else Index("choice", offered).find(name)], value
    if not value:
        raise Refusal(f"'{pick}' is not a name and a value. Write NAME=VALUE, or ? for the names.")
    # The game knows its traits' other spellings, and those with a subject.
    return Choice(name, name), value


def _exact(choices: Mapping[str, Choice], typed: str) -> Choice | None:
    return choices.get(Index("choice", choices).exact(typed) or "")


def _begun(choices: Mapping[str, Choice], typed: str) -> Choice | None:
    """The only choice whose name starts so. A closed bracket means that the name is complete."""
    found = [each for name, each in choices.items() if name_key(name).startswith(name_key(typed))]
    return found[0] if len(found) == 1 and not typed.endswith(")") else None
