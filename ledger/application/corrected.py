"""A journal read in the order of history, as its corrections leave it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from heapq import merge
from itertools import chain
from operator import attrgetter, itemgetter

from ledger.application.index import Effect, JournalIndex, Listed, state_changing_events
from ledger.core.entries.entry import Entry, Place, Revision, Step
from ledger.core.errors import Refusal
from ledger.core.state import creation_entry
from ledger.store.journal import Journal
from ledger.store.selection import entries_numbered
from ledger.store.snapshots import Snapshots


class CorrectedJournal:
    """The entries up to `position`. It knows nothing of the state that they lead to.

    A position is an entry's number. A place also orders the entries that were inserted after it.
    Wherever a method takes `known`, that is the last entry whose corrections count.
    """

    def __init__(self, journal: Journal, snapshots: Snapshots) -> None:
        self.journal = journal
        self.system = journal.system
        self.snapshots = snapshots
        self.position = 0
        self.index = JournalIndex(snapshots, self.system)

    def steps(
        self,
        after: int = 0,
        upto: int | None = None,
        known: int | None = None,
        proposed: Entry | None = None,
        *,
        about: str | Collection[str] | None = None,
        listed: Listed = Listed.ALL,
    ) -> Iterator[Step]:
        """Corrected history between two positions, voided entries included.

        `proposed` is a correction to try. `about` is a character's id, or several. It keeps the
        steps that name or involve one of them, and those that change the state and name nobody.
        `listed` narrows those further. The step that made each character is always kept, and so is
        a step of which any version would be.
        """
        upto, known = self._bounds(upto, known)
        revised = self.revisions(after, upto, known, proposed)
        revisions: Iterable[Revision] = revised.values()
        if about is None:
            entries = self._entries(after, upto)
        else:
            ids = (about,) if isinstance(about, str) else about
            numbers = self.index.about(ids, after, listed) | {
                n for n in map(creation_entry, ids) if n > after
            }
            entries = entries_numbered(self.journal, sorted(n for n in numbers if n <= upto))
            places = {
                each.place
                for _, each in self.index.revisions(after, upto, known)
                if each.version in numbers
            }
            revisions = (r for r in revisions if r.place in places or r.number in numbers)
        untouched = (
            Step((entry.number,), entry)
            for entry in entries
            if entry.correction is None and (entry.number,) not in revised
        )
        if not revised:
            return untouched
        return merge(untouched, self._revised_steps(revisions, proposed), key=attrgetter("place"))

    def steps_at(self, places: Sequence[Place], known: int | None = None) -> Iterator[Step]:
        """The steps at some places, which are in order. There must be at least one."""
        upto, known = self._bounds(places[-1][0], known)
        revised = self.revisions(places[0][0] - 1, upto, known)
        revisions = (revised.get(each) or Revision(each, each[0], stands=True) for each in places)
        return self._revised_steps(revisions, None)

    def effects(
        self,
        after: int = 0,
        upto: int | None = None,
        known: int | None = None,
        proposed: Entry | None = None,
    ) -> Iterator[Effect]:
        """The events that change the state, from the `steps` that stand.

        They come from the index, in a fraction of the time that reading the entries takes.
        """
        upto, known = self._bounds(upto, known)
        revised = self.revisions(after, upto, known, proposed)
        recorded = chain.from_iterable(self.index.effects(after, upto))
        if not revised:
            return recorded
        steps = self._revised_steps((each for each in revised.values() if each.stands), proposed)
        new = [
            (step.place, events) for step in steps if (events := state_changing_events(step.entry))
        ]
        untouched = (effect for effect in recorded if effect[0] not in revised)
        return merge(untouched, new, key=itemgetter(0)) if new else untouched

    def revisions(
        self, after: int, upto: int, known: int, proposed: Entry | None = None
    ) -> dict[Place, Revision]:
        """The latest revision of each corrected place between two positions."""
        found = {each.place: each for _, each in self.index.revisions(after, upto, known)}
        if proposed and proposed.correction:
            tried = proposed.correction.revisions
            found |= {each.place: each for each in tried if after < each.place[0] <= upto}
        return found

    def revision(self, place: Place, known: int | None = None) -> Revision:
        """Which version of the entry at a place counts, and whether it stands."""
        found = self.revisions(place[0] - 1, place[0], self.position if known is None else known)
        return found.get(place) or Revision(place, place[-1], stands=len(place) == 1)

    def version(self, revision: Revision) -> Entry:
        """The version of an entry that a revision puts at its place."""
        return self.entry(revision.version).version_at(revision.place)

    def step_at(self, place: Place, known: int | None = None) -> Step:
        """The step that history has at a place."""
        revision = self.revision(place, known)
        return Step(place, self.version(revision), revision.stands)

    def reach(self, entry: Entry) -> int | None:
        """The first position at which a new correction changes the state, if it does at all."""
        assert entry.correction is not None
        for new in sorted(entry.correction.revisions, key=attrgetter("place")):
            old = self.revision(new.place, entry.number - 1)
            for step in self._revised_steps((each for each in (old, new) if each.stands), entry):
                if step.entry.changes_state:
                    return new.place[0]
        return None

    def place_of(self, number: int) -> Place:
        """Where an entry belongs in history. Of the corrections, only an insert has a place."""
        entry = self.entry(number)
        if (correction := entry.correction) and correction.kind != "insert":
            raise Refusal(
                f"Entry {number} is a correction ({correction.kind}) of entry "
                f"{correction.revisions[0].number}. Name that entry, or take the latest correction "
                "back with `undo`."
            )
        return entry.place

    def day_of(self, step: Step) -> str:
        """The day on which a step happened.

        Unless it was given a --date, an amendment keeps its entry's day, and an insert takes that
        of the entry before it.
        """
        entry, place = step.entry, step.place
        while entry.correction and not entry.date:
            if len(place) == 1:
                return self.entry(place[0]).day
            # As known at the insert, so that a day moves only when its own entry is amended.
            entry, place = self.version(self.revision(place[:-1], place[-1])), place[:-1]
            if entry.place != place:
                # A correction of another place, which its `date` is about.
                return entry.recorded_on
        return entry.day

    def versions(self, entry: Entry) -> Iterator[Entry]:
        """An entry, and then each other version that its place has had."""
        yield entry
        later = {each.version: each for _, each in self.corrections_of(entry.place)}
        yield from (self.version(each) for number, each in later.items() if number != entry.number)

    def corrections_of(self, place: Place) -> list[tuple[int, Revision]]:
        """The number of each correction of a place, with the revision that it made."""
        found = self.index.revisions(place[0] - 1, place[0], self.position)
        return [(number, revision) for number, revision in found if revision.place == place]

    def corrections(self, after: int = 0) -> list[int]:
        """The numbers of the corrections recorded after an entry."""
        return [number for number in self.index.corrections(self.position) if number > after]

    def entry(self, number: int) -> Entry:
        """An entry as it was recorded."""
        if not 1 <= number <= self.position:
            raise Refusal(f"There is no entry {number}. The latest is entry {self.position}.")
        if number > self.index.start:
            return self.index.recent[number - self.index.start - 1]
        return self.journal.entry(number)

    def keyed(self, key: str) -> int:
        """The number of the entry that has this key, or 0."""
        return self.index.keyed(key, self.position)

    def keys(self, prefix: str) -> dict[str, int]:
        """The entry of each key that starts so."""
        return self.index.keys(prefix, self.position)

    def _bounds(self, upto: int | None, known: int | None) -> tuple[int, int]:
        known = self.position if known is None else known
        return known if upto is None else upto, known

    def _entries(self, after: int, upto: int) -> Iterator[Entry]:
        start = self.index.start
        recent = self.index.recent[max(0, after - start) : max(0, upto - start)]
        return chain(self.journal.entries(after, min(upto, start)), recent)

    def _revised_steps(
        self, revisions: Iterable[Revision], proposed: Entry | None
    ) -> Iterator[Step]:
        """The step that each revision gives, in the order of history."""
        ordered, start = sorted(revisions, key=attrgetter("place")), self.index.start
        stored = entries_numbered(self.journal, [r.version for r in ordered if r.version <= start])
        for each in ordered:
            if each.version <= start:
                entry = next(stored)
            elif proposed and each.version == proposed.number:
                entry = proposed
            else:
                entry = self.entry(each.version)
            yield Step(each.place, entry.version_at(each.place), each.stands)
