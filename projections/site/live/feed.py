"""The latest entries, as a seat's feed shows them."""

from typing import NamedTuple

from ledger.store.chain import Receipt
from projections.reports.log import LogLine, log
from projections.view import View
from projections.viewer import GM_ENTRY, gm_or_public

_KIND_MARKS = {"note": "note", GM_ENTRY: "unexplained", "award": "ip", "spend": "ip"}


class FeedLine(NamedTuple):
    line: LogLine
    marks: str
    """The classes that story.css has for it."""


_last_read: dict[bool, tuple[Receipt, int, list[FeedLine]]] = {}
"""For the GM and for the players. After an entry, every player's page asks for the same lines."""


def latest_lines(view: View, count: int) -> list[FeedLine]:
    """Newest first."""
    history = view.history
    receipt, known = history.journal.receipt(history.position), _last_read.get(view.gm)
    if not known or known[:2] != (receipt, count):
        lines = reversed(log(history, gm_or_public(view.gm), limit=count))
        known = receipt, count, [FeedLine(line, _marks(line)) for line in lines]
        _last_read[view.gm] = known
    return known[2]


def _marks(line: LogLine) -> str:
    marks = {
        _KIND_MARKS.get(line.kind, "roll" if line.dice else ""): True,
        "voided": line.voided,
        "amended": line.amended_by and not line.voided,
        "secret": line.secret,
    }
    return " ".join(mark for mark, holds in marks.items() if mark and holds)
