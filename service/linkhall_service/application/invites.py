"""Replacing the tokens that a host hands round."""

from dataclasses import dataclass

from msgspec import Struct

from linkhall_domain.engine.dispatch import order_from
from linkhall_domain.engine.table import commands
from linkhall_domain.engine.umpire import Transition
from linkhall_service.application import tokens
from linkhall_service.application.access import Credential, admit_sender
from linkhall_service.application.execute import Request, Sender, execute
from linkhall_service.application.idempotency import attempt_by
from linkhall_service.application.services import Services
from linkhall_service.runtime.changes import Change
from linkhall_service.store.aggregate import CommandKey, Grant, Private, StoredMatch


class InviteTokens(Struct, frozen=True):
    """The tokens that take the place of the match's earlier ones."""

    invite_token: str  #: Lets its holder watch and join, also if the match is private.
    spectator_token: str  #: Read only, and safe to share.


@dataclass
class _ReplaceInvite(Request):
    credential: Credential | None
    key: str | None
    seed: str

    def authorise(self, stored: StoredMatch) -> Sender:
        you = admit_sender(stored, self.credential)
        order = order_from(commands.ReplaceInvite(), you.player, host=you.host)
        return Sender(you, order, attempt_by(self.credential, self.key, you.player, order.command))

    async def change(
        self, stored: StoredMatch, transition: Transition, key: CommandKey | None
    ) -> Change:
        new, spectator_seed = _mint(stored, stored.version + 1, self.seed)
        grants = (
            Grant(tokens.digest(new.invite_token), "invite"),
            Grant(tokens.digest(new.spectator_token), "spectator"),
        )
        private = Private(grants=grants, key=key, spectator_seed=spectator_seed)
        return Change(stored.match, transition.match, transition.entries, private)


async def replace_invite(
    services: Services, match_id: str, credential: Credential | None, key: str | None
) -> tuple[InviteTokens, bool]:
    """Returns the tokens, and whether this repeats an earlier request."""
    seed = tokens.seed_from(key, services.node.random_bytes)
    with services.node.cache.use(match_id) as live:
        outcome = await execute(services, live, _ReplaceInvite(credential, key, seed))
        return _mint(live.stored, outcome.after + 1, seed)[0], outcome.replayed


def _mint(stored: StoredMatch, version: int, seed: str) -> tuple[InviteTokens, str]:
    """The tokens, and the spectator token's seed. That is stored, so it lacks the request's key."""
    place = f"{stored.id} {version}"
    invite = tokens.mint(stored.salt, "invite", f"{place} {seed}")
    return InviteTokens(invite, tokens.mint(stored.salt, "spectator", place)), place
