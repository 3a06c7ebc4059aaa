"""What can be checked with no rules at all: the commitment, the chain, the order and the end."""

import re
from collections.abc import Iterator

from msgspec import DecodeError, Struct, json

from linkhall_domain.engine.records import chain_key, commitment, next_head
from linkhall_domain.engine.table import events
from linkhall_domain.engine.versions import Ordinal, Versions
from linkhall_domain.messages import tag_of
from linkhall_service.audit.faults import Unsound
from linkhall_service.audit.file import Audit, split_line

_ENDS = (tag_of(events.Finished), tag_of(events.Abandoned))
# Times of this one shape sort as text.
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", re.ASCII)
_OR_REWRITTEN = "If a program reformatted the file, fetch it again."


class Typed(Struct, frozen=True):
    type: str


class Outline(Struct, frozen=True):
    """The part of an event that every release can read, whatever the game."""

    format: Ordinal
    version: int
    at: str
    data: Typed
    command: Typed | None = None
    rules_version: Ordinal | None = None
    versions: Versions | None = None


class AuditLine(Struct, frozen=True):
    """A line of the file whose event is in its place in the chain."""

    outline: Outline
    json: bytes
    head: bytes


class _Created(Struct):
    match: str


class _Opening(Struct):
    data: _Created


_read_outline = json.Decoder(Outline).decode


def follow_chain(audit: Audit) -> Iterator[AuditLine]:
    """Each event in turn. Raises Unsound on reaching the first that is wrong or missing."""
    head, key = commitment(audit.secret), chain_key(audit.secret)
    if head.hex() != audit.header.commitment:
        problem = "The secret's SHA-256 is not the commitment."
        raise Unsound(0, problem, audit.header.commitment, head.hex())
    last: Outline | None = None
    for version, raw in enumerate(audit.lines, 1):
        if last is not None and last.data.type in _ENDS:
            raise Unsound(version, "Something follows the end of the match.", "nothing", raw)
        line = _read_line(version, raw)
        if line.outline.version != version:
            problem = "An event is missing, repeated or out of order."
            raise Unsound(version, problem, f"version {version}", f"version {line.outline.version}")
        head = next_head(key, head, line.json)
        if line.head != head:
            problem = f"The chain is broken: this event or its head was changed. {_OR_REWRITTEN}"
            raise Unsound(version, problem, f"head {head.hex()}", f"head {line.head.hex()}")
        if last is None:
            _check_opening(audit, line)
        _check_time(line.outline, last)
        last = line.outline
        yield line
    if last is None or last.data.type not in _ENDS:
        problem = "The file stops before the match ends."
        raise Unsound(len(audit.lines) + 1, problem, "an event", "the end of the file")


def heads_of(audit: Audit) -> list[bytes] | None:
    """The heads by version, the commitment first. It reads no event. None if a hash is wrong."""
    heads, key = [commitment(audit.secret)], chain_key(audit.secret)
    for parts in map(split_line, audit.lines):
        if parts is None or parts[0] != next_head(key, heads[-1], parts[1]):
            return None
        heads.append(parts[0])
    return heads if heads[0].hex() == audit.header.commitment else None


def _read_line(version: int, raw: bytes) -> AuditLine:
    parts = split_line(raw)
    if parts is None:
        problem = f"The line is cut off, or is not as a server writes it. {_OR_REWRITTEN}"
        raise Unsound(version, problem, '{"head":"<64 hex digits>","event":{...}}', raw)
    head, event = parts
    try:
        event.decode()
        return AuditLine(_read_outline(event), event, head)
    except UnicodeError as error:
        problem = "The line is not UTF-8. Was the file saved in another encoding?"
        raise Unsound(version, problem, "UTF-8", error) from None
    except (DecodeError, RecursionError) as error:
        raise Unsound(version, "The event cannot be read.", "an event", error) from None


def _check_opening(audit: Audit, first: AuditLine) -> None:
    if (kind := first.outline.data.type) != tag_of(events.Created):
        raise Unsound(1, "The match is never opened.", tag_of(events.Created), kind)
    try:
        match_id = json.decode(first.json, type=_Opening).data.match
    except DecodeError as error:
        raise Unsound(1, "The match's id cannot be read.", audit.header.match, error) from None
    if match_id != audit.header.match:
        raise Unsound(1, "The header names another match.", audit.header.match, match_id)


def _check_time(event: Outline, last: Outline | None) -> None:
    if not _TIME.fullmatch(event.at):
        problem = "The time is not written as a server writes it."
        raise Unsound(event.version, problem, "YYYY-MM-DDThh:mm:ss.mmmZ", event.at)
    if last is not None and event.at < last.at:
        raise Unsound(event.version, "Time goes back.", f"{last.at} or later", event.at)
