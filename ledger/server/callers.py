"""Who a request is from: a bearer token for a program, and a cookie for a browser."""

from functools import cached_property

from starlette.requests import Request
from starlette.responses import Response

from ledger.application.campaign import Campaign
from ledger.application.invitations import hash_token, seat_with
from ledger.core.errors import Refusal
from ledger.core.seats import Seat
from ledger.core.text import listing
from ledger.server.failures import HttpError
from projections.view import View
from projections.viewer import Viewer

COOKIE = "seat-"
COOKIE_DAYS = 400
"""The most that browsers allow."""


class Caller:
    """A seat that has shown its token, and the campaign as that seat may see it now."""

    def __init__(self, campaign: Campaign, tokens: list[str]) -> None:
        self.campaign, self.history = campaign, campaign.history()
        self._position = self.history.position
        for token in tokens:
            if seat := seat_with(self.history.state, token):
                self.seat, self.token = seat, token
                self.viewer = Viewer(seat.gm, seat.name, tuple(seat.plays))
                return
        raise HttpError(401, "This needs a link that works. Ask the GM for an invitation.")

    @cached_property
    def view(self) -> View:
        return View(self.history, self.viewer)

    def check_sees(self, name: str) -> None:
        """To a player, an NPC's sheet is missing in the same words as one that does not exist."""
        if self.seat.gm:
            return
        try:
            self.view.find(name)
        except Refusal:
            party = listing(each.name for each in self.view.state.players()) or "none"
            raise HttpError(404, f"No sheet has that name. The sheets are: {party}.") from None

    def now(self) -> "Caller":
        """The same caller after the entries that have come since, if it still has a seat."""
        moved = self.history.position != self._position
        return Caller(self.campaign, [self.token]) if moved else self


def seat_id(seat: Seat) -> str:
    """Tells apart the seats that one browser has joined. It opens nothing by itself."""
    return seat.token_hash[:8]


def tokens_of(request: Request) -> list[str]:
    """The bearer token, or else the cookies. `?seat=ID` picks one, so tabs can differ in seat."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return [token.strip()]
    prefix = COOKIE + request.query_params.get("seat", "")
    return [value for name, value in request.cookies.items() if name.startswith(prefix)]


def keep_token(response: Response, token: str, *, secure: bool) -> None:
    """In a cookie that no script can read, and that no other site's page can have sent."""
    response.set_cookie(
        COOKIE + hash_token(token)[:8],
        token,
        max_age=COOKIE_DAYS * 24 * 3600,
        path="/",
        secure=secure,
        httponly=True,
        samesite="strict",
    )
