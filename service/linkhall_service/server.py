"""Runs the application in this process, from the first socket to the last stream."""

import gc
import os
import socket
import sys
from contextlib import suppress

import uvicorn

from linkhall_domain.games.links import referee
from linkhall_service import logs
from linkhall_service.api.connection import Connection
from linkhall_service.app import create_app
from linkhall_service.matches.hall import Hall
from linkhall_service.settings import Settings
from linkhall_service.store.errors import CannotOpen
from linkhall_service.store.store import Store, open_database

_BACKLOG = 4096


class CannotStart(Exception):
    """The message is one line for the operator."""


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, hall: Hall, banner: str) -> None:
        super().__init__(config)
        self._hall = hall
        self._banner = banner

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        referee.load()  # or the first bot's move would stall every match
        # What start-up made lives for ever, and a move leaves no cycles worth looking for often.
        gc.collect()
        gc.freeze()
        gc.set_threshold(20_000, 20, 100)
        print(self._banner, flush=True)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn waits for every response to end, which a stream never does by itself.
        self._hall.close()
        await super().shutdown(sockets)


def serve(settings: Settings) -> None:
    logs.configure(settings.log_level)
    _allow_many_files()
    listener = _listen(settings.host, settings.port)
    try:
        database = open_database(settings.database)
    except CannotOpen as error:
        raise CannotStart(str(error)) from error
    hall = Hall(Store(database), settings.cache_seconds)
    config = uvicorn.Config(
        create_app(settings, hall),
        interface="asgi3",
        lifespan="on",
        http=Connection,
        ws="none",
        backlog=_BACKLOG,
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        timeout_keep_alive=75,  # longer than a proxy's, so that the proxy is the one to close
        timeout_graceful_shutdown=2,
    )
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    address = f"http://{host}:{listener.getsockname()[1]}"
    banner = f"Linkhall listens on {address} (API reference: /docs)\nIts data is in {database.name}"
    with suppress(KeyboardInterrupt):
        _Server(config, hall, banner).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, *_ = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except OSError as error:
        cause = (
            error.strerror if isinstance(error, socket.gaierror) else os.strerror(error.errno or 0)
        )
        advice = "Pick another with --host or --port."
        raise CannotStart(f"Cannot listen on {host} port {port}: {cause}. {advice}") from error
    if sys.platform == "linux":
        # Frees the socket of a client that has taken no data for a minute.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
    return listener


def _allow_many_files() -> None:
    """Each stream takes one, and the usual soft limit is 1,024."""
    if sys.platform != "win32":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
