"""Reads every match as a server would, and compares the rows beside the events with them."""

from contextlib import closing

from linkhall_domain.engine.registry import Registry
from linkhall_service.databases import open_database
from linkhall_service.operations.failures import explained
from linkhall_service.operations.group_rows import GroupRows
from linkhall_service.operations.progress import Stages
from linkhall_service.operations.survey import Survey, survey


def check(location: str, games: Registry, stage: Stages) -> Survey:
    """Finds the faults, and changes nothing."""
    with explained("Cannot check"), closing(open_database(location, serving=False)) as database:
        done = survey(database, games, stage("Checking matches"), mend=False)
        groups = GroupRows(database)
        # Standings are counted from the listings, so a fault there would be told twice.
        doubtful = done.faults.keys() | done.unreadable.keys()
        for group_id, ended in done.groups.items():
            if not ended & doubtful and (faults := groups.examine_standings(group_id)):
                done.faults.setdefault(group_id, {}).update(faults)
        return done
