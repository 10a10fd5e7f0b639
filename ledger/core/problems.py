"""Gathering refusals, so that one answer names everything that is wrong."""

from collections.abc import Iterator
from contextlib import contextmanager

from ledger.core.errors import Refusal
from ledger.core.text import counted


class Problems(list[str]):
    @contextmanager
    def noting(self) -> Iterator[None]:
        """A refusal ends the block and is kept for later."""
        try:
            yield
        except Refusal as refusal:
            self.append(refusal.message)

    def refuse_any(self, heading: str) -> None:
        if self:
            raise Refusal(f"{heading}: {counted(len(self), 'problem')}.", self)
