"""A character in the making, kept as the TOML that `new --from` reads."""

import os
from typing import Any

import tomli_w

from ledger.application.drafts import COUNTER, GEAR, draft_of, is_trait
from ledger.core.building import Draft
from ledger.core.common.characters import New
from ledger.core.names import name_key
from ledger.core.values import is_whole
from ledger.exchange.character_file import read_character
from ledger.exchange.output_file import write_file


def usual_path(name: str) -> str:
    return f"{name_key(name)}.toml"


def read_draft(kind: type[New], path: str) -> Draft:
    return draft_of(kind, read_character(kind, path))


def write_draft(draft: Draft, path: str) -> None:
    """It never replaces a file that somebody else wrote or edited."""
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


def unused_path(path: str) -> str:
    """A name beside this one that no file has: mina-2.toml for mina.toml."""
    stem, number = os.path.splitext(path)[0], 2
    while os.path.lexists(unused := f"{stem}-{number}.toml"):
        number += 1
    return unused
