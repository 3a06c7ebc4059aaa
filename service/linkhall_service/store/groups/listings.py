"""The rows by which a group lists its matches. All of them can be made anew from the events."""

from collections.abc import Sequence
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from msgspec import json
from msgspec.structs import asdict

from linkhall_domain.engine.match import Match
from linkhall_domain.engine.places import places
from linkhall_domain.engine.views import players_of
from linkhall_domain.times import write_time
from linkhall_service.store import tables
from linkhall_service.store.database import Cursor
from linkhall_service.store.groups.marks import COUNTS
from linkhall_service.store.groups.outcomes import Outcome, outcome_of, read_outcome
from linkhall_service.store.groups.shapes import GroupPlayer, Summary
from linkhall_service.store.rows import GroupChange

EVERYONE = ""  # in place of a member, for the list of all the group's matches


class Progress(NamedTuple):
    """The columns that every move may change. Seats are joined by commas."""

    version: int
    waiting_for: str = ""
    waiting_since: str | None = None
    to_move: str | None = ""  # None in a row of an older release


def progress_of(match: Match) -> Progress:
    seats = match.waiting.seats
    since = write_time(match.waiting.since) if seats else None
    to_move = ",".join(map(str, match.to_move))
    return Progress(match.version, ",".join(map(str, seats)), since, to_move)


def label(pair: str) -> str:
    """What stands in place of a member, in the list of the matches with that metadata pair.

    No member's id has a control character. A hash keeps the indexes small.
    """
    return "\x1f" + sha256(pair.encode()).hexdigest()[:32]


def put(cursor: Cursor, changes: Sequence[GroupChange]) -> None:
    erase(cursor, [change.match.id for change in changes if change.before is not None])
    tables.for_many(cursor, "INSERT INTO group_matches VALUES {}", list(map(match_row, changes)))
    rows = [row for change in changes for row in list_rows(change)]
    tables.for_many(cursor, "INSERT INTO group_lists VALUES {}", rows)


def erase(cursor: Cursor, match_ids: Sequence[str]) -> None:
    rows = [(match_id,) for match_id in match_ids]
    for table in ("group_matches", "group_lists"):
        tables.for_many(cursor, f"DELETE FROM {table} WHERE match_id IN ({{}})", rows)


def outcomes(cursor: Cursor, group_id: str, match_ids: Sequence[str]) -> list[Outcome]:
    """The outcomes of those matches that count, in the order given."""
    if not match_ids:
        return []
    among = f"match_id IN ({tables.marks(match_ids)})"
    cursor.execute(
        f"""SELECT found.match_id, outcome FROM (
            SELECT match_id, outcome FROM group_matches WHERE {among}
            UNION ALL SELECT match_id, outcome FROM kept_outcomes WHERE {among}
        ) AS found LEFT JOIN group_marks ON group_id = ? AND group_marks.match_id = found.match_id
        WHERE {COUNTS}""",
        [*match_ids, *match_ids, group_id],
    )
    found = {row[0]: row[1] for row in cursor.fetchall()}
    return [read_outcome(outcome) for outcome in map(found.get, match_ids) if outcome]


def may_have_counted(cursor: Cursor, match_id: str) -> bool:
    """Whether the standings may hold its result. If its row is lost, they may."""
    cursor.execute("SELECT outcome FROM group_matches WHERE match_id = ?", [match_id])
    return all(row[0] for row in cursor.fetchall())


def match_row(change: GroupChange) -> tuple[object, ...]:
    match, table, membership = change.match, change.match.table, change.membership
    summary = Summary(
        id=match.id,
        game=match.game.id,
        title=table.settings.title,
        status=table.status,
        paused=table.paused is not None,
        players=tuple(
            GroupPlayer(**asdict(player), member=membership.members.get(player.player))
            for player in players_of(table)
        ),
        result=table.result,
        metadata=membership.metadata,
        purged=False,
        places=places(match),
        opened_at=write_time(match.created_at),
        started_at=None if table.started_at is None else write_time(table.started_at),
        ended_at=None if table.ended_at is None else write_time(table.ended_at),
        follows=table.follows,
    )
    encoded, outcome = json.encode(summary), outcome_of(match, membership)
    texts = outcome and json.encode(outcome).decode(), encoded.decode()
    ended_at = outcome and table.ended_at  # so that a season's index has only what can count
    return match.id, len(encoded), *texts, membership.group, match.game.id, ended_at


def list_rows(change: GroupChange) -> list[tuple[object, ...]]:
    """A row for each list that has the match. Those that are no member's have seats below 0."""
    match, membership = change.match, change.membership
    seated = enumerate(membership.members.get(player.id) for player in match.table.players)
    labels = {label(f"{name}:{value}") for name, value in membership.metadata.items()}
    shared = zip(count(-1, -1), (EVERYONE, *sorted(labels)))
    place = f"{match.created_at:014}{match.id}"
    return [
        (match.id, seat, membership.group, member, match.game.id, match.table.status, place)
        for seat, member in (*shared, *seated)
        if member is not None
    ]
