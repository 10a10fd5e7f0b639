"""The one filter that everything made to be handed on passes through.

Players see no NPC's sheet or numbers, and no secret entry, nor its corrections or findings.
What a secret entry did to a player's sheet shows as an unexplained GM entry, so that totals
still add up.
"""

from collections.abc import Callable, Iterator
from functools import cached_property

from ledger.application.history import History
from ledger.core.common.characters import Created, Renamed
from ledger.core.common.sessions import SessionStarted
from ledger.core.dice.source import Die
from ledger.core.entries.changes import Traits, traits_of
from ledger.core.entries.entry import Step
from ledger.core.entries.telling import sentences
from ledger.core.events import Event
from ledger.core.facts import Fact, IpMoved, Rolled, Wounded
from ledger.core.fiat import Fiat
from ledger.core.requests import of_type
from ledger.core.sheet import Sheet
from ledger.core.state import AnyState, Character, Session, maker
from ledger.core.system import sheet_of
from projections.scenes import Scene, scenes

GM_ENTRY = "GM entry"
STRANGER = "Someone"


class Viewer:
    """The players or, with `gm`, the GM, from whom nothing is kept."""

    def __init__(self, history: History, *, gm: bool = False) -> None:
        self.gm = gm
        self._history = history
        header = history.state.header
        self._revealed = set(header.revealed)
        self._players = {who for who in header.players if self.sees(self._current(maker(who)))}
        self._names: dict[str, str | None] = {}

    def sees_character(self, who: str) -> bool:
        """A player character, unless the entry that made it is voided or still secret."""
        return self.gm or who in self._players

    def is_secret(self, step: Step) -> bool:
        return step.entry.secret and step.number not in self._revealed

    def sees(self, step: Step) -> bool:
        """Whether the step is not secret. It may still hold an NPC's numbers."""
        return self.gm or not (self.is_secret(step) or self._withdrawn(step))

    def sees_whole(self, step: Step) -> bool:
        return self.sees(step) and all(map(self._sees_event, step.entry.events))

    def sees_all_of(self, number: int) -> bool:
        """Whether a recorded entry, or a finding or note about it, can be shown in full."""
        return self.gm or self._throughout(number, self.sees_whole)

    def hears_reason_for(self, number: int) -> bool:
        """A correction's reason is as open as those of the entries that it corrects."""
        return self.gm or self._throughout(number, self._hears_reason)

    def _throughout(self, number: int, holds: Callable[[Step], bool]) -> bool:
        """Whether it holds for an entry or what that corrects, both then and now."""
        history = self._history
        entry = history.entry(number)
        correction = entry.correction
        if correction is None:
            return holds(Step((number,), entry)) and holds(self._current(number))
        # An amend or insert is revealed with its place. The others are secret for their reason.
        if entry.secret and not entry.events:
            return False
        if correction.kind == "undo" and not self._throughout(correction.target, holds):
            return False
        return all(
            holds(self._current(each.number))
            and holds(Step(each.place, history.entry(each.version)))
            for each in correction.revisions
        )

    def name(self, who: str) -> str:
        """What the viewer calls a character."""
        return self._known_as(who) or STRANGER

    def title(self, session: Session) -> str:
        """A session's title, unless it was started in secret."""
        for step in self._history.steps(session.start - 1, session.start):
            started = of_type(SessionStarted, step.entry.events)
            if step.stands and started and started[0].number == session.number:
                return session.title if self.sees(step) else ""
        return ""

    def sheet(self, state: AnyState, character: Character) -> Sheet:
        return sheet_of(state, character, player=not self.gm)

    def traits(self, state: AnyState, who: str) -> Traits:
        """In some games, players know a few of their own numbers only roughly."""
        return traits_of(state, who, player=not self.gm)

    def scenes(
        self, after: int = 0, upto: int | None = None, known: int | None = None
    ) -> Iterator[Scene]:
        """Every step, with only the changes that the viewer may see. `tell` gives the words."""
        return scenes(self._history, self.sees_character, after, upto, known, player=not self.gm)

    def tell(self, scene: Scene) -> list[str]:
        """The scene's sentences. With none, the viewer does not learn of it at all."""
        told = self.sentences(scene.step)
        if told or self.sees_whole(scene.step):
            return told
        return [
            f"{GM_ENTRY} for {self.name(who)}: {'; '.join(map(str, changes))}."
            for who, changes in scene.changes.items()
            if self.sees_character(who)
        ]

    def sentences(self, step: Step) -> list[str]:
        if self.gm:
            return sentences(step.entry, self._history.name)
        told = map(self._sentence, step.entry.events if self.sees(step) else ())
        return [sentence for sentence in told if sentence]

    def why(self, step: Step) -> str:
        why = step.entry.why
        return why if why and self._hears_reason(step) else ""

    def dice(self, step: Step) -> list[Die]:
        """The players' own dice. A die that is nobody's may be the damage that an NPC took."""
        entry = step.entry
        if self.sees_whole(step):
            return [die for die in entry.dice if not die.who or self.sees_character(die.who)]
        if not self.sees(step) or any(event.gm_only for event in entry.events):
            return []
        return [die for die in entry.dice if self.sees_character(die.who)]

    def facts(self, step: Step) -> Iterator[Fact]:
        open_entry = self.sees(step)
        for event in step.entry.events:
            for fact in event.facts():
                if fact.who and not self.sees_character(fact.who):
                    continue
                if isinstance(fact, IpMoved):
                    yield fact if open_entry else IpMoved(fact.who, fact.points, GM_ENTRY, fact.tag)
                elif isinstance(fact, Rolled):
                    if open_entry and self._sees_event(event):
                        yield fact
                elif event.gm_only and not self.gm:
                    continue
                elif isinstance(fact, Wounded) and not open_entry:
                    yield Wounded(fact.who, fact.damage)
                else:
                    yield fact

    def _hears_reason(self, step: Step) -> bool:
        """A reason is shown unless the entry is secret, untold, or about NPCs alone."""
        if self.sees_whole(step):
            return True
        involved = step.entry.involves()
        concerns_them = not involved or any(map(self.sees_character, involved))
        return concerns_them and bool(self.sentences(step))

    def _withdrawn(self, step: Step) -> bool:
        """Voided in secret, or undone, which is what a GM does on forgetting --secret.

        An undone roll stays in view, so that nobody can quietly roll again.
        """
        if step.stands:
            return False
        *_, (number, _) = self._history.corrections_of(step.place)
        entry = self._history.entry(number)
        undone = entry.correction is not None and entry.correction.kind == "undo"
        return entry.secret or (undone and not step.entry.dice)

    def _sees_event(self, event: Event) -> bool:
        if self.gm:
            return True
        if not self._players.issuperset(event.involves()):
            return False
        return not event.gm_only or event.glimpse(self.name) == event.tell(self.name) != ""

    def _sentence(self, event: Event) -> str:
        if self._sees_event(event):
            return event.tell(self.name)
        involved = event.involves()
        unheard_of = involved and not any(map(self._known_as, involved))
        behind_the_screen = isinstance(event, Fiat) and not self.sees_character(event.who)
        return "" if unheard_of or behind_the_screen else event.glimpse(self.name)

    def _known_as(self, who: str) -> str | None:
        """Nothing for a secret character, and never a name that an NPC was given in secret."""
        if self.sees_character(who):
            return self._history.name(who)
        if who not in self._names:
            made = self._current(maker(who))
            self._names[who] = None
            # All at once, since one entry can make a hundred copies.
            for each in of_type(Created, made.entry.events):
                self._names[each.who] = self._open_name(each) if self.sees(made) else None
        return self._names[who]

    def _open_name(self, made: Created) -> str:
        renamed = made.name != self._history.name(made.who)
        return self._open_renames.get(made.who, made.name) if renamed else made.name

    @cached_property
    def _open_renames(self) -> dict[str, str]:
        steps = (step for step in self._history.steps() if step.stands and self.sees(step))
        return {each.who: each.new for s in steps for each in of_type(Renamed, s.entry.events)}

    def _current(self, number: int) -> Step:
        """The version of an entry that history now has."""
        return self._history.step_at(self._history.entry(number).place)
