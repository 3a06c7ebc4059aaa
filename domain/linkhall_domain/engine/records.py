"""An event as it is stored, and the chain of hashes that links one to the next."""

import hashlib
import hmac
from functools import lru_cache
from typing import Annotated, Generic, Literal

from msgspec import Meta, Struct, json

from linkhall_domain.engine.unions import AnyCommand, AnyEvent
from linkhall_domain.engine.versions import Versions
from linkhall_domain.fields import Since

FORMAT = 1

By = Literal["player", "host", "bot", "stand_in", "timer"]


class Record(Struct, Generic[AnyEvent, AnyCommand], frozen=True, omit_defaults=True, gc=False):
    """An event with its place, its time and its cause."""

    format: int
    version: int
    at: str
    played: int
    actor: str | None
    by: By
    data: AnyEvent
    command: AnyCommand | None = None  # on a command's first event
    rules_version: int | None = None  # likewise
    versions: Versions | None = None  # likewise, unless the table's is 1
    via_group: Annotated[bool, Since(2)] = False  # likewise: a group's key sent it for a member
    # Likewise: how long it waited behind other commands of its match, if it did.
    waited_ms: Annotated[int, Meta(ge=1), Since(3)] | None = None
    rolls: int | None = None  # on its last


class Entry(Struct, frozen=True, gc=False):
    """A record with the very bytes that were hashed, and the head after them."""

    record: Record
    json: bytes
    head: bytes


write_record = json.Encoder().encode


def commitment(secret: bytes) -> bytes:
    return hashlib.sha256(secret).digest()


def chain_key(secret: bytes) -> bytes:
    """The chain is keyed, so that nobody can test a guess at a hidden card against a head."""
    return hmac.digest(secret, b"chain", "sha256")


def next_head(key: bytes, head: bytes, record_json: bytes) -> bytes:
    # Not `hmac.digest`, which hands the interpreter to another thread on every call.
    mac = _keyed(key).copy()
    mac.update(head + record_json)
    return mac.digest()


@lru_cache(maxsize=1024)
def _keyed(key: bytes) -> hmac.HMAC:
    """Setting up the key costs more than hashing an event."""
    return hmac.new(key, None, "sha256")
