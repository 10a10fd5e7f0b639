"""A request's query and body, as structs."""

from typing import Any, TypeVar

import msgspec
from starlette.requests import Request

from ledger.core.errors import UsageError
from ledger.server.failures import HttpError
from ledger.server.limits import LARGEST_BODY

T = TypeVar("T")


async def read_body(request: Request) -> bytes:
    """Stops reading at the limit, whatever Content-Length says."""
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_BODY:
            raise HttpError(413, f"A request's body has at most {LARGEST_BODY} bytes.")
    return body


def query_as(given: dict[str, Any], kind: type[T]) -> T:
    try:
        return msgspec.convert(given, kind, strict=False)
    except msgspec.ValidationError as error:
        raise UsageError(f"The query is wrong: {error}.") from None


def body_as(body: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise UsageError(f"The body is not the JSON that this route takes: {error}.") from None
