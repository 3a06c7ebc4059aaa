"""HTTP, Server-Sent Events and socket.io, with as little work for each message as can be.

The load generator shares the machine with the server, so a client library would be what we measure.
"""

import asyncio
import secrets
import ssl
from urllib.parse import urlsplit

from httptools import HttpResponseParser
from msgspec import json

TIMEOUT_SECONDS = 120  # for any one answer

_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # for our own nginx, on loopback
_TLS.check_hostname, _TLS.verify_mode = False, ssl.CERT_NONE


class Failed(Exception):
    """Something went wrong, so the run's figures do not count."""


def request(method, path, body=None, token=None, *, keyed=True):
    """A request's bytes. A POST carries an idempotency key, as one from our clients does."""
    head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n"
    if token:
        head += f"Authorization: Bearer {token}\r\n"
    if body is None:
        return f"{head}\r\n".encode()
    if keyed:
        head += f"Idempotency-Key: {secrets.token_hex(16)}\r\n"
    content = json.encode(body)
    head += f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
    return head.encode() + content


class Connection(asyncio.Protocol):
    """`on_error` hears of anything but a close of our own."""

    def __init__(self, on_error=None):
        self._on_error = on_error
        self._answer = None
        self._closed = False

    async def connect(self, url, source=None):
        """`source` is the address on this machine to connect from."""
        address = urlsplit(url)
        loop = asyncio.get_running_loop()
        tls = _TLS if address.scheme == "https" else None
        await loop.create_connection(
            lambda: self, address.hostname, address.port, ssl=tls, local_addr=source and (source, 0)
        )
        return self

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        if not self._closed:
            self.fail(error or Failed("The server closed a connection."))

    def close(self):
        self._closed = True
        self.transport.close()

    def fail(self, error):
        self.close()
        if self._answer is not None and not self._answer.done():
            self._answer.set_exception(error)
        elif self._on_error is not None:
            self._on_error(error)

    async def _ask(self, message):
        """Send, and wait until the subclass resolves `_answer`."""
        if self._closed:
            raise Failed("The server closed a connection.")
        self._answer = asyncio.get_running_loop().create_future()
        self.transport.write(message)
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                return await self._answer
        except TimeoutError:
            raise Failed(f"The server gave no answer in {TIMEOUT_SECONDS} s.") from None
        finally:
            self._answer = None

    def _deliver(self, message, listener):
        if self._answer is None or self._answer.done():
            listener(message)
        else:
            self._answer.set_result(message)


class _Response(Connection):
    def __init__(self, on_error):
        super().__init__(on_error)
        self._pieces = []
        self.on_body = self._pieces.append
        self._parser = HttpResponseParser(self)

    def _take_body(self):
        body = b"".join(self._pieces)
        self._pieces.clear()
        return body

    def data_received(self, data):
        self._parser.feed_data(data)

    def on_message_complete(self):
        status, body = self._parser.get_status_code(), self._take_body()
        if status < 300:
            self._complete(body)
        else:
            self.fail(Failed(f"The server answered {status}: {body.decode()[:300]}"))

    def connection_lost(self, error):
        super().connection_lost(error)
        self._parser = None  # ends a cycle, so that the garbage collector has nothing to do


class Http(_Response):
    """One request at a time. `on_reply` gets the replies to what is written to the transport."""

    def __init__(self, on_reply=None, on_error=None):
        super().__init__(on_error)
        self._on_reply = on_reply

    async def get(self, path, token=None):
        return await self._ask(request("GET", path, token=token))

    async def post(self, path, body, token=None, *, keyed=True):
        return json.decode(await self._ask(request("POST", path, body, token, keyed=keyed)))

    async def put(self, path, body, token):
        return await self._ask(request("PUT", path, body, token))

    def _complete(self, body):
        self._deliver(body, self._on_reply)


class EventStream(_Response):
    """`on_update` gets each update but the first, as its cursor and its JSON."""

    def __init__(self, on_update, on_error):
        super().__init__(on_error)
        self._on_update = on_update
        self._rest = b""

    async def open(self, url, path, token=None, source=None):
        """Returns the first update."""
        await self.connect(url, source)
        return await self._ask(request("GET", path, token=token))

    def data_received(self, data):
        self._parser.feed_data(data)
        if self._parser.get_status_code() != 200:
            return
        *messages, self._rest = (self._rest + self._take_body()).split(b"\n\n")
        for message in messages:
            head, _, update = message.partition(b"\ndata: ")
            if not head.startswith(b"event:"):
                self._deliver((int(head.rpartition(b"id: ")[2]), update), self._on_update)

    def _complete(self, body):
        self.fail(Failed("The server ended a stream."))


class SocketIo(Connection):
    """boardgame.io's socket, on the websocket transport alone and with no compression.

    `on_update` gets each update, as its state's number and its JSON.
    """

    _UPGRADE = (
        b"GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: localhost\r\n"
        b"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        b"Sec-WebSocket-Key: bGlua2hhbGwtYmVuY2guLg==\r\n\r\n"
    )

    def __init__(self, game, on_update, on_error):
        super().__init__(on_error)
        self._on_update = on_update
        self._namespace = f"/{game},".encode()
        self._event = b"42" + self._namespace
        self._states = (self._event + b'["update"', self._event + b'["sync"')
        self._rest = b""
        self._upgraded = False

    async def open(self, url, *sync):
        """Returns the first update."""
        await self.connect(url)
        await self._ask(self._UPGRADE)
        await self._ask(_frame(b"40" + self._namespace))
        return await self._ask(_frame(self._event + json.encode(("sync", *sync))))

    def emit(self, *arguments):
        self.transport.write(_frame(self._event + json.encode(arguments)))

    def data_received(self, data):
        data = self._rest + data
        if not self._upgraded and b"\r\n\r\n" in data:
            head, _, data = data.partition(b"\r\n\r\n")
            self._upgraded = head.startswith(b"HTTP/1.1 101")
            if not self._upgraded:
                self.fail(Failed(f"The server refused a websocket: {head[:100]}"))
        while self._upgraded and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            self._packet(data[start:end])
            data = data[end:]
        self._rest = data

    def _packet(self, packet):
        if packet.startswith(self._states):
            at = packet.index(b'"_stateID":') + len(b'"_stateID":')
            number = int(packet[at : packet.index(b",", at)].rstrip(b"}"))
            self._deliver((number, packet[len(self._event) :]), self._on_update)
        elif packet == b"2":
            self.transport.write(_frame(b"3"))
        elif packet.startswith((b"0", b"40")):
            self._answer.set_result(packet)
        elif not packet.startswith(self._event + b'["matchData"'):
            self.fail(Failed(f"The server sent {packet[:100]}"))


def _frame(text):
    """A client must mask its frames. A mask of zeros leaves the text as it is."""
    size = bytes([0x80 | len(text)]) if len(text) < 126 else b"\xfe" + len(text).to_bytes(2)
    return b"\x81" + size + b"\0\0\0\0" + text
