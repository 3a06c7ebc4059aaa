"""Writes the feed: each change gives a match's row its group's next number.

The group's row stays locked until the commit, so numbers become visible in order on any number of
nodes. A transaction locks its matches, their chains and their groups, each by id, and last the
groups' log.
"""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from itertools import count

from linkhall_service.refusals import group_closed
from linkhall_service.store import group_table, tables
from linkhall_service.store.callbacks import outbox
from linkhall_service.store.database import Cursor
from linkhall_service.store.errors import Stale
from linkhall_service.store.groups import listings
from linkhall_service.store.groups.aggregate import Group
from linkhall_service.store.groups.application import Groups
from linkhall_service.store.rows import GroupChange

PURGED = listings.Progress(version=0)

_PUT = """INSERT INTO group_changes VALUES {} ON CONFLICT (match_id) DO UPDATE SET
    group_id = excluded.group_id, number = excluded.number, version = excluded.version,
    waiting_for = excluded.waiting_for, waiting_since = excluded.waiting_since,
    to_move = excluded.to_move"""


def record(cursor: Cursor, groups: Groups, changes: Sequence[GroupChange]) -> None:
    """Updates the feed within the events' transaction. It refuses a closed group's new match.

    It raises Stale for a change that was judged before its group's keys were replaced, since the
    tokens may have been revoked with them.
    """
    rows, relisted = [], []
    for change in changes:
        rows.append((change.match.id, change.membership.group, listings.progress_of(change.match)))
        if change.before is None or change.before.table is not change.match.table:
            relisted.append(change)
    if relisted:
        listings.put(cursor, relisted)
    keys_versions = number(cursor, rows)
    if stale := [
        change.match.id
        for change in changes
        if change.keys_version not in (None, keys_versions[change.membership.group])
    ]:
        raise Stale(stale)
    # The groups' rows are locked by now, so none can be closed between this and the commit.
    opening = {change.membership.group for change in relisted if change.before is None}
    if any(groups.is_closed(cursor, group_id) for group_id in sorted(opening)):
        raise group_closed()
    ended = [change for change in relisted if change.ends_match]
    casual = [each for each in relisted if each.before is None and not each.membership.counts]
    if ended or casual:
        with groups.within(cursor):
            owners = _load(groups, [change.membership.group for change in (*casual, *ended)])
            for change in casual:
                group = owners[change.membership.group]
                group.set_counts(change.match.id, counts=False, ended=False)
            for change in ended:
                owners[change.membership.group].end_match(change.match.id)
            groups.save_with_marks(cursor, *owners.values())


def purge(
    cursor: Cursor, groups: Groups, found: Mapping[str, str], kept: Container[str] = ()
) -> set[str]:
    """Call it in the transaction that purges the matches. `found` has the group of each.

    `kept` has those whose outcomes stay. Returns the groups to be recounted.
    """
    if not found:
        return set()
    counted = {match_id for match_id in found if listings.may_have_counted(cursor, match_id)}
    listings.erase(cursor, list(found))
    number(cursor, [(match_id, group, PURGED) for match_id, group in found.items()])
    outbox.erase(cursor, list(found))
    with groups.within(cursor):
        owners = _load(groups, list(found.values()))
        for match_id, group_id in found.items():
            group = owners[group_id]
            group.purge_match(match_id, counted=match_id in counted, kept=match_id in kept)
        groups.save(*owners.values())
    return {found[match_id] for match_id in counted}


def number(cursor: Cursor, rows: Sequence[tuple[str, str, listings.Progress]]) -> dict[str, int]:
    """Write each match's row under its group's next number. Returns each group's `keys_version`."""
    numbers, keys_versions = {}, {}
    for group_id, many in sorted(Counter(row[1] for row in rows).items()):
        first, keys_versions[group_id] = group_table.take_numbers(cursor, group_id, many)
        numbers[group_id] = count(first)
    tables.for_many(cursor, _PUT, [(*row[:2], next(numbers[row[1]]), *row[2]) for row in rows])
    return keys_versions


def _load(groups: Groups, group_ids: Sequence[str]) -> dict[str, Group]:
    return {group_id: groups.get(group_id) for group_id in dict.fromkeys(group_ids)}
