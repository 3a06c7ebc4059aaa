"""Stand-ins on loopback for a webhook's receiver and a push service."""

import json
import secrets
from base64 import urlsafe_b64encode
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.server import eventually, patched

LOOPBACK = "--allow-callbacks=127.0.0.1"
# No name is ever looked up. Those under `.test` are loopback, and all others have no address.
STAND_IN_RESOLVER = (
    "from linkhall_service.callbacks import https",
    "async def resolve(host): return ['127.0.0.1'] * (host.endswith(('127.0.0.1', '.test')))",
    "https.resolve = resolve",
)
CALLING = patched(*STAND_IN_RESOLVER)


@dataclass
class Received:
    path: str
    headers: dict
    body: bytes
    status: int | None = None  # once it is answered

    @property
    def json(self):
        return json.loads(self.body)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.received.append(call := Received(self.path, headers, body))
        answer = self.server.answer(call)
        if isinstance(answer, int):
            call.status, answer = answer, b"HTTP/1.1 %d X\r\nContent-Length: 0\r\n\r\n" % answer
        else:
            self.close_connection = True
        self.wfile.write(answer)

    def handle(self):
        with suppress(OSError):
            super().handle()


class Receiver(ThreadingHTTPServer):
    """`answer` takes each call, and gives a status or the reply's bytes."""

    request_queue_size = 128

    def __init__(self, answer=lambda _: 204, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.answer, self.received = answer, []
        self.url = f"http://127.0.0.1:{self.server_port}/hidden-path"
        self.released = Event()

    def hang(self, _):
        self.released.wait(120)
        return 204

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()

    def wait_for(self, count):
        eventually(lambda: len(self.received) >= count)
        return self.received[count - 1]

    def taken(self, match_id):
        """The type and version of each delivery for that match that it took."""
        ids = (call.headers["webhook-id"] for call in self.received if call.status == 204)
        named = (each.split("_") for each in ids)
        return [(kind, int(version)) for match, kind, version in named if match == match_id]


class Device:
    """A browser's side of Web Push."""

    def __init__(self, service):
        self._service = service
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.endpoint = f"{service.url}/{secrets.token_hex(8)}"
        keys = {"p256dh": as_text(point), "auth": as_text(self._auth)}
        self.subscription = {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    @property
    def calls(self):
        return [call for call in self._service.received if self.endpoint.endswith(call.path)]

    @property
    def messages(self):
        keys = {"private_key": self._key, "auth_secret": self._auth}
        return [json.loads(http_ece.decrypt(call.body, **keys)) for call in self.calls]

    @property
    def texts(self):
        return [message["text"] for message in self.messages]


def as_text(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")
