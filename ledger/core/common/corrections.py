"""The requests that correct history. ledger/application/corrections.py carries them out."""

from typing import Annotated, ClassVar

from ledger.core.dice.source import Dice
from ledger.core.entries.entry import CorrectionKind
from ledger.core.errors import Refusal
from ledger.core.events import Event, Names
from ledger.core.params import DAYS, Param
from ledger.core.requests import Command, Events, Invocation, Request, Usage
from ledger.core.state import AnyState

EntryNumber = Annotated[int, Param("ENTRY", low=1)]
Cascade = Annotated[bool, Param("--cascade", "Also void the later entries that could not stand.")]


class Correct(Request, frozen=True):
    """The base of the five corrections."""

    kind: ClassVar[CorrectionKind]


class Undo(Correct, frozen=True):
    """Take back the latest entry or correction. Repeat it to step further back."""

    kind = "undo"
    usage = Usage("undo", "Corrections", "undo")


class Targeted(Correct, frozen=True):
    """A correction that names the entry to correct."""

    entry: EntryNumber
    cascade: Cascade = False
    redecide: Annotated[
        bool,
        Param(
            "--redecide",
            "Also decide again the later entries that would have gone differently. "
            "--dice gives any new dice.",
        ),
    ] = False
    as_played: Annotated[
        bool, Param("--as-played", "Keep a later death that would no longer have happened.")
    ] = False


class Void(Targeted, frozen=True):
    """Strike out an entry. It stays in the log, marked."""

    kind = "void"
    usage = Usage("void", "Corrections", 'void 12 --why "wrong character"')


class Restore(Targeted, frozen=True):
    """Bring a voided entry back as it was."""

    kind = "restore"
    usage = Usage("restore", "Corrections", 'restore 12 --why "it was right"')


class Rewrite(Targeted, frozen=True, kw_only=True):
    """A correction that brings a new command: `amend` or `insert`."""

    date: Annotated[
        str, Param("--date", "The day on which it happened.", metavar="YYYY-MM-DD", names=DAYS)
    ] = ""
    invocation: Annotated[Invocation, Param("-- COMMAND")]


class Amend(Rewrite, frozen=True):
    """Replace an entry at its own place in history.

    It keeps its dice, its reason and its secrecy unless the new command gives others.
    """

    kind = "amend"
    usage = Usage("amend", "Corrections", "amend 12 --why typo -- award Bork 15")


class Insert(Rewrite, frozen=True):
    """Put a forgotten command after an earlier entry."""

    kind = "insert"
    usage = Usage("insert", "Corrections", "insert 12 --why forgot -- award Mina 10")


class Revealed(Event, frozen=True, tag="ledger.revealed"):
    entry: int

    def apply(self, state: AnyState) -> None:
        state.header.revealed.append(self.entry)

    def tell(self, name: Names) -> str:
        return f"Entry {self.entry} is no longer secret."


class Reveal(Command, frozen=True, tag="ledger.reveal"):
    """Let the players see a secret entry."""

    usage = Usage("reveal", "Corrections", "reveal 12")

    entry: EntryNumber

    def decide(self, state: AnyState, dice: Dice) -> Events:
        if self.entry in state.header.revealed:
            raise Refusal(f"Entry {self.entry} has already been revealed.")
        yield Revealed(self.entry)
