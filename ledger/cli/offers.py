"""Asking whether to record what an entry left to the GM, such as a fumble's wound."""

from collections.abc import Callable

import click

from ledger.cli.output import say
from ledger.core.errors import LedgerError
from ledger.core.requests import OfferedCommand
from ledger.core.text import plain


def make_offer(offer: OfferedCommand, record: Callable[[list[str]], None]) -> None:
    """Fill in its blanks, and record it. The entry before it stands, whatever happens here."""
    while words := _accepted(offer):
        try:
            record(words)
            return
        except LedgerError as error:
            say(error.message, "bad", err=True)
            if not offer.blanks:
                return


def _accepted(offer: OfferedCommand) -> list[str] | None:
    words = list(offer.words)
    try:
        if not offer.blanks:
            question = plain(f"Record `{' '.join(words)}` now?")
            return words if click.confirm(question, err=True) else None
        for place, question in offer.blanks.items():
            words[place] = click.prompt(
                f"{question}, or Enter to leave it", default="", show_default=False, err=True
            ).strip()
            if not words[place]:
                return None
    except click.Abort:
        # Ctrl-C here must not give an exit code that says nothing was recorded.
        say(err=True)
        return None
    return words
