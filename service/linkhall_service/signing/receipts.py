"""The text of a receipt. docs/audit.md gives the format."""

import re

from msgspec import Struct

from linkhall_service.signing.signed_notes import SigningKey, text_of

_TITLE = "linkhall receipt v1"
_TEXT = re.compile(
    rf"{_TITLE}\n([0-9A-Z]{{10}})\n(0|[1-9][0-9]{{0,14}})\n([0-9a-f]{{64}})\n([0-9a-f]{{64}})\n"
)


class SignedHead(Struct, frozen=True):
    """A note, and what it says. Who signed it, if anyone did, is for a key to tell."""

    match: str
    version: int
    head: bytes
    commitment: bytes
    note: str


def sign_head(key: SigningKey, match: str, version: int, head: bytes, commitment: bytes) -> str:
    return key.sign(f"{_TITLE}\n{match}\n{version}\n{head.hex()}\n{commitment.hex()}\n")


def read_note(note: str) -> SignedHead | None:
    """What a note says, or None if it is no receipt."""
    parts = _TEXT.fullmatch(text_of(note))
    if parts is None:
        return None
    match, version, head, commitment = parts.groups()
    return SignedHead(match, int(version), bytes.fromhex(head), bytes.fromhex(commitment), note)
