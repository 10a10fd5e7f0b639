"""Why a trait is what it is, and what changed between two moments."""

from collections import Counter, deque
from collections.abc import Iterable

from msgspec import Struct

from ledger.application.history import ReadOnlyHistory
from ledger.core.common.characters import Created
from ledger.core.entries.changes import Change, changes, traits_of
from ledger.core.entries.telling import story
from ledger.core.errors import Refusal
from ledger.core.facts import IpMoved
from ledger.core.names import Index
from ledger.core.sheet import Value
from ledger.core.state import AnyState, Character
from ledger.core.system import system_of
from projections.moments import Moment, find_moment, position_of
from projections.timeline import TimelineStep, timeline
from projections.view import View
from projections.viewer import Viewer

MOST_CAUSES = 200

_Found = tuple[TimelineStep, Change | None, int]
"""A step, what it did to a trait, and what that cost."""


class Cause(Struct):
    """One entry that changed a trait."""

    entry: int
    date: str
    session: int
    """The latest session to have begun, or 0."""
    in_session: bool
    before: Value | None
    after: Value | None
    cost: int
    """In IP."""
    told: list[str]
    why: str
    amended_by: int | None


class Modification(Struct):
    """One modifier that is on a trait, and the entry that put it there."""

    source: str
    value: int
    entry: int | None


class Explanation(Struct):
    """A trait's value, and the entries that made it so."""

    character: str
    trait: str
    value: Value
    cost: int
    """All the IP spent on the trait."""
    entries: list[Cause]
    earlier: int
    """How many entries before these were too many to list."""
    voided: list[Cause]
    """Purchases that no longer count."""
    modifiers: list[Modification] = []
    modified: int | None = None
    """The value that rolls use, where modifiers make it differ."""


class Diff(Struct):
    character: str
    first: int
    last: int
    changes: list[Change]


def find_trait(state: AnyState, character: Character, typed: str) -> str:
    """One of the system's traits, had or not, or one that every game has, such as a counter."""
    had = Index("trait", traits_of(state, character.id))
    if found := had.exact(typed):
        return found
    try:
        return system_of(state).find_trait(state, character, typed)
    except Refusal:
        if counter := Index("counter", character.counters).match(typed):
            return had.exact(f"{counter} (counter)") or counter
        raise


def why(
    history: ReadOnlyHistory,
    viewer: Viewer,
    who: str,
    trait: str,
    *,
    as_of: Moment = None,
    corrected: bool = False,
    limit: int | None = MOST_CAUSES,
) -> Explanation:
    """The entries that made a trait what it is: the latest `limit` of them, oldest first."""
    view = View(history, viewer)
    state = view.state_at(as_of, corrected=corrected)
    character = view.find(who, state)
    who, trait = character.id, find_trait(state, character, trait)
    upto = find_moment(history, as_of)
    known = None if corrected or as_of is None else upto[0]
    modifiers = view.modifiers(state, who, trait)
    causes = Causes(view, who, [trait, *(each.follows for each in modifiers)], limit)
    for step in timeline(view, upto=upto, about=who, trait="" if modifiers else trait, known=known):
        causes.add(step)
    return causes.explanation(trait, state)


class Causes:
    """Gathers, from the steps of a timeline, those that made some traits of one character."""

    def __init__(
        self, view: View, who: str, traits: Iterable[str], limit: int | None = MOST_CAUSES
    ) -> None:
        self._view, self._who = view, who
        self._standing = {trait: deque[_Found](maxlen=limit) for trait in traits}
        self._voided = {trait: deque[_Found](maxlen=limit) for trait in self._standing}
        self._count: Counter[str] = Counter()
        self._spent: Counter[str] = Counter()

    def add(self, step: TimelineStep) -> None:
        if step.stands and self._who not in step.changes:
            return
        changed = {change.trait: change for change in step.changes.get(self._who, ())}
        costs: dict[str, int] = {}
        for fact in step.facts:
            if isinstance(fact, IpMoved) and fact.who == self._who and fact.points:
                costs[fact.bought] = costs.get(fact.bought, 0) - fact.points
        for trait in (changed.keys() | costs.keys()) & self._standing.keys():
            found = step, changed.get(trait), costs.get(trait, 0)
            if step.stands:
                self._standing[trait].append(found)
                self._count[trait] += 1
                self._spent[trait] += costs.get(trait, 0)
            else:
                self._voided[trait].append(found)

    def explanation(self, trait: str, state: AnyState) -> Explanation:
        """`state` is the one after the last step."""
        entries = [self._cause(*found) for found in self._standing[trait]]
        value = self._view.traits(state, self._who).get(trait, 0)
        modifiers = [
            Modification(each.label, each.value, self._latest(each.follows))
            for each in self._view.modifiers(state, self._who, trait)
        ]
        added = sum(each.value for each in modifiers)
        return Explanation(
            state.name(self._who),
            trait,
            value,
            self._spent[trait],
            entries,
            self._count[trait] - len(entries),
            [self._cause(*found) for found in self._voided[trait]],
            modifiers,
            value + added if modifiers and isinstance(value, int) else None,
        )

    def _latest(self, trait: str) -> int | None:
        found = self._standing.get(trait)
        return found[-1][0].number if found else None

    def _cause(self, step: TimelineStep, change: Change | None, cost: int) -> Cause:
        return Cause(
            step.number,
            step.day,
            step.session,
            step.in_session,
            change.before if change else None,
            change.after if change else None,
            cost,
            _told(self._view, step, self._who),
            step.why,
            step.amended_by,
        )


def _told(view: View, step: TimelineStep, who: str) -> list[str]:
    events = [event for event in step.events if who in (event.involves() or (who,))]
    # The entry that makes a character recites the whole sheet, and all of its gear.
    if created := next((event for event in events if isinstance(event, Created)), None):
        remark = created.remark(view.name)
        kind = f" ({remark.kind})" if remark else ""
        return [f"{view.name(who)} starts with it{kind}."]
    return story(events, view.name)


def diff(
    history: ReadOnlyHistory,
    viewer: Viewer,
    who: str,
    first: Moment,
    last: Moment = None,
    *,
    corrected: bool = False,
) -> Diff:
    """How a sheet changed from one moment to another, or to now."""
    view = View(history, viewer)
    before, after = (view.state_at(each, corrected=corrected) for each in (first, last))
    character = _find_in(view, who, view.state, after, before)
    return Diff(
        character.name,
        position_of(history, first),
        position_of(history, last),
        changes(view.traits(before, character.id), view.traits(after, character.id)),
    )


def _find_in(view: View, who: str, state: AnyState, *others: AnyState) -> Character:
    try:
        return view.find(who, state)
    except Refusal:
        if not others:
            raise
        return _find_in(view, who, *others)
