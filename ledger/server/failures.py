"""How a request fails: an HTTP status, and a JSON body with `code` and `message`."""

from typing import Any

from msgspec import Struct, json
from starlette.responses import Response

from ledger.core.errors import Forbidden, LedgerError, NotFound, StoreError, UsageError

CODES = {
    400: "bad_request",
    401: "no_token",
    403: "forbidden",
    404: "not_found",
    405: "wrong_method",
    413: "too_large",
    422: "refused",
    429: "too_many",
    500: "fault",
    503: "store_unavailable",
}


class Failure(Struct):
    code: str
    message: str
    problems: tuple[str, ...] = ()


class HttpError(LedgerError):
    """A failure that only HTTP has, such as a missing token."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def json_response(body: Any, status: int = 200) -> Response:
    return Response(json.encode(body), status, media_type="application/json")


def failure_response(error: LedgerError) -> Response:
    if isinstance(error, HttpError):
        status = error.status
    elif isinstance(error, NotFound) and error.kind == "character":
        status = 404
    else:
        status = 403 if isinstance(error, Forbidden) else 422
    failure = Failure(CODES[status], error.message, error.problems)
    if isinstance(error, UsageError):
        failure.code = "wrong_usage"
    elif isinstance(error, StoreError):
        # Its own message names the GM's files, and is for the GM's terminal.
        status = 503
        failure = Failure(CODES[status], "The campaign's store is not answering. Tell the GM.")
    response = json_response(failure, status)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    elif status == 429:
        response.headers["Retry-After"] = "1"
    return response
