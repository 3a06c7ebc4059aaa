"""Verifies files one after another, each with the receipts of its match."""

from collections.abc import Container, Mapping, Sequence

from msgspec.structs import replace

from linkhall_domain.engine.registry import Registry
from linkhall_service.audit.faults import Fault
from linkhall_service.audit.file import Audit, NotAnAudit, load_audit
from linkhall_service.audit.verification import ExitStatus, Verification, examine
from linkhall_service.signing.receipts import SignedHead
from linkhall_service.signing.signed_notes import VerifierKey

_WORST_FIRST = (
    ExitStatus.NOT_SOUND,
    ExitStatus.UNREADABLE,
    ExitStatus.UNKNOWN_RULES,
    ExitStatus.SANDBOX,
    ExitStatus.SOUND,
)


class Season:
    def __init__(
        self, games: Registry, keys: Sequence[VerifierKey], receipts: Mapping[str, SignedHead]
    ) -> None:
        """`receipts` are by the names of their files."""
        self._games = games
        self._keys = keys
        self._receipts = receipts
        self._seen: set[str] = set()
        self._notes: dict[str, list[str]] = {}  # by match
        for receipt in receipts.values():
            self._notes.setdefault(receipt.match, []).append(receipt.note)

    def verify(self, file: str, head: bytes | None = None) -> tuple[Verification, Audit | None]:
        """Returns what was found, and the audit if the file could be read."""
        try:
            audit = load_audit(file)
        except NotAnAudit as error:
            fault = Fault(None, str(error))
            return Verification(ExitStatus.UNREADABLE, fault=fault, file=file), None
        header = audit.header
        self._seen.add(header.match)
        notes = self._notes.setdefault(header.match, [])
        found = examine(self._games, audit, head, notes, self._keys)
        if found.trusted and header.receipt is not None:
            notes.append(header.receipt)  # so that two signed files of one match must agree
        return replace(found, file=file), audit

    def stray_receipts(self) -> dict[str, SignedHead]:
        """The receipts that belong to none of the files so far."""
        return {file: one for file, one in self._receipts.items() if one.match not in self._seen}


def worst(statuses: Container[ExitStatus]) -> ExitStatus:
    return next(status for status in _WORST_FIRST if status in statuses)
