"""Which steps and corrections are open to the players."""

from collections.abc import Container
from typing import NamedTuple

from ledger.application.history import ReadOnlyHistory
from ledger.core.entries.entry import Entry, Place, Step


class PlaceCorrection(NamedTuple):
    """One correction of a place, with the versions that it found and left there."""

    entry: Entry
    before: int
    after: int
    stands: bool


def corrections_at(history: ReadOnlyHistory, step: Step) -> list[PlaceCorrection]:
    """Every correction of a step's place, oldest first."""
    found, version = [], step.number
    for number, revision in history.corrections_of(step.place):
        found.append(
            PlaceCorrection(history.entry(number), version, revision.version, revision.stands)
        )
        version = revision.version
    return found


def version_of(history: ReadOnlyHistory, place: Place, number: int) -> Step:
    """The version that an entry gave a place, whether or not it still stands there."""
    return Step(place, history.entry(number).version_at(place))


def is_secret(step: Step, revealed: Container[int]) -> bool:
    return step.entry.secret and step.number not in revealed


def is_hidden(step: Step, corrections: list[PlaceCorrection], revealed: Container[int]) -> bool:
    """Whether a step is secret, or was last voided, undone or restored so as to leave no trace."""
    if is_secret(step, revealed):
        return True
    lasting = _lasting(corrections)
    if not lasting:
        return not step.stands
    last = lasting[-1].entry
    if last.number == step.entry.number:
        return False
    return last.secret or (not step.stands and _quietly_undone(last, step.entry))


def open_corrections(
    history: ReadOnlyHistory,
    step: Step,
    corrections: list[PlaceCorrection],
    revealed: Container[int],
) -> list[PlaceCorrection]:
    """The corrections of an open step that players may know of. None has a secret version."""

    def is_open(version: int) -> bool:
        return (
            version == step.entry.number
            or not version_of(history, step.place, version).entry.secret
        )

    def was_revealed(entry: Entry) -> bool:
        return entry.number == step.number and step.number in revealed

    return [
        each
        for each in _lasting(corrections)
        if (not each.entry.secret or was_revealed(each.entry))
        and is_open(each.before)
        and is_open(each.after)
    ]


def _lasting(corrections: list[PlaceCorrection]) -> list[PlaceCorrection]:
    """The corrections, without each pair of one and its `undo` that must leave no trace."""
    lasting: list[PlaceCorrection] = []
    for each in corrections:
        undo, correction = each.entry, each.entry.correction
        assert correction is not None
        last = lasting[-1].entry if lasting else None
        undoes_last = last and correction.kind == "undo" and correction.target == last.number
        if last and undoes_last and (undo.secret or last.secret or _quietly_undone(undo, last)):
            lasting.pop()
        else:
            lasting.append(each)
    return lasting


def _quietly_undone(correction: Entry, undone: Entry) -> bool:
    """Whether an `undo` hides what it took back, as a GM who forgot --secret needs.

    An undone roll stays in view, so that nobody can quietly roll again.
    """
    assert correction.correction is not None
    return correction.correction.kind == "undo" and bool(undone.events) and not undone.dice
