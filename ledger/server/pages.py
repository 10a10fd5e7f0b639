"""The live page's routes. Its frame and assets hold nothing of the campaign, and need no token."""

from collections.abc import Callable
from functools import partial
from importlib.resources import files

from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from ledger.server.api import Api
from ledger.server.callers import Caller
from ledger.server.inputs import body_as, query_as, read_body
from projections.site.live.builder import BuilderWanted, draw_builder
from projections.site.live.screen import Wanted, draw_dialog, draw_frame, draw_screen
from projections.site.live.table import SeatView


class Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        """Serve a file that a browser may cache, but must check for changes such as an upgrade."""
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        return response


def page_routes(api: Api) -> list[BaseRoute]:
    assets = Assets(directory=str(files("projections.site") / "assets"))
    return [
        Route("/", _frame),
        Mount("/assets", assets, middleware=[Middleware(GZipMiddleware)]),
        Route("/views/screen", partial(_screen, api)),
        Route("/views/dialog", partial(_dialog, api)),
        Route("/views/builder", partial(_builder, api), methods=["POST"]),
    ]


async def _frame(_: Request) -> Response:
    return HTMLResponse(draw_frame())


async def _screen(api: Api, request: Request) -> Response:
    query = dict(request.query_params)
    return await _drawn(api, request, lambda table: draw_screen(table, query_as(query, Wanted)))


async def _dialog(api: Api, request: Request) -> Response:
    return await _drawn(api, request, lambda table: draw_dialog(table, request.query_params))


async def _builder(api: Api, request: Request) -> Response:
    body = await read_body(request)
    return await _drawn(
        api, request, lambda table: draw_builder(table, body_as(body, BuilderWanted))
    )


async def _drawn(api: Api, request: Request, draw: Callable[[SeatView], str]) -> Response:
    def for_seat(caller: Caller) -> str:
        return draw(SeatView(caller.view, caller.seat))

    return HTMLResponse(await api.as_caller(request, for_seat))
