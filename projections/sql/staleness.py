"""Which rows no longer hold, of those that were made at an earlier position."""

from collections.abc import Iterator

from ledger.application.history import History
from ledger.core.common.characters import Renamed
from ledger.core.entries.entry import Entry
from ledger.core.requests import of_type
from ledger.core.state import maker


def sound_until(history: History, tracked: int) -> int:
    """The last position whose rows are untouched by the entries after `tracked`."""
    first = tracked + 1
    for position, entry in _disturbed(history, tracked) if tracked else ():
        first = min(first, position)
        # Sentences use present names, so a new name reaches back to the character's making.
        for renamed in of_type(Renamed, entry.events):
            first = min(first, history.place_of(maker(renamed.who))[0])
    return first - 1


def changed_characters(history: History, tracked: int) -> set[str]:
    """At least every character whose traits differ from those at `tracked`.

    Traits follow from a character's own state and the house rules.
    """
    if not tracked:
        return set()
    then, now = history.state_at(tracked), history.state_at(history.position)
    if (then.rules, then.tables) != (now.rules, now.tables):
        return set(now.characters.keys())
    saved = history.touched(tracked, history.position)
    # What a state has loaded is what its entries since the last checkpoint may have changed.
    return {*then.characters.loaded, *saved, *now.characters.loaded}


def _disturbed(history: History, tracked: int) -> Iterator[tuple[int, Entry]]:
    """Each entry that has since been added, struck out or revealed, with its position."""
    for entry in history.journal.entries(tracked, history.position):
        if entry.correction is None:
            yield entry.number, entry
            continue
        for revision in entry.correction.revisions:
            for each in (revision, history.revision(revision.place, tracked)):
                yield revision.place[0], history.entry(each.version)
    revealed = set(history.state_at(tracked).header.revealed)
    for number in revealed.symmetric_difference(history.state.header.revealed):
        place = history.place_of(number)
        yield place[0], history.step_at(place).entry
