"""Requests that a client sends ahead without taking the replies."""

import asyncio
from types import SimpleNamespace

import uvicorn
from uvicorn.server import ServerState

from linkhall_service.budget.budget import UNLIMITED
from linkhall_service.http.transport.protocol import HttpProtocol


def test_no_reply_is_made_behind_one_that_the_client_has_not_taken():
    asked = []

    async def app(scope, receive, send):
        asked.append(scope["path"])
        await send({"type": "http.response.start", "status": 200, "headers": []})
        await send({"type": "http.response.body", "body": b"x" * 100_000})

    async def settle():
        for _ in range(20):
            await asyncio.sleep(0)
        return list(asked)

    async def run():
        protocol = HttpProtocol(
            lambda _: UNLIMITED,
            config=uvicorn.Config(app, log_config=None),
            server_state=ServerState(),
            app_state={},
        )
        full = SimpleNamespace(
            write=lambda data: len(data) > 65_536 and protocol.pause_writing(),
            get_write_buffer_size=lambda: 0,
            get_extra_info=lambda name, default=None: default,
            is_closing=lambda: False,
            pause_reading=lambda: None,
            resume_reading=lambda: None,
        )
        protocol.connection_made(full)
        protocol.data_received(b"GET /one HTTP/1.1\r\n\r\nGET /two HTTP/1.1\r\n\r\n")
        before = await settle()
        protocol.resume_writing()
        return before, await settle()

    assert asyncio.run(run()) == (["/one"], ["/one", "/two"])
