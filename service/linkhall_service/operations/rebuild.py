"""Mends the rows beside the events, and counts every group's standings anew."""

from contextlib import closing

from linkhall_domain.engine.registry import Registry
from linkhall_service.databases import open_database
from linkhall_service.operations.failures import explained
from linkhall_service.operations.progress import Stages
from linkhall_service.operations.recount import recount
from linkhall_service.operations.schemas import upgrade
from linkhall_service.operations.survey import Survey, survey
from linkhall_service.store import tables
from linkhall_service.store.database import Database
from linkhall_service.store.groups import derived
from linkhall_service.store.groups.application import Groups


def rebuild(location: str, games: Registry, stage: Stages) -> Survey:
    """Mends the rows in short transactions, so a server may run. It deletes no event."""
    with explained("Cannot rebuild"), closing(open_database(location, serving=False)) as database:
        upgrade(database)
        done = survey(database, games, stage("Mending matches"), mend=True)
        if done.faults:
            with database.transaction(write=True) as cursor:
                tables.alert_nodes(cursor)
        _leave_out_incomplete_groups(database, done)
        groups = Groups(database)
        for group_id in done.groups:
            with database.transaction(write=True) as cursor:
                groups.rebuild(cursor, group_id)
        recount(groups, done.groups, stage)
        return done


def _leave_out_incomplete_groups(database: Database, done: Survey) -> None:
    """A recount would drop the result of a match that has neither a listing nor readable events."""
    for group_id, ended in list(done.groups.items()):
        for match_id in sorted(ended & done.unreadable.keys()):
            with database.transaction(write=False) as cursor:
                if derived.listed(cursor, match_id).listing is None:
                    cause = f"its standings stay as they were, since match {match_id} is unreadable"
                    done.give_up(group_id, cause)
