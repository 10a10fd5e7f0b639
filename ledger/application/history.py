"""A campaign through time: as it was known at any entry, and as corrections have left it."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import json

from ledger.core.common.characters import Created
from ledger.core.entries.decider import evolve, move_to
from ledger.core.entries.entry import Correction, Entry, Place, Revision, Step
from ledger.core.errors import Refusal, StoreError
from ledger.core.requests import of_type
from ledger.core.state import AnyState, maker
from ledger.store.checkpoints import Checkpoint, layout
from ledger.store.journal import Journal
from ledger.store.snapshots import CHECKPOINT, DamagedSnapshot, Snapshots
from ledger.store.sqlite import SqliteDatabase

CHECKPOINT_EVERY = 250
"""There is also one at each correction, so no correction ever lies in a checkpoint's tail."""
SAVE_EVERY = 20 * CHECKPOINT_EVERY

_CORRECTION = "correction"
_KEY = "key:"
_REVISIONS = json.Decoder(list[Revision])


def _place_key(position: int) -> str:
    return f"place:{position:012}"


class History:
    """The entries up to `position`, and `state` as they leave it."""

    def __init__(self, journal: Journal, snapshots: Snapshots) -> None:
        self.journal = journal
        self.system = journal.system
        self.snapshots = snapshots
        self._start_at(0)

    @classmethod
    def stored(cls, journal: Journal) -> "History":
        """On the store's own snapshots. It knows no entries until it is loaded."""
        history = cls(
            journal, Snapshots(journal.database, journal.campaign, layout(journal.system))
        )
        history.snapshots.mend = history.rebuild
        return history

    @classmethod
    def afresh(cls, journal: Journal) -> "History":
        """From the events alone, before the first entry, with snapshots of its own."""
        scratch = SqliteDatabase.scratch()
        return cls(journal, Snapshots(scratch, journal.campaign, layout(journal.system)))

    def load(self) -> None:
        """Forget whatever is in memory, and stand at the latest entry."""
        try:
            self._resume()
        except DamagedSnapshot:
            self.rebuild()
            self._resume()
        self.catch_up()

    def catch_up(self, upto: int | None = None) -> None:
        for entry in self.walk(upto):
            if entry.correction is None:
                state = self.state
                for event in entry.events:
                    event.apply(state)

    def walk(self, upto: int | None = None) -> Iterator[Entry]:
        """Each later entry, with `state` as it was known just before it.

        The caller applies the events of each entry that is not a correction.
        """
        upto = self.journal.head() if upto is None else upto
        for entry in self.journal.entries(self.position, upto):
            self.state.entry = self.state.position = entry.number
            yield entry
            self.passed(entry)
            if entry.number % SAVE_EVERY == 0:
                self.snapshots.save()
        self.snapshots.save()

    def passed(self, entry: Entry) -> None:
        """Move on past an entry that is a correction, or whose events `state` has had."""
        self.position = number = entry.number
        if entry.key:
            self.snapshots.put(_KEY + entry.key, number, b"")
        if entry.correction:
            self._refold(entry.correction)
        elif number % CHECKPOINT_EVERY == 0:
            self._save_checkpoint(set())

    def back_out(self) -> None:
        """Drop the events of a command that was refused part-way through."""
        self.state = self.state_at(self.position)

    def rebuild(self) -> None:
        """Throw away the snapshots, and make them again from the events."""
        journal = Journal(self.journal.database, self.journal.campaign, self.system)
        journal.progress = self.journal.progress
        rebuilt = History.afresh(journal)
        rebuilt.catch_up()
        self.adopt(rebuilt)

    def adopt(self, rebuilt: "History") -> None:
        try:
            self.snapshots.replace_with(rebuilt.snapshots)
        except StoreError:
            # A store that cannot be written can still be read.
            self.snapshots.database = rebuilt.snapshots.database

    def state_at(self, position: int, *, corrected: bool = False) -> AnyState:
        """The state after an entry: as it was known then, or with later corrections too."""
        known = self.position if corrected else position
        state, base = self.base(position, known)
        for _ in self.play(state, base, position, known):
            pass
        return state

    def state_before(self, place: Place, known: int | None = None) -> AnyState:
        """The state that an entry at this place meets."""
        state, base = self.base(place[0] - 1, known)
        for step in self.steps(base, place[0], known):
            if step.place < place:
                apply_step(state, step)
        move_to(state, place)
        return state

    def base(self, upto: int, known: int | None = None) -> tuple[AnyState, int]:
        """The latest checkpoint up to a position that no correction up to `known` reaches into."""
        unchecked = self.position if known is None else known
        while True:
            position, _ = self.snapshots.get(CHECKPOINT, upto)
            reached = self.snapshots.versions(_CORRECTION, position, unchecked) if position else ()
            upto, unchecked = min(map(int, reached), default=position + 1) - 1, position
            if upto >= position:
                return Checkpoint(self.snapshots, position).state(self.system), position

    def steps(
        self,
        after: int = 0,
        upto: int | None = None,
        known: int | None = None,
        proposed: Entry | None = None,
    ) -> Iterator[Step]:
        """Corrected history between two positions, voided entries included.

        `known` is the last entry whose corrections count. `proposed` is a correction to try.
        """
        known = self.position if known is None else known
        upto = known if upto is None else upto
        revisions = self.revisions(after, upto, known)
        if proposed and proposed.correction:
            revisions |= {revision.place: revision for revision in proposed.correction.revisions}
        revised = {at: list(places) for at, places in groupby(sorted(revisions), lambda p: p[0])}
        for entry in self.journal.entries(after, upto):
            number = entry.number
            if entry.correction is None and (number,) not in revisions:
                yield Step((number,), entry)
            for place in revised.get(number, ()):
                version = revisions[place].version
                at_hand = proposed if proposed and version == proposed.number else entry
                found = at_hand if at_hand.number == version else self.journal.entry(version)
                yield Step(place, found, revisions[place].stands)

    def play(
        self, state: AnyState, after: int = 0, upto: int | None = None, known: int | None = None
    ) -> Iterator[Step]:
        """Each of the `steps`, once `state` has had it if it stands."""
        for step in self.steps(after, upto, known):
            apply_step(state, step)
            yield step

    def revisions(self, after: int, upto: int, known: int) -> dict[Place, Revision]:
        """The last word on each corrected place between two positions."""
        rows = self.snapshots.between(_place_key(after + 1), _place_key(upto), known)
        return {each.place: each for _, _, value in rows for each in _REVISIONS.decode(value)}

    def revision(self, place: Place, known: int | None = None) -> Revision:
        """What holds at a place, whether or not it was ever corrected."""
        found = self.revisions(place[0] - 1, place[0], self.position if known is None else known)
        return found.get(place) or Revision(place, place[-1], stands=len(place) == 1)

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

    def step_at(self, place: Place) -> Step:
        """The version that history now has at a place."""
        revision = self.revision(place)
        return Step(place, self.entry(revision.version), revision.stands)

    def day_of(self, step: Step) -> str:
        """An amendment keeps its entry's day, and an insert takes that of the entry before it.

        Either may name a day of its own.
        """
        entry, place = step.entry, step.place
        while entry.correction and not entry.date:
            if len(place) == 1:
                return self.entry(place[0]).day
            # As known at the insert, so that a day moves only when its own entry is amended.
            entry, place = self.entry(self.revision(place[:-1], place[-1]).version), place[:-1]
            if entry.place != place:
                # A correction of another place, which its `date` is about.
                return entry.recorded_on
        return entry.day

    def versions(self, entry: Entry) -> Iterator[Entry]:
        """An entry, and then each other version that its place has had."""
        yield entry
        later = dict.fromkeys(each.version for _, each in self.corrections_of(entry.place))
        yield from (self.journal.entry(number) for number in later if number != entry.number)

    def corrections_of(self, place: Place) -> list[tuple[int, Revision]]:
        """Each correction of a place, by number, with what it left there."""
        rows = self.snapshots.between(_place_key(place[0]), _place_key(place[0]), self.position)
        found = ((number, each) for _, number, value in rows for each in _REVISIONS.decode(value))
        return [(number, revision) for number, revision in found if revision.place == place]

    def corrections(self, after: int = 0) -> list[int]:
        """The numbers of the corrections recorded after an entry."""
        rows = self.snapshots.between(_CORRECTION, _CORRECTION, self.position)
        return [number for _, number, _ in rows if number > after]

    def entry(self, number: int) -> Entry:
        if not 1 <= number <= self.position:
            raise Refusal(f"There is no entry {number}. The latest is entry {self.position}.")
        return self.journal.entry(number)

    def keyed(self, key: str) -> int:
        """The number of the entry that has this key, or 0."""
        return self.snapshots.get(_KEY + key, self.position)[0]

    def keys(self, prefix: str) -> dict[str, int]:
        rows = self.snapshots.between(_KEY + prefix, _KEY + prefix, self.position)
        return {key.removeprefix(_KEY): number for key, number, _ in rows}

    def name(self, who: str) -> str:
        """A character's present name, or its first if its making has been voided."""
        if character := self.state.characters.get(who):
            return str(character.name)
        versions = self.versions(self.journal.entry(maker(who)))
        made = (each for entry in versions for each in of_type(Created, entry.events))
        return next((event.name for event in made if event.who == who), who)

    def touched(self, after: int, upto: int) -> list[str]:
        """The characters whose state the checkpoints between two positions hold anew."""
        changed = Checkpoint(self.snapshots, upto).changed_since(after)
        prefix = self.state.characters.prefix
        return [key.removeprefix(prefix) for key in changed if key.startswith(prefix)]

    def _resume(self) -> None:
        self._start_at(self.snapshots.resume())
        manifest = self._checkpoint.manifest()
        if manifest and (
            self.position > self.journal.head()
            or manifest.hash != self.journal.receipt(self.position).hash
        ):
            raise DamagedSnapshot

    def _start_at(self, position: int) -> None:
        self.position = position
        self._checkpoint = Checkpoint(self.snapshots, position)
        self.state = self._checkpoint.state(self.system)

    def _refold(self, correction: Correction) -> None:
        self.snapshots.put(_CORRECTION, self.position, b"%d" % correction.earliest)
        by_place = sorted(correction.revisions, key=lambda revision: revision.place)
        for position, revisions in groupby(by_place, lambda revision: revision.place[0]):
            self.snapshots.put(_place_key(position), self.position, json.encode(list(revisions)))
        state, base = self.base(correction.earliest - 1)
        for _ in self.play(state, base):
            pass
        self.state = state
        self._save_checkpoint(self._checkpoint.changed_since(base))

    def _save_checkpoint(self, also: set[str]) -> None:
        entry_hash = self.journal.receipt(self.position).hash
        self._checkpoint = self._checkpoint.follow(self.state, self.position, entry_hash, also)


def apply_step(state: AnyState, step: Step) -> None:
    if step.stands:
        move_to(state, step.place)
        evolve(state, step.entry.events)
