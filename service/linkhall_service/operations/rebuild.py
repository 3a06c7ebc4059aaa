"""Makes every group's listings and standings anew, from the events."""

from collections import deque
from contextlib import closing

from msgspec import Struct

from linkhall_domain.engine.registry import Registry
from linkhall_service.databases import open_database
from linkhall_service.operations.failures import explained
from linkhall_service.operations.progress import Stages
from linkhall_service.operations.schemas import upgrade
from linkhall_service.store import tables
from linkhall_service.store.application import Matches
from linkhall_service.store.database import Database
from linkhall_service.store.errors import UnreadableData, one_line
from linkhall_service.store.groups import feed, standings
from linkhall_service.store.groups.application import Groups
from linkhall_service.store.rows import GroupChange

_AT_ONCE = 20


class Rebuilt(Struct, frozen=True):
    groups: int
    matches: int
    unreadable: dict[str, str]  # why, by the match's id. Their rows are left as they were


def rebuild(location: str, games: Registry, stage: Stages) -> Rebuilt:
    """In short transactions, beside a running server. The feed's numbers and tombstones stay."""
    with explained("Cannot rebuild"), closing(open_database(location, serving=False)) as database:
        upgrade(database)
        groups, log = Groups(database), Matches(games, database.recorder)
        with database.transaction(write=False) as cursor:
            waiting = deque(feed.match_ids(cursor))
        matches = len(waiting)
        unreadable: dict[str, str] = {}
        with stage("Listing matches")(matches) as advance:
            while waiting:
                some = sorted(waiting.popleft() for _ in range(min(_AT_ONCE, len(waiting))))
                moved_on = _relist(database, groups, log, some, unreadable)
                waiting += moved_on
                advance(len(some) - len(moved_on))
        group_ids = groups.ids()
        with stage("Counting the standings")(sum(map(groups.rebuild, group_ids))) as advance:
            for events in standings.catch_up(groups):
                advance(events)
        return Rebuilt(len(group_ids), matches - len(unreadable), unreadable)


def _relist(
    database: Database,
    groups: Groups,
    log: Matches,
    match_ids: list[str],
    unreadable: dict[str, str],
) -> list[str]:
    """Returns those that changed while they were read."""
    changes, purged = [], []
    for match_id in match_ids:
        try:
            if (change := _read(database, log, match_id)) is None:
                purged.append(match_id)
            else:
                changes.append(change)
        except UnreadableData as error:
            unreadable[match_id] = one_line(error)
    with database.transaction(write=True) as cursor:
        held = {c.match.id: c for c in changes if tables.hold(cursor, c.match.id, c.match.version)}
        feed.restore(cursor, list(held.values()))
        feed.purge(cursor, groups, purged)  # an older release's purge knows no groups
    return [change.match.id for change in changes if change.match.id not in held]


def _read(database: Database, log: Matches, match_id: str) -> GroupChange | None:
    """None if it is purged."""
    version = _version(database, match_id)
    stored = log.rebuild(match_id, version) if version > 0 else None
    if stored is not None and stored.membership is not None and stored.version == version:
        return GroupChange(stored.membership, stored.match, stored.match)
    if _version(database, match_id) == tables.PURGED:
        return None
    raise UnreadableData(f"match {match_id} has lost events")


def _version(database: Database, match_id: str) -> int:
    with database.transaction(write=False) as cursor:
        return tables.version(cursor, match_id)
