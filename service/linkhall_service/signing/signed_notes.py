"""Signed notes with Ed25519 keys, as https://c2sp.org/signed-note defines them.

The page must take exactly the same ones, so docs/audit.md gives the rule that both follow.
`cryptography` is imported where it is used, so that a node pays for it only once someone asks.
"""

import hashlib
import re
from base64 import b64decode, b64encode
from functools import cached_property
from typing import TYPE_CHECKING, Self

from msgspec import Struct

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

_ED25519 = b"\x01"
PRIVATE = "PRIVATE+KEY+"
_NAME = r"[^\s+\x00-\x1f\ud800-\udfff]+"
_KEY = re.compile(rf"({_NAME})\+[0-9a-f]{{8}}\+([A-Za-z0-9+/]{{44}})")
_SIGNATURE = re.compile(rf"— ({_NAME}) ([A-Za-z0-9+/]+={{0,2}})")
_NOT_TEXT = re.compile(r"[\x00-\x09\x0b-\x1f\ud800-\udfff]")
_MOST_SIGNATURES = 100
_PRIME = 2**255 - 19
_Y_OF_ORDER_8 = 0x05FC536D880238B13933C6D305ACDFD5F098EFF289F4C345B027B2C28F95E826
_Y_OF_SMALL_ORDER = (0, 1, _PRIME - 1, _Y_OF_ORDER_8, _PRIME - _Y_OF_ORDER_8)


class NotAKey(ValueError):
    """The message never quotes the text, which may be a secret."""


class VerifierKey(Struct, frozen=True):
    """The public half of a key."""

    name: str
    public: bytes

    @classmethod
    def read(cls, text: str) -> Self:
        key = cls(*_name_and_bytes(text))
        if str(key) != text:
            raise NotAKey
        return key

    def __str__(self) -> str:
        return _write_key(self.name, self.id, self.public)

    @property
    def id(self) -> bytes:
        named = self.name.encode() + b"\n" + _ED25519 + self.public
        return hashlib.sha256(named).digest()[:4]

    def is_named_in(self, note: str) -> bool:
        """Whether the note says that this key signed it, truly or not."""
        return bool(self._signatures(note))

    def signed(self, note: str) -> bool:
        from cryptography.exceptions import InvalidSignature
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

        # OpenSSL takes a key that is not canonical, or one for which anybody can sign.
        y = int.from_bytes(self.public, "little") % 2**255
        if y >= _PRIME or y in _Y_OF_SMALL_ORDER:
            return False
        signatures, public = self._signatures(note), Ed25519PublicKey.from_public_bytes(self.public)
        try:
            for signature in signatures:
                public.verify(signature, text_of(note).encode())
        except InvalidSignature:
            return False
        return bool(signatures)

    def _signatures(self, note: str) -> list[bytes]:
        ours = self.name, self.id
        return [signed[4:] for name, signed in _signatures(note) if (name, signed[:4]) == ours]


class SigningKey:
    """A key with its secret. It is no struct, since its `repr` must not show the seed."""

    def __init__(self, name: str, seed: bytes) -> None:
        self.name = name
        self.seed = seed

    @classmethod
    def read(cls, text: str) -> Self:
        key = cls(*_name_and_bytes(text.removeprefix(PRIVATE)))
        if key.write() != text:
            raise NotAKey
        return key

    def write(self) -> str:
        """The key with its secret, in the form that Go's tools for signed notes read."""
        return PRIVATE + _write_key(self.name, self.verifier.id, self.seed)

    @cached_property
    def verifier(self) -> VerifierKey:
        return VerifierKey(self.name, self._private.public_key().public_bytes_raw())

    def sign(self, text: str) -> str:
        """The note of a text that ends with a newline."""
        signature = b64encode(self.verifier.id + self._private.sign(text.encode())).decode()
        return f"{text}\n— {self.name} {signature}\n"

    @cached_property
    def _private(self) -> "Ed25519PrivateKey":
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

        return Ed25519PrivateKey.from_private_bytes(self.seed)


def text_of(note: str) -> str:
    """What the signatures are under, unchecked."""
    return note[: note.rfind("\n\n") + 1]


def _signatures(note: str) -> list[tuple[str, bytes]]:
    """A note's signatures, each with its key's name. One that is not well formed has none."""
    text = text_of(note)
    *lines, rest = note[len(text) + 1 :].split("\n")
    if not text or rest or len(lines) > _MOST_SIGNATURES or _NOT_TEXT.search(note):
        return []
    signatures = []
    for line in lines:
        parts = _SIGNATURE.fullmatch(line)
        if parts is None or len(parts[2]) % 4:
            return []
        signature = b64decode(parts[2])
        if b64encode(signature).decode() != parts[2]:
            return []
        signatures.append((parts[1], signature))
    return signatures


def _name_and_bytes(key: str) -> tuple[str, bytes]:
    parts = _KEY.fullmatch(key)
    if parts is None:
        raise NotAKey
    return parts[1], b64decode(parts[2])[1:]


def _write_key(name: str, key_id: bytes, raw: bytes) -> str:
    return f"{name}+{key_id.hex()}+{b64encode(_ED25519 + raw).decode()}"
