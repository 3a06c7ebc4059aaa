"""What a file's signature and a reader's receipts show, and who is wrong if they disagree."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from linkhall_service.audit.faults import Fault
from linkhall_service.audit.file import Audit
from linkhall_service.signing.receipts import SignedHead, read_note
from linkhall_service.signing.signed_notes import NotAKey, VerifierKey

Blame = Literal["file", "receipt", "server"]

_FETCH_AGAIN = (
    "The file is wrong: it is not what the server with your key issued. Download the audit "
    "yourself and verify that one. If it fails too, ask the operator why."
)
_BROKE_RULES = (
    "The server is wrong: it signed a history that breaks the rules. Keep this file, which proves "
    "it, and do not count the result."
)
_TWO_HISTORIES = (
    "The server is wrong: it signed two histories of this match. Its operator rewrote the record, "
    "or restored an old backup, after which a server does this without knowing. Keep the file and "
    "the receipt, which prove it, and do not count the result."
)
_NOT_ITS_RECEIPT = (
    "The receipt is wrong: the server with your key did not give it for this match. Disregard it, "
    "unless the server had another key then: pass that one with --key too."
)
_ONLY_A_HEAD = (
    "The head is no evidence: the server signed this file, and nothing shows that it ever gave "
    "that head. Disregard it, unless its holder has a receipt for it."
)


class Objection(Struct, frozen=True):
    """A fault, with who is wrong if the keys are the server's, and what to do then."""

    fault: Fault
    blame: Blame
    advice: str


def of_the_file(fault: Fault) -> Objection:
    return Objection(fault, "file", _FETCH_AGAIN)


def of_the_rules(fault: Fault) -> Objection:
    return Objection(fault, "server", _BROKE_RULES)


def of_a_head(head: bytes) -> Objection:
    problem = "Your head is not in the chain: this is not the history that you were shown."
    fault = Fault(None, problem, f"head {head.hex()}", "no event with that head")
    return Objection(fault, "receipt", _ONLY_A_HEAD)


def own_key(audit: Audit) -> VerifierKey | None:
    with suppress(NotAKey):
        return VerifierKey.read(audit.header.key or "")
    return None


def check_signature(audit: Audit, heads: Sequence[bytes]) -> Fault | None:
    """Whether the signature that a file brings, if any, is for that very file."""
    header = audit.header
    if header.key is None and header.receipt is None:
        return None
    key, signed = own_key(audit), read_note(header.receipt or "")
    if key is None or signed is None or not key.signed(signed.note):
        return Fault(0, "The file's signature is damaged, or not by the key that the file names.")
    if signed.match != header.match or signed.version != len(heads) - 1 or not _fits(signed, heads):
        problem = "The file was changed after it was signed."
        return Fault(0, problem, _tell(signed.version, signed.head), _tell_last(heads))
    return None


def check_signer(signer: VerifierKey | None, keys: Sequence[VerifierKey]) -> Fault | None:
    if not keys or signer in keys:
        return None
    if signer is None:
        return Fault(0, "The file is unsigned. Release 1.0.0 signed none, and later ones sign all.")
    return Fault(0, "The file is signed by another key.", " or ".join(map(str, keys)), str(signer))


def check_receipts(
    audit: Audit, heads: Sequence[bytes], notes: Sequence[str], keys: Sequence[VerifierKey]
) -> Iterator[Objection]:
    """Without `keys`, only a receipt that names the file's own key can be told to be false."""
    own = own_key(audit)
    for note in notes:
        signed = read_note(note)
        if signed is None or signed.match != audit.header.match:
            fault = Fault(None, "The file carries a receipt that is not for this match.")
            yield Objection(fault, "receipt", _NOT_ITS_RECEIPT)
            continue
        signers = keys or [key for key in [own] if key is not None and key.is_named_in(note)]
        if signers and not any(key.signed(note) for key in signers):
            problem = f"The receipt for version {signed.version} is not signed by the server's key."
            yield Objection(Fault(None, problem), "receipt", _NOT_ITS_RECEIPT)
        elif not _fits(signed, heads):
            yield Objection(_contradiction(signed, heads), "server", _TWO_HISTORIES)


def _fits(signed: SignedHead, heads: Sequence[bytes]) -> bool:
    known = signed.version < len(heads)
    return known and (signed.commitment, signed.head) == (heads[0], heads[signed.version])


def _contradiction(signed: SignedHead, heads: Sequence[bytes]) -> Fault:
    version = signed.version
    if signed.commitment != heads[0]:
        problem = f"The receipt for version {version} has another commitment."
        return Fault(None, problem, signed.commitment.hex(), heads[0].hex())
    if version >= len(heads):
        problem = f"A receipt is for version {version}, but the file ends before that."
        return Fault(None, problem, _tell(version, signed.head), _tell_last(heads))
    problem = f"The receipt for version {version} is for another history."
    return Fault(None, problem, _tell(version, signed.head), _tell(version, heads[version]))


def _tell(version: int, head: bytes) -> str:
    return f"version {version}, head {head.hex()}"


def _tell_last(heads: Sequence[bytes]) -> str:
    return _tell(len(heads) - 1, heads[-1])
