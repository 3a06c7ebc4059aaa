"""The idempotency keys that callers choose, and the entropy of a join."""

import re
import secrets
from hashlib import sha256

from linkhall_client.generated.types import UNSET, Unset


def header(key: str | None) -> str | Unset:
    """With no key, the transport makes one up."""
    if key is None:
        return UNSET
    # httpx would fail on it as on a lost connection, which is retried.
    if not re.fullmatch(r"[ -~]+", key) or key != key.strip():
        raise ValueError("an idempotency key must be printable ASCII, with no space at its ends")
    return key


def entropy(key: str | None) -> str:
    """A repeated join must be the same request. The audit shows entropy, so the key is hashed."""
    if key is None:
        return secrets.token_hex(16)
    return sha256(f"linkhall entropy {key}".encode()).hexdigest()[:32]
