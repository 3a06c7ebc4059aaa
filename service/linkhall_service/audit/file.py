"""The audit file: a header, then a line for each event. docs/audit.md gives the format."""

import re
import sys
from codecs import BOM_UTF8
from collections.abc import Iterator
from json import detect_encoding
from pathlib import Path
from typing import Annotated, Protocol

from msgspec import DecodeError, Meta, Struct, json

from linkhall_domain.engine.match import Match
from linkhall_domain.engine.records import Entry
from linkhall_service.signing.receipts import SignedHead, read_note

FILE_FORMAT = 1

_Hash = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
# No JSON parser reads the frame: with a repeated key, two parsers could see different events.
_LINE = re.compile(rb'\{"head":"([0-9a-f]{64})","event":(\{.*\})\}')


class NotAnAudit(Exception):
    """The file is no audit at all."""


class _Versioned(Struct):
    format: int


class _Receipt(Struct):
    note: str


class Header(Struct, frozen=True, omit_defaults=True):
    format: int
    match: str
    commitment: _Hash
    secret: _Hash
    key: str | None = None  # a verifier key
    receipt: str | None = None  # its note for the last head
    receipts: tuple[str, ...] = ()  # notes that a player kept, and saved with the file


class Lines(Protocol):
    """An audit's lines, which can be read many times, and need not all be in memory."""

    def __iter__(self) -> Iterator[bytes]: ...

    def __len__(self) -> int: ...


class Audit(Struct, frozen=True):
    """A file as it was read. Nothing in it is checked yet."""

    header: Header
    lines: Lines  # the nth should hold version n, counting from 1

    @property
    def secret(self) -> bytes:
        return bytes.fromhex(self.header.secret)


def audit_filename(match: Match) -> str:
    return f"{match.game.id}-{match.id}.ndjson"


def header_of(match: Match, key: str | None = None, receipt: str | None = None) -> Header:
    """The header holds the secret, so it is only for a match that is over."""
    if not match.table.over:
        raise ValueError("a match's secret is kept until it is over")
    seal = match.seal
    return Header(FILE_FORMAT, match.id, seal.commitment.hex(), seal.secret.hex(), key, receipt)


def header_line(match: Match, key: str | None = None, receipt: str | None = None) -> bytes:
    return json.encode(header_of(match, key, receipt)) + b"\n"


def entry_line(entry: Entry) -> bytes:
    return b'{"head":"%b","event":%b}\n' % (entry.head.hex().encode(), entry.json)


def load_audit(file: str) -> Audit:
    """Reads from a path, or from standard input for `-`."""
    try:
        return read_audit(sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes())
    except OSError as error:
        raise NotAnAudit(error.strerror) from None


def read_audit(content: bytes) -> Audit:
    """Undoes what an editor does on saving, and leaves every event's bytes as they are."""
    # Bytes split at CR and LF alone. Text would also split at U+2028 in a player's words.
    lines = [line for raw in _as_utf8(content).splitlines() if (line := raw.strip())]
    if not lines:
        raise NotAnAudit("the file is empty")
    return Audit(_read_header(lines[0]), lines[1:])


def read_receipt(content: bytes) -> SignedHead | None:
    """Reads a receipt file, or its bare note. Returns None if it is neither."""
    text = b"\n".join(_as_utf8(content).strip().splitlines()) + b"\n"
    try:
        note = json.decode(text, type=_Receipt).note if text.startswith(b"{") else text.decode()
    except (DecodeError, UnicodeError, RecursionError):
        return None
    return read_note(note)


def split_line(line: bytes) -> tuple[bytes, bytes] | None:
    """A line's head and its event's bytes, or None if it has another shape."""
    parts = _LINE.fullmatch(line)
    return None if parts is None else (bytes.fromhex(parts[1].decode()), parts[2])


def _as_utf8(content: bytes) -> bytes:
    encoding = detect_encoding(content)
    if not encoding.startswith("utf-8"):
        content = content.decode(encoding, "replace").encode()
    return content.removeprefix(BOM_UTF8)


def _read_header(line: bytes) -> Header:
    try:
        found = json.decode(line, type=_Versioned).format
        if found != FILE_FORMAT:
            raise NotAnAudit(f"the file has format {found}, and this release reads {FILE_FORMAT}")
        return json.decode(line, type=Header)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise NotAnAudit(
            f"the first line is not an audit's header ({error}); "
            "use the file just as GET /v1/matches/{id}/audit gave it"
        ) from None
