"""Inviting people to a served campaign, and ending their access."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

from ledger.core.dice.source import Dice
from ledger.core.errors import Refusal
from ledger.core.events import Event, Names
from ledger.core.names import Index, name_key, new_name
from ledger.core.params import CHARACTERS, Param, Vocabulary
from ledger.core.requests import Command, Events, Question, Report, Usage, of_type
from ledger.core.seats import Seat
from ledger.core.state import AnyState
from ledger.core.text import listing

MOST_SEATS = 100
AREA = "The live table"


def seat_names(state: AnyState) -> list[str]:
    return [seat.name for seat in state.header.seats.values()]


def find_seat(state: AnyState, name: str) -> Seat:
    found = Index("seat", seat_names(state)).find(name, "`campaign seats` lists them.")
    return state.header.seats[name_key(found)]


def characters_of(state: AnyState, seat: Seat) -> list[str]:
    """The names of a seat's characters. One whose making has been voided is left out."""
    return [found.name for found in map(state.characters.get, seat.plays) if found]


SEATS = Vocabulary(lambda state, name: find_seat(state, name).name, seat_names)


class SeatInvited(Event, frozen=True, tag="ledger.seat-invited"):
    gm_only = True

    name: str
    token_hash: str
    gm: bool = False
    plays: tuple[str, ...] = ()

    def apply(self, state: AnyState) -> None:
        seat = Seat(self.name, self.token_hash, self.gm, list(self.plays))
        state.header.seats[name_key(self.name)] = seat

    def tell(self, name: Names) -> str:
        if self.gm:
            return f"{self.name} has a GM's seat."
        playing = listing(map(name, self.plays)) or "no character yet"
        return f"{self.name} has a seat, and plays {playing}."

    def involves(self) -> tuple[str, ...]:
        return self.plays


class SeatRevoked(Event, frozen=True, tag="ledger.seat-revoked"):
    """Ends a seat's access. It has no `check` and involves nobody, so no cascade can void it."""

    gm_only = True
    final = "It revoked a link, and a revoked link never works again. `invite` gives a new one."

    name: str

    def apply(self, state: AnyState) -> None:
        state.header.seats.pop(name_key(self.name), None)

    def tell(self, name: Names) -> str:
        return f"The link that {self.name} had no longer works."


class Invite(Command, frozen=True, tag="ledger.invite"):
    """Give someone a link to the table that `serve` opens. The link is shown once.

    Inviting the same name again replaces the link. With neither --plays nor --gm, a known
    player keeps her characters, and a new one can watch and propose a character.
    """

    usage = Usage("invite", AREA, "invite Ann --plays Bork")

    name: Annotated[str, Param("NAME")]
    plays: Annotated[
        tuple[str, ...],
        Param("--plays", "The seat's characters.", metavar="WHO", names=CHARACTERS, commas=True),
    ] = ()
    gm: Annotated[bool, Param("--gm", "A GM's seat, which sees and may do everything.")] = False
    url: Annotated[
        str, Param("--url", "The table's address, if `serve` has --port or --public-url.")
    ] = ""
    token_hash: str = ""
    """Filled in by ledger.application.invitations, so that the token itself is never stored."""

    def resolve(self, state: AnyState) -> Self:
        if not self.token_hash:
            raise Refusal("`invite` shows its link once, so it cannot go inside another command.")
        return super().resolve(state)

    def decide(self, state: AnyState, dice: Dice) -> Events:
        name, seats = new_name(self.name, "seat"), state.header.seats
        if self.gm and self.plays:
            raise Refusal("A GM's seat acts for every character. Give --gm or --plays, not both.")
        if npcs := [state.name(who) for who in self.plays if state[who].npc]:
            raise Refusal(f"A seat plays only player characters, and not {listing(npcs)}.")
        plays = self.plays
        if known := seats.get(name_key(name)):
            if known.gm and not (self.gm or plays):
                raise Refusal(f"{known.name} has a GM's seat. Give --gm again, or --plays WHO.")
            if not (self.gm or plays):
                plays = tuple(filter(state.characters.get, known.plays))
            yield SeatRevoked(known.name)
        if len(seats) >= MOST_SEATS:
            raise Refusal(f"A campaign has at most {MOST_SEATS} seats. `revoke` frees one.")
        yield SeatInvited(name, self.token_hash, self.gm, plays)

    def report(self, events: Sequence[Event], state: AnyState) -> Report:
        seat = find_seat(state, of_type(SeatInvited, events)[0].name)
        return Report(_described(state, seat))


class Revoke(Command, frozen=True, tag="ledger.revoke"):
    """End a seat's access at once. No correction brings its link back."""

    usage = Usage("revoke", AREA, "revoke Ann")

    name: Annotated[str, Param("NAME", names=SEATS)]

    def decide(self, state: AnyState, dice: Dice) -> Events:
        yield SeatRevoked(self.name)


class ListSeats(Question, frozen=True):
    """List who has a link to the table."""

    usage = Usage("seats", AREA, "seats")

    def answer(self, state: AnyState) -> Report:
        seats = [_described(state, seat) for seat in state.header.seats.values()]
        lines = [
            f"{seat['name']}: {'GM' if seat['gm'] else listing(seat['plays']) or 'no character'}"
            for seat in seats
        ]
        return Report({"seats": seats}, lines or ["Nobody has a seat. `invite` gives one."])


def _described(state: AnyState, seat: Seat) -> dict[str, Any]:
    return {"name": seat.name, "gm": seat.gm, "plays": characters_of(state, seat)}
