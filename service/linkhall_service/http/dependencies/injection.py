"""How dependencies reach a handler."""

from collections.abc import Iterator
from typing import Any, TypeAlias, TypeVar

from litestar import Litestar, Request
from litestar.di import NamedDependency
from litestar.handlers import HTTPRouteHandler
from litestar.params import SkipValidation
from litestar.routes import HTTPRoute

from linkhall_service.application.services import Services

T = TypeVar("T")

AnyRequest: TypeAlias = Request[Any, Any, Any]
# Our providers have checked what they give, so Litestar need not convert it again.
Injected: TypeAlias = NamedDependency[SkipValidation[T]]


async def provide_services(request: AnyRequest) -> Services:
    services: Services = request.app.state.services
    return services


def dependencies_of(handler: HTTPRouteHandler) -> list[str]:
    """A handler's dependencies in the order of its signature, each after those that it needs."""
    providers = handler.resolve_dependencies()

    def needed_by(parameters: dict[str, Any]) -> Iterator[str]:
        for name in filter(providers.__contains__, parameters):
            yield from needed_by(providers[name].parsed_fn_signature.parameters)
            yield name

    return list(dict.fromkeys(needed_by(handler.parsed_fn_signature.parameters)))


def resolve_in_order(app: Litestar) -> None:
    """Litestar runs a batch of dependencies as tasks, which is slow and has no fixed order.

    This gives each dependency a batch of its own.
    """
    for route in app.routes:
        if isinstance(route, HTTPRoute):
            for handler, model in route.route_handler_map.values():
                by_name = {each.key: each for batch in model.dependency_batches for each in batch}
                model.dependency_batches = [{by_name[name]} for name in dependencies_of(handler)]
