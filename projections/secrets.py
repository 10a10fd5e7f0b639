"""The one filter that everything made to be handed on passes through.

Players see no NPC's sheet or numbers, and no secret entry, nor its corrections or findings.
What a secret entry did to a player's sheet shows as an unexplained GM entry, so that totals
still add up.
"""

from collections.abc import Iterator

from ledger.core.common.characters import Created
from ledger.core.dice import Die
from ledger.core.entries import Entry, Step
from ledger.core.events import Event
from ledger.core.facts import Fact, IpMoved, Rolled, Wounded
from ledger.core.state import maker
from ledger.core.telling import sentences
from ledger.store.history import History
from projections.scenes import Scene

GM_ENTRY = "GM entry"


class Audience:
    def __init__(self, history: History, *, gm: bool = False) -> None:
        self.gm = gm
        self._history = history
        self._revealed = set(history.state.header.revealed)
        self._characters: dict[str, bool] = {}

    def sees_character(self, who: str) -> bool:
        """A player character, unless the entry that made it is still secret."""
        if self.gm:
            return True
        if who not in self._characters:
            made = self._current(maker(who))
            self._characters[who] = self.sees(made) and any(
                isinstance(event, Created) and event.who == who and not event.npc
                for event in made.entry.events
            )
        return self._characters[who]

    def sees(self, step: Step) -> bool:
        """Whether the step is not secret. It may still hold an NPC's numbers."""
        return self.gm or not step.entry.secret or step.number in self._revealed

    def sees_whole(self, step: Step) -> bool:
        return self.sees(step) and all(map(self.sees_character, step.entry.involves()))

    def sees_all_of(self, number: int) -> bool:
        """Whether a recorded entry, or a finding or note about it, can be shown in full."""
        if self.gm:
            return True
        entry = self._history.entry(number)
        if entry.correction is None:
            return self.sees_whole(self._current(number)) and self.sees_whole(
                Step((number,), entry)
            )
        affected = entry.correction.revisions
        return self.sees_whole(Step(affected[0].place, entry)) and all(
            self.sees_whole(self._current(each.number))
            and self.sees_whole(Step(each.place, self._history.entry(each.version)))
            for each in affected
        )

    def tell(self, scene: Scene) -> list[str]:
        """The scene's sentences. With none, the audience does not learn of it at all."""
        if self.sees(scene.step):
            return self.sentences(scene.step)
        return [
            f"{GM_ENTRY} for {self._history.name(who)}: {'; '.join(map(str, changes))}."
            for who, changes in scene.changes.items()
            if self.sees_character(who)
        ]

    def sentences(self, step: Step) -> list[str]:
        name = self._history.name
        if self.gm:
            return sentences(step.entry, name)
        told = (
            event.tell(name) if self._sees_event(event) else event.glimpse(name)
            for event in (step.entry.events if self.sees(step) else ())
        )
        return [sentence for sentence in told if sentence]

    def why(self, step: Step) -> str:
        """A reason is shown unless the entry is secret or is about NPCs alone."""
        involved = step.entry.involves()
        shown = self.sees(step) and (not involved or any(map(self.sees_character, involved)))
        return step.entry.why if shown else ""

    def dice(self, step: Step) -> list[Die]:
        dice = step.entry.dice if self.sees(step) else ()
        return [die for die in dice if not die.who or self.sees_character(die.who)]

    def facts(self, step: Step) -> Iterator[Fact]:
        open_entry = self.sees(step)
        for event in step.entry.events:
            for fact in event.facts():
                if fact.who and not self.sees_character(fact.who):
                    continue
                if isinstance(fact, Rolled):
                    if open_entry and self._sees_event(event):
                        yield fact
                elif open_entry:
                    yield fact
                elif isinstance(fact, IpMoved):
                    yield IpMoved(fact.who, fact.points, GM_ENTRY, fact.tag)
                else:
                    yield Wounded(fact.who, fact.damage) if isinstance(fact, Wounded) else fact

    def _sees_event(self, event: Event) -> bool:
        return self.gm or (not event.gm_only and all(map(self.sees_character, event.involves())))

    def _current(self, number: int) -> Step:
        entry: Entry = self._history.entry(number)
        place = entry.correction.revisions[0].place if entry.correction else (number,)
        return Step(place, self._history.entry(self._history.revision(place).version))
