"""Reading the character builder's answers. Only a terminal loads this, for prompt_toolkit."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from ledger.core.building import Choice, Step
from ledger.core.errors import Refusal
from ledger.core.names import Index, name_key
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


class Reader:
    def __init__(self) -> None:
        self._session: PromptSession[str] = PromptSession(complete_while_typing=False)

    def read(self, question: str, names: Mapping[str, str]) -> str:
        """One line. Tab completes the `names`, and shows the note that each has."""
        return self._session.prompt(plain(question), completer=_Names(names)).strip()


def picks(line: str, step: Step | None) -> Iterator[tuple[str, str]]:
    """The names and values in 'Handgun 4, Stealth=3, Rope'. A value may be empty."""
    labels = Index("choice", (each.label for each in step.offered) if step else ())
    # A comma can also be part of a value, as in Adjectives=brave, rash.
    for pick in re.split(r"(?<=\d),|,(?=[^,]*=)" if "=" in line else ",", line):
        name, equals, value = map(str.strip, pick.partition("="))
        numbered = re.fullmatch(r"(.*\S)\s+([+-]?\d+\+?|none)", name)
        if numbered and not (equals or labels.exact(name)):
            name, value = numbered.groups()
        if name:
            yield name, value


def choice_named(steps: Sequence[Step], here: Step | None, typed: str) -> Choice | None:
    """The choice that is meant. None leaves it to the game, which knows its traits' spellings."""
    offered = {each.label: each for each in here.offered} if here else {}
    anywhere = {each.label: each for step in steps for each in (*step.offered, *step.asked)}
    for choices in (offered, anywhere):
        if label := Index("choice", choices).exact(typed):
            return choices[label]
    found = _like(offered, typed)
    if here and offered and not here.open:
        return offered[
            found[0] if len(found) == 1 else Index("choice", found or offered).find(typed)
        ]
    if len(found) == 1 and name_key(found[0]).startswith(name_key(typed)):
        return offered[found[0]]
    if typed.startswith("-"):
        raise Refusal(f"There is no choice '{typed}'. Give its name without dashes.")
    return None
