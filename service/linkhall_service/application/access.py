"""Who a token's holder is, and what they may do."""

from msgspec import Struct

from linkhall_domain.engine.views import You, identify
from linkhall_domain.sentences import say
from linkhall_service.application.services import Services
from linkhall_service.problems import Problem, no_such_match
from linkhall_service.store.aggregate import StoredMatch, TokenKind

READ_ONLY = ("watch", "spectator")


class Credential(Struct, frozen=True):
    """The token that came with a request, by its hash."""

    hash: bytes
    in_url: bool = False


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
            raise Problem(
                "token_invalid",
                say("Only a watch or spectator token is taken in a URL."),
                reason="token_in_url",
            )
        you = identify(match, found.player, host=found.kind == "host")
        if you.player == found.player:  # whoever left the lobby has no seat, and so no token
            return Caller(found.kind, you)
    raise Problem(
        "token_invalid",
        say("This token is not for this match, or no longer works."),
        reason="wrong_token",
    )


def admit_sender(stored: StoredMatch, credential: Credential | None) -> You:
    """Who may send commands with that token."""
    caller = admit(stored, credential)
    if caller.kind is None:
        raise Problem(
            "token_required",
            say("Send your token as `Authorization: Bearer <token>`."),
            reason="token_required",
        )
    if caller.kind not in ("player", "host"):
        raise Problem(
            "forbidden",
            say("This {kind} token cannot send commands.", kind=caller.kind),
            reason="read_only_token",
        )
    return caller.you


def note_presence(services: Services, stored: StoredMatch, credential: Credential | None) -> None:
    """Call it when a request arrives, and not while it waits or streams."""
    grant = None if credential is None else stored.grants.get(credential.hash)
    if grant is not None and grant.player is not None:
        services.node.presence.note(stored.id, grant.player)
