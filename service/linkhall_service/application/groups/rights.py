"""Whose key it is, and who may read a group or create something."""

import re
from collections.abc import Callable

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.access import Credential, token_required
from linkhall_service.application.services import Services
from linkhall_service.application.tokens import digest
from linkhall_service.runtime.groups import LiveGroup
from linkhall_service.store.aggregate import Membership

# A key names its group, so no other token costs a look-up.
KEY_PREFIX = "group"
_KEY = re.compile(r"group(?:read)?_([0-9a-f]{32})_.+")


def wrong_key() -> Refusal:
    detail = say("This key is not for this group, or no longer works.")
    return Refusal("token_invalid", detail, reason="wrong_group_key")


def read_only() -> Refusal:
    return Refusal("forbidden", say("A read key changes nothing."), reason="read_only_key")


def group_named_by(token: str) -> str | None:
    found = _KEY.fullmatch(token)
    return found[1] if found else None


async def credential_of(services: Services, token: str, member: str | None) -> Credential:
    """Raises a Refusal if the token looks like a group's key, and is none."""
    token_hash = digest(token)
    if (group_id := group_named_by(token)) is None:
        return Credential(token_hash, member=member)
    group = await services.node.groups.find(group_id)
    credential = Credential(token_hash, member=member, group=group)
    admit_reader(group_id, credential)
    return credential


def admit_reader(group_id: str, credential: Credential | None) -> LiveGroup:
    """Either key reads its group. Nobody else learns whether there is one."""
    if credential is None:
        raise token_required()
    group = credential.group
    if group is None or group.id != group_id:
        raise wrong_key()
    if credential.hash not in (group.keys.key, group.keys.read_key):
        raise wrong_key()
    return group


def admit_writer(
    group_id: str, credential: Credential | None, refusal: Callable[[], Refusal] = read_only
) -> LiveGroup:
    """Only the key changes its group. The read key gets the `refusal`."""
    group = admit_reader(group_id, credential)
    if credential is None or credential.hash != group.keys.key:
        raise refusal()
    return group


def admit_creator(services: Services, credential: Credential | None) -> None:
    """Who may create a group, or a match outside any group."""
    if services.operator_key is None:
        return
    if credential is None:
        detail = say("This server is private. New matches and groups need its operator's key.")
        raise Refusal("token_required", detail, reason="operator_key_required")
    if credential.hash != services.operator_key:
        detail = say("This server is private, and that is not its operator's key.")
        raise Refusal("token_invalid", detail, reason="wrong_operator_key")


def admit_opener(
    services: Services,
    credential: Credential | None,
    group_id: str | None,
    metadata: dict[str, str] | None,
    *,
    counts: bool,
) -> Membership | None:
    """Who may open a match. A group's key opens it in that group, named or not."""
    if group_id is None and credential is not None and credential.group is not None:
        group_id = credential.group.id
    if group_id is None:
        admit_creator(services, credential)
        if metadata is not None:
            detail = say("Only a group's match has metadata.")
            raise Refusal("invalid", detail, reason="metadata_needs_group")
        if not counts:
            detail = say("Only a group's match can be kept out of the standings.")
            raise Refusal("invalid", detail, reason="counts_needs_group")
        return None
    group = admit_writer(group_id, credential)
    return Membership(group.id, metadata or {}, generation=group.keys.generation, counts=counts)
