"""Why a trait is what it is, and what changed between two moments."""

from collections.abc import Mapping

from msgspec import Struct

from ledger.application.history import ReadOnlyHistory
from ledger.core.common.characters import Created
from ledger.core.entries.changes import Change, changes, traits_of
from ledger.core.entries.entry import Place
from ledger.core.entries.telling import story
from ledger.core.errors import Refusal
from ledger.core.names import Index
from ledger.core.sheet import Value
from ledger.core.state import AnyState, Character
from ledger.core.system import system_of
from projections.moments import Moment, find_moment, position_of
from projections.timeline import TimelineStep, steps_at
from projections.trait_history import TraitChange, TraitHistory, trait_history
from projections.view import View
from projections.viewer import Viewer

MOST_CAUSES = 200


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
    past = trait_history(view, who, upto, known)
    places = sorted(each.place for each in _listed(past, trait, limit))
    steps = {step.place: step for step in steps_at(view, places, who, known)}
    return explain(view, state, past, trait, causes_of(view, past, trait, steps, limit), limit)


def causes_of(
    view: View,
    past: TraitHistory,
    trait: str,
    steps: Mapping[Place, TimelineStep],
    limit: int | None = MOST_CAUSES,
) -> dict[Place, Cause]:
    """The latest entries that changed a trait, and the latest voided ones."""
    return {
        each.place: _cause(view, past.who, steps[each.place], each)
        for each in _listed(past, trait, limit)
    }


def explain(
    view: View,
    state: AnyState,
    past: TraitHistory,
    trait: str,
    causes: Mapping[Place, Cause],
    limit: int | None = MOST_CAUSES,
) -> Explanation:
    """`state` is the one at the end of `past`, and `causes` has those that will be listed."""
    who, standing = past.who, past.of(trait)

    def latest_causes(found: list[TraitChange]) -> list[Cause]:
        return [causes[each.place] for each in _latest(found, limit)]

    def latest_entry(trait: str) -> int | None:
        found = past.of(trait)
        return found[-1].place[-1] if found else None

    entries, value = latest_causes(standing), view.traits(state, who).get(trait, 0)
    modifiers = [
        Modification(each.label, each.value, latest_entry(each.follows))
        for each in view.modifiers(state, who, trait)
    ]
    added = sum(each.value for each in modifiers)
    return Explanation(
        state.name(who),
        trait,
        value,
        sum(each.cost for each in standing),
        entries,
        len(standing) - len(entries),
        latest_causes(past.of(trait, stands=False)),
        modifiers,
        value + added if modifiers and isinstance(value, int) else None,
    )


def _listed(past: TraitHistory, trait: str, limit: int | None) -> list[TraitChange]:
    return [*_latest(past.of(trait), limit), *_latest(past.of(trait, stands=False), limit)]


def _latest(found: list[TraitChange], limit: int | None) -> list[TraitChange]:
    return found if limit is None else found[max(0, len(found) - limit) :]


def _cause(view: View, who: str, step: TimelineStep, change: TraitChange) -> Cause:
    return Cause(
        step.number,
        step.day,
        step.session,
        step.in_session,
        change.before,
        change.after,
        change.cost,
        _told(view, step, who),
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
