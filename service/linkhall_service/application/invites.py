"""The tokens that a host hands round: replacing them, and fetching the spectators'."""

from dataclasses import dataclass

from msgspec import Struct

from linkhall_domain.engine.dispatch import order_from
from linkhall_domain.engine.table import commands
from linkhall_domain.engine.umpire import Transition
from linkhall_domain.engine.views import You
from linkhall_domain.messages import Command
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application import tokens
from linkhall_service.application.access import (
    Credential,
    admit,
    admit_sender,
    generation_for,
    token_required,
    visit,
)
from linkhall_service.application.chains import Revoking, locked_latest, revoke, you_in
from linkhall_service.application.execute import Sender
from linkhall_service.application.idempotency import attempt_by
from linkhall_service.application.services import Services
from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.rights import INVITE, Replacement


class InviteTokens(Struct, frozen=True):
    """The tokens that take the place of the match's earlier ones."""

    invite_token: str  #: Lets its holder watch and join, also if the match is private.
    spectator_token: str  #: Read only, and safe to share.


class SpectatorToken(Struct, frozen=True):
    """The spectator token that works now."""

    spectator_token: str  #: Read only, and safe to share.


@dataclass
class _ReplaceInvite(Revoking):
    credential: Credential | None
    key: str | None
    seed: str

    def authorise(self, stored: StoredMatch) -> Sender:
        you = admit_sender(stored, self.credential)
        order = order_from(commands.ReplaceInvite(), you.player, host=you.host)
        return Sender(you, order, attempt_by(self.credential, self.key, you.player, order.command))

    def replacements(self, stored: StoredMatch, transition: Transition) -> dict[str, Replacement]:
        return {INVITE: new_invite(stored, self.credential, self.seed)}

    def in_latest(self, stored: StoredMatch, latest: StoredMatch) -> Command:
        return commands.ReplaceInvite()


async def replace_invite(
    services: Services, match_id: str, credential: Credential | None, key: str | None
) -> tuple[InviteTokens, bool]:
    """Returns the tokens, and whether this repeats an earlier request."""
    seed = tokens.seed_from(key, services.node.random_bytes)
    with services.node.cache.use(match_id) as live:
        outcome = await revoke(services, live, _ReplaceInvite(credential, key, seed))
        salt, place = live.stored.salt, _place(match_id, outcome.after + 1)
    invite = tokens.mint(salt, "invite", f"{place} {seed}")
    return InviteTokens(invite, tokens.mint(salt, "spectator", place)), outcome.replayed


def new_invite(stored: StoredMatch, credential: Credential | None, seed: str | None) -> Replacement:
    """The tokens that the match's next event brings. With no seed, only the spectators' is new."""
    place, generation = _place(stored.id, stored.version + 1), generation_for(stored, credential)
    grants = [tokens.grant(stored.salt, "spectator", place, generation)]
    if seed is not None:
        grants.append(tokens.grant(stored.salt, "invite", f"{place} {seed}", generation))
    return Replacement(tuple(grants), place)


async def spectator_token(
    services: Services, match_id: str, credential: Credential | None
) -> SpectatorToken:
    """That token shows the whole chain, so its caller must still sit in the latest match."""
    if credential is None:
        raise token_required()
    async with (
        visit(services.node, match_id, credential) as (live, _),
        locked_latest(services.node, live.stored) as latest,
    ):
        kind = admit(live.stored, credential).kind
        last = live.stored if latest is None else latest.stored
        if kind not in ("player", "host") or not _is_at_table(last, you_in(last, credential)):
            detail = say("Only the host and those who are still at the table can fetch this.")
            raise Refusal("forbidden", detail, reason="not_at_the_table")
        return SpectatorToken(tokens.spectator_token(live.stored))


def _is_at_table(stored: StoredMatch, you: You) -> bool:
    player = stored.match.table.player(you.player)
    return you.host if player is None else not stored.match.table.has_gone(player)


def _place(match_id: str, version: int) -> str:
    """The spectator token's seed. It is stored, so it lacks the request's key."""
    return f"{match_id} {version}"
