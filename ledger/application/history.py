"""A campaign's state through time: as it was known at any entry, and as corrections leave it."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from msgspec import json

from ledger.application.corrected import CorrectedJournal
from ledger.application.index import Effect, JournalIndex
from ledger.application.saved_states import FoldedState, latest_saved_state
from ledger.core.common.characters import Created
from ledger.core.entries.decider import PACK_EVERY, evolve, move_to
from ledger.core.entries.entry import Entry, Place, Step
from ledger.core.errors import StoreError
from ledger.core.requests import of_type
from ledger.core.state import AnyState, creation_entry
from ledger.store.checkpoints import Checkpoint, Interim, layout
from ledger.store.journal import Journal
from ledger.store.snapshots import CHECKPOINT, DamagedSnapshot, Snapshots
from ledger.store.sqlite import SqliteDatabase

CHECKPOINT_EVERY = 250
SAVE_EVERY = 8 * CHECKPOINT_EVERY
MOST_REPLAYED = 500
"""How many events each command may have to apply again, before an interim is saved instead."""


class ReadOnlyHistory(CorrectedJournal):
    """The entries up to `position`, and `state` as they leave it. Reports get no more than this."""

    state: AnyState
    _checkpoint: Checkpoint

    def as_known_at(self, position: int) -> "ReadOnlyHistory":
        """History as it was just after an entry, before any later correction."""
        earlier = ReadOnlyHistory(self.journal, self.snapshots)
        earlier.index, earlier._checkpoint = self.index, self._checkpoint
        earlier.position, earlier.state = position, self.state_at(position)
        return earlier

    def state_at(self, position: int, *, corrected: bool = False) -> AnyState:
        """The state after an entry: as it was known then, or with later corrections too."""
        return self._fold(position, self.position if corrected else position).state

    def interim_at(self, position: int) -> Interim:
        """The state as it was known after an entry, in the form in which it would be saved."""
        checkpoint = Checkpoint(self.snapshots, self.snapshots.get(CHECKPOINT, position)[0])
        return Interim.of(
            *self._fold(position, position), checkpoint, self.journal.receipt(position)
        )

    def state_before(self, place: Place, known: int | None = None) -> AnyState:
        """The state just before a place in corrected history."""
        state, base = self.base(place[0] - 1, known)
        effects = self.effects(base, place[0], known)
        apply_effects(state, takewhile(lambda effect: effect[0] < place, effects))
        move_to(state, place)
        return state

    def base(self, upto: int, known: int | None = None) -> FoldedState:
        """The saved state from which to fold up to a position."""
        known = self.position if known is None else known
        return latest_saved_state(self, self._checkpoint, upto, known)

    def name(self, who: str) -> str:
        """A character's present name, or its first if the entry that made it has been voided."""
        if character := self.state.characters.get(who):
            return str(character.name)
        versions = self.versions(self.journal.entry(creation_entry(who)))
        made = (each for entry in versions for each in of_type(Created, entry.events))
        return next((event.name for event in made if event.who == who), who)

    def touched(self, after: int) -> list[str]:
        """The ids of the characters that may have changed since a position."""
        characters = self.state.characters
        changed = self._checkpoint.changed_since(after)
        saved = (key for key in changed if key.startswith(characters.prefix))
        return [*(key.removeprefix(characters.prefix) for key in saved), *characters.own_keys()]

    def _fold(self, position: int, known: int) -> FoldedState:
        """The state after an entry, counting the corrections up to entry `known`."""
        state, base = self.base(position, known)
        apply_effects(state, self.effects(base, position, known))
        return FoldedState(state, base)


class History(ReadOnlyHistory):
    """A history that moves on as entries are recorded, and keeps the snapshots."""

    def __init__(self, journal: Journal, snapshots: Snapshots, start: int = 0) -> None:
        """`start` is the position of one of the snapshots' checkpoints."""
        super().__init__(journal, snapshots)
        self._offered: FoldedState | None = None
        self._start_at(start)

    @classmethod
    def stored(cls, journal: Journal) -> "History":
        """A history that uses the store's snapshots. It is empty until `load` is called."""
        history = cls(
            journal, Snapshots(journal.database, journal.campaign, layout(journal.system))
        )
        history.snapshots.mend = history.rebuild
        return history

    @classmethod
    def afresh(cls, journal: Journal) -> "History":
        """An empty history that ignores the store's snapshots, and makes temporary ones."""
        scratch = SqliteDatabase.scratch()
        return cls(journal, Snapshots(scratch, journal.campaign, layout(journal.system)))

    def load(self) -> None:
        """Forget what is in memory, and read on from the latest stored checkpoint."""
        try:
            self._resume()
        except DamagedSnapshot:
            self.rebuild()
            self._resume()
        self.journal.expect(self.position, CHECKPOINT_EVERY)
        # The state is then folded from the latest saved one, which may be an interim.
        self._outdated = True
        self.catch_up()

    def catch_up(self, upto: int | None = None) -> None:
        """Read and apply the new entries. The corrections between two checkpoints share a fold."""
        for entry in self._later_entries(upto):
            self._add(entry)
            if entry.number % CHECKPOINT_EVERY == 0:
                self._update_state()
        self._update_state()
        self.snapshots.save()

    def walk(self, upto: int | None = None) -> Iterator[Entry]:
        """Yield each later entry while `state` is as it was known just before that entry.

        The caller applies the events of each entry that is not a correction.
        """
        for entry in self._later_entries(upto):
            self.state.entry = self.state.position = entry.number
            self._offered = None
            yield entry
            self._add_applied(entry, self._offered)
        self.snapshots.save()

    def offer(self, folded: FoldedState | None) -> None:
        """Give `walk` the state that its current correction leaves, to save folding that again."""
        self._offered = folded

    def stage(self, entry: Entry, folded: FoldedState | None = None) -> None:
        """Stage an entry and add it. A command's events must have been applied to `state`.

        `folded` is the state that a correction leaves, if that has been worked out already.
        """
        # As read back, so that the index gets the same bytes as from any other reader.
        self._add_applied(self.journal.stage(entry), folded)

    def discard_unrecorded(self) -> None:
        """Undo what a command did to `state` before it was refused."""
        self._refold()

    def rebuild(self) -> None:
        """Throw away the snapshots, and make them again from the events."""
        journal = Journal(self.journal.database, self.journal.campaign, self.system)
        journal.progress = self.journal.progress
        rebuilt = History.afresh(journal)
        rebuilt.catch_up()
        self.adopt(rebuilt)

    def adopt(self, rebuilt: "History") -> None:
        """Replace the stored snapshots by those of a history from `afresh`."""
        try:
            self.snapshots.replace_with(rebuilt.snapshots)
        except StoreError:
            # A store that cannot be written can still be read.
            self.snapshots.database = rebuilt.snapshots.database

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
        self.index = JournalIndex(self.snapshots, self.system, position)
        self._checkpoint = Checkpoint(self.snapshots, position)
        self.state = self._checkpoint.state(self.system)
        self._applied = position
        """The last entry that has been applied to `state`."""
        self._outdated = False
        """Whether `state` must be folded anew, as when a correction changes an entry applied."""

    def _later_entries(self, upto: int | None) -> Iterator[Entry]:
        upto = self.journal.head() if upto is None else upto
        for entry in self.journal.entries(self.position, upto):
            yield entry
            if entry.number % SAVE_EVERY == 0:
                self.snapshots.save()

    def _add(self, entry: Entry) -> None:
        self.position = entry.number
        self.index.add(entry)
        if entry.correction:
            reach = self.reach(entry)
            self.index.add_correction(entry.number, entry.correction, reach)
            self._outdated |= reach is not None and reach <= self._applied

    def _add_applied(self, entry: Entry, folded: FoldedState | None = None) -> None:
        self._add(entry)
        self._applied = entry.number
        if self._outdated or entry.number % CHECKPOINT_EVERY == 0:
            self._update_state(folded)

    def _update_state(self, folded: FoldedState | None = None) -> None:
        """Bring `state` up to `position`, and make a checkpoint if one is due there."""
        if self._outdated:
            self._refold(folded)
        elif self._applied < self.position:
            apply_effects(self.state, self.effects(self._applied))
        self._applied, self._outdated = self.position, False
        if len(self.index.recent) == CHECKPOINT_EVERY:
            self.index.close_block()
            receipt = self.journal.receipt(self.position)
            self._checkpoint = self._checkpoint.follow(self.state, *receipt)

    def _refold(self, folded: FoldedState | None = None) -> None:
        """Work `state` out again. If that was a long job, save it as an interim."""
        state, base = folded or self._fold(self.position, self.position)
        if base < self._checkpoint.position or self.index.recent_events(base) > MOST_REPLAYED:
            receipt = self.journal.receipt(self.position)
            interim = Interim.of(state, base, self._checkpoint, receipt)
            self.snapshots.put_interim(self.position, json.encode(interim))
            state = interim.state(self.system, self._checkpoint)
        self.state = state


def apply_step(state: AnyState, step: Step) -> None:
    """Apply a step's events, if it stands."""
    if step.stands:
        move_to(state, step.place)
        evolve(state, step.entry.events)


def apply_effects(state: AnyState, effects: Iterable[Effect]) -> None:
    """Apply effects to a state. For speed, it repeats what `move_to` and `evolve` do."""
    for count, (place, events) in enumerate(effects, 1):
        state.position, state.entry = place[0], place[-1]
        for event in events:
            event.apply(state)
        if count % PACK_EVERY == 0:
            state.pack()
