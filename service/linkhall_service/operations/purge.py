"""Erases matches for good."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager

from linkhall_service.databases import open_database
from linkhall_service.operations.failures import Failed, explained
from linkhall_service.operations.progress import Stages
from linkhall_service.operations.schemas import upgrade
from linkhall_service.operations.selection import Found, Selection, find, group_name, select
from linkhall_service.store import derived, tables
from linkhall_service.store.database import Cursor, Database
from linkhall_service.store.derived import Extent
from linkhall_service.store.groups import derived as in_groups
from linkhall_service.store.groups import feed, listings, standings
from linkhall_service.store.groups.application import Groups
from linkhall_service.store.groups.derived import Listed

_AT_ONCE = 50
_REST_SECONDS = 0.1  # a server that waits for SQLite's lock tries again at least this often

# Takes the matches and the name of their group, and raises to stop the purge.
Confirm = Callable[[Sequence[Found], str | None], None]


def purge(location: str, match_ids: Sequence[str], stage: Stages, *, vacuum: bool) -> None:
    """All of them or none. Purging a match again does no harm, and repeats the vacuum."""
    with _opened(location) as database:
        groups = Groups(database)
        _finish(database, groups, _erase(database, groups, match_ids), stage, vacuum=vacuum)


def purge_selected(
    location: str, selection: Selection, confirm: Confirm, stage: Stages, *, vacuum: bool
) -> int:
    """Just those that were confirmed, a few at a time so that play goes on. Returns how many."""
    with _opened(location) as database:
        found = select(database, selection, tuple, stage("Finding matches"))
        confirm(found, selection.group and group_name(database, selection.group))
        groups, recounts = Groups(database), {}
        with stage("Purging matches")(len(found)) as advance:
            for start in range(0, len(found), _AT_ONCE):
                time.sleep(_REST_SECONDS if start else 0)
                some = [match.id for match in found[start : start + _AT_ONCE]]
                recounts.update(_erase(database, groups, some))
                advance(len(some))
        _finish(database, groups, recounts, stage, vacuum=vacuum)
        return len(found)


@contextmanager
def _opened(location: str) -> Iterator[Database]:
    with explained("Cannot purge"), closing(open_database(location, serving=False)) as database:
        upgrade(database)
        yield database


def _erase(database: Database, groups: Groups, match_ids: Sequence[str]) -> dict[str, int]:
    in_feed = {}
    with database.transaction(write=True) as cursor:
        for match_id in sorted(match_ids):  # in the order in which a server locks them
            derived.hold(cursor, match_id)
            if (group_id := _group_to_tell(cursor, match_id)) is not None:
                in_feed[match_id] = group_id
            elif derived.extent(cursor, match_id) == Extent(0, None) and not _is_listed(
                cursor, match_id
            ):
                raise Failed(f"{database.name} has no match {match_id}. Nothing was purged.")
            else:
                listings.erase(cursor, [match_id])
            tables.purge(cursor, match_id)
        for group_id in set(in_feed.values()):
            if in_groups.group_row(cursor, group_id) is None:
                raise Failed(f"Group {group_id} has lost its row. Run `linkhall rebuild` first.")
        return feed.purge(cursor, groups, in_feed)


def _group_to_tell(cursor: Cursor, match_id: str) -> str | None:
    """The match's group, from whatever is left of it, unless the feed shows it as purged."""
    match = find(cursor, match_id, with_groups=True)
    if match is not None and match.opened_at is not None:
        return match.group
    if (in_feed := in_groups.listed(cursor, match_id).feed) is not None:
        return None if in_feed.progress.version == feed.PURGED.version else in_feed.group
    return in_groups.ended_in(cursor, match_id)


def _is_listed(cursor: Cursor, match_id: str) -> bool:
    return in_groups.listed(cursor, match_id) != Listed()


def _finish(
    database: Database, groups: Groups, recounts: dict[str, int], stage: Stages, *, vacuum: bool
) -> None:
    with explained("Purged, but the text may be in the files until you purge it again"):
        # The standings hold members and names, and no server may be running to take them out.
        with stage("Counting the standings")(sum(recounts.values())) as advance:
            for events in standings.catch_up(groups):
                advance(events)
        if vacuum:
            database.vacuum()
