"""Judging one recorded correction."""

from itertools import zip_longest

from msgspec import Struct, structs

from ledger.application.history import History
from ledger.application.planning import check_not_final, plan
from ledger.application.redeciding import dice_added, with_later_entries
from ledger.application.saved_states import FoldedState
from ledger.application.trial import stranded_now, try_correction
from ledger.core.dice.table import TableDice
from ledger.core.entries.entry import Correction, Entry, Revision, Step
from ledger.core.errors import Refusal
from ledger.core.text import listing
from projections.audit.commands import impossible_dice


class Judgement(Struct):
    """What is wrong with a correction, if anything."""

    objection: str = ""
    wrong_revision: Revision | None = None
    """A revision that the correction should not have made."""
    by_todays_rules: bool = False
    """Whether the objection rests on how the game's rules decide a command."""
    stranded: list[tuple[Step, Refusal]] = []
    """The entries that it left standing though they no longer can."""
    folded: FoldedState | None = None
    """The state that it leaves, if judging it worked that out."""


def judge_correction(history: History, entry: Entry, correction: Correction) -> Judgement:
    """Work a correction out again, and compare. `history` ends with the entry before it."""
    try:
        planned = plan(history, correction.kind, correction.target)
        check_not_final(history, correction.revisions)
    except Refusal as refusal:
        return Judgement(str(refusal), correction.revisions[0])
    right = structs.replace(entry, correction=planned, redecided=())
    if correction.redecide and correction.kind != "undo":
        try:
            right = _redecided(history, entry, right)
        except Refusal as refusal:
            own = (each for each in correction.revisions if each not in planned.revisions)
            return Judgement(str(refusal), next(own, correction.revisions[0]), by_todays_rules=True)
    trial = try_correction(history, right, compare=False)

    judgement = Judgement()
    tried = (right.correction or planned).revisions
    allowed = {*tried, *trial.cascade}
    if extra := [each for each in correction.revisions if each not in allowed]:
        numbers = listing(f"entry {each.number}" for each in extra)
        objection = f"It had no cause to change {numbers} as it did."
        judgement = Judgement(objection, extra[0], by_todays_rules=correction.redecide)
    elif entry.redecided and not correction.redecide:
        judgement = Judgement("It rewrites entries without --redecide.", correction.revisions[0])
    elif correction.kind != "undo" and not correction.why:
        judgement = Judgement("It needs a reason, and none was recorded.", correction.revisions[0])

    as_recorded = (tried, right.redecided) == (correction.revisions, entry.redecided)
    if as_recorded and not trial.stranded and history.reach(entry) is not None:
        judgement.folded = trial.final_state()

    voided = {each.place for each in correction.revisions if not each.stands}
    # An amendment's own command is judged as a command.
    left = [
        (step, why)
        for step, why in trial.stranded
        if step.place not in voided and step.entry.number != entry.number
    ]
    if left:
        already = stranded_now(history, min(each.place for each in planned.revisions))
        judgement.stranded = [(step, why) for step, why in left if step.place not in already]
    return judgement


def _redecided(history: History, entry: Entry, planned: Entry) -> Entry:
    """Decide the later entries again with the recorded dice. It must give what was recorded."""
    dice = dice_added(history, entry, entry.redecided)
    if impossible := impossible_dice(dice):
        raise Refusal(impossible[0].text)
    table = TableDice()
    table.keep(dice)
    table.begin("roll")
    right = with_later_entries(history, planned, table)
    for recorded, expected in zip_longest(entry.redecided, right.redecided):
        if recorded != expected:
            number = min(each.place for each in (recorded, expected) if each)[-1]
            raise Refusal(f"Deciding entry {number} again with its own dice gives something else.")
    return right
