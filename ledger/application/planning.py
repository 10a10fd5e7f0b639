"""Which places in history a correction revises."""

from collections.abc import Iterable

from msgspec import structs

from ledger.application.history import History
from ledger.core.entries.entry import Correction, CorrectionKind, Revision
from ledger.core.errors import Refusal


def plan(history: History, kind: CorrectionKind, target: int) -> Correction:
    """The correction that the next entry would be, before --cascade or --redecide add to it."""
    if kind == "undo":
        return Correction(kind, *_undo(history))
    return Correction(kind, target, (_revise(history, kind, target),))


def _revise(history: History, kind: CorrectionKind, target: int) -> Revision:
    number = history.position + 1
    if kind == "insert":
        earlier = history.entry(target).correction
        inserted = earlier and earlier.kind == "insert"
        place = history.place_of(target) if inserted else (target,)
        return Revision((*place, number), number, True)
    if target == 1:
        raise Refusal("Entry 1 starts the campaign, and stays. `rule set` changes a house rule.")
    current = history.revision(history.place_of(target))
    if kind == "restore":
        if current.stands:
            raise Refusal(f"Entry {target} stands. Only a voided entry can be restored.")
        return structs.replace(current, stands=True)
    if not current.stands:
        raise Refusal(
            f"Entry {target} is voided. `restore {target}` brings it back. {record_anew(target)}"
        )
    if kind == "void":
        return structs.replace(current, stands=False)
    return structs.replace(current, version=number)


def record_anew(number: int) -> str:
    """Advice for when an entry cannot be restored."""
    return f"`insert {number} --why REASON -- COMMAND` records it anew."


def _undo(history: History) -> tuple[int, tuple[Revision, ...]]:
    """The latest entry or correction that still counts, and the revisions that take it back."""
    undone = set()
    for number in range(history.position, 1, -1):
        correction = history.entry(number).correction
        if correction is None:
            current = history.revision((number,))
            if current.stands:
                return number, (structs.replace(current, stands=False),)
        elif correction.kind == "undo":
            undone.add(correction.target)
        elif number not in undone:
            before = (history.revision(each.place, number - 1) for each in correction.revisions)
            return number, tuple(before)
    raise Refusal("There is nothing left to undo.")


def check_not_final(history: History, revisions: Iterable[Revision]) -> None:
    """Refuse to void or replace an entry that can never be taken back."""
    for revision in revisions:
        current = history.revision(revision.place)
        for event in history.version(current).events if current.stands else ():
            if event.final:
                raise Refusal(f"Entry {revision.number} cannot be taken back. {event.final}")
