"""Subscribing a browser to a seat's Web Push messages."""

import asyncio
from base64 import urlsafe_b64decode
from typing import Annotated
from urllib.parse import urlsplit

from msgspec import Meta, Struct

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.access import Credential, current, token_required
from linkhall_service.application.services import Services
from linkhall_service.budget.budget import BUDGET
from linkhall_service.callbacks.destinations import malformed_url
from linkhall_service.refusals import no_such_match
from linkhall_service.store.callbacks import subscriptions
from linkhall_service.store.callbacks.subscriptions import Browser, Subscription


class PushKeys(Struct, frozen=True, forbid_unknown_fields=True):
    """A browser's keys, in base64url."""

    p256dh: Annotated[str, Meta(pattern="^B[A-Za-z0-9_-]{86}=?$")]  #: Its public key.
    auth: Annotated[str, Meta(pattern="^[A-Za-z0-9_-]{22}(==)?$")]  #: Its secret.


async def public_key(services: Services) -> str | None:
    return None if services.callbacks is None else await services.callbacks.push.public_key()


async def subscribe(
    services: Services,
    match_id: str,
    credential: Credential | None,
    endpoint: str,
    keys: PushKeys,
    lang: str,
    contact: str,
) -> None:
    token, player = await _admit(services, match_id, credential)
    callbacks = services.callbacks_to(endpoint)
    if "[" in urlsplit(endpoint).netloc:  # a signature's audience cannot be an IPv6 address
        raise malformed_url()
    key, secret = (urlsafe_b64decode(f"{each}==") for each in (keys.p256dh, keys.auth))
    await asyncio.to_thread(_check_key, key)
    browser = Browser(key, secret, lang, contact, BUDGET.get().address)
    node, now = services.node, services.node.timeline.now()
    new = Subscription(token, endpoint, browser, now, match_id, player, now)
    BUDGET.get().store(len(endpoint) + len(contact))
    if not await node.store.transact(subscriptions.put, new):
        raise no_such_match()
    callbacks.push.wake()


async def unsubscribe(
    services: Services, match_id: str, credential: Credential | None, endpoint: str
) -> None:
    token, _ = await _admit(services, match_id, credential)
    await services.node.store.transact(subscriptions.remove, token, endpoint)


async def _admit(
    services: Services, match_id: str, credential: Credential | None
) -> tuple[str, str]:
    """The hash of the caller's token, and the caller's player."""
    stored, _ = await current(services.node, match_id, credential)
    if credential is None:
        raise token_required()
    grant = stored.grants.get(credential.hash)
    if grant is None or grant.kind != "player" or grant.player is None:
        detail = say("Only a player's own token can ask for Web Push.")
        raise Refusal("forbidden", detail, reason="push_needs_player_token")
    return credential.hash.hex(), grant.player


def _check_key(key: bytes) -> None:
    """Run it on a thread, since the first call imports the libraries."""
    from linkhall_service.callbacks import push_messages

    try:
        push_messages.check_key(key)
    except ValueError:
        detail = say("keys.p256dh is no public key.")
        raise Refusal("invalid", detail, reason="bad_push_key") from None
