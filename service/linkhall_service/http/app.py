"""The Litestar application."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import NoReturn

from litestar import Litestar
from litestar.datastructures import CacheControlHeader, State
from litestar.types import ControllerRouterHandler

from linkhall_service.application.services import Services
from linkhall_service.http.decoding import Decoders
from linkhall_service.http.dependencies import DEPENDENCIES
from linkhall_service.http.dependencies.injection import AnyRequest, resolve_in_order


def create_litestar(routes: Sequence[ControllerRouterHandler], services: Services) -> Litestar:
    """The application must run inside an `Edge`, which answers its errors."""

    @asynccontextmanager
    async def lifespan(_: Litestar) -> AsyncIterator[None]:
        services.node.start()
        yield
        if services.callbacks is not None:
            await services.callbacks.webhooks.finish()
        services.node.stop()

    app = Litestar(
        route_handlers=routes,
        dependencies=DEPENDENCIES,
        state=State({"services": services, "decoders": Decoders(services.games)}),
        before_request=_put_last_header_first,
        cache_control=CacheControlHeader(no_store=True),
        exception_handlers={Exception: _leave_to_edge},
        lifespan=[lifespan],
        openapi_config=None,
        logging_config=None,
    )
    resolve_in_order(app)
    return app


async def _put_last_header_first(request: AnyRequest) -> None:
    """Litestar reads the first of a repeated header, and this API reads the last."""
    request.scope["headers"] = list(request.scope["headers"])[::-1]


def _leave_to_edge(_: AnyRequest, error: Exception) -> NoReturn:
    """Errors also arise before the router and in the shortcut, so one place answers them all."""
    raise error
