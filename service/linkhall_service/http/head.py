"""Answers HEAD on every route that takes GET."""

import asyncio
from typing import Any

from litestar.types import ASGIApp


def with_head(app: ASGIApp) -> ASGIApp:
    def route(scope: Any, receive: Any, send: Any) -> Any:
        if scope.get("method") == "HEAD":
            return _send_head(app, scope, send)
        return app(scope, receive, send)

    return route


async def _send_head(app: ASGIApp, scope: Any, send: Any) -> None:
    """The route sees a GET whose client leaves after the headers, so streams and exports stop."""
    answered = asyncio.Event()

    async def leave_once_answered() -> Any:
        await answered.wait()
        return {"type": "http.disconnect"}

    async def send_only_headers(message: Any) -> None:
        if not answered.is_set():
            await send(message)
            await send({"type": "http.response.body", "body": b"", "more_body": False})
            answered.set()

    # The server frames its reply by the method, so the route gets a copy of the scope. With the
    # server's extensions, a stream would write past `send`.
    as_get = {**scope, "method": "GET", "extensions": {}}
    try:
        await app(as_get, leave_once_answered, send_only_headers)  # type: ignore[arg-type]
    finally:
        scope["path_template"] = as_get.get("path_template")
