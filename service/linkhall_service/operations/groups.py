"""Lists the groups for the operator, and closes or opens one."""

from collections import Counter
from contextlib import closing

from msgspec import Struct

from linkhall_domain.times import write_time
from linkhall_service.databases import open_database
from linkhall_service.operations.failures import explained
from linkhall_service.operations.group_rows import GroupRows
from linkhall_service.operations.progress import Progress
from linkhall_service.operations.schemas import upgrade
from linkhall_service.operations.selection import Selection, group_name, select
from linkhall_service.store import derived
from linkhall_service.store.errors import UnreadableData
from linkhall_service.store.groups.application import Groups


class FoundGroup(Struct, frozen=True):
    id: str
    status: str
    created_at: str | None
    matches: int
    events: int  # of those matches
    bytes: int  # of those events
    name: str | None  # last, so that no name can shift a table's columns


def list_groups(location: str, finding: Progress, measuring: Progress) -> list[FoundGroup]:
    """Lists the groups, oldest first. It goes by the events, and holds no long transaction."""
    with explained("Cannot list"), closing(open_database(location, serving=False)) as database:
        groups = GroupRows(database)
        sizes = {group_id: Counter[str]() for group_id in groups.group_ids()}
        matches = select(database, Selection(), tuple, finding) if sizes else []
        owners = {match.id: sizes[match.group] for match in matches if match.group in sizes}
        with measuring(len(owners)) as advance:
            for match_id, size in owners.items():
                with database.transaction(write=False) as cursor:
                    events, stored = derived.size(cursor, match_id)
                size.update(matches=1, events=events, bytes=stored)
                advance(1)
        found = [_describe(groups, group_id, size) for group_id, size in sizes.items()]
    return sorted(found, key=lambda group: (group.created_at or "", group.id))


def _describe(groups: GroupRows, group_id: str, size: Counter[str]) -> FoundGroup:
    counts = size["matches"], size["events"], size["bytes"]
    try:
        group = groups.history(group_id).group
    except UnreadableData:
        return FoundGroup(group_id, "unreadable", None, *counts, None)
    created_at = write_time(int(group.created_on.timestamp() * 1000))
    status = "closed" if group.closed else "open"
    return FoundGroup(group_id, status, created_at, *counts, group.name)


def set_closed(location: str, group_id: str, *, closed: bool) -> str:
    """Returns the group's name. Doing it twice does no harm."""
    lead = "Cannot close the group" if closed else "Cannot open the group"
    with explained(lead), closing(open_database(location, serving=False)) as database:
        upgrade(database)
        name = group_name(database, group_id)
        Groups(database).set_closed(group_id, closed=closed)
        return name
