"""Server-Sent Events that go on through restarts."""

import asyncio
from collections.abc import AsyncGenerator, Mapping
from typing import Any

import httpx
from httpx_sse import ServerSentEvent, SSEError, aconnect_sse

from linkhall_client.retries import Backoff


async def messages(
    http: httpx.AsyncClient, path: str, query: Mapping[str, Any], retry_seconds: float
) -> AsyncGenerator[ServerSentEvent, None]:
    """A stream's messages, without end. Each new try reads `query` again, so that it can resume."""
    backoff = Backoff(retry_seconds)
    while True:
        failure: Exception = ConnectionError("the stream ended")
        try:
            async with aconnect_sse(http, "GET", path, params=query) as source:
                async for message in source.aiter_sse():
                    backoff = Backoff(retry_seconds)
                    yield message
        except (httpx.TransportError, SSEError) as error:
            failure = error
        await asyncio.sleep(backoff.pause_after(failure))
