# Written by `make generate` from asynchronous/streams.py.
"""Server-Sent Events that go on through restarts."""

import time
from collections.abc import Generator, Mapping
from typing import Any

import httpx
from httpx_sse import ServerSentEvent, SSEError, connect_sse

from linkhall_client.retries import Backoff


def messages(
    http: httpx.Client, path: str, query: Mapping[str, Any], retry_seconds: float
) -> Generator[ServerSentEvent, None]:
    """A stream's messages, without end. Each new try reads `query` again, so that it can resume."""
    backoff = Backoff(retry_seconds)
    while True:
        failure: Exception = ConnectionError("the stream ended")
        try:
            with connect_sse(http, "GET", path, params=query) as source:
                for message in source.iter_sse():
                    backoff = Backoff(retry_seconds)
                    yield message
        except (httpx.TransportError, SSEError) as error:
            failure = error
        time.sleep(backoff.pause_after(failure))
