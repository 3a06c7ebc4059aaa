"""What `linkhall verify` finds out about an audit file."""

from collections import deque
from collections.abc import Iterator
from enum import IntEnum

from msgspec import Struct

from linkhall_domain.engine.records import Record
from linkhall_domain.engine.registry import Registry
from linkhall_service.audit.chain import AuditLine, follow_chain
from linkhall_service.audit.faults import Fault, UnknownRules, Unsound
from linkhall_service.audit.file import Audit, split_line
from linkhall_service.audit.rerun import rerun
from linkhall_service.audit.summary import Summary, VersionChange, is_notable, summarise


class ExitStatus(IntEnum):
    """The exit status of `linkhall verify`."""

    SOUND = 0
    NOT_SOUND = 1
    UNREADABLE = 2
    UNKNOWN_RULES = 3
    SANDBOX = 4


class Verification(Struct, frozen=True):
    status: ExitStatus
    match: str | None = None
    commitment: str | None = None
    events: int | None = None
    head: str | None = None  # the last, once the whole chain is sound
    head_version: int | None = None  # where in the chain the reader's own head is
    fault: Fault | None = None  # why the status is 1, 2 or 3
    summary: Summary | None = None  # when it is 0 or 4


def examine(games: Registry, audit: Audit, head: bytes | None = None) -> Verification:
    """`head` is a hash that the reader kept from the match, and must be in the chain."""
    named = audit.header.match, audit.header.commitment, len(audit.lines)
    try:
        status, fault, summary = _rerun_all(games, audit, follow_chain(audit))
        heads = _heads(audit)
        if head is not None and head not in heads:
            problem = "Your head is not in the chain: this is not the history that you were shown."
            raise Unsound(None, problem, f"head {head.hex()}", "no event with that head")
    except Unsound as unsound:
        return Verification(ExitStatus.NOT_SOUND, *named, fault=unsound.fault)
    head_version = None if head is None else heads.index(head)
    return Verification(status, *named, heads[-1].hex(), head_version, fault, summary)


def _rerun_all(
    games: Registry, audit: Audit, lines: Iterator[AuditLine]
) -> tuple[ExitStatus, Fault | None, Summary | None]:
    notable: list[Record] = []
    changes: list[VersionChange] = []
    try:
        for transition in rerun(games, audit, lines):
            notable += (entry.record for entry in transition.entries if is_notable(entry.record))
            first, now = transition.entries[0].record, transition.match.versions
            if not changes or (changes[-1].game, changes[-1].table) != (now.game, now.table):
                changes.append(VersionChange(first.version, first.at, now.game, now.table))
    except UnknownRules as unknown:
        deque(lines, maxlen=0)  # the rest of the chain must still be sound
        return ExitStatus.UNKNOWN_RULES, unknown.fault, None
    match = transition.match
    status = ExitStatus.SOUND if match.table.settings.sandbox is None else ExitStatus.SANDBOX
    return status, None, summarise(match, notable, changes)


def _heads(audit: Audit) -> list[bytes]:
    """By version, for a chain that is sound. The commitment is the head of version 0."""
    stated = (parts[0] for parts in map(split_line, audit.lines) if parts is not None)
    return [bytes.fromhex(audit.header.commitment), *stated]
