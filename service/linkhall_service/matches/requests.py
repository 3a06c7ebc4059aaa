"""What callers ask of a match: open it, join it, send a command, replace a token."""

import secrets
from collections.abc import Sequence

from msgspec import Struct

from linkhall_domain.engine.dispatch import dispatch, order_from
from linkhall_domain.engine.ids import match_id
from linkhall_domain.engine.match import Match
from linkhall_domain.engine.records import Record
from linkhall_domain.engine.table import commands, opening
from linkhall_domain.engine.table.state import Settings
from linkhall_domain.engine.umpire import Transition, Order
from linkhall_domain.engine.views import You
from linkhall_domain.messages import Command
from linkhall_service.matches import materials, tokens
from linkhall_service.matches.changes import Change, write_of
from linkhall_service.matches.hall import Hall, with_all_due
from linkhall_service.matches.idempotency import Attempt, attempt_of
from linkhall_service.matches.live import LiveMatch
from linkhall_service.matches.tokens import Credential
from linkhall_service.matches.updates import records_of
from linkhall_service.problems import Problem
from linkhall_service.store.aggregate import Grant, Private, Receipt, StoredMatch
from linkhall_service.store.errors import Stale


class MatchTokens(Struct, frozen=True):
    """A new match. Keep the tokens: the server stores only their hashes."""

    id: str  #: Ten characters that can be said aloud.
    commitment: str  #: The hash of the secret, fixed before anyone gives entropy.
    host_token: str  #: Gives the host's commands. Sent with a join, it makes that player a host.
    invite_token: str  #: Lets its holder watch and join, also if the match is private.
    spectator_token: str  #: Read only, and safe to share.


class PlayerTokens(Struct, frozen=True):
    """A player's seat. Keep the tokens: the server stores only their hashes."""

    player: str  #: The player's id, which never changes.
    seat: int  #: Their seat, which may move until the start.
    token: str  #: Gives their secrets and their moves.
    watch_token: str  #: Read only, hand included. It may go in a URL, as `?watch=`.
    spectator_token: str  #: Read only, and safe to share.


class Outcome(Struct, frozen=True):
    """A command's events."""

    you: You
    records: Sequence[Record]
    replayed: bool = False
    as_of: Match | None = None  # shown in place of the present, to one who may no longer see it


async def open_match(hall: Hall, settings: Settings, key: str | None) -> tuple[MatchTokens, bool]:
    """Returns the tokens, and whether this repeats an earlier request."""
    store = hall.store
    attempt, seed = attempt_of(key, "create", settings), key or tokens.random_seed()
    while True:
        if attempt is not None and (earlier := await attempt.result_in(store)):
            with hall.visit(earlier) as live:
                await hall.refresh(live)
                return _match_tokens(live.stored.match, live.stored.salt, seed), True
        new_id, salt = match_id(secrets.token_bytes(10)), secrets.token_bytes(32)
        grants = [tokens.grant(salt, "host", seed), tokens.grant(salt, "invite", seed)]
        grants.append(tokens.grant(salt, "spectator"))
        change = await _create(hall, commands.Create(new_id, settings), salt, grants, None)
        claim = attempt.claim(new_id) if attempt else None
        try:
            await store.commit(write_of(change, claim=claim))
        except Stale:  # the same key at the same moment
            continue
        return _match_tokens(change.match, salt, seed), False


async def join(
    hall: Hall,
    live: LiveMatch,
    credential: Credential | None,
    name: str,
    entropy: str | None,
    key: str | None,
) -> tuple[PlayerTokens, bool]:
    async def act(now: int) -> tuple[PlayerTokens, bool]:
        kind = tokens.admit(live.stored, credential).kind
        private = live.stored.match.table.settings.visibility == "private"
        if kind in tokens.READ_ONLY or (private and kind == "player"):
            raise Problem("forbidden", f"A {kind} token gives no seat here. Ask for the invite.")
        command = commands.Join(name, entropy, host=kind == "host")
        attempt = attempt_of(key, "join", command)
        return await _hand_out_tokens(hall, live, Order(command), now, attempt, key)

    return await hall.take_turn(live, act)


async def replace_token(
    hall: Hall, live: LiveMatch, credential: Credential | None, player: str, key: str | None
) -> tuple[PlayerTokens, bool]:
    async def act(now: int) -> tuple[PlayerTokens, bool]:
        you = tokens.admit_sender(live.stored, credential)
        order = order_from(commands.ReplaceToken(player), you.player, host=you.host)
        attempt = attempt_of(key, you.player or "host", order.command)
        return await _hand_out_tokens(hall, live, order, now, attempt, key)

    return await hall.take_turn(live, act)


async def send(
    hall: Hall, live: LiveMatch, credential: Credential | None, command: Command, key: str | None
) -> Outcome:
    async def act(now: int) -> Outcome:
        stored = live.stored
        if isinstance(command, commands.Leave) and (gone := _gone_from_lobby(stored, credential)):
            # Leaving ended the token, yet a retry of that very command must be safe.
            attempt = attempt_of(key, gone, command)
            if attempt is not None and (receipt := attempt.receipt_in(stored)):
                then = await hall.store.recall(live.id, receipt.last)
                records = await records_of(hall, live, receipt.first - 1, receipt.last)
                return Outcome(You(), records, replayed=True, as_of=then.match if then else None)
        you = tokens.admit_sender(stored, credential)
        attempt = attempt_of(key, you.player or "host", command)
        if attempt is not None and (receipt := attempt.receipt_in(stored)):
            records = await records_of(hall, live, receipt.first - 1, receipt.last)
            return Outcome(you, records, replayed=True)
        before = stored.match
        transition = dispatch(before, order_from(command, you.player, host=you.host), now)
        if not transition.entries:
            return Outcome(you, ())
        if before.table.manual_now is not None:  # no timer will come for what is due now
            transition = await with_all_due(transition, now)
        private = Private(receipt=_receipt(attempt, transition)) if attempt else None
        changes = [Change(before, transition.match, transition.entries, private)]
        if isinstance(command, commands.Rematch) and (next_id := transition.match.table.next_match):
            changes.append(await _rematch(hall, stored, next_id, command))
        await hall.commit(live, *changes)
        return Outcome(you, live.recent(before.version, live.version) or ())

    return await hall.take_turn(live, act)


def _gone_from_lobby(stored: StoredMatch, credential: Credential | None) -> str | None:
    """The player whose token this was, until they left the lobby."""
    grant = None if credential is None or credential.in_url else stored.grants.get(credential.hash)
    if grant is None or grant.kind != "player" or stored.match.table.player(grant.player):
        return None
    return grant.player


async def _create(
    hall: Hall, command: commands.Create, salt: bytes, grants: list[Grant], follows: Match | None
) -> Change:
    material = await materials.named_by(hall.store, command.settings.rules)
    secret = opening.choose_secret(command.settings, secrets.token_bytes(32), follows)
    transition = opening.create(command, material, secret, hall.store.now())
    return Change(None, transition.match, transition.entries, Private(secret, salt, tuple(grants)))


async def _rematch(
    hall: Hall, stored: StoredMatch, next_id: str, command: commands.Rematch
) -> Change:
    sequel = opening.sequel(stored.match, next_id, command.rules)
    holders = {None, *(player.id for player in sequel.players)}
    grants = [grant for grant in stored.grants.values() if grant.player in holders]
    return await _create(hall, sequel, stored.salt, grants, stored.match)


async def _hand_out_tokens(
    hall: Hall, live: LiveMatch, order: Order, now: int, attempt: Attempt | None, key: str | None
) -> tuple[PlayerTokens, bool]:
    """Judge a join or a replacement, whose first event names the player who gets new tokens."""
    stored = live.stored
    if attempt is not None and (receipt := attempt.receipt_in(stored)):
        [record] = await records_of(hall, live, receipt.first - 1, receipt.first)
        return _player_tokens(stored, stored.match, record, key), True
    transition = dispatch(stored.match, order, now)
    new = _player_tokens(stored, transition.match, transition.entries[0].record, key)
    grants = (
        Grant(tokens.digest(new.token), "player", new.player),
        Grant(tokens.digest(new.watch_token), "watch", new.player),
    )
    private = Private(grants=grants, receipt=_receipt(attempt, transition) if attempt else None)
    await hall.commit(live, Change(stored.match, transition.match, transition.entries, private))
    return new, False


def _player_tokens(
    stored: StoredMatch, match: Match, record: Record, key: str | None
) -> PlayerTokens:
    player: str = getattr(record.data, "player")  # noqa: B009
    seat = match.table.seat_of(player)
    if seat is None:
        raise Problem("not_found", "That player has since left the lobby.")
    # A rematch keeps the salt, so the same key must not give the same token there.
    seed = f"{match.id} {record.version} {key or tokens.random_seed()}"
    token, watch = tokens.mint(stored.salt, "player", seed), tokens.mint(stored.salt, "watch", seed)
    return PlayerTokens(player, seat, token, watch, tokens.mint(stored.salt, "spectator"))


def _match_tokens(match: Match, salt: bytes, seed: str) -> MatchTokens:
    host, invite = tokens.mint(salt, "host", seed), tokens.mint(salt, "invite", seed)
    spectator = tokens.mint(salt, "spectator")
    return MatchTokens(match.id, match.seal.commitment.hex(), host, invite, spectator)


def _receipt(attempt: Attempt, transition: Transition) -> Receipt:
    first = transition.entries[0].record.version
    return Receipt(attempt.key, attempt.request, first, transition.match.version)
