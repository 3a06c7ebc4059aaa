"""Posts with httpcore, which follows no redirect and takes no proxy from the environment."""

import socket
import ssl
from contextlib import suppress
from functools import partial
from ipaddress import ip_address
from math import inf
from typing import Any, cast
from urllib.parse import urlsplit

import anyio
import httpcore

from linkhall_service import VERSION
from linkhall_service.callbacks.destinations import Destinations
from linkhall_service.callbacks.sender import Call, NoReply

_MOST_REPLY_BYTES = 16 * 1024
_CONNECT_SECONDS = 3  # for an address, if the name has another to try
_TLS = httpcore.default_ssl_context()
_FAILURES = (httpcore.NetworkError, httpcore.ProtocolError, httpcore.TimeoutException, OSError)


async def resolve(host: str) -> list[str]:
    # On a thread of its own: in a shared pool, one silent name server would hold up every name.
    look_up = partial(socket.getaddrinfo, host.encode(), None, type=socket.SOCK_STREAM)
    no_limit = anyio.CapacityLimiter(inf)
    found = await anyio.to_thread.run_sync(look_up, abandon_on_cancel=True, limiter=no_limit)
    return [str(each[4][0]) for each in found]


class Pool:
    def __init__(self, destinations: Destinations) -> None:
        self._pools = {
            scheme: httpcore.AsyncConnectionPool(
                _TLS, max_connections=None, network_backend=_Guarded(destinations, scheme)
            )
            for scheme in ("https", "http")
        }

    async def post(self, call: Call) -> int:
        parts = urlsplit(call.url)
        target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
        host = parts.hostname or ""
        url = httpcore.URL(scheme=parts.scheme, host=host, port=parts.port, target=target)
        headers = {"Host": parts.netloc, "User-Agent": f"Linkhall/{VERSION}", **call.headers}
        posting = self._pools[parts.scheme].stream(
            "POST", url, headers=list(headers.items()), content=call.body
        )
        try:
            async with posting as reply:
                # Only the status counts. A body is read so that the connection can be used again.
                with suppress(*_FAILURES), anyio.move_on_after(1):
                    await reply.aread()
                return reply.status
        except _FAILURES:
            raise NoReply("The connection broke, or the answer was no HTTP.") from None

    async def aclose(self) -> None:
        for pool in self._pools.values():
            await pool.aclose()


class _Guarded(httpcore.AsyncNetworkBackend):
    """Connects to the very address that it has judged, so a name cannot change in between."""

    def __init__(self, destinations: Destinations, scheme: str) -> None:
        self._allows = partial(destinations.allows, scheme=scheme)
        self._network = cast("httpcore.AsyncNetworkBackend", httpcore.AnyIOBackend())

    async def connect_tcp(
        self, host: str, port: int, *_: Any, **__: Any
    ) -> httpcore.AsyncNetworkStream:
        addresses = []
        with suppress(OSError):
            addresses = [each for each in await resolve(host) if self._allows(ip_address(each))]
        if not addresses:  # in the same words either way, so that no inner name can be found out
            raise NoReply("Its name has no address that this server may call.")
        for address in addresses:
            timeout = None if address == addresses[-1] else _CONNECT_SECONDS
            with suppress(*_FAILURES):
                return _Limited(await self._network.connect_tcp(address, port, timeout))
        raise NoReply("It took no connection.")


class _Limited(httpcore.AsyncNetworkStream):
    """A stream that reads at most `_MOST_REPLY_BYTES` after each request."""

    def __init__(self, stream: httpcore.AsyncNetworkStream) -> None:
        self._stream = stream
        self._left = _MOST_REPLY_BYTES

    async def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        if not self._left:
            raise httpcore.ReadError
        data = await self._stream.read(min(max_bytes, self._left), timeout)
        self._left -= len(data)
        return data

    async def write(self, buffer: bytes, timeout: float | None = None) -> None:
        self._left = _MOST_REPLY_BYTES
        await self._stream.write(buffer, timeout)

    async def start_tls(
        self,
        ssl_context: ssl.SSLContext,
        server_hostname: str | None = None,
        timeout: float | None = None,
    ) -> httpcore.AsyncNetworkStream:
        try:
            return _Limited(await self._stream.start_tls(ssl_context, server_hostname, timeout))
        except (*_FAILURES, ValueError):  # the last for a name that TLS cannot carry
            raise NoReply("TLS failed. Its certificate may be wrong.") from None
        except BaseException:
            await self._stream.aclose()  # which httpcore leaves out after a timeout of ours
            raise

    async def aclose(self) -> None:
        await self._stream.aclose()

    def get_extra_info(self, info: str) -> Any:
        return self._stream.get_extra_info(info)
