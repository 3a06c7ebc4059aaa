"""Reads what each route takes and gives from the signatures of its handler and dependencies.

A handler's `opt` adds what no signature says: `errors`, the statuses that only its use case
knows of; `media_types`, the files among which it chooses its reply; and `optional_body`.
"""

from collections.abc import Sequence
from typing import Any, Literal, TypeVar

from litestar import Controller, Response, Router
from litestar.handlers import HTTPRouteHandler
from litestar.params import HeaderParameter, ParameterKwarg, PathParameter
from litestar.response import Stream
from litestar.routes import HTTPRoute

from linkhall_service.http.dependencies import DEPENDENCIES, callers, keys
from linkhall_service.http.dependencies.injection import dependencies_of
from linkhall_service.http.event_stream import EventStreamResponse

P = TypeVar("P", bound=ParameterKwarg)

EVENT_STREAM = "text/event-stream"

_NEED_A_TOKEN = {callers.provide_sender, callers.provide_group_credential, callers.provide_token}
_TAKE_A_TOKEN = {callers.provide_credential, callers.provide_creator, callers.require_operator}
# OpenAPI tells of these by the media types of the body and the reply, and not as parameters.
_MEDIA_HEADERS = ("Accept", "Content-Type")


class Operation:
    """One method of one path."""

    def __init__(self, route: HTTPRoute, handler: HTTPRouteHandler) -> None:
        self.handler = handler
        self.path = route.path_format
        [self.method] = handler.http_methods
        providers = [handler.resolve_dependencies()[name] for name in dependencies_of(handler)]
        self._providers = {provider.dependency for provider in providers}
        self._signatures = [handler.parsed_fn_signature]
        self._signatures += [provider.parsed_fn_signature for provider in providers]
        self._own = handler.parsed_fn_signature.parameters
        in_path = self._declared(PathParameter)
        self.path_parameters = {name: in_path[name] for name in route.path_parameters}
        headers = self._declared(HeaderParameter)
        self.headers = {name: headers[name] for name in headers if name not in _MEDIA_HEADERS}
        self.takes_key = keys.HEADER in headers
        self.takes_file = "upload" in self._own
        self.needs_body = not handler.opt.get("optional_body")

    @property
    def query(self) -> Any:
        """The struct of the query string, or None."""
        return self._own["params"].annotation if "params" in self._own else None

    @property
    def body(self) -> Any:
        """The type of the JSON body, or None."""
        if self.takes_file:
            return self._own["upload"].args[0]
        return self._own["payload"].annotation if "payload" in self._own else None

    @property
    def token(self) -> Literal["none", "optional", "required"]:
        if self._providers & _NEED_A_TOKEN:
            return "required"
        return "optional" if self._providers & _TAKE_A_TOKEN else "none"

    @property
    def replies(self) -> dict[str, Any]:
        """The type of the reply under each of its media types."""
        handler, returned = self.handler, self.handler.parsed_fn_signature.return_type
        if returned.is_subclass_of(EventStreamResponse):
            return {EVENT_STREAM: returned.args[0]}
        if handler.status_code == 204:
            return {}
        files = dict.fromkeys(handler.opt.get("media_types", ()), str)
        if returned.is_subclass_of(Stream):
            return files
        if handler.media_type:
            return {handler.media_type: str}
        kind = returned.args[0] if returned.is_subclass_of(Response) else returned.annotation
        return {"application/json": kind, **files}

    @property
    def errors(self) -> list[int]:
        implied = {
            400: self.query is not None,
            401: self.token != "none",
            403: callers.provide_credential in self._providers,
            404: bool(self.path_parameters),
            413: self.body is not None,
            422: self.takes_key,
            # Whatever takes a key stores something, which an address may do only so fast.
            429: self.takes_key or callers.spend_receipt in self._providers,
            503: True,
        }
        statuses = (status for status, holds in implied.items() if holds)
        return sorted({*statuses, *self.handler.opt.get("errors", ())})

    def _declared(self, place: type[P]) -> dict[str, P]:
        return {
            field.kwarg_definition.name or name: field.kwarg_definition
            for signature in self._signatures
            for name, field in signature.parameters.items()
            if isinstance(field.kwarg_definition, place)
        }


def operations_of(controllers: Sequence[type[Controller]]) -> list[Operation]:
    """The operations come in the order of the source, which Litestar does not keep."""
    router = Router("/", route_handlers=controllers, dependencies=DEPENDENCIES)
    found = {
        handler.handler_name: Operation(route, handler)
        for route in router.routes
        if isinstance(route, HTTPRoute)
        for handler in route.route_handlers
        if "OPTIONS" not in handler.http_methods
    }
    return [found[name] for controller in controllers for name in vars(controller) if name in found]
