"""Every change to each trait of a character, as one viewer sees it.

Only the state shows what a step changed, and a correction alters that for the steps after it. So
the journal's index cannot hold this. Whoever asks works it out, and saves it for the next reader.
"""

from bisect import bisect_left
from collections import Counter

from msgspec import Struct, json

from ledger.application.index import Listed
from ledger.core.entries.changes import Traits
from ledger.core.entries.entry import Place
from ledger.core.facts import IpMoved
from ledger.core.sheet import Value
from ledger.store.saved_value import SavedValue
from projections.revisited import valid_until
from projections.timeline import TimelineStep, timeline
from projections.view import View

SAVE_AFTER = 250
"""A history is saved once a reader has had to bring it forward by this many entries."""


class TraitChange(Struct, array_like=True, gc=False):
    """What one step did to a trait. A voided step has only the cost that it would have had."""

    place: Place
    stands: bool
    before: Value | None
    after: Value | None
    cost: int
    """In IP."""


class TraitHistory(Struct):
    """One character's changes by trait, oldest first."""

    who: str
    changes: dict[str, list[TraitChange]] = {}

    def of(self, trait: str, *, stands: bool = True) -> list[TraitChange]:
        return [each for each in self.changes.get(trait, ()) if each.stands == stands]

    def add(self, step: TimelineStep) -> None:
        changed = step.changes.get(self.who, ())
        if step.stands and not changed:
            return
        values = {each.trait: (each.before, each.after) for each in changed}
        costs: Counter[str] = Counter()
        for fact in step.facts:
            if isinstance(fact, IpMoved) and fact.who == self.who and fact.bought and fact.points:
                costs[fact.bought] -= fact.points
        for trait in values.keys() | costs.keys():
            before, after = values.get(trait, (None, None))
            change = TraitChange(step.place, step.stands, before, after, costs[trait])
            self.changes.setdefault(trait, []).append(change)

    def extend(self, later: "TraitHistory") -> None:
        for trait, changes in later.changes.items():
            self.changes.setdefault(trait, []).extend(changes)

    def forget_from(self, place: Place) -> None:
        for changes in self.changes.values():
            del changes[bisect_left(changes, place, key=lambda each: each.place) :]


class _Saved(Struct):
    history: TraitHistory
    traits: Traits
    """As they were then. A new version of a game may work them out differently."""


def trait_history(view: View, who: str, upto: Place, known: int | None) -> TraitHistory:
    """The changes up to a place. `known` is as for `timeline`."""
    found = _up_to_date(view, who)
    if known and view.gm:
        revisions = view.history.index.revisions(0, known, view.history.position)
        unknown = (each.place[0] for correction, each in revisions if correction > known)
        _read_again(found, view, min(unknown, default=known) - 1, known)
    found.forget_from((*upto, 0))
    return found


def _up_to_date(view: View, who: str) -> TraitHistory:
    history = view.history
    row = SavedValue(history.journal, f"traits/{'gm' if view.gm else 'players'}/{who}")
    found, after = TraitHistory(who), 0
    position, encoded = row.read(history.position)
    if position:
        saved = json.decode(encoded, type=_Saved)
        if saved.traits == view.traits(history.state_at(position), who):
            found, after = saved.history, valid_until(history, position)
    _read_again(found, view, after)
    if history.position - after >= SAVE_AFTER:
        row.write(history.position, json.encode(_Saved(found, view.traits(history.state, who))))
    return found


def _read_again(found: TraitHistory, view: View, after: int, known: int | None = None) -> None:
    """Replace the changes after a position by those that the timeline has."""
    found.forget_from((after + 1,))
    for step in timeline(view, after, about=found.who, listed=Listed.CHANGES, known=known):
        found.add(step)
