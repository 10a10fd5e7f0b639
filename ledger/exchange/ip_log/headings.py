"""The headings that people give to a log's columns."""

import re
from collections.abc import Mapping, Sequence

from ledger.core.names import Index, name_key

_LONG_UNITS = ("improvement points", "experience points", "character points")
UNITS = ("ip", "xp", "exp", "karma", "points", "experience", *_LONG_UNITS)


def _with_units(*words: str) -> tuple[str, ...]:
    """'Spent' also as 'XP spent' and 'Spent XP'."""
    pairs = [(word, unit) for word in words for unit in UNITS]
    return (*words, *(f"{a} {b}" for pair in pairs for a, b in (pair, pair[::-1])))


_EARNED = ("earned", "gained", "gain", "awarded", "award", "received", "reward", "change")
_REMARKS = (
    "details", "event", "adventure", "adventure name", "activity", "action", "purchase", "item",
    "for", "source",
)  # fmt: skip
_BOUGHT = ("spent on", "bought")
_DAYS = ("session date", "date played")

# For each field, groups of headings. A later group counts only if no earlier one is there.
HEADINGS: dict[str, Sequence[Sequence[str]]] = {
    "character": (("character", "character name", "char", "pc"), ("name", "who")),
    "amount": ((*UNITS, "amount", *_with_units(*_EARNED)), ("value",)),
    "spent": (_with_units("spent", "spend", "cost", "used", "lost", "spent/lost"),),
    "balance": (
        _with_units("balance", "remaining", "left", "unspent", "available", "current"),
        _with_units("running total", "running balance", "total", "new total"),
    ),
    "date": (("date",), _DAYS),
    "session": (("session", "session no", "session number"),),
    "skill": (("skill", "trait"), _BOUGHT),
    "reason": (
        ("reason", "why"),
        ("description",),
        ("note", "notes"),
        ("comment", "comments"),
        *((heading,) for heading in _REMARKS),
    ),
    "type": (("type", "kind", "transaction", "earned or spent", "earned/spent"),),
    "refund": (("refund",),),
    "entry": (("entry",),),
}
USUAL = [heading for groups in HEADINGS.values() for group in groups for heading in group]

_FIELDS = Index("column", HEADINGS, dict.fromkeys((*UNITS, "earned"), "amount"))
_BRACKETS = re.compile(r"[(\[].*")


class Headings:
    """Tells which field a heading stands for, given what the user has said with --column."""

    def __init__(self, columns: Mapping[str, str], skip: Sequence[str]) -> None:
        self.given = dict(_field_first(*each) for each in columns.items())
        self.skipped = {*map(name_key, skip)}
        taken = self.skipped | {*map(name_key, self.given.values())}
        self._groups = {
            field: [{name_key(self.given[field])} - {""}]
            if field in self.given
            else [{*map(name_key, group)} - taken for group in groups]
            for field, groups in HEADINGS.items()
        }

    def columns(self, headings: Sequence[str]) -> dict[str, list[int]]:
        """For each field that a row of headings has, the columns that could hold it."""
        whole = [name_key(text[:200]) for text in headings]
        # 'XP (spent)' is known as it stands, and 'XP (this week)' only without its brackets.
        known = {key for groups in self._groups.values() for group in groups for key in group}
        keys = [
            key if key in known or key in self.skipped else name_key(_BRACKETS.sub("", text[:200]))
            for key, text in zip(whole, headings, strict=True)
        ]
        columns = {}
        for field, groups in self._groups.items():
            for group in groups:
                if places := [place for place, key in enumerate(keys) if key in group]:
                    columns[field] = places
                    break
        return columns


def is_later_heading(heading: str) -> bool:
    """Whether release 1.0.0 left this column unread, so that its keys of rows lack it."""
    return name_key(_BRACKETS.sub("", heading)) in map(name_key, (*_REMARKS, *_BOUGHT, *_DAYS))


def _field_first(left: str, right: str) -> tuple[str, str]:
    if not _FIELDS.exact(left) and _FIELDS.exact(right):
        left, right = right, left
    return _FIELDS.find(left, "Write it like --column amount=Gained."), right
