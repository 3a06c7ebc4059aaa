"""Taking a seat, and getting its tokens replaced."""

from msgspec import UNSET, Struct

from linkhall_domain.engine.dispatch import dispatch, order_from
from linkhall_domain.engine.match import Match
from linkhall_domain.engine.records import Record
from linkhall_domain.engine.table import commands
from linkhall_domain.engine.umpire import Order
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application import tokens
from linkhall_service.application.access import (
    READ_ONLY,
    Credential,
    admit,
    admit_sender,
    needs_group_key,
    note_presence,
)
from linkhall_service.application.idempotency import Attempt, attempt_by, attempt_of
from linkhall_service.application.services import Services
from linkhall_service.runtime.changes import Change
from linkhall_service.runtime.runner import Runner
from linkhall_service.store.aggregate import Grant, Private, StoredMatch


class PlayerTokens(Struct, frozen=True):
    """A player's seat. Keep the tokens: the server stores only their hashes."""

    player: str  #: The player's id, which never changes.
    seat: int  #: Their seat, which may move until the start.
    token: str  #: Gives their secrets and their moves.
    watch_token: str  #: Read only, hand included. It may go in a URL, as `?watch=`.
    spectator_token: str  #: Read only, and safe to share.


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
    seed = tokens.seed_from(key, services.node.random_bytes)

    async def act(now: int) -> tuple[PlayerTokens, bool]:
        stored = runner.live.stored
        note_presence(services, stored, credential)
        kind = admit(stored, credential).kind
        by_group = credential is not None and credential.group is not None
        if member is not None and not (by_group and kind == "host"):
            raise needs_group_key()
        private = stored.match.table.settings.visibility == "private"
        if kind in READ_ONLY or (private and kind == "player"):
            raise Refusal(
                "forbidden",
                say("A {kind} token gives no seat here. Ask for the invite.", kind=kind),
                reason="token_gives_no_seat",
            )
        host = kind == "host" and member is None
        command = commands.Join(name, entropy, host=host, program=program or UNSET)
        if by_group:
            attempt = attempt_of(key, "group-join", (member, command))
        else:
            attempt = attempt_of(key, "join", command)
        order = Order(command, via_group=member is not None)
        return await _hand_out_tokens(runner, order, now, attempt, seed, member)

    with services.node.cache.use(match_id) as runner:
        return await runner.take_turn(act)


async def replace_token(
    services: Services, match_id: str, credential: Credential | None, player: str, key: str | None
) -> tuple[PlayerTokens, bool]:
    seed = tokens.seed_from(key, services.node.random_bytes)

    async def act(now: int) -> tuple[PlayerTokens, bool]:
        note_presence(services, runner.live.stored, credential)
        you = admit_sender(runner.live.stored, credential)
        order = order_from(commands.ReplaceToken(player), you.player, host=you.host)
        attempt = attempt_by(credential, key, you.player, order.command)
        return await _hand_out_tokens(runner, order, now, attempt, seed)

    with services.node.cache.use(match_id) as runner:
        return await runner.take_turn(act)


async def _hand_out_tokens(
    runner: Runner,
    order: Order,
    now: int,
    attempt: Attempt | None,
    seed: str,
    member: str | None = None,
) -> tuple[PlayerTokens, bool]:
    """For a join or a replacement, whose first event names the player who gets new tokens."""
    stored = runner.live.stored
    if attempt is not None and (earlier := attempt.earlier_in(stored)):
        [record] = await runner.records(earlier.first - 1, earlier.first)
        return _player_tokens(stored.match, record, stored, seed), True
    if member and stored.membership and stored.membership.player_of(member, stored.match):
        detail = say("That member already has a seat in this match.")
        raise Refusal("illegal_move", detail, reason="member_seated")
    transition = dispatch(stored.match, order, now)
    new = _player_tokens(transition.match, transition.entries[0].record, stored, seed)
    grants = (
        Grant(tokens.digest(new.token), "player", new.player),
        Grant(tokens.digest(new.watch_token), "watch", new.player),
    )
    private = Private(
        grants=grants,
        key=attempt.command_key(transition) if attempt else None,
        members={new.player: member} if member else None,
    )
    await runner.commit(Change(stored.match, transition.match, transition.entries, private))
    return new, False


def _player_tokens(match: Match, record: Record, stored: StoredMatch, seed: str) -> PlayerTokens:
    player: str = getattr(record.data, "player")  # noqa: B009
    seat = match.table.seat_of(player)
    if seat is None:
        raise Refusal(
            "not_found", say("That player has since left the lobby."), reason="left_the_lobby"
        )
    # A rematch keeps the salt, so the same key must not give the same token there.
    seed = f"{match.id} {record.version} {seed}"
    token, watch = tokens.mint(stored.salt, "player", seed), tokens.mint(stored.salt, "watch", seed)
    spectator = tokens.mint(stored.salt, "spectator", stored.spectator_seed)
    return PlayerTokens(player, seat, token, watch, spectator)
