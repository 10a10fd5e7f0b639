"""What an audit gives."""

from typing import Literal

from msgspec import Struct

FindingKind = Literal[
    "wrong price",
    "wrong outcome",
    "impossible die",
    "not allowed",
    "cannot stand",
    "bad correction",
]


class Finding(Struct, gc=False):
    """Something wrong with an entry, which fails the audit."""

    kind: FindingKind
    text: str
    """What is wrong, with the right value."""
    recorded: str = ""
    expected: str = ""
    entry: int = 0
    """For an amendment's command, the entry that it amends."""
    amended_by: int | None = None

    @property
    def in_full(self) -> str:
        if not self.recorded:
            return self.text
        return f"{self.text} Recorded: {self.recorded} By the rules: {self.expected}"


class Note(Struct, gc=False):
    """Something to see that does not fail the audit."""

    entry: int
    kind: str
    """opening balance, fiat, unusual award, correction, older rules or mended"""
    text: str
    why: str = ""


class Audit(Struct):
    """An audit's result. It is `ok` if it has no findings."""

    ok: bool
    entries: int
    findings: list[Finding]
    notes: list[Note]
    more_notes: dict[str, int]
    """By kind, how many earlier notes were too many to list."""
