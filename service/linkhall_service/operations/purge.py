"""Erases matches for good."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager

from msgspec import Struct

from linkhall_domain.times import write_time
from linkhall_service.databases import open_database
from linkhall_service.operations.failures import Failed, explained
from linkhall_service.operations.progress import Stages
from linkhall_service.operations.recount import recount
from linkhall_service.operations.schemas import upgrade
from linkhall_service.operations.selection import (
    Found,
    Selection,
    find,
    group_name,
    members_ever,
    select,
)
from linkhall_service.store import derived, tables
from linkhall_service.store.database import Cursor, Database
from linkhall_service.store.derived import Extent
from linkhall_service.store.groups import derived as in_groups
from linkhall_service.store.groups import feed, kept, listings
from linkhall_service.store.groups.application import Groups
from linkhall_service.store.groups.derived import Listed
from linkhall_service.store.groups.kept import Erasure

_AT_ONCE = 50
_REST_SECONDS = 0.1  # a server that waits for SQLite's lock tries again at least this often


class Preview(Struct, frozen=True):
    """What a purge would erase."""

    matches: Sequence[Found]
    kept: int  # how many of the outcomes that earlier erasures kept it touches
    group: str | None  # its name
    member: str | None = None


Confirm = Callable[[Preview], None]  # it raises to stop the purge


def purge(location: str, match_ids: Sequence[str], stage: Stages, *, vacuum: bool) -> None:
    """Erases all those matches or none. Purging one again does no harm, and repeats the vacuum."""
    with _opened(location) as database:
        _finish(database, _erase(database, match_ids), stage, vacuum=vacuum)


def purge_selected(
    location: str, selection: Selection, confirm: Confirm, stage: Stages, *, vacuum: bool
) -> int:
    """Erases the confirmed matches, a few at a time so that play goes on. Returns how many."""
    with _opened(location) as database:
        found = select(database, selection, tuple, stage("Finding matches"))
        with database.transaction(write=False) as cursor:
            outcomes = kept.of_group(cursor, selection.group)
        remains = [each.match for each in outcomes if selection.spans(write_time(each.ended_at))]
        name = selection.group and group_name(database, selection.group)
        confirm(Preview(found, len(remains), name))
        match_ids = [*(match.id for match in found), *remains]
        _finish(database, _erase_slowly(database, match_ids, stage), stage, vacuum=vacuum)
        return len(match_ids)


def purge_member(
    location: str, group_id: str, member: str, confirm: Confirm, stage: Stages, *, vacuum: bool
) -> int:
    """Purges a member's matches, and keeps the others' results. Returns how many it purged."""
    with _opened(location) as database:
        found = _matches_of(database, group_id, member, stage)
        name = group_name(database, group_id)
        confirm(Preview(found, len(_kept_with(database, group_id, member)), name, member))
        with database.transaction(write=True) as cursor:
            erasure = kept.begin(cursor, group_id, member)
        _erase_slowly(database, [match.id for match in found], stage, erasure)
        with database.transaction(write=False) as cursor:  # such as a rematch opened meanwhile
            later = sorted(in_groups.matches_of(cursor, group_id, member))
        _erase_slowly(database, later, stage, erasure)
        for some in _few_at_a_time(_kept_with(database, group_id, member)):
            with database.transaction(write=True) as cursor:
                Groups(database).rebuild(cursor, group_id)  # first, since it locks the group
                for match_id in some:
                    kept.erase_member(cursor, match_id, erasure)
        with database.transaction(write=True) as cursor:
            kept.end(cursor, erasure)
        _finish(database, {group_id}, stage, vacuum=vacuum)
        return len(found) + len(later)


def _matches_of(database: Database, group_id: str, member: str, stage: Stages) -> list[Found]:
    """A member's matches. It refuses if a listing cannot give the places that must be kept."""
    in_group = select(database, Selection(group=group_id), tuple, stage("Finding matches"))
    with database.transaction(write=False) as cursor:  # for a match whose events are damaged
        listing_them = in_groups.matches_of(cursor, group_id, member)
    found = []
    for match in in_group:
        with database.transaction(write=False) as cursor:
            if match.id not in listing_them and member not in members_ever(cursor, match.id):
                continue
            listed = in_groups.listed(cursor, match.id)
        if match.ended_at is not None and (listed.listing is None or listed.is_outdated):
            raise Failed(
                f"The listing of match {match.id} is lost or outdated, so nothing was purged. "
                "After an upgrade, let a server run until it has listed the group anew. "
                "Otherwise run `linkhall rebuild`, or purge that match by its id."
            )
        found.append(match)
    return found


def _kept_with(database: Database, group_id: str, member: str) -> list[str]:
    with database.transaction(write=False) as cursor:
        return [each.match for each in kept.of_group(cursor, group_id) if member in each.members]


@contextmanager
def _opened(location: str) -> Iterator[Database]:
    with explained("Cannot purge"), closing(open_database(location, serving=False)) as database:
        upgrade(database)
        yield database


def _few_at_a_time(match_ids: Sequence[str]) -> Iterator[Sequence[str]]:
    for start in range(0, len(match_ids), _AT_ONCE):
        time.sleep(_REST_SECONDS if start else 0)
        yield match_ids[start : start + _AT_ONCE]


def _erase_slowly(
    database: Database, match_ids: Sequence[str], stage: Stages, erasure: Erasure | None = None
) -> set[str]:
    recounts: set[str] = set()
    with stage("Purging matches")(len(match_ids)) as advance:
        for some in _few_at_a_time(match_ids):
            recounts |= _erase(database, some, erasure)
            advance(len(some))
    return recounts


def _erase(
    database: Database, match_ids: Sequence[str], erasure: Erasure | None = None
) -> set[str]:
    """With an `erasure` the outcomes are kept. Returns the groups to be recounted."""
    in_feed = {}
    with database.transaction(write=True) as cursor:
        for match_id in sorted(match_ids):  # in the order in which a server locks them
            derived.hold(cursor, match_id)
            if (group_id := _group_to_tell(cursor, match_id, erasure)) is not None:
                in_feed[match_id] = group_id
            elif not _has_any_row(cursor, match_id):
                raise Failed(f"{database.name} has no match {match_id}. Nothing was purged.")
            else:
                listings.erase(cursor, [match_id])
            tables.purge(cursor, match_id)
        for group_id in set(in_feed.values()):
            if in_groups.group_row(cursor, group_id) is None:
                raise Failed(f"Group {group_id} has lost its row. Run `linkhall rebuild` first.")
        staying = kept.keep(cursor, match_ids, erasure) if erasure else set()
        recounts = feed.purge(cursor, Groups(database), in_feed, staying)
        if erasure is None:  # after the groups are locked, as in a member's erasure
            kept.drop(cursor, match_ids)
        return recounts


def _group_to_tell(cursor: Cursor, match_id: str, erasure: Erasure | None) -> str | None:
    """The match's group, from whatever is left of it, unless the purge changes nothing there."""
    match = find(cursor, match_id, with_groups=True)
    if match is not None and match.opened_at is not None:
        return match.group
    if (in_feed := in_groups.listed(cursor, match_id).feed) is None:
        return in_groups.ended_in(cursor, match_id)
    if in_feed.progress.version != feed.PURGED.version:
        return in_feed.group
    loses_outcome = erasure is None and kept.should_exist(cursor, in_feed.group, match_id)
    return in_feed.group if loses_outcome else None


def _has_any_row(cursor: Cursor, match_id: str) -> bool:
    has_own_rows = derived.extent(cursor, match_id) != Extent(0, None)
    return has_own_rows or in_groups.listed(cursor, match_id) != Listed()


def _finish(database: Database, recounts: set[str], stage: Stages, *, vacuum: bool) -> None:
    with explained("Purged, but the text may be in the files until you purge it again"):
        recount(Groups(database), recounts, stage)  # the standings hold members and names
        if vacuum:
            database.vacuum()
