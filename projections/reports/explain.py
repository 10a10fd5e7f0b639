"""Why a trait is what it is, and what changed between two moments."""

from collections import deque

from msgspec import Struct

from ledger.application.campaign import Campaign
from ledger.application.history import History
from ledger.core.common.characters import Created
from ledger.core.entries.changes import Change, changes, traits_of
from ledger.core.entries.entry import Step
from ledger.core.errors import Refusal
from ledger.core.events import Event, Names
from ledger.core.facts import IpMoved
from ledger.core.names import Index
from ledger.core.sheet import Value
from ledger.core.state import AnyState, Character
from ledger.core.system import system_of
from projections.moments import Moment, position_of, state_as_of
from projections.reports.sheets import find_then
from projections.scenes import scenes
from projections.stretches import birthplace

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
    campaign: Campaign,
    who: str,
    trait: str,
    *,
    as_of: Moment = None,
    corrected: bool = False,
    limit: int | None = MOST_CAUSES,
) -> Explanation:
    """The entries that made a trait what it is: the latest `limit` of them, oldest first."""
    history = campaign.history()
    state = state_as_of(history, as_of, corrected=corrected)
    character = find_then(history, state, who)
    who, trait = character.id, find_trait(state, character, trait)
    upto = position_of(history, as_of)
    causes: deque[Cause] = deque(maxlen=limit)
    voided: deque[Cause] = deque(maxlen=limit)
    count = spent = 0
    after = birthplace(history, who)[0] - 1
    for scene in scenes(history, who.__eq__, after, upto, None if corrected else upto):
        step = scene.step
        if step.stands and who not in scene.changes:
            continue
        change = next((each for each in scene.changes.get(who, ()) if each.trait == trait), None)
        cost = _cost(step, who, trait)
        if change or cost:
            (causes if step.stands else voided).append(
                Cause(
                    step.number,
                    history.day_of(step),
                    scene.state.header.last_session,
                    scene.session is not None,
                    change.before if change else None,
                    change.after if change else None,
                    cost,
                    _told(history, step, who),
                    step.entry.why,
                    step.amended_by,
                )
            )
            count, spent = count + step.stands, spent + cost * step.stands
    value = traits_of(state, who).get(trait, 0)
    return Explanation(
        character.name, trait, value, spent, [*causes], count - len(causes), [*voided]
    )


def _cost(step: Step, who: str, trait: str) -> int:
    facts = (fact for event in step.entry.events for fact in event.facts())
    return -sum(
        fact.points
        for fact in facts
        if isinstance(fact, IpMoved) and (fact.who, fact.bought) == (who, trait)
    )


def _told(history: History, step: Step, who: str) -> list[str]:
    events = (event for event in step.entry.events if who in (event.involves() or (who,)))
    return [told for event in events if (told := _sentence(event, history.name))]


def _sentence(event: Event, name: Names) -> str:
    if not isinstance(event, Created):
        return event.tell(name)
    # Its own sentence recites the whole sheet.
    remark = event.remark(name)
    return f"{name(event.who)} starts with it{f' ({remark.kind})' if remark else ''}."


def diff(
    campaign: Campaign, who: str, first: Moment, last: Moment = None, *, corrected: bool = False
) -> Diff:
    """How a sheet changed from one moment to another, or to now."""
    history = campaign.history()
    before, after = (state_as_of(history, each, corrected=corrected) for each in (first, last))
    character = _find_in(who, history.state, after, before)
    return Diff(
        character.name,
        position_of(history, first),
        position_of(history, last),
        changes(traits_of(before, character.id), traits_of(after, character.id)),
    )


def _find_in(who: str, state: AnyState, *others: AnyState) -> Character:
    try:
        character: Character = state.find(who)
    except Refusal:
        if not others:
            raise
        return _find_in(who, *others)
    return character
