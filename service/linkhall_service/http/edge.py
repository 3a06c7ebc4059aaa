"""The layer that every request passes first."""

import asyncio
import time
from collections.abc import Callable
from itertools import count
from typing import Any

import structlog
from litestar.types import ASGIApp

from linkhall_domain.engine.ids import read_match_id
from linkhall_domain.sentences import ENGLISH, Language
from linkhall_service.budget.budget import BUDGET, Budgets
from linkhall_service.http.cors import Cors
from linkhall_service.http.decoding import LONGEST_QUERY, UPLOAD_LIMIT, query_fields
from linkhall_service.http.problems import problem_for
from linkhall_service.languages import Languages
from linkhall_service.refusals import no_such_language, stopping
from linkhall_service.runtime import loaders

_REQUEST_BYTES = 16 * 1024  # about what an open request takes, such as a stream


class Edge:
    """ASGI middleware that gives a request its id, budget and CORS, answers errors, and logs.

    It is one layer because each further one would cost every move a wrapper around `send`.
    """

    def __init__(
        self,
        app: ASGIApp,
        *,
        node_id: str,
        languages: Languages,
        budgets: Budgets,
        cors: Cors,
        observe: Callable[[str, str | None, int, float], None],
    ) -> None:
        self._app = app
        self._languages = languages
        self._budgets = budgets
        self._cors = cors
        self._observe = observe
        self._request_ids = (f"{node_id}-{number}" for number in count(1))
        self._log = structlog.get_logger().bind()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began, request_id = time.perf_counter(), next(self._request_ids)
        budget = self._budgets.of(client[0] if (client := scope.get("client")) else "")
        BUDGET.set(budget)
        headers, held = dict(scope["headers"]), 0
        added = [(b"x-request-id", request_id.encode())]
        if (origin := headers.get(b"origin")) is not None:
            added += self._cors.headers(origin)
        match_id, language, status, problem = _match_in(scope["path"]), ENGLISH, 0, None

        def send_with_headers(message: Any) -> Any:
            nonlocal status
            if not status:
                status = message["status"]
                message["headers"] = [*message["headers"], *added]
            return send(message)

        try:
            if scope["query_string"] and "/v1/" in scope["path"]:
                language = await self._language_of(scope["query_string"])
            budget.hold(size := _REQUEST_BYTES + _body_size(headers))
            held = size
            await budget.begin_request()
            await self._app(scope, receive, send_with_headers)
        except (Exception, asyncio.CancelledError) as error:
            # Only a server that stops cancels a request. Its own 500 would not be retried.
            cause = error if isinstance(error, Exception) else stopping()
            problem, response = problem_for(cause, request_id, language)
            if not status:
                await response(scope, receive, send_with_headers)
        finally:
            budget.held -= held
        route, seconds = scope.get("path_template"), time.perf_counter() - began
        self._observe(scope["method"], route, status, seconds)
        # The log has the route's pattern, never the path or query: a token could be in either.
        self._log.info(
            "request",
            status=status,
            code=problem and problem.code,
            reason=problem and problem.reason,
            method=scope["method"],
            route=route,
            match=match_id,
            ms=round(seconds * 1000, 1),
            request_id=request_id,
        )

    async def _language_of(self, query: bytes) -> Language:
        """`lang` is read before a route is chosen, so that every error is in its language."""
        languages = self._languages
        if len(query) > LONGEST_QUERY or (code := query_fields(query).get("lang")) is None:
            return ENGLISH
        if code not in languages.codes:
            raise no_such_language(languages.codes)
        return languages.if_loaded(code) or await loaders.run(languages.load, code)


def _body_size(headers: dict[bytes, bytes]) -> int:
    """The most that a route would read of the body."""
    length = headers.get(b"content-length", b"0")
    if b"transfer-encoding" in headers or not length.isdigit() or len(length) > 9:
        return UPLOAD_LIMIT
    return min(int(length), UPLOAD_LIMIT)


def _match_in(path: str) -> str | None:
    _, found, rest = path.partition("/v1/matches/")  # a server may put a root path before it
    return read_match_id(rest.partition("/")[0]) if found else None
