"""Entries in plain sentences."""

from collections.abc import Callable, Iterable

from ledger.core.entries.entry import Correction, Entry, Revision
from ledger.core.events import Event, Names
from ledger.core.text import listing

_VERBS = {
    "undo": "Takes back entry {}",
    "void": "Voids entry {}",
    "restore": "Restores entry {}",
    "amend": "Amends entry {}, which now reads",
    "insert": "Inserts after entry {}",
}


def story(events: Iterable[Event], name: Names) -> list[str]:
    """The sentences of those events that have one."""
    return [told for event in events if (told := event.tell(name))]


def tell(entry: Entry, name: Names, fetch: Callable[[int], Entry]) -> list[str]:
    """What an entry did, be it a command or a correction. `fetch` gives an entry by number."""
    correction = entry.correction
    if correction is None:
        return story(entry.events, name)
    first = correction.revisions[0]
    taken_back = fetch(correction.target).correction if correction.kind == "undo" else None

    def reading(revision: Revision) -> list[str]:
        holder = entry if revision.version == entry.number else fetch(revision.version)
        return [f"  {told}" for told in story(holder.version_at(revision.place).events, name)]

    heading = _heading(correction, taken_back) + (f", dated {entry.date}" if entry.date else "")
    lines, others = [f"{heading}:", *reading(first)], []
    for revision in correction.revisions[1:]:
        if revision.version == entry.number:
            lines += [f"Entry {revision.number}, decided again, now reads:", *reading(revision)]
        elif taken_back and _was_redecided(revision, fetch(correction.target)):
            lines += [f"Entry {revision.number} reads as it did before:", *reading(revision)]
        else:
            others.append(f"entry {revision.number}")
    if others:
        lines.append(f"With it, {'restores' if taken_back else 'voids'} {listing(others)}.")
    return lines


def _was_redecided(revision: Revision, correction: Entry) -> bool:
    return any(each.place == revision.place for each in correction.redecided)


def _heading(correction: Correction, taken_back: Correction | None) -> str:
    heading = _VERBS[correction.kind].format(correction.target)
    if taken_back is None:
        return heading
    first = correction.revisions[0]
    now = "stands as" if first.stands else "is voided"
    return f"{heading} ({taken_back.kind}), so entry {first.number} {now}"
