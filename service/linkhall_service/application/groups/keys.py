"""Creating a group, and replacing its keys."""

from msgspec import Struct
from msgspec.structs import replace

from linkhall_service.application import tokens
from linkhall_service.application.access import token_required
from linkhall_service.application.groups.rights import group_named_by, read_only, wrong_key
from linkhall_service.application.idempotency import attempt_of
from linkhall_service.application.services import Services
from linkhall_service.store.callbacks import webhooks
from linkhall_service.store.database import NEW_KEYS
from linkhall_service.store.errors import Stale
from linkhall_service.store.groups.shapes import Keys


class GroupKeys(Struct, frozen=True):
    """A group. Keep the keys: the server stores only their hashes."""

    id: str  #: The group's id.
    key: str  #: Opens and hosts the group's matches, acts for its members, and reads all of it.
    read_key: str  #: Watches those matches, and reads the lists, the feed and the standings.
    webhook: bool = False  #: Whether it has a webhook. Revoking the tokens removes that.


async def create_group(services: Services, name: str, key: str | None) -> tuple[GroupKeys, bool]:
    """Returns the keys, and whether this repeats an earlier request."""
    node, store = services.node, services.node.store
    attempt, seed = attempt_of(key, "create-group", name), tokens.seed_from(key, node.random_bytes)
    while True:
        if attempt is not None and (earlier := await attempt.result_in(store)):
            if (group := await node.groups.find(earlier)) is None:
                raise wrong_key()
            return _mint(earlier, group.keys.salt, seed), True
        group_id, salt = node.random_bytes(16).hex(), node.random_bytes(32)
        new = _mint(group_id, salt, seed)
        taken = attempt.creation_key(group_id) if attempt else None
        try:
            await store.transact(store.groups.create, group_id, name, _hashed(new, salt), taken)
        except Stale:  # the same key at the same moment
            continue
        return new, False


async def replace_keys(
    services: Services,
    group_id: str,
    token: str | None,
    key: str | None,
    *,
    revoke_tokens: bool = False,
) -> tuple[GroupKeys, bool]:
    """Returns the new keys, and whether this repeats an earlier request.

    In a repeat, `token` is the key that the first request has replaced.
    """
    node, store = services.node, services.node.store
    if token is None:
        raise token_required()
    if group_named_by(token) != group_id or (group := await node.groups.find(group_id)) is None:
        raise wrong_key()
    old, keys = tokens.digest(token), group.keys
    if old == keys.read_key:
        raise read_only()
    seed = f"{token} {tokens.seed_from(key, node.random_bytes)}"
    if revoke_tokens:  # so that it cannot pass for the repeat of a request that revoked nothing
        seed = f"revoking {seed}"
    new = _mint(group_id, keys.salt, seed)
    wanted = _hashed(new, keys.salt)
    if replaces := old == keys.key:
        try:
            keys = await store.transact(
                store.groups.replace_keys, group_id, old, wanted, revoke_tokens=revoke_tokens
            )
        except BaseException:
            node.groups.mark_keys_stale(group_id)
            raise
        finally:
            node.matches.mark_changed([NEW_KEYS + group_id])
        node.groups.take(group_id, keys)
    # Only the same key with the same Idempotency-Key derives the keys that hold now.
    if keys.key != wanted.key:
        raise wrong_key()
    has_webhook = await store.query(webhooks.read, group_id) is not None
    return replace(new, webhook=has_webhook), not replaces


def _mint(group_id: str, salt: bytes, seed: str) -> GroupKeys:
    key, read_key = (
        f"{kind}_{group_id}_{tokens.derive(salt, f'{kind} {seed}')}"
        for kind in ("group", "groupread")
    )
    return GroupKeys(group_id, key, read_key)


def _hashed(new: GroupKeys, salt: bytes) -> Keys:
    return Keys(0, salt, tokens.digest(new.key), tokens.digest(new.read_key))
