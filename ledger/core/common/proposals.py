"""What players ask for, and the GM's answers."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Struct, structs

from ledger.core import grammar
from ledger.core.common.seats import AREA, SEATS
from ledger.core.dice.source import Dice, RecordedDice
from ledger.core.entries.decider import check_and_apply
from ledger.core.errors import MissingDie, Refusal
from ledger.core.events import CharacterEvent, Event, Names
from ledger.core.names import name_key
from ledger.core.params import Param, suggesting
from ledger.core.requests import Command, Events, Question, Report, Usage, of_type
from ledger.core.seats import Proposal
from ledger.core.state import AnyState
from ledger.core.text import listing, quoted

MOST_WAITING = 10
"""The limit for one seat. It is low because every command loads the waiting proposals."""
LONGEST_PROPOSAL = 4000

ProposalNumber = Annotated[
    int,
    Param(
        "PROPOSAL",
        low=1,
        names=suggesting(lambda state: map(str, state.header.proposals)),
    ),
]


def find_proposal(state: AnyState, number: int) -> Proposal:
    waiting = state.header.proposals
    if number not in waiting:
        others = f"The waiting ones are {listing(waiting)}." if waiting else "None is waiting."
        raise Refusal(f"Entry {number} is not a waiting proposal. {others}")
    return waiting[number]


def line_of(words: Sequence[str], about: Sequence[str], name: Names) -> str:
    """A stored command as someone would type it, with names in place of ids."""
    lists = (word.split(",") for word in words)
    named = (",".join(name(each) if each in about else each for each in items) for items in lists)
    return " ".join(map(quoted, named))


class Proposed(Event, frozen=True, tag="ledger.proposed"):
    in_plain_sight = True

    seat: str
    words: tuple[str, ...]
    about: tuple[str, ...] = ()

    def apply(self, state: AnyState) -> None:
        state.header.proposals[state.entry] = Proposal(self.seat, self.words)

    def tell(self, name: Names) -> str:
        return f"{self.seat} asks the GM for `{line_of(self.words, self.about, name)}`."

    def involves(self) -> tuple[str, ...]:
        return self.about


class Propose(Command, frozen=True, tag="ledger.propose"):
    """Put a command before the GM in a seat's name, as `serve` does when a player asks."""

    usage = Usage("propose", AREA, "propose Ann -- spend Bork Melee")

    seat: Annotated[str, Param("SEAT", names=SEATS)]
    words: Annotated[tuple[str, ...], Param("-- COMMAND", longest=LONGEST_PROPOSAL)]

    def resolve(self, state: AnyState) -> Self:
        resolved = super().resolve(state)
        words = grammar.with_ids(grammar.parse_command(state.system, self.words), state)
        if len("".join(words)) > LONGEST_PROPOSAL:
            raise Refusal(f"A proposal has at most {LONGEST_PROPOSAL} characters.")
        return structs.replace(resolved, words=words)

    def decide(self, state: AnyState, dice: Dice) -> Events:
        theirs = {n: each for n, each in state.header.proposals.items() if each.seat == self.seat}
        for number, waiting in theirs.items():
            if waiting.words == self.words:
                raise Refusal(f"{self.seat} has asked for that already, as proposal {number}.")
        if len(theirs) >= MOST_WAITING:
            raise Refusal(
                f"{self.seat} has {MOST_WAITING} proposals waiting. The GM must answer one first."
            )
        command = grammar.parse_command(state.system, self.words)
        yield Proposed(self.seat, self.words, tuple(command.named()))

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        return Report({"proposal": max(state.header.proposals)})


class Answered(Event, frozen=True):
    """The base of the GM's two answers, either of which ends a proposal."""

    proposal: int
    seat: str

    def check(self, state: AnyState) -> None:
        find_proposal(state, self.proposal)

    def apply(self, state: AnyState) -> None:
        state.header.proposals.pop(self.proposal, None)


class Approved(Answered, frozen=True, tag="ledger.approved"):
    def tell(self, name: Names) -> str:
        return f"The GM approves {self.seat}'s proposal {self.proposal}."


class Declined(Answered, frozen=True, tag="ledger.declined"):
    def tell(self, name: Names) -> str:
        return f"The GM declines {self.seat}'s proposal {self.proposal}."


class CharacterSeated(CharacterEvent, frozen=True, tag="ledger.character-seated"):
    """A seat gets to play the character that it proposed."""

    seat: str

    def apply(self, state: AnyState) -> None:
        if seat := state.header.seats.get(name_key(self.seat)):
            seat.plays.append(self.who)

    def tell(self, name: Names) -> str:
        return f"{self.seat} plays {name(self.who)}."


class Approve(Command, frozen=True, tag="ledger.approve"):
    """Carry out a proposal, with today's sheets and prices."""

    usage = Usage("approve", AREA, "approve 12")

    number: ProposalNumber
    words: tuple[str, ...] = ()
    """The proposed command, once resolved."""

    def resolve(self, state: AnyState) -> Self:
        words = find_proposal(state, self.number).words
        return structs.replace(super().resolve(state), words=words)

    def decide(self, state: AnyState, dice: Dice) -> Events:
        proposal = find_proposal(state, self.number)
        command = grammar.parse_command(state.system, proposal.words).resolve(state)
        yield Approved(self.number, proposal.seat)
        for event in command.decide(state, dice):
            yield event
            for who in event.involves() if event.creates else ():
                if state[who].npc:
                    raise Refusal(
                        f"{state.name(who)} would be an NPC, perhaps from the template of that "
                        "name, and a player can ask only for a player character. Decline it."
                    )
                yield CharacterSeated(who, proposal.seat)

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        report = grammar.parse_command(state.system, self.words).report(events[1:], state)
        report.data |= {"proposal": self.number, "asked_by": of_type(Approved, events)[0].seat}
        return report


class Decline(Command, frozen=True, tag="ledger.decline"):
    """Turn a proposal down. The player sees the reason."""

    usage = Usage("decline", AREA, 'decline 12 --why "find a teacher first"')
    needs_reason = True

    number: ProposalNumber

    def decide(self, state: AnyState, dice: Dice) -> Events:
        yield Declined(self.number, find_proposal(state, self.number).seat)


class WaitingProposal(Struct):
    """A proposal as the GM is shown it."""

    proposal: int
    seat: str
    line: str
    would: list[str]
    """What approving it now would do, up to its first die."""
    refusal: str | None = None
    """Why it could not be approved now."""


class ListProposals(Question, frozen=True):
    """List what the players have asked for, and what approving each would do."""

    usage = Usage("proposals", AREA, "proposals")

    def answer(self, state: AnyState) -> Report:
        found = waiting_proposals(state)
        lines = []
        for each in found:
            lines.append(f"{each.proposal}  {each.seat} asks for: {each.line}")
            would = [f"It would be refused: {each.refusal}"] if each.refusal else each.would
            lines += (f"    {sentence}" for sentence in would)
        return Report({"proposals": found}, lines or ["No proposal is waiting."])


def waiting_proposals(state: AnyState) -> list[WaitingProposal]:
    return [_try_out(state, *each) for each in state.header.proposals.items()]


def _try_out(state: AnyState, number: int, proposal: Proposal) -> WaitingProposal:
    command = grammar.parse_command(state.system, proposal.words)
    about = list(filter(state.characters.get, command.named()))
    found = WaitingProposal(number, proposal.seat, line_of(proposal.words, about, state.name), [])
    trial = state.fork()
    # A new character takes its id from the entry, and no character has the proposal's number.
    trial.entry = number
    try:
        for event in command.resolve(trial).decide(trial, RecordedDice(())):
            check_and_apply(trial, event)
            found.would += filter(None, [event.tell(trial.name)])
    except MissingDie:
        pass
    except Refusal as refusal:
        found.would, found.refusal = [], str(refusal)
    return found
