"""Takes a plain command to its use case past Litestar's router, which is slow for every move."""

from typing import Any

from litestar import Litestar
from litestar.types import ASGIApp

from linkhall_domain.engine.ids import read_match_id
from linkhall_service.application import commands
from linkhall_service.http.decoding import BODY_LIMIT, decode_body, decode_query, read_body
from linkhall_service.http.dependencies.callers import credential_for, provide_sender
from linkhall_service.http.dependencies.keys import provide_match_key
from linkhall_service.http.transport.protocol import WHOLE_RESPONSE
from linkhall_service.runtime.rendering import PLAIN, Form

_ROUTE = "/v1/matches/{id}/commands"
_BEFORE_ID, _AFTER_ID = _ROUTE.split("{id}")
_BEARER = b"Bearer "
_JSON, _NO_STORE = (b"content-type", b"application/json"), (b"cache-control", b"no-store")


class CommandShortcut:
    """ASGI middleware that needs `HttpProtocol` beneath it.

    A command is plain if it has a bearer token, a `Content-Length`, and its match's id as the
    server spells it. Every other request goes on to `app`.
    """

    def __init__(self, app: ASGIApp, litestar: Litestar) -> None:
        handler = litestar.route_handler_method_map[_ROUTE.format(id="{id:str}")]["POST"]
        parameters = handler.parsed_fn_signature.parameters
        self._app = app
        self._query_type = parameters["params"].annotation
        self._decoder = litestar.state.decoders[parameters["payload"].annotation]
        self._services = litestar.state.services

    def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        if scope.get("method") == "POST" and (path := scope["path"]).endswith(_AFTER_ID):
            match_id, headers = path[len(_BEFORE_ID) : -len(_AFTER_ID)], dict(scope["headers"])
            if (
                path.startswith(_BEFORE_ID)
                and read_match_id(match_id) == match_id
                and headers.get(b"authorization", b"").startswith(_BEARER)
                and b"content-length" in headers
            ):
                scope["path_template"] = _ROUTE
                return self._serve(match_id, scope["query_string"], headers, receive, send)
        return self._app(scope, receive, send)

    async def _serve(
        self, match_id: str, query: bytes, headers: dict[bytes, bytes], receive: Any, send: Any
    ) -> None:
        """Does what the handler and its dependencies do, in the order of its signature."""
        services = self._services
        token = headers[b"authorization"].removeprefix(_BEARER).decode("latin-1").strip()
        sent_key = headers.get(b"idempotency-key")

        params = decode_query(query, self._query_type)
        credential = await credential_for(services, token, params.member)
        sender = await provide_sender(credential, services)
        body = await read_body(receive, headers[b"content-length"].decode(), BODY_LIMIT)
        payload = decode_body(body, self._decoder)
        key = await provide_match_key(
            credential, None if sent_key is None else sent_key.decode("latin-1")
        )
        form = (
            Form(services.languages.if_loaded(params.lang or ""), params.actions)
            if query
            else PLAIN
        )
        update, replayed = await commands.send(services, match_id, sender, payload, key, form)
        added = [_JSON, (b"content-length", b"%d" % len(update)), _NO_STORE]
        if replayed:
            added.append((b"idempotent-replayed", b"true"))
        await send({"type": WHOLE_RESPONSE, "status": 200, "headers": added, "body": update})
