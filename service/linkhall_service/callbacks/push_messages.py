"""Seals a message for one browser (RFC 8291), and signs it as this server's (RFC 8292).

Only a server that is asked for its key, or has a subscriber, imports this.
"""

from base64 import urlsafe_b64encode
from functools import cache
from hashlib import blake2s
from urllib.parse import urlsplit

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02

from linkhall_service.callbacks.sender import Call
from linkhall_service.store.callbacks.subscriptions import Browser, Subscription

_KEPT_SECONDS = 7 * 24 * 3_600  # by the push service, for a device that is off
_VALID_SECONDS = 12 * 3_600


@cache
def _own_key(seed: bytes) -> ec.EllipticCurvePrivateKey:
    return ec.derive_private_key(int.from_bytes(seed), ec.SECP256R1())


def public_key(seed: bytes) -> str:
    """The server's public key, as a browser's `applicationServerKey` takes it."""
    point = _own_key(seed).public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def check_key(point: bytes) -> None:
    """Raises ValueError unless it is a browser's public key."""
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def encrypt(
    message: bytes, browser: Browser, key: ec.EllipticCurvePrivateKey, salt: bytes | None = None
) -> bytes:
    sealed: bytes = http_ece.encrypt(
        message, salt, private_key=key, dh=browser.public_key, auth_secret=browser.auth_secret
    )
    return sealed


def call_for(subscription: Subscription, message: bytes, seed: bytes, now: int) -> Call:
    browser, endpoint = subscription.browser, urlsplit(subscription.endpoint)
    claims = {
        "aud": f"{endpoint.scheme}://{endpoint.netloc}",
        "sub": browser.contact,
        "exp": now // 1000 + _VALID_SECONDS,
    }
    # A newer message replaces one that waits under its topic. The service learns no match's id.
    topic = blake2s(subscription.match_id.encode(), digest_size=16, key=browser.auth_secret)
    headers = {
        **Vapid02(_own_key(seed), {"no-strict": True}).sign(claims),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(_KEPT_SECONDS),
        "Topic": topic.hexdigest(),
        "Urgency": "high",
    }
    body = encrypt(message, browser, ec.generate_private_key(ec.SECP256R1()))
    return Call("push", browser.address, subscription.endpoint, headers, body)
