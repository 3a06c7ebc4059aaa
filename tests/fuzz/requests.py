"""No bytes on a connection get a 500, raise in the protocol, or leave a request running.

They go to our HTTP protocol and its shortcuts, with the real application behind, and no socket.
"""

import asyncio
import re
from contextlib import contextmanager
from tempfile import TemporaryDirectory

import uvicorn
from uvicorn.server import ServerState

from linkhall_domain.testing import Sitting
from linkhall_service import bootstrap
from linkhall_service.application import opening, seats
from linkhall_service.budget.budget import UNLIMITED
from linkhall_service.databases import open_database
from linkhall_service.http.transport.protocol import HttpProtocol
from linkhall_service.options import ServerOptions
from tests.games import GAMES
from tests.waiting import awaited

_PAUSE = b"\xff"  # ends a packet


def seeds():
    head = b" HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer TOKEN\r\n"
    chat = b'{"type":"table.chat","text":"hi"}'
    post, sized = b"POST /v1/matches/MATCH/commands" + head, b"Content-Length: 33\r\n\r\n"
    return [
        post + b"Idempotency-Key: 0123456789abcdef\r\nOrigin: http://a\r\n" + sized + chat,
        post + b"Transfer-Encoding: chunked\r\n\r\n21\r\n" + chat + b"\r\n\xff0\r\nA: b\r\n\r\n",
        post + b"Connection: Upgrade\r\nUpgrade: h2c\r\n" + sized + chat,
        post + b"Expect: 100-continue\r\n" + sized + _PAUSE + chat,
        (post + sized + chat) * 2 + b"GET /health HTTP/1.0\r\n\r\n",
        b"POST /v1/matches/MATCH/players" + head + b'Content-Length: 12\r\n\r\n{"name":"B"}',
        b"GET /v1/matches/MATCH/stream?after=0" + head + b"Last-Event-ID: 1\r\n\r\n",
    ]


class _Transport(asyncio.Transport):
    def __init__(self):
        super().__init__({"peername": ("127.0.0.1", 1), "sockname": ("127.0.0.1", 2)})
        self.written, self.closed, self.paused = b"", False, False

    def write(self, data):
        self.written += data

    def close(self):
        self.closed = True

    abort = close

    def is_closing(self):
        return self.closed

    def pause_reading(self):
        self.paused = True

    def resume_reading(self):
        self.paused = False

    def get_write_buffer_size(self):
        return 0


async def exchange(config, data):
    """What the server writes before the client hangs up."""
    state, transport = ServerState(), _Transport()
    protocol = HttpProtocol(lambda _: UNLIMITED, config=config, server_state=state, app_state={})
    protocol.connection_made(transport)
    for packet in data.split(_PAUSE, 20):
        if packet and not transport.closed and not transport.paused:
            protocol.data_received(packet)
            if state.tasks:
                await asyncio.wait(state.tasks, timeout=0.02)
    await asyncio.sleep(0)
    transport.close()
    protocol.connection_lost(None)
    while state.tasks:
        await awaited("each request ends with its connection", asyncio.wait(set(state.tasks)))
    return transport.written


@contextmanager
def target():
    async def start(folder):
        options = ServerOptions(
            host="",
            port=0,
            database=f"{folder}/linkhall.db",
            trusted_proxies=(),
            cors_origins=("*",),
            no_rate_limit=True,
            no_callbacks=True,
            cache_seconds=60,
            log_level="error",
        )
        services = bootstrap.create_services(options, GAMES, open_database(options.database))
        app = bootstrap.create_app(options, services, shortcuts=True)
        asyncio.get_running_loop().set_exception_handler(lambda _, fault: faults.append(fault))
        config = uvicorn.Config(app, interface="asgi3", ws="none", log_config=None)
        tokens, _ = await opening.open_match(services, Sitting("linko").match.table.settings, None)
        seat, _ = await seats.join(services, tokens.id, None, "Ada", None, None)
        return services, config, tokens.id, seat.token

    def check(data):
        data = data.replace(b"MATCH", match.encode()).replace(b"TOKEN", token.encode())
        written = runner.run(exchange(config, data))
        assert not re.search(rb"HTTP/1\.1 500 [\w ]+\r\n", written), written
        assert not faults

    faults = []
    with TemporaryDirectory() as folder, asyncio.Runner() as runner:
        services, config, match, token = runner.run(start(folder))
        try:
            yield check
        finally:
            services.node.stop()
