"""Which part of history the latest entries have changed, for a reader that keeps what it read."""

from collections.abc import Iterable, Iterator

from ledger.application.history import ReadOnlyHistory
from ledger.core.common.characters import Renamed
from ledger.core.common.corrections import Revealed
from ledger.core.entries.entry import Step
from ledger.core.requests import of_type
from ledger.core.state import creation_entry


def changed_steps(history: ReadOnlyHistory, after: int) -> Iterator[Step]:
    """Each step that has been added, corrected or revealed since an entry."""
    for entry in history.journal.entries(after, history.position):
        steps = [] if entry.correction else [Step(entry.place, entry)]
        for revision in entry.correction.revisions if entry.correction else ():
            for each in (revision, history.revision(revision.place, after)):
                steps.append(Step(each.place, history.version(each), each.stands))
        for step in steps:
            yield step
            for event in of_type(Revealed, step.entry.events):
                yield history.step_at(history.place_of(event.entry))


def valid_until(history: ReadOnlyHistory, read: int) -> int:
    """The last position at which history is still as it was when `read` was the latest entry."""
    if not read:
        return 0
    first = read + 1
    for step in changed_steps(history, read):
        first = min(first, step.place[0], *renamed_by(history, [step]).values())
    return first - 1


def renamed_by(history: ReadOnlyHistory, steps: Iterable[Step]) -> dict[str, int]:
    """For each character that the steps rename, the position at which it was made.

    Sentences use present names, so a new name changes them that far back.
    """
    renamed = (each.who for step in steps for each in of_type(Renamed, step.entry.events))
    return {who: history.place_of(creation_entry(who))[0] for who in renamed}
