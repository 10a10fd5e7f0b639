"""What happened, in order: notes, fights, falls, comings and goings, and rolls."""

from collections import defaultdict
from typing import NamedTuple

from ledger.core.common.characters import Created, Retired
from ledger.core.common.notes import Noted
from ledger.core.common.sessions import SessionStarted
from ledger.core.events import Event, Highlight
from ledger.core.facts import Rolled, Wounded
from ledger.core.names import name_key
from ledger.core.state import creation_entry
from ledger.core.text import listing
from ledger.mechanics.turns.events import FightStarted, RoundBegun
from projections.reports.recap.rolls import ORDINARY, tell_rolls, weight
from projections.reports.recap.wording import names_briefly, sentence
from projections.timeline import TimelineStep
from projections.view import View

FEWEST_ROLLS = 3
"""This many rolls are told however long the notes are. Ordinary rolls only fill up to it."""


class ToldRoll(NamedTuple):
    text: str
    weight: int


class FightStory:
    """A fight, or some attacks that were made without starting one."""

    def __init__(self, why: str = "", *, started: bool = False) -> None:
        self.why, self.started = why, started
        self.rounds = 0
        self.why_it_ended = ""
        self.fighters: set[str] = set()
        self.down: dict[str, tuple[str, str]] = {}
        """For each who fell: who did it, if that is known, and the state in which they ended."""

    def tell(self, view: View) -> str:
        ids = sorted(self.fighters, key=lambda who: (creation_entry(who), len(who), who))
        foes = [view.name(who) for who in ids if who not in view.state.header.players]
        text = f"A fight of {self.rounds} rounds" if self.rounds > 1 else "A fight"
        if foes:
            text += f" with {names_briefly(foes)}"
        elif len(ids) > 1 and not self.started:
            text += f" between {names_briefly(map(view.name, ids))}"
        ending = [sentence("It ends", self.why_it_ended)] if self.why_it_ended else []
        return " ".join([sentence(text, self.why), *self._falls(view, ids), *ending])

    def _falls(self, view: View, ids: list[str]) -> list[str]:
        victims: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for who in filter(self.down.__contains__, ids):
            attacker, state = self.down[who]
            victims[attacker][state].append(view.name(who))
        told = []
        for attacker, by_state in victims.items():
            if attacker:
                left = (f"{names_briefly(names)} {state}" for state, names in by_state.items())
                told.append(f"{view.name(attacker)} leaves {listing(left)}.")
            else:
                told += (_are(names, state) for state, names in by_state.items())
        return told or ["Nobody falls."]


def _are(names: list[str], state: str) -> str:
    return f"{names_briefly(names)} {'is' if len(names) == 1 else 'are'} {state}."


class Story:
    """Builds a recap's story from a session's steps, which are added in order."""

    def __init__(self, view: View) -> None:
        self.title = self.date = ""
        self._view = view
        self._is_player: dict[str, bool] = {}
        self._parts: list[str | ToldRoll | FightStory] = []
        self._fight: FightStory | None = None

    def add(self, step: TimelineStep) -> None:
        self.date = self.date or step.day
        highlights = [each for event in step.events for each in event.highlights()]
        kinds = {each.kind for each in highlights}
        for event in step.events:
            self._add_event(event, step)
        if "attack" in kinds and not self._fight:
            self._begin(FightStory(step.why))
        if self._fight and ("attack" in kinds or step.kind == "fight"):
            self._fight.fighters.update(step.involved)
        elif not any(isinstance(event, RoundBegun) for event in step.events):
            self._add_rolls(step)
        self._add_falls(highlights, step.why)
        if self._fight and "fight-end" in kinds:
            self._fight.why_it_ended = step.why
            self._fight = None

    def lines(self, words: int) -> list[str]:
        """The story, with as many of the weightiest rolls as fit within this many words."""
        told = {
            place: part.tell(self._view) if isinstance(part, FightStory) else part
            for place, part in enumerate(self._parts)
            if not isinstance(part, ToldRoll)
        }
        words -= sum(len(text.split()) for text in told.values())
        rolls = [(n, part) for n, part in enumerate(self._parts) if isinstance(part, ToldRoll)]
        for count, (place, roll) in enumerate(sorted(rolls, key=lambda each: -each[1].weight)):
            words -= len(roll.text.split())
            if count >= FEWEST_ROLLS and (words < 0 or roll.weight == ORDINARY):
                break
            told[place] = roll.text
        return [told[place] for place in sorted(told)]

    def _add_event(self, event: Event, step: TimelineStep) -> None:
        name, why = self._view.name, step.why
        match event:
            case SessionStarted():
                self.title = event.title
            case Noted() if self._is_by_a_player(step):
                # Bare, a player's words could pass for a roll or for the GM's.
                self._tell(f'{step.by} notes: "{event.text}"')
            case Noted():
                self._tell(event.text)
            case Created(npc=False):
                self._tell(f"{name(event.who)} joins the party.")
            case Retired() if event.who in self._view.state.header.players:
                self._tell(sentence(event.tell(name).removesuffix("."), why))
            case FightStarted():
                self._begin(FightStory(why, started=True))
            case RoundBegun():
                # It may have started in the session before.
                fight = self._fight or self._begin(FightStory())
                fight.started, fight.rounds = True, fight.rounds + 1

    def _is_by_a_player(self, step: TimelineStep) -> bool:
        """Whether the step's author had a player's seat at the time."""
        if step.by not in self._is_player:
            seat = self._view.state_at(step.number).header.seats.get(name_key(step.by))
            self._is_player[step.by] = bool(seat and not seat.gm)
        return self._is_player[step.by]

    def _add_rolls(self, step: TimelineStep) -> None:
        """A roll that comes with a wound is a save, and the wound is what matters."""
        facts, state = step.facts, self._view.state
        rolls = [f for f in facts if isinstance(f, Rolled) and f.who in ("", *state.header.players)]
        if not rolls or any(isinstance(fact, Wounded) for fact in facts):
            return
        if found := weight(rolls, step.why):
            self._tell(ToldRoll(tell_rolls(self._view, step, rolls), found))

    def _add_falls(self, highlights: list[Highlight], why: str) -> None:
        attacker, fight = "", self._fight
        fallen: dict[str, str] = {}
        for each in highlights:
            if each.kind == "attack":
                attacker = each.who
            elif each.kind == "down" and fight and (fight.started or attacker):
                # Whoever struck a fighter down also answers for a death that follows.
                by = attacker or fight.down.get(each.who, ("",))[0]
                fight.fighters.add(each.who)
                fight.down[each.who] = ("" if by == each.who else by), each.text
            elif each.kind == "down":
                fallen[each.who] = each.text
        for who, state in fallen.items():
            self._tell(sentence(f"{self._view.name(who)} is {state}", why))

    def _begin(self, fight: FightStory) -> FightStory:
        self._parts.append(fight)
        self._fight = fight
        return fight

    def _tell(self, part: str | ToldRoll) -> None:
        """Attacks outside a fight belong together until something else happens."""
        self._parts.append(part)
        if self._fight and not self._fight.started:
            self._fight = None
