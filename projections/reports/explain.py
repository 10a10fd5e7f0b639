"""Why a trait is what it is, and what changed between two moments."""

from collections import deque

from msgspec import Struct

from ledger.application.history import History
from ledger.core.common.characters import Created
from ledger.core.entries.changes import Change, changes, traits_of
from ledger.core.errors import Refusal
from ledger.core.events import Event, Names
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


class Cause(Struct):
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


class Explanation(Struct):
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
    history: History,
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
    causes: deque[Cause] = deque(maxlen=limit)
    voided: deque[Cause] = deque(maxlen=limit)
    count = spent = 0
    known = None if corrected or as_of is None else upto[0]
    for step in timeline(view, upto=upto, about=who, known=known):
        if step.stands and who not in step.changes:
            continue
        change = next((each for each in step.changes.get(who, ()) if each.trait == trait), None)
        cost = _cost(step, who, trait)
        if not (change or cost):
            continue
        cause = Cause(
            step.number,
            step.day,
            step.session,
            step.in_session,
            change.before if change else None,
            change.after if change else None,
            cost,
            _told(view, step, who),
            step.why,
            step.amended_by,
        )
        if step.stands:
            causes.append(cause)
            count, spent = count + 1, spent + cost
        else:
            voided.append(cause)
    value = view.traits(state, who).get(trait, 0)
    return Explanation(
        character.name, trait, value, spent, [*causes], count - len(causes), [*voided]
    )


def _cost(step: TimelineStep, who: str, trait: str) -> int:
    return -sum(
        fact.points
        for fact in step.facts
        if isinstance(fact, IpMoved) and (fact.who, fact.bought) == (who, trait)
    )


def _told(view: View, step: TimelineStep, who: str) -> list[str]:
    events = (event for event in step.events if who in (event.involves() or (who,)))
    return [told for event in events if (told := _sentence(event, view.name))]


def _sentence(event: Event, name: Names) -> str:
    if not isinstance(event, Created):
        return event.tell(name)
    # Its own sentence recites the whole sheet.
    remark = event.remark(name)
    return f"{name(event.who)} starts with it{f' ({remark.kind})' if remark else ''}."


def diff(
    history: History,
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
