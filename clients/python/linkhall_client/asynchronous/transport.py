"""What every request passes through."""

import asyncio
import secrets

import httpx

from linkhall_client.retries import Backoff


class AsyncRetrying(httpx.AsyncBaseTransport):
    """Gives each POST a key and repeats it with that key. Every error becomes a LinkhallError."""

    def __init__(self, inner: httpx.AsyncBaseTransport, seconds: float, lang: str | None) -> None:
        self.inner = inner
        self.seconds = seconds
        self.lang = lang

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        if self.lang is not None and "lang" not in request.url.params:
            request.url = request.url.copy_add_param("lang", self.lang)
        if request.method == "POST":
            request.headers.setdefault("Idempotency-Key", secrets.token_urlsafe(24))
        streamed = request.headers.get("accept") == "text/event-stream"
        backoff = Backoff(self.seconds)
        while True:
            failure: httpx.Response | Exception
            try:
                response = failure = await self.inner.handle_async_request(request)
                if not (streamed and response.is_success):
                    await response.aread()
                if response.is_success:
                    return response
            except httpx.TransportError as error:
                failure = error
            await asyncio.sleep(backoff.pause_after(failure))
