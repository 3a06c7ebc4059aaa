"""Who a token's holder is, and what they may do."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec import Struct

from linkhall_domain.engine.views import You, identify
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application import tokens
from linkhall_service.refusals import no_such_match
from linkhall_service.runtime.groups import LiveGroup
from linkhall_service.runtime.live import LiveMatch
from linkhall_service.runtime.node import Node
from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.rights import TokenKind

READ_ONLY = ("watch", "spectator")


class Credential(Struct, frozen=True):
    """The token that came with a request, by its hash."""

    hash: bytes
    in_url: bool = False
    member: str | None = None  # for whom it asks to act
    group: LiveGroup | None = None  # whose key or read key it was when the request came


class Caller(Struct, frozen=True):
    kind: TokenKind | None
    you: You


def admit(stored: StoredMatch, credential: Credential | None) -> Caller:
    """Who may read this match with that token. A wrong token is never a silent spectator."""
    match = stored.match
    if credential is None:
        if match.table.settings.visibility == "private":
            raise no_such_match()
        return Caller(None, You())
    found = stored.grants.get(credential.hash)
    if found is not None:
        if credential.in_url and found.kind not in READ_ONLY:
            raise Refusal(
                "token_invalid",
                say("Only a watch or spectator token is taken in a URL."),
                reason="token_in_url",
            )
        you = identify(match, found.player, host=found.kind == "host")
        if you.player == found.player:  # whoever left the lobby has no seat, and so no token
            if credential.member is not None:
                raise needs_group_key()
            return Caller(found.kind, you)
    elif (caller := _as_group(stored, credential)) is not None:
        return caller
    elif stored.rights.generation and _is_spectators(stored, credential):
        return Caller("spectator", You())
    raise Refusal(
        "token_invalid",
        say("This token is not for this match, or no longer works."),
        reason="wrong_token",
    )


def _is_spectators(stored: StoredMatch, credential: Credential) -> bool:
    """The spectator token that follows from a group's revocation has no grant."""
    is_that = credential.hash == tokens.digest(tokens.spectator_token(stored))
    return is_that and credential.member is None


def generation_for(stored: StoredMatch, credential: Credential | None) -> int:
    """Of the tokens that a caller gets. A key that is being replaced gets none that outlive it."""
    if credential is None or credential.group is None:
        return stored.rights.generation
    return min(stored.rights.generation, credential.group.keys.generation)


def _as_group(stored: StoredMatch, credential: Credential) -> Caller | None:
    if (kind := group_role(stored, credential)) is None:
        return None
    if credential.member is None:
        return Caller(kind, You(host=kind == "host"))
    if kind != "host":
        raise needs_group_key()
    if (player := member_player(stored, credential)) is None:
        detail = say("That member has no seat in this match.")
        raise Refusal("forbidden", detail, reason="member_has_no_seat")
    return Caller("player", identify(stored.match, player))


def group_role(stored: StoredMatch, credential: Credential) -> TokenKind | None:
    """What a group's key is in this match now."""
    group, membership = credential.group, stored.membership
    if group is None or membership is None or membership.group != group.id:
        return None
    if credential.hash == group.keys.key:
        return "host"
    return "spectator" if credential.hash == group.keys.read_key else None


def member_player(stored: StoredMatch, credential: Credential) -> str | None:
    """The player for whom the group's key acts."""
    member, membership = credential.member, stored.membership
    if member is None or membership is None or group_role(stored, credential) != "host":
        return None
    return membership.player_of(member, stored.match)


def former_player(stored: StoredMatch, credential: Credential | None) -> tuple[bool, str | None]:
    """Whether that player or member has no seat any more, and the player's id if it is known."""
    if credential is None or credential.in_url:
        return False, None
    if (grant := stored.grants.get(credential.hash)) is not None:
        return grant.kind == "player" and not stored.match.table.player(grant.player), grant.player
    for_member = credential.member is not None and group_role(stored, credential) == "host"
    return for_member and member_player(stored, credential) is None, None


def needs_group_key() -> Refusal:
    detail = say("Only the group's key can name a member.")
    return Refusal("forbidden", detail, reason="member_needs_group_key")


def token_required() -> Refusal:
    detail = say("Send your token as `Authorization: Bearer <token>`.")
    return Refusal("token_required", detail, reason="token_required")


def admit_sender(stored: StoredMatch, credential: Credential | None) -> You:
    """Who may send commands with that token."""
    caller = admit(stored, credential)
    if caller.kind is None:
        raise token_required()
    if caller.kind not in ("player", "host"):
        raise Refusal(
            "forbidden",
            say("This {kind} token cannot send commands.", kind=caller.kind),
            reason="read_only_token",
        )
    return caller.you


def note_presence(node: Node, stored: StoredMatch, credential: Credential | None) -> None:
    """Marks the caller as present. Call it when a request arrives, not while that waits."""
    if credential is not None:
        grant = stored.grants.get(credential.hash)
        if player := grant.player if grant else member_player(stored, credential):
            node.presence.note(stored.match.id, player)


@asynccontextmanager
async def visit(
    node: Node, match_id: str, credential: Credential | None
) -> AsyncIterator[tuple[LiveMatch, Caller]]:
    """How every read begins: the match is up to date, and the caller is admitted to it."""
    with node.cache.use(match_id) as live:
        await node.matches.refresh(live)
        note_presence(node, live.stored, credential)
        yield live, admit(live.stored, credential)


async def current(
    node: Node, match_id: str, credential: Credential | None
) -> tuple[StoredMatch, You]:
    """The match as it is now, and who the caller is in it."""
    async with visit(node, match_id, credential) as (live, caller):
        return live.stored, caller.you
