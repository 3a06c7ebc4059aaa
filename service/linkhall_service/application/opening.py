"""Opening a match, afresh or as a rematch."""

from msgspec import Struct
from msgspec.structs import replace

from linkhall_domain.engine.ids import match_id
from linkhall_domain.engine.match import Match
from linkhall_domain.engine.table import commands
from linkhall_domain.engine.table.state import Settings
from linkhall_domain.engine.table_rules import opening
from linkhall_domain.engine.umpire import Transition
from linkhall_domain.messages import Material
from linkhall_service.application import materials, tokens
from linkhall_service.application.idempotency import attempt_of
from linkhall_service.application.services import Services
from linkhall_service.budget.budget import BUDGET
from linkhall_service.refusals import group_closed
from linkhall_service.runtime.changes import Change, with_lag
from linkhall_service.store.aggregate import Membership, Private, StoredMatch
from linkhall_service.store.errors import Stale
from linkhall_service.store.groups import marks


class MatchTokens(Struct, frozen=True):
    """A new match. Keep the tokens: the server stores only their hashes."""

    id: str  #: Ten characters that can be said aloud.
    commitment: str  #: The hash of the secret, fixed before anyone gives entropy.
    host_token: str  #: Gives the host's commands. Sent with a join, it makes that player a host.
    invite_token: str  #: Lets its holder watch and join, also if the match is private.
    spectator_token: str  #: Read only, and safe to share.


async def open_match(
    services: Services, settings: Settings, key: str | None, membership: Membership | None = None
) -> tuple[MatchTokens, bool]:
    """Returns the tokens, and whether this repeats an earlier request."""
    threads = services.node.store.threads
    timeouts = threads.timeouts
    async with BUDGET.get().opening:
        threads.raise_if_timed_out(timeouts)
        return await _open(services, settings, key, membership)


async def _open(
    services: Services, settings: Settings, key: str | None, membership: Membership | None
) -> tuple[MatchTokens, bool]:
    node = services.node
    if membership is None:
        attempt = attempt_of(key, "create", settings)
    else:
        settings = replace(settings, in_group=True)
        request: tuple[object, ...] = settings, sorted(membership.metadata.items())
        if not membership.counts:  # else the request is hashed as release 1.1.0 did
            request += ("does not count",)
        attempt = attempt_of(key, f"create-in-{membership.group}", request)
    seed = tokens.seed_from(key, node.random_bytes)
    while True:
        # Asked first, so that a retry finds any match that was opened before the closing.
        closed = await _in_closed_group(services, membership)
        if attempt is not None and (earlier := await attempt.result_in(node.store)):
            with node.cache.use(earlier) as live:
                await node.matches.refresh(live)
                return _match_tokens(live.stored.match, live.stored.salt, seed), True
        if closed:
            raise group_closed()
        new_id, salt = match_id(node.random_bytes(10)), node.random_bytes(32)
        generation = membership.generation if membership else 0
        grants = (
            tokens.grant(salt, "host", seed, generation),
            tokens.grant(salt, "invite", seed, generation),
            tokens.grant(salt, "spectator", "", generation),
        )
        create = commands.Create(new_id, settings)
        private = Private(salt=salt, grants=grants, membership=membership)
        taken = attempt.creation_key(new_id) if attempt else None
        change = await _create(services, create, private)
        try:
            await node.matches.open(change, taken)
        except Stale:  # the same key at the same moment
            continue
        return _match_tokens(change.match, salt, seed), False


async def rematch_of(
    services: Services, stored: StoredMatch, next_id: str, command: commands.Rematch
) -> Change:
    """The new match, in which the tokens of those who stayed work too."""
    if await _in_closed_group(services, stored.membership):
        raise group_closed()
    sequel = opening.sequel(
        services.games, stored.match, next_id, command.rules, rotate=command.rotate is True
    )
    holders = {None, *(player.id for player in sequel.players)}
    grants = tuple(grant for grant in stored.rights.granted if grant.player in holders)
    kept = Private(
        salt=stored.salt, grants=grants, spectator_seed=stored.rights.granted_seed or None
    )
    if (membership := stored.membership) is not None:
        members = {player: each for player, each in membership.members.items() if player in holders}
        mark = await services.node.store.query(marks.read, membership.group, stored.id)
        membership = replace(membership, members=members, counts=bool(mark.counts))
        kept = replace(kept, membership=membership)
    return await _create(services, sequel, kept, stored.match)


async def _in_closed_group(services: Services, membership: Membership | None) -> bool:
    """The write checks this again, but a refusal there rolls back other matches' moves."""
    store = services.node.store
    return membership is not None and await store.query(store.groups.is_closed, membership.group)


async def _create(
    services: Services, command: commands.Create, access: Private, follows: Match | None = None
) -> Change:
    node, games, rules = services.node, services.games, command.settings.rules
    secret = opening.choose_secret(command.settings, node.random_bytes(32), follows)
    now, lag = await node.timeline.of_new_match()

    def create(material: Material | None) -> Transition:
        return opening.create(games, command, material, secret, now)

    if (built_in := materials.built_in_for(games, rules)) or rules.material_id() is None:
        transition = create(built_in)
    else:  # in one step, so that only one match at a time holds the copies that this takes
        transition = await node.store.look_up(
            lambda cursor: create(materials.upload_for(cursor, games, rules))
        )
    private = replace(access, secret=secret)
    return with_lag(Change(None, transition.match, transition.entries, private), lag)


def _match_tokens(match: Match, salt: bytes, seed: str) -> MatchTokens:
    host, invite = tokens.mint(salt, "host", seed), tokens.mint(salt, "invite", seed)
    spectator = tokens.mint(salt, "spectator")
    return MatchTokens(match.id, match.seal.commitment.hex(), host, invite, spectator)
