"""Counts groups' standings at once, since no server may be running to do it."""

from collections.abc import Iterable

from linkhall_service.operations.progress import Stages
from linkhall_service.store.groups import standings
from linkhall_service.store.groups.application import Groups


def recount(groups: Groups, group_ids: Iterable[str], stage: Stages) -> None:
    with groups.transaction(write=False) as cursor:
        sizes = {each: standings.versions(cursor, each).latest for each in sorted(group_ids)}
    with stage("Counting the standings")(sum(sizes.values())) as advance:
        for group_id in sizes:
            for events in standings.count_group(groups, group_id):
                advance(events)
