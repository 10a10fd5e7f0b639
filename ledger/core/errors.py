"""Every failure that a user can cause. Its message is fit to show as it is."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ledger.core.text import counted


class LedgerError(Exception):
    """A message, and below it a line for each of several problems."""

    def __init__(self, message: str, problems: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.message = message
        self.problems = tuple(problems)

    def __str__(self) -> str:
        return " ".join((self.message, *self.problems))


class Refusal(LedgerError):
    """The rules or a stated limit forbid this, and nothing was recorded."""


class MissingDie(Refusal):
    """The rules ask for a die that nobody gave and that the product may not roll."""


class NotFound(Refusal):
    """A name matches nothing. To a player, what is secret looks the same."""

    def __init__(self, message: str, kind: str) -> None:
        super().__init__(message)
        self.kind = kind
        """What was looked for, such as "character"."""


class Forbidden(Refusal):
    """A seat tried something that only the GM, or another seat, may do."""


class UsageError(LedgerError):
    """The words do not form a command."""


class StoreError(LedgerError):
    """The store cannot be opened, read or written."""


class DamagedEntry(StoreError):
    """An entry is missing, or is not the one that was recorded."""

    def __init__(self, number: int, cause: str) -> None:
        super().__init__(
            f"The journal is damaged at entry {number}: {cause}. Restore a backup, or save the "
            "entries before it with `campaign export --format jsonl`."
        )
        self.number = number
        self.cause = cause


class Problems(list[str]):
    """Gathers refusals, so that one answer names everything that is wrong."""

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Catch a refusal in the block, and add it to the list."""
        try:
            yield
        except Refusal as refusal:
            self.append(refusal.message)

    def refuse_any(self, heading: str) -> None:
        """Raise one refusal with all the problems, if there are any."""
        if self:
            raise Refusal(f"{heading}: {counted(len(self), 'problem')}.", self)
