"""A character in the making, kept as the TOML that `new --from` reads."""

import os
from contextlib import suppress
from itertools import count
from typing import Any

import tomli_w

from ledger.application.drafts import COUNTER, GEAR, draft_of, is_trait
from ledger.core.building import Draft
from ledger.core.common.characters import New
from ledger.core.errors import Refusal
from ledger.core.values import is_whole
from ledger.exchange.character_file import read_character
from ledger.exchange.output_file import write_file


def read_draft(kind: type[New], path: str) -> Draft:
    return draft_of(kind, read_character(kind, path))


def write_draft(draft: Draft, path: str) -> None:
    """Save a draft. It never replaces a file that somebody else wrote or edited."""
    document: dict[str, Any] = {"name": draft.name}
    for key, text in draft.answers.items():
        option, _, detail = key.partition(" ")
        # A sign is part of the answer, as in a modifier of +1.
        value = int(text) if is_whole(text) and str(int(text)) == text else text
        if is_trait(key):
            document.setdefault("traits", {})[key] = value
        elif option == COUNTER:
            document.setdefault("counters", {})[detail] = value
        elif option == GEAR:
            document.setdefault("gear", []).extend([detail] * int(text))
        else:
            document[option.removeprefix("--")] = value
    write_file(path, tomli_w.dumps(document))


class DraftFile:
    """Where a draft is saved after every answer, so that closing the terminal loses nothing."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.trouble = ""
        """Why the last save failed. The user can go on without one."""
        self._made_here = not os.path.lexists(path)

    def save(self, draft: Draft) -> None:
        try:
            write_draft(draft, self.path)
            self.trouble = ""
        except Refusal as refusal:
            self.trouble = refusal.message
            if not self._made_here:
                # Somebody's own file may have comments, which writing it again would lose.
                names = (f"{os.path.splitext(self.path)[0]}-{n}.toml" for n in count(2))
                self.path = next(name for name in names if not os.path.lexists(name))
                self._made_here = True
                self.save(draft)

    def discard(self) -> None:
        """Delete the file, unless it was there before or the user has edited it."""
        if self._made_here and not self.trouble:
            with suppress(OSError):
                os.remove(self.path)
