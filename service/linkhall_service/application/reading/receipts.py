"""Receipts, which are signed only when someone asks, and the keys that check them."""

from msgspec import Struct

from linkhall_service.application.access import Credential, current
from linkhall_service.application.reading.updates import check_version
from linkhall_service.application.services import Services
from linkhall_service.signing.receipts import sign_head
from linkhall_service.store import keys
from linkhall_service.store.aggregate import StoredMatch


class Receipt(Struct, frozen=True):
    """The server's signature under one head. Saved as it is, this is a receipt file."""

    version: int  #: The version that it covers, which is never past the end of the match.
    head: str  #: The hash of the history up to there. Compare it with the head that you were shown.
    key: str  #: The verifier key of the signature.
    note: str  #: A signed note, as https://c2sp.org/signed-note has it. Only this is proof.


async def receipt(
    services: Services, match_id: str, credential: Credential | None, at: int | None
) -> Receipt:
    stored, _ = await current(services.node, match_id, credential)
    if at is not None:
        check_version("at", at, stored.version)
    return await sign(services, stored, at or stored.version)


async def sign(services: Services, stored: StoredMatch, at: int) -> Receipt:
    key, version = services.signing_key, min(at, stored.chain.version)
    head = stored.chain.head(version)

    def write() -> Receipt:
        note = sign_head(key, stored.id, version, head, stored.match.seal.commitment)
        return Receipt(version, head.hex(), str(key.verifier), note)

    return await services.node.store.threads.step(write)  # the first must import a library


async def verifier_keys(services: Services) -> list[str]:
    """This node's key, then all others that the database has known."""
    store = services.node.store
    in_use = await store.threads.step(lambda: str(services.signing_key.verifier))
    return list(dict.fromkeys([in_use, *await store.look_up(keys.verifiers)]))
