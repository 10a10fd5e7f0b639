"""Deciding the entries after a correction again, with their own dice."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec import Struct, structs

from ledger.application.fold import StateCursor
from ledger.application.history import History
from ledger.core.dice.kept import KeptDice
from ledger.core.dice.source import Die
from ledger.core.dice.table import TableDice
from ledger.core.entries.decider import (
    check_and_apply_all,
    decide,
    decide_with_own_dice,
    evolve,
    redecide,
)
from ledger.core.entries.entry import Entry, Redecided, RedecidedOf, Revision, Step
from ledger.core.entries.telling import story
from ledger.core.errors import MissingDie, Refusal
from ledger.core.events import Event
from ledger.core.state import AnyState


class Consequences(Struct):
    """What a correction does to the entries that it leaves standing as recorded."""

    different: list[int] = []
    """Those that agreed with the rules before it, and would now have gone differently."""
    deaths: list[tuple[int, str]] = []
    """Each entry and character whose death would no longer have happened."""


class _Attempt(Struct):
    """How an entry's command goes with its recorded dice, on a copy of a state."""

    state: AnyState
    events: tuple[Event, ...]
    refusal: Refusal | None

    @property
    def outcome(self) -> tuple[tuple[Event, ...], str]:
        return self.events, str(self.refusal or "")


def consequences(history: History, correction: Entry, different: list[Step]) -> Consequences:
    """Of the steps that differ from the rules, find those that this correction made so."""
    found = Consequences()
    if not different:
        return found
    first = min(each.place for each in _revisions(correction))
    old, new = StateCursor(history, first), StateCursor(history, first, correction)
    for step in different:
        then, restored = old.skip_to(step.place), _is_restored(step, correction)
        if restored or not redecide(then.fork(), step.entry):
            found.different.append(step.number)
        if killed := _killed_by(then, step.entry, restored):
            now = _attempt(new.before(step.place), step.entry).state
            found.deaths += ((step.number, who) for who in killed if _alive(now, who))
    return found


def with_later_entries(history: History, correction: Entry, table: TableDice) -> Entry:
    """A correction that also decides again each later entry that it makes go differently.

    `table` gives the dice that such an entry never rolled. An entry that the rules now refuse
    stays as it was recorded, unless it holds a death: then it is voided.
    """
    assert correction.correction is not None
    revisions = {each.place: each for each in _revisions(correction)}
    redecided = []
    for step, version in _new_versions(history, correction, table):
        if version:
            redecided.append(version)
            revisions[step.place] = Revision(step.place, correction.number, stands=True)
        else:
            revisions[step.place] = Revision(step.place, step.entry.number, stands=False)
    if tuple(revisions.values()) == _revisions(correction):
        return correction
    whole = structs.replace(correction.correction, revisions=(*revisions.values(),), redecide=True)
    return structs.replace(correction, correction=whole, redecided=tuple(redecided))


def dice_added(
    history: History, correction: Entry, versions: Iterable[Entry | Redecided]
) -> tuple[Die, ...]:
    """The dice that a correction's new versions of entries have, and the old versions had not."""
    found = []
    for version in versions:
        earlier = history.revision(version.place, correction.number - 1)
        had = Counter(history.version(earlier).dice if earlier.version < correction.number else ())
        for die in version.dice:
            had[die] -= 1
            if had[die] < 0:
                found.append(die)
    return tuple(found)


def _new_versions(
    history: History, correction: Entry, table: TableDice
) -> Iterator[tuple[Step, Redecided | None]]:
    """Each step that goes differently, with its new version, or None if it is to be voided."""
    first = min(each.place for each in _revisions(correction))
    old, new = StateCursor(history, first), StateCursor(history, first, correction)
    told: list[str] = []
    for step in history.steps(first[0] - 1, proposed=correction):
        entry = step.entry
        if not step.stands or step.place < first or entry.number == correction.number:
            continue
        state, events = new.take_over(step.place), entry.events
        now = _attempt(state, entry)
        if now.outcome != (events, "") and not any(event.final for event in events):
            then, restored = old.skip_to(step.place), _is_restored(step, correction)
            spared = any(_alive(now.state, who) for who in _killed_by(then, entry, restored))
            if spared or now.outcome != _attempt(then, entry).outcome:
                version = _decide_again(state, step, table, told)
                if version or (spared and not restored):
                    yield step, version
                    events = version.events if version else ()
        # An entry that cannot stand is left out here. `try_out` names it afterwards.
        with suppress(Refusal):
            check_and_apply_all(state.fork(), events)
            evolve(state, events)


def _decide_again(
    state: AnyState, step: Step, table: TableDice, told: list[str]
) -> Redecided | None:
    """A step's new version, or None if the rules now refuse it.

    `told` collects the sentences of the entries decided so far, to show when a die is asked for.
    """
    entry, trial, events = step.entry, state.fork(), list[Event]()
    if entry.command is None:
        return None

    def so_far() -> list[str]:
        return [*told, f"Entry {step.number}, decided again:", *story(events, trial.name)]

    dice = KeptDice(entry.dice, table)
    dice.begin("", so_far)
    try:
        decide(trial, entry.command, dice, events)
    except Refusal as refusal:
        if dice.asked:
            kind = MissingDie if isinstance(refusal, MissingDie) else Refusal
            raise kind(f"Entry {step.number} is decided again. {refusal}") from None
        return None
    if not events:
        return None
    told[:] = so_far()
    return RedecidedOf(
        step.place, entry.command, dice.finish(), tuple(events), entry.why, entry.secret, entry.date
    )


def _attempt(state: AnyState, entry: Entry) -> _Attempt:
    trial = state.fork()
    return _Attempt(trial, *decide_with_own_dice(trial, entry))


def _killed_by(then: AnyState, entry: Entry, restored: bool) -> list[str]:
    """Those whom an entry killed, in history as it was before the correction.

    A death that the rules no longer gave even then has been kept as played, and does not count.
    """
    after = then.fork()
    with suppress(Refusal):
        evolve(after, entry.events)
    touched = list(after.characters.own_keys())
    dead = [who for who in touched if _alive(then, who) and not _alive(after, who)]
    if restored or not dead:
        return dead
    by_the_rules = _attempt(then, entry).state
    return [who for who in dead if not _alive(by_the_rules, who)]


def _alive(state: AnyState, who: str) -> bool:
    character = state.characters.get(who)
    return bool(character and character.alive)


def _is_restored(step: Step, correction: Entry) -> bool:
    return any(each.place == step.place for each in _revisions(correction))


def _revisions(correction: Entry) -> tuple[Revision, ...]:
    assert correction.correction is not None
    return correction.correction.revisions
