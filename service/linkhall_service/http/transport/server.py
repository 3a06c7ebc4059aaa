"""Runs the application in this process, from the first socket to the last stream."""

import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from ipaddress import ip_address, ip_network
from typing import Any, cast

import structlog
import uvicorn
from litestar.types import ASGIApp

from linkhall_service.budget.budget import UNLIMITED, Budget, Budgets
from linkhall_service.http.transport.protocol import HttpProtocol
from linkhall_service.options import ServerOptions

_BACKLOG = 4096
# macOS calls its hard limit infinite, and may refuse more than 10,240 all the same.
_FILE_LIMITS = (1_048_576, 245_760, 65_536, 24_576, 10_240, 4_096)

log = structlog.get_logger()


class CannotListen(Exception):
    """The address cannot be used. The message is one line for the operator."""


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, drain: Callable[[], None], banner: str) -> None:
        super().__init__(config)
        self._drain = drain
        self._banner = banner

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # What start-up made lives for ever, and a move leaves no cycles worth looking for often.
        gc.collect()
        gc.freeze()
        gc.set_threshold(50_000, 1, 300)  # a small middle generation keeps its pause short
        # Beside a busy reader, a move waits this long each time that it needs the interpreter.
        sys.setswitchinterval(0.0005)
        print(self._banner, flush=True)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn waits for every response to end, which a stream never does by itself.
        self._drain()
        await super().shutdown(sockets)


def run(
    app: ASGIApp,
    listener: socket.socket,
    options: ServerOptions,
    budgets: Budgets,
    drain: Callable[[], None],
    database: str,
) -> None:
    """Serves until a signal comes. `drain` must end every stream."""
    allow_many_open_files()
    config = uvicorn.Config(
        app,
        interface="asgi3",
        lifespan="on",
        http=cast("Any", partial(HttpProtocol, _budget_of_peer(budgets, options.trusted_proxies))),
        ws="none",
        backlog=_BACKLOG,
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(options.trusted_proxies),
        forwarded_allow_ips=list(options.trusted_proxies),
        timeout_keep_alive=75,  # longer than a proxy's, so that the proxy is the one to close
        timeout_graceful_shutdown=2,
    )
    host = f"[{options.host}]" if ":" in options.host else options.host
    address = f"http://{host}:{listener.getsockname()[1]}"
    banner = f"Linkhall listens on {address} (API reference: /docs)\nIts data is in {database}"
    with suppress(KeyboardInterrupt):
        _Server(config, drain, banner).run([listener])


def _budget_of_peer(budgets: Budgets, proxies: tuple[str, ...]) -> Callable[[str], Budget]:
    """A trusted proxy's connections carry everyone's requests, which the edge charges."""
    networks = [ip_network(proxy) for proxy in proxies if proxy != "*"]

    def budget_of(host: str) -> Budget:
        trusted = "*" in proxies or (host and any(ip_address(host) in each for each in networks))
        return UNLIMITED if trusted else budgets.of(host)

    return budget_of


def allow_many_open_files() -> None:
    """Each stream takes an open file, and the usual soft limit is 1,024, or 256 on macOS."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft == resource.RLIM_INFINITY:
            return
        finite = () if hard == resource.RLIM_INFINITY else (hard,)
        for limit in (*finite, *_FILE_LIMITS):
            if limit >= soft:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                    soft = limit
                    break
        if soft < _FILE_LIMITS[-1]:
            log.warning("few_open_files", limit=soft, advice="Each client needs one. See ulimit -n")


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_ = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except OSError as error:
        # Not os.strerror, which knows no error of Windows' sockets.
        cause = str(error.strerror).partition(" (while")[0]
        advice = "Pick another with --host or --port."
        raise CannotListen(f"Cannot listen on {host} port {port}: {cause}. {advice}") from error
    # Connections inherit it. asyncio would leave it off on this socket, and only uvloop sets it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # Frees the socket of a client that has taken no data for a minute.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
    return listener
