"""Taking a seat, and getting its tokens replaced."""

from dataclasses import dataclass

from msgspec import UNSET, Struct

from linkhall_domain.engine.dispatch import order_from
from linkhall_domain.engine.match import Match
from linkhall_domain.engine.records import Record
from linkhall_domain.engine.table import commands
from linkhall_domain.engine.umpire import Order, Transition
from linkhall_domain.messages import Command
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application import tokens
from linkhall_service.application.access import (
    READ_ONLY,
    Credential,
    admit,
    admit_sender,
    generation_for,
    needs_group_key,
)
from linkhall_service.application.chains import Revoking, revoke, sits_in
from linkhall_service.application.execute import Outcome, Request, Sender, execute
from linkhall_service.application.idempotency import attempt_by, attempt_of
from linkhall_service.application.reading.updates import all_records
from linkhall_service.application.services import Services
from linkhall_service.runtime.changes import Change
from linkhall_service.runtime.live import LiveMatch
from linkhall_service.store.aggregate import CommandKey, Private, StoredMatch
from linkhall_service.store.rights import Grant, Replacement


class PlayerTokens(Struct, frozen=True):
    """A player's seat. Keep the tokens: the server stores only their hashes."""

    player: str  #: The player's id, which never changes.
    seat: int  #: Their seat, which may move until the start.
    token: str  #: Gives their secrets and their moves.
    watch_token: str  #: Read only, hand included. It may go in a URL, as `?watch=`.
    spectator_token: str  #: Read only, and safe to share.


@dataclass(kw_only=True)
class _ForTokens(Request):
    """A request whose first event names a player, who gets new tokens."""

    credential: Credential | None
    key: str | None
    seed: str

    def grants(self, stored: StoredMatch, transition: Transition) -> tuple[Grant, ...]:
        new = self.tokens(stored, transition.match, transition.entries[0].record)
        generation = generation_for(stored, self.credential)
        return (
            Grant(tokens.digest(new.token), "player", new.player, generation),
            Grant(tokens.digest(new.watch_token), "watch", new.player, generation),
        )

    def tokens(self, stored: StoredMatch, match: Match, first: Record) -> PlayerTokens:
        player: str = getattr(first.data, "player")  # noqa: B009
        if (seat := match.table.seat_of(player)) is None:
            detail = say("That player has since left the lobby.")
            raise Refusal("not_found", detail, reason="left_the_lobby")
        # A rematch keeps the salt, so the same key must not give the same token there.
        salt, seed = stored.salt, f"{match.id} {first.version} {self.seed}"
        token, watch = tokens.mint(salt, "player", seed), tokens.mint(salt, "watch", seed)
        return PlayerTokens(player, seat, token, watch, tokens.spectator_token(stored))


@dataclass(kw_only=True)
class _Join(_ForTokens):
    name: str
    entropy: str | None
    program: bool
    member: str | None

    def authorise(self, stored: StoredMatch) -> Sender:
        caller, member = admit(stored, self.credential), self.member
        by_group = self.credential is not None and self.credential.group is not None
        if member is not None and not (by_group and caller.kind == "host"):
            raise needs_group_key()
        private = stored.match.table.settings.visibility == "private"
        if caller.kind in READ_ONLY or (private and caller.kind == "player"):
            detail = say("A {kind} token gives no seat here. Ask for the invite.", kind=caller.kind)
            raise Refusal("forbidden", detail, reason="token_gives_no_seat")
        host = caller.kind == "host" and member is None
        command = commands.Join(self.name, self.entropy, host=host, program=self.program or UNSET)
        if by_group:
            attempt = attempt_of(self.key, "group-join", (member, command))
        else:
            attempt = attempt_of(self.key, "join", command)
        seated = member and stored.membership and stored.membership.player_of(member, stored.match)
        if seated and not (attempt and attempt.earlier_in(stored)):
            detail = say("That member already has a seat in this match.")
            raise Refusal("illegal_move", detail, reason="member_seated")
        return Sender(caller.you, Order(command, via_group=member is not None), attempt)

    async def change(
        self, stored: StoredMatch, transition: Transition, key: CommandKey | None
    ) -> Change:
        members = {transition.match.table.players[-1].id: self.member} if self.member else None
        private = Private(grants=self.grants(stored, transition), key=key, members=members)
        return Change(stored.match, transition.match, transition.entries, private)


@dataclass(kw_only=True)
class _ReplaceToken(_ForTokens, Revoking):
    player: str

    def authorise(self, stored: StoredMatch) -> Sender:
        you = admit_sender(stored, self.credential)
        order = order_from(commands.ReplaceToken(self.player), you.player, host=you.host)
        return Sender(you, order, attempt_by(self.credential, self.key, you.player, order.command))

    def replacements(self, stored: StoredMatch, transition: Transition) -> dict[str, Replacement]:
        return {stored.rights.holders()[self.player]: Replacement(self.grants(stored, transition))}

    def in_latest(self, stored: StoredMatch, latest: StoredMatch) -> Command | None:
        return commands.ReplaceToken(self.player) if sits_in(latest, stored, self.player) else None


async def join(
    services: Services,
    match_id: str,
    credential: Credential | None,
    name: str,
    entropy: str | None,
    key: str | None,
    *,
    program: bool = False,
    member: str | None = None,
) -> tuple[PlayerTokens, bool]:
    """Returns the tokens, and whether this repeats an earlier request."""
    request = _Join(
        credential=credential,
        key=key,
        seed=tokens.seed_from(key, services.node.random_bytes),
        member=member,
        name=name,
        entropy=entropy,
        program=program,
    )
    with services.node.cache.use(match_id) as live:
        return await _hand_out(services, live, request, await execute(services, live, request))


async def replace_token(
    services: Services, match_id: str, credential: Credential | None, player: str, key: str | None
) -> tuple[PlayerTokens, bool]:
    """Returns the new tokens, and whether this repeats an earlier request."""
    seed = tokens.seed_from(key, services.node.random_bytes)
    request = _ReplaceToken(credential=credential, key=key, seed=seed, player=player)
    with services.node.cache.use(match_id) as live:
        return await _hand_out(services, live, request, await revoke(services, live, request))


async def _hand_out(
    services: Services, live: LiveMatch, request: _ForTokens, outcome: Outcome
) -> tuple[PlayerTokens, bool]:
    [first] = await all_records(services.node.store, live, outcome.after, outcome.after + 1)
    return request.tokens(live.stored, live.stored.match, first), outcome.replayed
