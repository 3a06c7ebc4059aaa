# Written by `make generate` from asynchronous/transport.py.
"""What every request passes through."""

import secrets
import time

import httpx

from linkhall_client.retries import Backoff


class Retrying(httpx.BaseTransport):
    """Gives each POST a key and repeats it with that key. Every error becomes a LinkhallError."""

    def __init__(self, inner: httpx.BaseTransport, seconds: float, lang: str | None) -> None:
        self.inner = inner
        self.seconds = seconds
        self.lang = lang

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        if self.lang is not None and "lang" not in request.url.params:
            request.url = request.url.copy_add_param("lang", self.lang)
        if request.method == "POST":
            request.headers.setdefault("Idempotency-Key", secrets.token_urlsafe(24))
        streamed = request.headers.get("accept") == "text/event-stream"
        backoff = Backoff(self.seconds)
        while True:
            failure: httpx.Response | Exception
            try:
                response = failure = self.inner.handle_request(request)
                if not (streamed and response.is_success):
                    response.read()
                if response.is_success:
                    return response
            except httpx.TransportError as error:
                failure = error
            time.sleep(backoff.pause_after(failure))
