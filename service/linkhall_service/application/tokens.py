"""How tokens are made."""

import hmac
from base64 import urlsafe_b64encode
from collections.abc import Callable
from hashlib import blake2s

from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.rights import Grant, TokenKind


def digest(text: str | bytes) -> bytes:
    return blake2s(text.encode() if isinstance(text, str) else text, digest_size=16).digest()


def mint(salt: bytes, kind: TokenKind, seed: str = "") -> str:
    """The same seed gives the same token, so a retry gets it again though it is stored nowhere."""
    return f"{kind}_{derive(salt, f'{kind} {seed}')}"


def derive(salt: bytes, text: str) -> str:
    return urlsafe_b64encode(hmac.new(salt, text.encode(), "sha256").digest()[:24]).decode()


def grant(salt: bytes, kind: TokenKind, seed: str, generation: int) -> Grant:
    return Grant(digest(mint(salt, kind, seed)), kind, generation=generation)


def spectator_token(stored: StoredMatch) -> str:
    """The spectator token that works now."""
    return mint(stored.salt, "spectator", stored.rights.spectator_seed())


def seed_from(key: str | None, random_bytes: Callable[[int], bytes]) -> str:
    """A request's idempotency key, which a retry brings again, or else chance."""
    return key or random_bytes(32).hex()
