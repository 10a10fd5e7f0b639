"""Playing history under a correction, to see what becomes of the later entries."""

from collections.abc import Iterator

from msgspec import Struct, structs

from ledger.application.fold import StateCursor
from ledger.application.history import History
from ledger.application.index import Listed
from ledger.application.saved_states import FoldedState
from ledger.core.entries.decider import check_and_apply_all, redecide
from ledger.core.entries.entry import Entry, Place, Revision, Step
from ledger.core.errors import Refusal
from ledger.core.state import AnyState, Character

NEAR = 1000
"""This many entries after a correction are all tried. Of the rest, only those it can affect."""


class CorrectionTrial(Struct):
    """How history plays out under a correction."""

    stranded: list[tuple[Step, Refusal]] = []
    """Entries that can no longer stand, such as a spend of IP that was never awarded."""
    different: list[Step] = []
    """Entries that stand, though the same command and dice would now give another outcome."""
    fold: StateCursor | None = None
    """The corrected history, without the stranded entries, as far as the trial needed it."""

    def final_state(self) -> FoldedState | None:
        """The state at the end of the corrected history. None if there was nothing to try."""
        return self.fold.finish() if self.fold else None

    @property
    def cascade(self) -> list[Revision]:
        """The revisions that void the stranded entries."""
        return [Revision(step.place, step.entry.number, False) for step, _ in self.stranded]


def try_correction(history: History, proposed: Entry, *, compare: bool = True) -> CorrectionTrial:
    """Play history under a proposed correction, and find the entries that it would strand.

    With `compare`, each command is also decided again, to see if it would go differently.
    """
    assert proposed.correction is not None
    revisions = proposed.correction.revisions
    first, last = min(r.place for r in revisions), max(r.place for r in revisions)
    only_voids = not any(each.stands for each in revisions)
    if only_voids and (first == (history.position,) or history.reach(proposed) is None):
        # Nothing can rest on the last entry, or on one that changed no state.
        return CorrectionTrial()
    return _TrialRun(history, first, proposed, last[0] + NEAR, compare).run()


def stranded_now(history: History, first: Place) -> set[Place]:
    """The places, from `first` on, whose entries cannot stand even without a new correction."""
    trial = _TrialRun(history, first, None, history.position, compare=False).run()
    return {step.place for step, _ in trial.stranded}


class _TrialRun(Struct):
    history: History
    first: Place
    proposed: Entry | None
    near: int
    """The position up to which every step is examined."""
    compare: bool

    def run(self, *, careful: bool = False) -> CorrectionTrial:
        fold = StateCursor(self.history, self.first, self.proposed)
        trial = CorrectionTrial(fold=fold)
        for step in self._steps(fold, trial):
            if not step.stands or step.place < self.first:
                continue
            state, entry = fold.take_over(step.place), step.entry
            # An entry of several events may fail part-way. Guarding against that takes a copy of
            # the state each time, so it begins only once it has happened.
            several = len(entry.events) > 1
            try:
                if careful and several:
                    check_and_apply_all(state.fork(), entry.events)
                if self.compare and entry.command and entry.number <= self.history.position:
                    if redecide(state, entry, check_and_apply_all):
                        trial.different.append(step)
                else:
                    check_and_apply_all(state, entry.events)
            except Refusal as refusal:
                if several and not careful:
                    return self.run(careful=True)
                trial.stranded.append((step, refusal))
        return trial

    def _steps(self, fold: StateCursor, trial: CorrectionTrial) -> Iterator[Step]:
        """Every step nearby, and of the later ones those that the correction can still reach."""
        history, near = self.history, min(self.near, self.history.position)
        yield from history.steps(self.first[0] - 1, near, proposed=self.proposed)
        if near == history.position:
            return
        beyond = (near + 1,)
        old, new = StateCursor(history, self.first).skip_to(beyond), fold.before(beyond)
        changed = _changed(old, new)
        if changed == set():
            return
        only_ip = changed and all(_only_ip_differs(old, new, who) for who in changed)
        stranded = len(trial.stranded)
        for step in history.steps(near, about=changed, listed=Listed.IP if only_ip else Listed.ALL):
            yield step
            if changed and len(trial.stranded) > stranded:
                # What that entry did to other characters is now gone too.
                rest = history.steps(step.place[0] - 1)
                yield from (each for each in rest if each.place > step.place)
                return


def _changed(old: AnyState, new: AnyState) -> set[str] | None:
    """The characters in whom two states differ. None if they differ in anything else too."""
    keys = {key for key in {*old.own_keys(), *new.own_keys()} if old.read(key) != new.read(key)}
    prefix = old.characters.prefix
    if old.header != new.header or not all(key.startswith(prefix) for key in keys):
        return None
    return {key.removeprefix(prefix) for key in keys}


def _only_ip_differs(old: AnyState, new: AnyState, who: str) -> bool:
    before: Character | None = old.characters.get(who)
    after: Character | None = new.characters.get(who)
    if before is None or after is None:
        return False
    ip = {field: getattr(after, field) for field in after.ip_fields}
    return structs.replace(before, **ip) == after
