"""Putting the server together, and running it."""

import asyncio
import errno
import os
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, closing

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from ledger.application.campaign import Campaign
from ledger.core.errors import LedgerError, Refusal
from ledger.server.api import Api
from ledger.server.failures import HttpError, failure_response
from ledger.server.guards import Address, Guard
from ledger.server.pages import page_routes
from ledger.server.terminal import Terminal
from ledger.server.workers import Worker, watching


def listen(port: int, *, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(
                f"Port {port} is in use, perhaps by another `campaign serve`. Choose with --port."
            ) from None
        raise Refusal(f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}.") from None
    # Connections inherit this. Without it, each answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(
    open_campaign: Callable[[], Campaign],
    listener: socket.socket,
    address: Address,
    terminal: Terminal,
    on_ready: Callable[[], None],
) -> None:
    """Serve a campaign until Ctrl-C."""
    with ExitStack() as stack:
        # With a reader of its own, a long statement holds up nobody's roll.
        writer = stack.enter_context(closing(Worker("writer", open_campaign)))
        reader = stack.enter_context(closing(Worker("reader", open_campaign)))
        api = Api(writer, reader, address, terminal)

        @asynccontextmanager
        async def lifespan(_: Starlette) -> AsyncIterator[None]:
            loop = asyncio.get_running_loop()
            watcher = await reader.run(lambda campaign: campaign.journal.database.watch())
            with watching(watcher, lambda: loop.call_soon_threadsafe(api.feeds.wake)):
                on_ready()
                yield

        app = Starlette(
            routes=[*api.routes(), *page_routes(api)],
            exception_handlers={LedgerError: _failed, HTTPException: _failed, 500: _failed},
            lifespan=lifespan,
        )
        config = uvicorn.Config(
            Guard(app, address),
            # An access log would show the GM's searches to whoever reads the terminal.
            access_log=False,
            log_level="warning",
            proxy_headers=False,
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=2,
        )
        uvicorn.Server(config).run([listener])


async def _failed(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        error = HttpError(error.status_code, f"{error.detail}. /api/openapi.json lists the routes.")
    if not isinstance(error, LedgerError):
        error = HttpError(500, "The server has a fault. The GM's terminal shows what it is.")
    return failure_response(error)
