"""The routes under /api: each finds its caller on a worker's thread, and answers in JSON."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct
from sse_starlette import EventSourceResponse
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ledger.application.building import build
from ledger.application.campaign import Campaign
from ledger.core.building import Draft
from ledger.core.errors import Forbidden, NotFound
from ledger.server import openapi
from ledger.server.callers import Caller, keep_token, tokens_of
from ledger.server.commands import CommandLine, Commands
from ledger.server.failures import HttpError, json_response
from ledger.server.feed import Feeds, start_of
from ledger.server.guards import Address
from ledger.server.inputs import body_as, query_as, read_body
from ledger.server.limits import MOST_FEEDS, READS_A_SECOND, RateLimit
from ledger.server.reads import READS, NoQuery, Read
from ledger.server.seat_info import SeatInfo, seat_info
from ledger.server.terminal import Completions, Terminal
from ledger.server.workers import Worker

T = TypeVar("T")

SEND_TIMEOUT = 30
"""Seconds after which a feed that nobody reads is closed."""


class FeedQuery(Struct):
    after: Annotated[int, Meta(ge=0)] | None = None


class CompletionQuery(Struct):
    line: str = ""


class Api:
    def __init__(
        self, writer: Worker, reader: Worker, address: Address, terminal: Terminal
    ) -> None:
        self._writer, self._reader, self._address = writer, reader, address
        self._terminal = terminal
        self._commands = Commands(terminal, address.url)
        self._rate = RateLimit(READS_A_SECOND, "requests to read")
        self._reads: dict[str, Read] = {
            "/api/seat": self._seat,
            **READS,
            "/api/completions": self._completions,
            "/api/openapi.json": self._openapi,
        }
        self.feeds = Feeds(writer, reader)

    def routes(self) -> list[Route]:
        return [
            Route("/api/commands", self._command, methods=["POST"]),
            Route("/api/session", self._session, methods=["POST"]),
            Route("/api/build", self._build, methods=["POST"]),
            Route("/api/feed", self._feed),
            *(Route(path, partial(self._read, read)) for path, read in self._reads.items()),
        ]

    async def as_caller(self, request: Request, job: Callable[[Caller], T]) -> T:
        """Do a job that only reads, for the seat whose token a request has."""

        def counted(campaign: Campaign) -> T:
            caller = Caller(campaign, tokens)
            self._rate.count(caller.seat)
            return job(caller)

        tokens = tokens_of(request)
        return await self._reader.read(counted)

    async def _read(self, read: Read, request: Request) -> Response:
        def answer(caller: Caller) -> Response:
            query = query_as({**request.query_params, **request.path_params}, query_type)
            if name := request.path_params.get("name"):
                caller.check_sees(name)
            try:
                return json_response(read(caller, query))
            except NotFound as error:
                raise HttpError(404, error.message) from None

        query_type = openapi.query_type(read)
        return await self.as_caller(request, answer)

    async def _command(self, request: Request) -> Response:
        def send(campaign: Campaign) -> Response:
            caller = Caller(campaign, tokens)
            result = self._commands.send(caller, body_as(body, CommandLine))
            proposed = "proposal" in result and not caller.seat.gm
            return json_response(result, 202 if proposed else 200)

        tokens, body = tokens_of(request), await read_body(request)
        response = await self._writer.run(send)
        self.feeds.wake()
        return response

    async def _build(self, request: Request) -> Response:
        body = await read_body(request)
        return await self.as_caller(
            request, lambda caller: json_response(build(caller.view.state, body_as(body, Draft)))
        )

    async def _session(self, request: Request) -> Response:
        """Give a browser the cookie for the token that it has shown."""
        caller, info = await self.as_caller(request, lambda caller: (caller, seat_info(caller)))
        response = json_response(info)
        secure = request.headers.get("origin", "").startswith("https:")
        keep_token(response, caller.token, secure=secure)
        return response

    async def _feed(self, request: Request) -> Response:
        after = request.headers.get("last-event-id") or request.query_params.get("after")
        seat, position = await self.as_caller(
            request,
            lambda caller: (
                caller.seat,
                start_of(caller.campaign, query_as({"after": after}, FeedQuery).after),
            ),
        )
        if not self.feeds.has_room(seat):
            raise HttpError(429, f"A seat may have {MOST_FEEDS} feeds open. Close one first.")
        return EventSourceResponse(self.feeds.follow(seat, position), send_timeout=SEND_TIMEOUT)

    def _seat(self, caller: Caller, _: NoQuery) -> SeatInfo:
        """Who the token's seat is, and the commands that are open to it."""
        return seat_info(caller)

    def _completions(self, caller: Caller, query: CompletionQuery) -> Completions:
        """For the GM, the words that could end a line."""
        if not caller.seat.gm:
            raise Forbidden("Only the GM's command box has completion.")
        return self._terminal.complete(caller.campaign, query.line)

    def _openapi(self, caller: Caller, _: NoQuery) -> dict[str, Any]:
        """This description."""
        return openapi.document(self._reads, self._address.url)
