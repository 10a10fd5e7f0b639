"""Tokens, and the links that carry them. Only a token's hash is ever stored."""

import secrets
from hashlib import sha256
from io import StringIO
from ipaddress import ip_address
from urllib.parse import urlsplit

from ledger.core.errors import Refusal
from ledger.core.requests import Report
from ledger.core.seats import Seat
from ledger.core.state import AnyState

DEFAULT_PORT = 8737
"""Fixed, so that a link keeps working from one week to the next."""


def new_token() -> str:
    # In hex, since a chat would take a leading or trailing _ or - for markup.
    return secrets.token_hex(16)


def hash_token(token: str) -> str:
    """A token is 128 random bits, so a fast hash without a salt is enough."""
    return sha256(token.encode(errors="replace")).hexdigest()


def seat_with(state: AnyState, token: str) -> Seat | None:
    """The seat that a token opens, if there is one."""
    wanted = hash_token(token)
    seats = state.header.seats.values()
    return next((seat for seat in seats if secrets.compare_digest(seat.token_hash, wanted)), None)


def table_url(text: str) -> str:
    """The address of a served table, as a browser writes its origin, with any path after it."""
    try:
        parts = urlsplit(text.strip())
        usual = {"http": 80, "https": 443}[parts.scheme] == parts.port
        if parts.hostname and not (parts.query or parts.fragment or parts.username):
            host = parts.netloc.rpartition(":")[0] if usual else parts.netloc
            return f"{parts.scheme}://{host.lower()}{parts.path.rstrip('/')}"
    except (KeyError, ValueError):
        pass
    raise Refusal(f"'{text}' is not a table's address. Write it like https://table.example.org.")


def link(url: str, token: str) -> str:
    """The token goes after the #, which a browser sends to no server and so to no log."""
    return f"{url}/#join={token}"


def lan_address() -> str | None:
    """This machine's address on the local network, if it is on one."""
    import ifaddr

    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    addresses = (ip_address(each) for each in found if isinstance(each, str))
    local = [a for a in addresses if a.is_private and not (a.is_loopback or a.is_link_local)]
    # Home routers give out 192.168…, where the others may belong to a VPN or to containers.
    return str(max(local)) if local else None


def invitation(token: str, url: str) -> Report:
    """The token with its link and QR code. Without a `url`, for the default port."""
    here, lan = f"http://localhost:{DEFAULT_PORT}", lan_address()
    shared = link(url or (f"http://{lan}:{DEFAULT_PORT}" if lan else here), token)
    lines = [*qr_lines(shared), shared]
    if lan and not url:
        lines += ["That needs `campaign serve --lan`. On this machine, open:", link(here, token)]
    lines.append("The link is shown only now. Whoever has it has the seat.")
    return Report({"token": token, "link": shared}, lines)


def qr_lines(link: str) -> list[str]:
    """A link's QR code, for a terminal."""
    import segno

    code = StringIO()
    segno.make_qr(link).terminal(code, compact=True, border=2)
    return code.getvalue().splitlines()


def qr_image(link: str) -> str:
    """A link's QR code, as the address of an image that holds it."""
    import segno

    return str(segno.make_qr(link).svg_data_uri(scale=6, light="white"))
