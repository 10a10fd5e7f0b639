"""What every request must pass before any route sees it, and what every response carries."""

import socket
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ledger.server.failures import HttpError, failure_response

SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Address(NamedTuple):
    """Where the table is served."""

    url: str
    """What invitation links start with."""
    lan: bool = False
    public_url: str = ""
    """Of a reverse proxy in front of the server."""

    def answers_to(self, host: str) -> bool:
        """Whether a Host header names this server.

        A page elsewhere can point a name of its own at this machine and then read the replies,
        so only numeric addresses and our own names are answered.
        """
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        try:
            return ip_address(name).is_loopback or self.lan or self._is_public(name)
        except ValueError:
            own = socket.gethostname().lower()
            local = (own, f"{own.partition('.')[0]}.local") if self.lan else ()
            return name == "localhost" or name in local or self._is_public(name)

    def is_own_origin(self, origin: str, host: str) -> bool:
        public = urlsplit(self.public_url)
        return origin in (f"http://{host}", f"{public.scheme}://{public.netloc}")

    def _is_public(self, name: str) -> bool:
        return name == urlsplit(self.public_url).hostname


class Guard:
    """ASGI middleware that checks Host and Origin, and adds the safety headers."""

    def __init__(self, app: ASGIApp, address: Address) -> None:
        self._app, self._address = app, address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SAFETY_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        error = self._objection(Headers(scope=scope)) if scope["type"] == "http" else None
        app = failure_response(error) if error else self._app
        await app(scope, receive, send_with_headers)

    def _objection(self, headers: Headers) -> HttpError | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._address.answers_to(host):
            return HttpError(
                403, "The table is not served under that name. See --lan and --public-url."
            )
        if origin is not None and not self._address.is_own_origin(origin, host):
            return HttpError(403, "The table takes no requests from other sites' pages.")
        return None
