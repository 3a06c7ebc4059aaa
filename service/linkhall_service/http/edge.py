"""What every request passes first: its id, CORS, the log and the metrics."""

import asyncio
import time
from itertools import count
from typing import Any

import structlog
from litestar.types import ASGIApp

from linkhall_domain.engine.ids import read_match_id
from linkhall_service.application.services import Services
from linkhall_service.fair_queue import ADDRESS
from linkhall_service.http.cors import Cors
from linkhall_service.http.decoding import Decoders
from linkhall_service.http.language import language_of
from linkhall_service.http.replies import problem_reply
from linkhall_service.http.traffic import Traffic
from linkhall_service.languages import Languages
from linkhall_service.refusals import stopping

_MATCHES = "/v1/matches/"


class Edge:
    """An ASGI application around the routes. It leaves what they need in the request's state."""

    def __init__(self, app: ASGIApp, services: Services, cors: Cors, traffic: Traffic) -> None:
        self._app = app
        self._languages = Languages(services.games)
        self._shared = {
            "services": services,
            "decoders": Decoders(services.games),
            "languages": self._languages,
        }
        self._cors = cors
        self._count = traffic.count
        self._node = services.node.random_bytes(4).hex()
        self._numbers = count(1)
        self._log = structlog.get_logger().bind()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        ADDRESS.set(client[0] if (client := scope.get("client")) else "")
        began = time.perf_counter()
        request_id = f"{self._node}-{next(self._numbers)}"
        state, headers = scope.setdefault("state", {}), dict(scope["headers"])
        ours = [(b"x-request-id", request_id.encode())]
        if (origin := headers.get(b"origin")) is not None:
            ours += self._cors.headers(origin)
        state.update(self._shared, request_id=request_id, headers=headers, ours=ours, status=0)
        _, within, rest = scope["path"].partition(_MATCHES)  # a server may put a root path before
        if within:
            typed, _, state["under_match"] = rest.partition("/")
            state["match"] = read_match_id(typed)

        def send_with_ours(message: Any) -> Any:
            if not state["status"]:
                state["status"] = message["status"]
                message["headers"] = [*message["headers"], *ours]
            return send(message)

        try:
            if scope["query_string"] and "/v1/" in scope["path"]:
                state["language"] = await language_of(scope["query_string"], self._languages)
            await self._app(scope, receive, send_with_ours)
        except (Exception, asyncio.CancelledError) as error:
            # Only a server that stops cancels a request. Its own 500 would not be retried.
            failure = problem_reply(error if isinstance(error, Exception) else stopping(), state)
            if not state["status"]:
                await failure(scope, receive, send_with_ours)
        route, seconds = scope.get("path_template"), time.perf_counter() - began
        self._count(scope["method"], route, state["status"], seconds)
        # The route's pattern, never the path or query as sent: a token could be in either.
        self._log.info(
            "request",
            status=state["status"],
            code=state.get("code"),
            method=scope["method"],
            route=route,
            match=state.get("match"),
            ms=round(seconds * 1000, 1),
            request_id=request_id,
        )
