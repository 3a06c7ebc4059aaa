"""What every request passes first: its id, CORS, the log and metrics, then the way to its route."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from itertools import count
from typing import Any

import structlog
from litestar import Litestar
from litestar.handlers import HTTPRouteHandler

from linkhall_domain.engine.ids import read_match_id
from linkhall_service.api.call import Call, Services
from linkhall_service.api.cors import Cors
from linkhall_service.api.metrics import Traffic
from linkhall_service.api.replies import Reply, problem_reply
from linkhall_service.problems import Problem

_MATCHES = "/v1/matches/"


class Edge:
    """An ASGI application around Litestar's.

    The `direct` routes of a match carry every move. They are called from here, past the router.
    """

    def __init__(
        self,
        app: Litestar,
        services: Services,
        cors: Cors,
        direct: Sequence[HTTPRouteHandler],
        traffic: Traffic,
    ) -> None:
        self._app = app
        self._services = services
        self._cors = cors
        self._count = traffic.count
        self._direct = {
            (method, path.rpartition("/")[2]): (path.replace(":str", ""), handler.fn)
            for handler in direct
            for method in handler.http_methods
            for path in handler.paths
        }
        self._node = secrets.token_hex(4)
        self._numbers = count(1)
        self._log = structlog.get_logger().bind()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began, status = time.perf_counter(), 0
        request_id = f"{self._node}-{next(self._numbers)}"
        state, headers = scope["state"], dict(scope["headers"])
        connection = state.pop("connection")  # or it and its request would keep each other alive
        state.update(services=self._services, request_id=request_id, headers=headers)
        ours = [(b"x-request-id", request_id.encode())]
        if (origin := headers.get(b"origin")) is not None:
            ours += self._cors.headers(origin)

        def send_with_ours(message: Any) -> Any:
            nonlocal status
            if not status:
                status = message["status"]
                message["headers"] = [*message["headers"], *ours]
            return send(message)

        try:
            reply: Any = self._cors.preflight if scope["method"] == "OPTIONS" else self._app
            if (handle := self._direct_route(scope)) is not None:
                reply = await handle(Call.direct(scope, receive))
            if type(reply) is Reply and connection.answer(
                reply.status, reply.headers + ours, reply.body
            ):
                status = reply.status
            else:
                await reply(scope, receive, send_with_ours)
        except (Exception, asyncio.CancelledError) as error:
            # Only a server that stops cancels a request. Its own 500 would not be retried.
            stopping = Problem("unavailable", "The server is stopping. Retry with the same key.")
            failure = problem_reply(error if isinstance(error, Exception) else stopping, state)
            if not status:
                await failure(scope, receive, send_with_ours)
        route, seconds = scope.get("path_template"), time.perf_counter() - began
        self._count(scope["method"], route, status, seconds)
        # The route's pattern, never the path or query as sent: a token could be in either.
        self._log.info(
            "request",
            status=status,
            code=state.get("code"),
            method=scope["method"],
            route=route,
            match=state.get("match"),
            ms=round(seconds * 1000, 1),
            request_id=request_id,
        )

    def _direct_route(self, scope: Any) -> Any:
        """Also notes which match the path names, whatever the route."""
        if not scope["path"].startswith(_MATCHES):
            return None
        match_id, _, rest = scope["path"].removeprefix(_MATCHES).partition("/")
        scope["state"]["match"] = read_match_id(match_id)
        scope["path_template"], handle = self._direct.get((scope["method"], rest), (None, None))
        return handle
