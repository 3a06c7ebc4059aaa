"""Calls the routes that carry every move past Litestar's router, and replies past ASGI."""

from collections.abc import Sequence
from typing import Any

from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp

from linkhall_service.http.call import Call
from linkhall_service.http.replies import Reply

_MATCHES = "/v1/matches/"


class Shortcuts:
    """An ASGI layer inside the Edge. It needs `HttpProtocol` beneath it."""

    def __init__(self, app: ASGIApp, direct: Sequence[HTTPRouteHandler]) -> None:
        self._app = app
        self._direct = {
            (method, path.rpartition("/")[2]): (path.replace(":str", ""), handler.fn)
            for handler in direct
            for method in handler.http_methods
            for path in handler.paths
        }

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        route = None
        if scope["type"] == "http":
            state = scope["state"]
            protocol = state.pop("protocol")  # or it and its request would keep each other alive
            if scope["path"].startswith(_MATCHES):
                route = self._direct.get((scope["method"], state["under_match"]))
        if route is None:
            await self._app(scope, receive, send)
            return
        scope["path_template"], handle = route
        reply = await handle(Call.direct(scope, receive))
        if type(reply) is Reply and protocol.answer(
            reply.status, reply.headers + state["ours"], reply.body
        ):
            state["status"] = reply.status
        else:
            await reply(scope, receive, send)
