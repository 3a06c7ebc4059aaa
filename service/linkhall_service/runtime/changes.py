"""A command's events on their way to the store."""

from msgspec import Struct, json
from msgspec.structs import replace

from linkhall_domain.engine.dispatch import next_bot_move, next_order
from linkhall_domain.engine.match import Match
from linkhall_domain.engine.records import Entry
from linkhall_domain.engine.table.state import Status
from linkhall_domain.engine.table_rules.clock import expiry, game_deadline
from linkhall_domain.engine.table_rules.seating import player_counts
from linkhall_domain.engine.versions import with_defaults
from linkhall_domain.engine.views import PlayerView, players_of
from linkhall_domain.fields import Time
from linkhall_domain.messages import Rules
from linkhall_domain.times import write_time
from linkhall_service.runtime.timing.due import is_overdue
from linkhall_service.store.aggregate import Membership, Private, StoredEntry, membership_after
from linkhall_service.store.errors import UnreadableData
from linkhall_service.store.rights import Rights
from linkhall_service.store.rows import (
    ChainWrite,
    CreationKey,
    GroupChange,
    Listing,
    MatchRow,
    Write,
)

_ROW_BYTES = 256  # beside an event's JSON: its head, its place and its idempotency key
_LIST_BYTES = 512  # of the row by which a pair of metadata finds its match


class MatchSummary(Struct, frozen=True):
    """A public match, as the lobby lists it."""

    id: str  #: The match's id.
    game: str  #: The game's id.
    title: str | None  #: Its title.
    rules: Rules  #: Its options.
    status: Status  #: How far it has come.
    players: tuple[PlayerView, ...]  #: By seat.
    max_players: int  #: How many seats it has.
    created_at: Time  #: When it was opened.


class Change(Struct, frozen=True):
    before: Match | None  # None for a new match
    match: Match
    entries: tuple[Entry, ...]
    private: Private | None = None  # goes into the first entry's row
    lag: int = 0  # of the match's dates, behind the timeline
    rematch: "Change | None" = None  # the match that it opens, stored in the same transaction
    in_latest: Write | None = None  # what it does in its chain's latest match, likewise


def with_lag(change: Change, lag: int, *, before: int = 0) -> Change:
    """The change with its match's lag, which is stored only where it differs from `before`."""
    private = change.private if lag == before else replace(change.private or Private(), lag=lag)
    return replace(change, private=private, lag=lag)


def write_of(
    change: Change,
    key: CreationKey | None = None,
    membership: Membership | None = None,
    rights: Rights | None = None,
) -> Write:
    """`membership` and `rights` are those from before the change, if the match is not new."""
    changes = (change,) if change.rematch is None else (change, change.rematch)
    events, rows, size = [], [], 0
    for each in changes:
        match_id, private = each.match.id, each.private
        if private is not None and private.grants:  # a group's metadata is listed again
            size += 2 * len(json.encode(private))
            size += _LIST_BYTES * len(private.membership.metadata) if private.membership else 0
        for entry in each.entries:
            events.append(StoredEntry(match_id, entry.record.version, entry, private))
            private, size = None, size + len(entry.json) + _ROW_BYTES
        rows.append(_row(each))
    in_groups: tuple[GroupChange, ...] = ()
    if change.match.table.settings.in_group is True:
        keys_version = rights.keys_version if rights else None
        in_groups = tuple(_in_group(each, membership, keys_version) for each in changes)
    if (other := change.in_latest) is not None:
        events, rows, size = events + other.events, rows + other.rows, size + other.size
        in_groups += other.in_groups
    in_chain = None if rights is None else _in_chain(change, rights)
    return Write(events, rows, size, key, in_groups, in_chain)


def schedule_of(match: Match, lag: int) -> tuple[int | None, bool]:
    """When the server must next look at a match by itself, on the timeline, and if it is timed.

    It is timed while a game's timer or a claim to host runs, or a bot thinks, in real time.
    """
    if match.table.manual_now is not None:
        return 0 if is_overdue(match) else None, False
    timed = bool(match.table.host_claim or game_deadline(match) is not None or next_bot_move(match))
    due = upcoming[0] if timed and (upcoming := next_order(match)) else expiry(match)
    return None if due is None else due + lag, timed


def _row(change: Change) -> MatchRow:
    before, match, lag = change.before, change.match, change.lag
    expected = 0 if before is None else before.version
    listing = None if before is not None and before.table is match.table else _listing(match)
    due, timed = schedule_of(match, lag)
    return MatchRow(match.id, expected, match.version, match.at + lag, due, timed, listing)


def _in_chain(change: Change, rights: Rights) -> ChainWrite | None:
    """A running match needs no check: a revocation that concerns it moves its own version on."""
    revocation = change.private.revocation if change.private else None
    if revocation is None and not (change.before and change.before.table.over):
        return None
    rematch = change.rematch.match.id if change.rematch else None
    return ChainWrite(rights.chain_id, change.match.id, rights.version, revocation, rematch)


def _in_group(change: Change, before: Membership | None, keys_version: int | None) -> GroupChange:
    if (membership := membership_after(before, change.private)) is None:
        raise UnreadableData(f"match {change.match.id} has lost its group")
    return GroupChange(membership, change.before, change.match, keys_version, change.entries)


def _listing(match: Match) -> Listing:
    table, settings = match.table, match.table.settings
    if settings.visibility != "public" or settings.sandbox is not None:
        return Listing(match.game.id, table.status, None, None)
    summary = MatchSummary(
        id=match.id,
        game=match.game.id,
        title=settings.title,
        rules=with_defaults(settings.rules),
        status=table.status,
        players=players_of(table),
        max_players=max(player_counts(match)),
        created_at=write_time(match.created_at),
    )
    place = f"{match.created_at:014}{match.id}"
    return Listing(match.game.id, table.status, place, json.encode(summary).decode())
