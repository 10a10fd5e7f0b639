"""The campaign as one seat's screen shows it. Each part is worked out when a template asks."""

from functools import cached_property, partial
from typing import Any

from ledger.core import grammar
from ledger.core.common.calls import ROLL
from ledger.core.common.proposals import Answered, WaitingProposal, waiting_proposals
from ledger.core.dice.source import RecordedDice
from ledger.core.errors import MissingDie, Refusal
from ledger.core.params import CHARACTERS
from ledger.core.requests import Question, of_type
from ledger.core.seats import Call, Seat
from ledger.core.system import system_of
from projections.reports.fight import Fight, fight
from projections.reports.log import LogLine
from projections.site.live.actions import Action, actions_of
from projections.site.live.feed import FeedLine
from projections.site.members import Member, address, party_of
from projections.view import View
from projections.viewer import PUBLIC


class SeatView:
    def __init__(self, view: View, seat: Seat) -> None:
        self.view, self.seat, self.state = view, seat, view.state
        self.system = system_of(view.state)

    @cached_property
    def party(self) -> list[Member]:
        return party_of(self.view)

    @cached_property
    def own(self) -> list[Member]:
        """The characters that the seat plays."""
        return [member for member in self.party if member.id in self.seat.plays]

    @cached_property
    def living_npcs(self) -> list[str]:
        """The names of the latest ones that the seat knows of."""
        found = map(self.state.find, CHARACTERS.complete(self.state))
        return [each.name for each in found if each.npc and each.alive and not each.retired]

    def member(self, name: str) -> Member:
        """By name or id. One whose sheet the seat does not see is refused as unknown."""
        found = self.view.find(name)
        in_party = (member for member in self.party if member.id == found.id)
        return next(in_party, None) or Member(self.view, found)

    def is_alive(self, name: str) -> bool:
        return bool(self.state.find(name).alive)

    def acts_for(self, member: Member) -> bool:
        return self.seat.gm or member.id in self.seat.plays

    @cached_property
    def actions(self) -> dict[str, Action]:
        return actions_of(self.state, self.seat)

    @cached_property
    def fight(self) -> Fight:
        return fight(self.view)

    @cached_property
    def secret_fighters(self) -> set[str]:
        """The names of those in the fight whom the players do not see there."""
        true = self.system.fight(self.state) if self.seat.gm else None
        if true is None:
            return set()
        known = self.system.fight(View(self.view.history, PUBLIC).state)
        return {
            self.view.name(who) for who in true.fighters if not known or who not in known.fighters
        }

    @cached_property
    def acting(self) -> Member | None:
        """The fighter whose turn it is, if the seat acts for that one."""
        if self.fight.turn and self.seat.gm:
            return self.member(self.fight.turn)
        return next((member for member in self.own if member.name == self.fight.turn), None)

    def can_do(self, key: str, member: Member) -> bool:
        """Whether an action is open to the seat just now, for one of its characters."""
        action, fighting = self.actions.get(key), member.name in self.fight.fighters
        if action is None or (key.split()[0] in ("fight", "next") and not fighting):
            return False
        going_on = self.system.fight(self.state) if action.permit.on_turn else None
        if going_on is None:
            return True
        has_turn = going_on.turn == member.id
        return has_turn and not (key == "attack" and going_on.order[0].attacks_left == 0)

    def actions_for(self, member: Member) -> list[Action]:
        offered = (each for each in self.actions.values() if each.is_for_a_character)
        return [each for each in offered if self.can_do(each.key, member)]

    @cached_property
    def rollable(self) -> list[str]:
        """The names that the game's `roll` takes."""
        fields = self.actions[ROLL].fields if ROLL in self.actions else []
        names = next((each.param.names for each in fields if each.name == "trait"), None)
        return list(names.complete(self.state)) if names else []

    def roll_links(self, member: Member) -> dict[str, str]:
        """By label, the address at which each stat and skill on a sheet is rolled."""
        if not (self.acts_for(member) and member.alive and self.rollable):
            return {}
        skills, names = self.system.skills(self.state, self.state[member.id]), set(self.rollable)
        labels = {item.label for item in member.items}
        # The names include traits that are not rolled by themselves, such as Sanity.
        others = filter(partial(self._can_roll, member), (labels & names) - skills.keys())
        rolled = (*labels & skills.keys(), *others)
        view = f"sheet-{member.slug}"
        return {label: address(view, do=ROLL, who=member.id, trait=label) for label in rolled}

    def _can_roll(self, member: Member, trait: str) -> bool:
        """Whether the roll gets as far as its first event or die. Nothing is applied."""
        try:
            roll = grammar.parse_command(self.system, (ROLL, member.id, trait))
            next(roll.resolve(self.state).decide(self.state, RecordedDice(())))
        except MissingDie:
            pass
        except Refusal:
            return False
        return True

    @cached_property
    def calls(self) -> list[tuple[Member, Call]]:
        """The rolls that the GM is waiting for from the seat or, for the GM, from anyone."""
        calls = self.state.header.calls
        return [(m, calls[m.id]) for m in self.party if m.id in calls and self.acts_for(m)]

    @cached_property
    def proposals(self) -> list[WaitingProposal]:
        waiting = waiting_proposals(self.state)
        return [each for each in waiting if self.seat.gm or each.seat == self.seat.name]

    def answers_among(self, feed: list[FeedLine]) -> list[LogLine]:
        """The lines that approve or decline one of this seat's proposals."""
        return [
            line
            for line, _ in feed
            if line.kind in ("approve", "decline")
            for answer in of_type(Answered, self.view.history.entry(line.entry).events)
            if answer.seat == self.seat.name
        ]

    def answer(self, *words: str) -> dict[str, Any]:
        """What a question such as `options` gives, or nothing in a game that lacks it."""
        if words[0] not in self.system.requests:
            return {}
        question = grammar.parse(self.system, words).request
        assert isinstance(question, Question)
        return question.resolve(self.state).answer(self.state).data
