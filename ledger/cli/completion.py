"""Shell completion for the names of characters, skills and the like."""

import re
from collections.abc import Callable

import click

from ledger.cli.app import App
from ledger.core.errors import LedgerError
from ledger.core.names import name_key
from ledger.core.params import CHARACTERS, Vocabulary


def completing(names: Vocabulary) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    def complete(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
        app = context.ensure_object(App)
        earlier, comma, last = typed.rpartition(",")
        try:
            found = list(names.complete(app.campaign.history().state))
        except LedgerError:
            return []
        return [
            earlier + comma + _unquoted(n) for n in found if name_key(n).startswith(name_key(last))
        ]

    return complete


def _unquoted(name: str) -> str:
    """A spelling that finds the same name and means nothing to a shell."""
    return re.sub(r"[^\w/:]+", "-", name.replace("&", "and").replace(" (", ":")).strip("-")


complete_character = completing(CHARACTERS)
