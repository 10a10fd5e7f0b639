"""Turning a step, a name or a state into what the players may have of it."""

import re
from collections.abc import Iterator

from msgspec import structs

from ledger.application.history import ReadOnlyHistory
from ledger.core.common.characters import Created
from ledger.core.common.notes import Noted
from ledger.core.common.sessions import SessionEnded, SessionStarted
from ledger.core.entries.changes import Change
from ledger.core.entries.entry import Entry, Place, Step
from ledger.core.events import Event
from ledger.core.facts import Fact, IpMoved, Rolled
from ledger.core.fiat import Fiat
from ledger.core.requests import of_type
from ledger.core.state import AnyState, creation_entry
from ledger.core.state_parts import Session
from ledger.mechanics.timers import ConditionRanOut
from projections.secrecy.cache import secrets_of
from projections.secrecy.disguise import disguised, undefine
from projections.secrecy.entries import (
    PlaceCorrection,
    corrections_at,
    is_hidden,
    is_secret,
    open_corrections,
    version_of,
)
from projections.secrecy.glimpse import StandInEvent, stripped, unexplained_amounts
from projections.secrecy.known_state import STRANGER, KnownParts
from projections.secrecy.secrets import EVERYONE
from projections.secrecy.text import masked, mentions, names_in, texts
from projections.viewer import GM_ENTRY

_ID = re.compile(rb'"(@\d+(?:\.\d+)?)"')


class PlayersFilter:
    """Takes the secrets out of steps, names and states. Make another after the next entry."""

    def __init__(self, history: ReadOnlyHistory, *, with_templates: bool = False) -> None:
        self._history, self._with_templates = history, with_templates
        self._revealed = set(history.state.header.revealed)
        self._secrets = secrets_of(history)
        self._names: dict[str, str | None] = {}
        self.players = frozenset(filter(self.knows, history.state.header.players))
        """The characters whose sheets players see."""

    def knows(self, who: str) -> bool:
        """Whether the entry that made a character is open."""
        return self._known_name(who) is not None

    def name(self, who: str) -> str:
        return self._known_name(who) or STRANGER

    def names_a_secret(self, text: str) -> bool:
        """Whether a text has the name of something that is defined only in secret."""
        names = self._secrets.substitutes(EVERYONE, (self._history.position,))
        return any(mentions(text, name) for name in names)

    def state(self, true: AnyState, place: Place) -> AnyState:
        """The players' version of the state after a place."""
        return KnownParts(
            true, place, self._secrets, self.knows, self.title, with_templates=self._with_templates
        ).state()

    def for_sheet(self, true: AnyState, who: str, place: Place) -> AnyState:
        """A quicker `state`, good only for drawing one character."""
        names = self._secrets.substitutes(who, place)
        undefined = self._secrets.substitutes(EVERYONE, place).keys()
        others = {each.decode() for each in _ID.findall(true.characters.encoded(who))} - {who}
        # A sheet may name another character, such as whoever has this one in a grip.
        renamed = [each for each in others if self.name(each) != self._history.name(each)]
        if not (names or undefined or renamed):
            return true
        known = disguised(true, who, names)
        if undefined:
            undefine(known, undefined - set(texts(known.characters.get(who))))
        for other in filter(None, map(known.characters.get, renamed)):
            other.name = self.name(other.id)
        return known

    def title(self, session: Session) -> str:
        """A session's title, unless it was started in secret."""
        for step in self._history.steps(session.start - 1, session.start) if session.title else ():
            started = of_type(SessionStarted, step.entry.events)
            if step.stands and started and started[0].number == session.number:
                return "" if self.hides(step) else session.title
        return ""

    def hides(self, step: Step, corrections: list[PlaceCorrection] | None = None) -> bool:
        """Whether players get none of a step. Pass its place's `corrections` if you have them."""
        found = corrections_at(self._history, step) if corrections is None else corrections
        return is_hidden(step, found, self._revealed)

    def corrections(self, step: Step, corrections: list[PlaceCorrection]) -> list[PlaceCorrection]:
        """The corrections that players may know of.

        Each keeps its reason only if players also see the reasons of the entries that it corrects.
        """
        found = []
        for each in open_corrections(self._history, step, corrections, self._revealed):
            correction = each.entry.correction
            assert correction is not None
            if not all(map(self._hears_reason, self._versions(each.entry))):
                silent = structs.replace(each.entry, correction=structs.replace(correction, why=""))
                each = each._replace(entry=silent)
            found.append(each)
        return found

    def open_entry(self, step: Step) -> Entry:
        """An entry that is not hidden, without NPCs' numbers or any secret name."""
        entry, names = step.entry, self._masks(step)
        events = [
            masked(each, names) if names and type(each) is not Noted else each
            for each in entry.events
            # Even with its name masked, this would give away that there was a condition.
            if not (isinstance(each, ConditionRanOut) and each.condition in names)
        ]
        dice = [die for die in entry.dice if die.who in self.players or not die.who]
        whole = all(map(self._sees_event, events))
        why = entry.why
        if not whole:
            # A die that is nobody's may be the damage that an NPC took.
            concealed = any(event.gm_only for event in events)
            dice = [die for die in dice if die.who and not concealed]
            events = [each if self._sees_event(each) else self._glimpse(each) for each in events]
            involved = entry.involves()
            about_npcs = involved and self.players.isdisjoint(involved)
            if why and (about_npcs or not any(each.tell(self.name) for each in events)):
                why = ""
        return stripped(entry, events, masked(dice, names) if names else dice, why)

    def hidden_entry(self, step: Step, changes: dict[str, list[Change]]) -> Entry:
        """What shows of a secret step: a session's start or end, and changes to their sheets."""
        events: list[Event] = [
            type(event)(event.number)
            for event in step.entry.events
            if isinstance(event, SessionStarted | SessionEnded)
        ]
        names, amounts = self._masks(step), list(unexplained_amounts(step.entry))
        for who, changed in changes.items():
            theirs = tuple(fact for fact in amounts if fact.who == who)
            events.append(self.gm_entry(who, changed, masked(theirs, names) if names else theirs))
        return stripped(step.entry, events, (), "")

    def gm_entry(self, who: str, changes: list[Change], amounts: tuple[Fact, ...] = ()) -> Event:
        """The unexplained "GM entry" that players get for a secret change to a sheet."""
        text = f"{GM_ENTRY} for {self.name(who)}: {'; '.join(map(str, changes))}."
        return StandInEvent(text, (who,), amounts)

    def sees_whole(self, step: Step) -> bool:
        """Whether this version of a step can be quoted as it is, with the names of its time."""
        if not step.stands or is_secret(step, self._revealed):
            return False
        names = (self._secrets.by_owner.get(who, ()) for who in step.entry.involves())
        renamed = any(each.renames for secrets in names for each in secrets)
        return not renamed and self.open_entry(step).events == step.entry.events

    def sees_all_of(self, number: int) -> bool:
        """Whether a recorded entry, or a finding or note about it, can be shown in full."""
        history = self._history
        entry = history.entry(number)
        current = history.step_at(entry.place)
        if entry.correction:
            shown = self.corrections(current, corrections_at(history, current))
            if number not in (each.entry.number for each in shown):
                return False
        elif entry.secret and current.entry.number != number:
            return False
        return all(each is not None and self.sees_whole(each) for each in self._versions(entry))

    def _versions(self, entry: Entry) -> Iterator[Step | None]:
        """What an entry is about, then and now, with None for a place that is hidden."""
        history = self._history
        revisions = entry.correction.revisions if entry.correction else ()
        versions = [(each.place, each.version) for each in revisions]
        for place, version in versions or [(entry.place, entry.number)]:
            current = history.step_at(place)
            yield None if self.hides(current) else Step(place, current.entry)
            yield version_of(history, place, version)

    def _hears_reason(self, step: Step | None) -> bool:
        if step is None or is_secret(step, self._revealed):
            return False
        with_a_reason = Step(step.place, structs.replace(step.entry, why="?"))
        return bool(self.open_entry(with_a_reason).why)

    def _masks(self, step: Step) -> dict[str, str]:
        secrets, names = self._secrets, dict[str, str]()
        for owner in (EVERYONE, *step.entry.involves()) if secrets.by_owner else ():
            for each in secrets.by_owner.get(owner, ()):
                # The open rename that ends a secret name still says what that name was.
                if each.holds_after(step.place) or (each.renames and each.last == step.place):
                    names[each.name] = each.substitute
        return names and names_in((step.entry.events, step.entry.dice), names)

    def _sees_event(self, event: Event) -> bool:
        if not self.players.issuperset(event.involves()):
            return False
        return not event.gm_only or event.glimpse(self.name) == event.tell(self.name) != ""

    def _glimpse(self, event: Event) -> StandInEvent:
        involved = event.involves()
        known = tuple(filter(self.knows, involved))
        npc_fiat = isinstance(event, Fiat) and event.who not in self.players
        text = "" if npc_fiat or (involved and not known) else event.glimpse(self.name)
        amounts = (
            fact
            for fact in event.facts()
            if fact.who in self.players
            and (isinstance(fact, IpMoved) or not (event.gm_only or isinstance(fact, Rolled)))
        )
        about = tuple(who for who in known if who in self.players or self.name(who) in text)
        notable = (each for each in event.highlights() if text and each.who in ("", *known))
        return StandInEvent(text, about, tuple(amounts), tuple(notable))

    def _known_name(self, who: str) -> str | None:
        if who not in self._names:
            history = self._history
            made = history.step_at(history.entry(creation_entry(who)).place)
            self._names[who] = None
            hidden = self.hides(made)
            # All at once, since one entry can make a hundred copies.
            for each in of_type(Created, made.entry.events):
                self._names[each.who] = None if hidden else self._present_name(each)
        return self._names[who]

    def _present_name(self, made: Created) -> str:
        character = self._history.state.characters.get(made.who)
        renames = self._secrets.by_owner.get(made.who, ())
        known = (each.substitute for each in renames if each.renames and each.last is None)
        return next(known, character.name if character else made.name)
