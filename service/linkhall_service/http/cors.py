"""Lets pages of other origins read every reply.

Litestar's `CORSConfig` would replace a reply's own `Vary`, so that a cache could mix up its
encodings or formats. It would also miss the errors and commands that are answered outside it.
"""

from collections.abc import Awaitable, Sequence

from litestar.types import ASGIApp, Receive, Scope, Send

Header = tuple[bytes, bytes]

_EXPOSED = (
    b"access-control-expose-headers",
    b"Content-Disposition, Idempotent-Replayed, Retry-After, X-Request-Id",
)
_PREFLIGHT = [
    (b"access-control-allow-methods", b"GET, POST, PUT, DELETE"),
    # A wildcard never covers Authorization.
    (
        b"access-control-allow-headers",
        b"Authorization, Content-Type, Idempotency-Key, Last-Event-ID, *",
    ),
    (b"access-control-max-age", b"86400"),
]
_VARIES = (b"vary", b"Origin")


class Cors:
    def __init__(self, origins: Sequence[str]) -> None:
        self._any = "*" in origins
        self._origins = {origin.rstrip("/").lower().encode() for origin in origins}

    def headers(self, origin: bytes) -> Sequence[Header]:
        """The headers to add to the reply."""
        if self._any:
            return (b"access-control-allow-origin", b"*"), _EXPOSED
        if origin.lower() in self._origins:
            return (b"access-control-allow-origin", origin), _EXPOSED, _VARIES
        return (_VARIES,)


def with_preflight(app: ASGIApp) -> ASGIApp:
    def route(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope.get("method") == "OPTIONS":
            return _send_preflight(send)
        return app(scope, receive, send)

    return route


async def _send_preflight(send: Send) -> None:
    await send({"type": "http.response.start", "status": 204, "headers": _PREFLIGHT})
    await send({"type": "http.response.body", "body": b"", "more_body": False})
