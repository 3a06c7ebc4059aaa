"""The Litestar application."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

from litestar import Litestar, Request, Response
from litestar.datastructures import CacheControlHeader
from litestar.types import ControllerRouterHandler

from linkhall_service.http.call import Call
from linkhall_service.http.replies import problem_reply
from linkhall_service.runtime.node import Node


def create_litestar(routes: Sequence[ControllerRouterHandler], node: Node) -> Litestar:
    @asynccontextmanager
    async def lifespan(_: Litestar) -> AsyncIterator[None]:
        node.start()
        yield
        node.stop()

    return Litestar(
        route_handlers=routes,
        request_class=Call,
        cache_control=CacheControlHeader(no_store=True),
        exception_handlers={Exception: _as_problem},
        lifespan=[lifespan],
        openapi_config=None,
        logging_config=None,
    )


def _as_problem(request: Request[Any, Any, Any], error: Exception) -> Response[bytes]:
    reply = problem_reply(error, request.scope["state"])
    headers = {name.decode(): value.decode() for name, value in reply.headers}
    media_type = headers.pop("content-type")
    return Response(reply.body, status_code=reply.status, headers=headers, media_type=media_type)
