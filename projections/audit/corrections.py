"""Judging one recorded correction."""

from msgspec import Struct, structs

from ledger.application.corrections import plan, try_out
from ledger.application.history import History
from ledger.core.entries.entry import Correction, Entry, Revision, Step
from ledger.core.errors import Refusal
from ledger.core.text import listing


class Ruling(Struct):
    objection: str = ""
    overreach: Revision | None = None
    """A revision that the correction should not have made."""
    stranded: list[tuple[Step, Refusal]] = []
    """The entries that it left standing though they no longer can."""


def judge_correction(history: History, entry: Entry, correction: Correction) -> Ruling:
    """Work the next entry out again. `history` stands just before it."""
    try:
        planned = plan(history, correction.kind, correction.target)
    except Refusal as refusal:
        return Ruling(str(refusal), correction.revisions[0])
    first = min(each.place for each in planned.revisions)
    trial = try_out(history, first, structs.replace(entry, correction=planned), compare=False)

    ruling = Ruling()
    right = {*planned.revisions, *trial.cascade}
    if extra := [each for each in correction.revisions if each not in right]:
        numbers = listing(f"entry {each.number}" for each in extra)
        ruling = Ruling(f"It had no cause to change {numbers} as it did.", extra[0])
    elif correction.kind != "undo" and not correction.why:
        ruling = Ruling("It needs a reason, and none was recorded.", correction.revisions[0])

    voided = {each.place for each in correction.revisions if not each.stands}
    # An amendment's own command is judged as a command.
    left = [
        (step, why)
        for step, why in trial.stranded
        if step.place not in voided and step.entry.number != entry.number
    ]
    if left:
        already = {step.place for step, _ in try_out(history, first, compare=False).stranded}
        ruling.stranded = [(step, why) for step, why in left if step.place not in already]
    return ruling
