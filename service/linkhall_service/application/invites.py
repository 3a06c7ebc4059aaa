"""Replacing the tokens that a host hands round."""

from msgspec import Struct

from linkhall_domain.engine.dispatch import dispatch, order_from
from linkhall_domain.engine.table import commands
from linkhall_service.application import tokens
from linkhall_service.application.access import Credential, admit_sender, note_presence
from linkhall_service.application.idempotency import attempt_by
from linkhall_service.application.services import Services
from linkhall_service.runtime.changes import Change
from linkhall_service.store.aggregate import Grant, Private, StoredMatch


class InviteTokens(Struct, frozen=True):
    """The tokens that take the place of the match's earlier ones."""

    invite_token: str  #: Lets its holder watch and join, also if the match is private.
    spectator_token: str  #: Read only, and safe to share.


async def replace_invite(
    services: Services, match_id: str, credential: Credential | None, key: str | None
) -> tuple[InviteTokens, bool]:
    """Returns the tokens, and whether this repeats an earlier request."""
    seed = tokens.seed_from(key, services.node.random_bytes)

    async def act(now: int) -> tuple[InviteTokens, bool]:
        stored = runner.live.stored
        note_presence(services, stored, credential)
        you = admit_sender(stored, credential)
        order = order_from(commands.ReplaceInvite(), you.player, host=you.host)
        attempt = attempt_by(credential, key, you.player, order.command)
        if attempt is not None and (earlier := attempt.earlier_in(stored)):
            return _mint(stored, earlier.first, seed)[0], True
        transition = dispatch(stored.match, order, now)
        new, spectator_seed = _mint(stored, stored.version + 1, seed)
        private = Private(
            grants=(
                Grant(tokens.digest(new.invite_token), "invite"),
                Grant(tokens.digest(new.spectator_token), "spectator"),
            ),
            key=attempt.command_key(transition) if attempt else None,
            spectator_seed=spectator_seed,
        )
        await runner.commit(Change(stored.match, transition.match, transition.entries, private))
        return new, False

    with services.node.cache.use(match_id) as runner:
        return await runner.take_turn(act)


def _mint(stored: StoredMatch, version: int, seed: str) -> tuple[InviteTokens, str]:
    """With the spectator token's seed. That is stored, so it holds nothing of the request's key."""
    place = f"{stored.id} {version}"
    invite = tokens.mint(stored.salt, "invite", f"{place} {seed}")
    return InviteTokens(invite, tokens.mint(stored.salt, "spectator", place)), place
