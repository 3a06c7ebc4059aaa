"""Idempotency keys, which make a retry safe."""

from msgspec import Struct, json

from linkhall_domain.engine.umpire import Transition
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.access import Credential
from linkhall_service.application.tokens import digest
from linkhall_service.store import tables
from linkhall_service.store.aggregate import CommandKey, StoredMatch
from linkhall_service.store.rows import CreationKey
from linkhall_service.store.store import Store

_encode = json.Encoder().encode


class Attempt(Struct, frozen=True):
    """A key and its request, by their hashes."""

    key: bytes
    request: bytes

    def earlier_in(self, stored: StoredMatch) -> CommandKey | None:
        """An earlier try that reached this match."""
        earlier = stored.keys.get(self.key)
        if earlier is not None:
            self._check(earlier.request)
        return earlier

    async def result_in(self, store: Store) -> str | None:
        """The id of the match or upload that an earlier try made."""
        earlier = await store.query(tables.creation_key, self.key)
        if earlier is None:
            return None
        self._check(earlier.request)
        return earlier.result

    def command_key(self, transition: Transition) -> CommandKey:
        first = transition.entries[0].record.version
        last, refused = transition.match.version, transition.refusal is not None
        return CommandKey(self.key, self.request, first, last, refused)

    def creation_key(self, result: str) -> CreationKey:
        return CreationKey(self.key, self.request, result)

    def _check(self, request: bytes) -> None:
        if request != self.request:
            detail = say("This Idempotency-Key came with another request before. Use a new key.")
            raise Refusal("idempotency_key_reused", detail, reason="idempotency_key_reused")


def attempt_of(key: str | None, sender: str, request: object) -> Attempt | None:
    """A key belongs to its sender alone. The request counts as decoded, whatever its spacing."""
    return None if key is None else Attempt(digest(f"{sender} {key}"), digest(_encode(request)))


def attempt_by(
    credential: Credential | None, key: str | None, player: str | None, request: object
) -> Attempt | None:
    """A command's attempt. A group's key is one sender, whichever member it acts for."""
    if credential is not None and credential.group is not None:
        return attempt_of(key, "group", (credential.member, request))
    return attempt_of(key, player or "host", request)
