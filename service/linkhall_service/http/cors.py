"""Lets pages of other origins read every reply. Litestar's CORS would miss the shortcuts."""

from collections.abc import Sequence

from litestar.types import ASGIApp, Receive, Scope, Send

from linkhall_service.http.replies import Header

_EXPOSED = (
    b"access-control-expose-headers",
    b"Content-Disposition, Idempotent-Replayed, Retry-After, X-Request-Id",
)
_PREFLIGHT = [
    (b"access-control-allow-methods", b"GET, POST"),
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
        if self._any:
            return (b"access-control-allow-origin", b"*"), _EXPOSED
        if origin.lower() in self._origins:
            return (b"access-control-allow-origin", origin), _EXPOSED, _VARIES
        return (_VARIES,)


def with_preflight(app: ASGIApp) -> ASGIApp:
    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "OPTIONS":
            await send({"type": "http.response.start", "status": 204, "headers": _PREFLIGHT})
            await send({"type": "http.response.body", "body": b"", "more_body": False})
        else:
            await app(scope, receive, send)

    return answer
