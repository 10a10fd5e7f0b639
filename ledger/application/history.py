"""A campaign's state through time: as it was known at any entry, and as corrections leave it."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from msgspec import json

from ledger.application.corrected import CorrectedJournal
from ledger.application.index import Effect, Index
from ledger.core.common.characters import Created
from ledger.core.entries.decider import PACK_EVERY, evolve, move_to
from ledger.core.entries.entry import Entry, Place, Step
from ledger.core.errors import StoreError
from ledger.core.requests import of_type
from ledger.core.state import AnyState, maker
from ledger.store.checkpoints import Checkpoint, Interim, layout
from ledger.store.journal import Journal
from ledger.store.snapshots import CHECKPOINT, DamagedSnapshot, Snapshots
from ledger.store.sqlite import SqliteDatabase

CHECKPOINT_EVERY = 250
SAVE_EVERY = 8 * CHECKPOINT_EVERY


class Folded(NamedTuple):
    state: AnyState
    base: int
    """The position of the saved state that it was folded from."""


class History(CorrectedJournal):
    """The entries up to `position`, and `state` as they leave it."""

    def __init__(self, journal: Journal, snapshots: Snapshots, start: int = 0) -> None:
        """`start` is the position of one of the snapshots' checkpoints."""
        super().__init__(journal, snapshots)
        self._start_at(start)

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
        """Move on past the later entries. A run of corrections takes one fold, not one each."""
        for entry in self._later_entries(upto):
            self._add(entry)
            if entry.number % CHECKPOINT_EVERY == 0:
                self._settle()
        self._settle()
        self.snapshots.save()

    def walk(self, upto: int | None = None) -> Iterator[Entry]:
        """Yield each later entry while `state` is as it was known just before that entry.

        The caller applies the events of each entry that is not a correction.
        """
        for entry in self._later_entries(upto):
            self.state.entry = self.state.position = entry.number
            yield entry
            self._pass(entry)
        self.snapshots.save()

    def add_staged(self, entry: Entry, folded: Folded | None = None) -> None:
        """Move on past an entry just staged. Unless it is a correction, `state` has had it.

        `folded` is the state that a correction leaves, if that has been worked out already.
        """
        # Read back, so that the index gets the same bytes as from any other reader.
        self._pass(self.journal.entry(entry.number), folded)

    def back_out(self) -> None:
        """Drop the events of a command that was refused part-way through."""
        self._refold()

    def rebuild(self) -> None:
        """Throw away the snapshots, and make them again from the events."""
        journal = Journal(self.journal.database, self.journal.campaign, self.system)
        journal.progress = self.journal.progress
        rebuilt = History.afresh(journal)
        rebuilt.catch_up()
        self.adopt(rebuilt)

    def adopt(self, rebuilt: "History") -> None:
        """Replace the stored snapshots by those of a history made afresh."""
        try:
            self.snapshots.replace_with(rebuilt.snapshots)
        except StoreError:
            # A store that cannot be written can still be read.
            self.snapshots.database = rebuilt.snapshots.database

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
        """The state that an entry at this place meets."""
        state, base = self.base(place[0] - 1, known)
        effects = self.effects(base, place[0], known)
        apply_effects(state, takewhile(lambda effect: effect[0] < place, effects))
        move_to(state, place)
        return state

    def base(self, upto: int, known: int | None = None) -> tuple[AnyState, int]:
        """The latest saved state up to a position that no correction has outdated, and where."""
        known = self.position if known is None else known
        position = self._sound_checkpoint(upto, known)
        if position == self._checkpoint.position:
            return self._checkpoint.state(self.system), position
        if self._checkpoint.position < upto and (interim := self._sound_interim(upto, known)):
            return interim.state(self.system, self._checkpoint), interim.position
        return Checkpoint(self.snapshots, position).state(self.system), position

    def play(
        self, state: AnyState, after: int = 0, upto: int | None = None, known: int | None = None
    ) -> Iterator[Step]:
        """Apply each standing step to `state`, and yield every step after that."""
        for step in self.steps(after, upto, known):
            apply_step(state, step)
            yield step

    def name(self, who: str) -> str:
        """A character's present name, or its first if its making has been voided."""
        if character := self.state.characters.get(who):
            return str(character.name)
        versions = self.versions(self.journal.entry(maker(who)))
        made = (each for entry in versions for each in of_type(Created, entry.events))
        return next((event.name for event in made if event.who == who), who)

    def touched(self, after: int, upto: int) -> list[str]:
        """At least the characters that the saved states show to differ between two positions."""
        characters = self.state.characters
        changed = self._checkpoint.changed_since(after)
        saved = (key for key in changed if key.startswith(characters.prefix))
        return [*(key.removeprefix(characters.prefix) for key in saved), *characters.own_keys()]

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
        self.index = Index(self.snapshots, self.system, position)
        self._checkpoint = Checkpoint(self.snapshots, position)
        self.state = self._checkpoint.state(self.system)
        self._applied = position
        """The position that `state` has come to."""
        self._outdated = False
        """Whether a correction has since changed what `state` has had."""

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

    def _pass(self, entry: Entry, folded: Folded | None = None) -> None:
        self._add(entry)
        self._applied = entry.number
        if self._outdated or entry.number % CHECKPOINT_EVERY == 0:
            self._settle(folded)

    def _settle(self, folded: Folded | None = None) -> None:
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

    def _fold(self, position: int, known: int) -> Folded:
        state, base = self.base(position, known)
        apply_effects(state, self.effects(base, position, known))
        return Folded(state, base)

    def _refold(self, folded: Folded | None = None) -> None:
        state, base = folded or self._fold(self.position, self.position)
        if base < self._checkpoint.position:
            receipt = self.journal.receipt(self.position)
            interim = Interim.of(state, base, self._checkpoint, receipt)
            self.snapshots.put_interim(self.position, json.encode(interim))
            state = interim.state(self.system, self._checkpoint)
        self.state = state

    def _sound_checkpoint(self, upto: int, known: int) -> int:
        while True:
            at_hand = self._checkpoint.position
            position = at_hand if upto >= at_hand else self.snapshots.get(CHECKPOINT, upto)[0]
            if not position or (reach := self.index.deep_reach(position, known)) > position:
                return position
            upto, known = reach - 1, position

    def _sound_interim(self, upto: int, known: int) -> Interim | None:
        if not (encoded := self.snapshots.interim()):
            return None
        interim = json.decode(encoded, type=Interim)
        sound = (
            interim.checkpoint == self._checkpoint.position
            and interim.position <= min(upto, known)
            and self.index.reach(interim.position, known) > interim.position
            and self.journal.receipt(interim.position).hash == interim.hash
        )
        return interim if sound else None


def apply_step(state: AnyState, step: Step) -> None:
    """Apply a step's events, if it stands."""
    if step.stands:
        move_to(state, step.place)
        evolve(state, step.entry.events)


def apply_effects(state: AnyState, effects: Iterable[Effect]) -> None:
    """Fold effects into a state. It is the hottest loop there is, and so calls no helper."""
    for count, (place, events) in enumerate(effects, 1):
        state.position, state.entry = place[0], place[-1]
        for event in events:
            event.apply(state)
        if count % PACK_EVERY == 0:
            state.pack()
