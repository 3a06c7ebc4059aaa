"""What `linkhall verify` finds out about an audit file."""

from collections import deque
from collections.abc import Iterator, Sequence
from enum import IntEnum

from msgspec import Struct
from msgspec.structs import replace

from linkhall_domain.engine.records import Record
from linkhall_domain.engine.registry import Registry
from linkhall_service.audit import signatures
from linkhall_service.audit.chain import AuditLine, follow_chain, heads_of
from linkhall_service.audit.faults import Fault, UnknownRules, Unsound
from linkhall_service.audit.file import Audit
from linkhall_service.audit.rerun import rerun
from linkhall_service.audit.signatures import Blame, Objection
from linkhall_service.audit.summary import Summary, VersionChange, is_notable, summarise
from linkhall_service.signing.receipts import read_note
from linkhall_service.signing.signed_notes import VerifierKey

_NEEDS_KEY = "To learn who is wrong, pass --key with the server's key, from GET /v1/server."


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
    signed_by: str | None = None  # the key whose signature fits the file
    trusted: bool = False  # whether that is one of the reader's keys
    receipt_version: int | None = None  # of the latest receipt, if all are in the chain
    blame: Blame | None = None  # with status 1, if the reader gave a key
    advice: str | None = None  # who is wrong, in words, and what to do
    file: str | None = None  # as the command line named it


def examine(
    games: Registry,
    audit: Audit,
    head: bytes | None = None,
    receipts: Sequence[str] = (),
    keys: Sequence[VerifierKey] = (),
) -> Verification:
    """`head` and the notes in `receipts` were kept from the match. `keys` are its server's."""
    header, heads, notes = audit.header, heads_of(audit), [*audit.header.receipts, *receipts]
    try:
        status, fault, summary = _rerun_all(games, audit, follow_chain(audit))
    except Unsound as unsound:
        status, fault, summary = ExitStatus.NOT_SOUND, unsound.fault, None
    broken = fault if status is ExitStatus.NOT_SOUND else None
    misfit = broken if heads is None else signatures.check_signature(audit, heads)
    signer = None if misfit else signatures.own_key(audit)
    found = Verification(
        status,
        header.match,
        header.commitment,
        len(audit.lines),
        signed_by=None if signer is None else str(signer),
        trusted=signer in keys,
    )
    objection: Objection | None
    if unissued := misfit or signatures.check_signer(signer, keys) or _cut_off(audit, broken):
        objection = signatures.of_the_file(broken or unissued)
    elif broken:
        objection = signatures.of_the_rules(broken)
    else:
        assert heads is not None
        if (objection := _against(audit, heads, head, notes, keys)) is None:
            versions = (signed.version for signed in map(read_note, notes) if signed)
            return replace(
                found,
                head=heads[-1].hex(),
                head_version=None if head is None else heads.index(head),
                fault=fault,
                summary=summary,
                receipt_version=max(versions, default=None),
            )
    found = replace(found, status=ExitStatus.NOT_SOUND, fault=objection.fault)
    if keys:
        return replace(found, blame=objection.blame, advice=objection.advice)
    # A key that the file brings itself proves nothing, so nobody is blamed.
    return replace(found, advice=_NEEDS_KEY if header.receipt or notes else None)


def _cut_off(audit: Audit, broken: Fault | None) -> Fault | None:
    """Anyone can cut a file off where they hold a receipt, and pass that for its signature."""
    return broken if broken and broken.version == len(audit.lines) + 1 else None


def _against(
    audit: Audit,
    heads: list[bytes],
    head: bytes | None,
    notes: Sequence[str],
    keys: Sequence[VerifierKey],
) -> Objection | None:
    """Holds a sound file against what the reader kept. No false receipt hides a true one."""
    objections = list(signatures.check_receipts(audit, heads, notes, keys))
    if head is not None and head not in heads:
        objections.append(signatures.of_a_head(head))
    return min(objections, key=lambda objection: objection.blame != "server", default=None)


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
