"""Goes through every group and match of a database, for `check` and `rebuild`."""

from collections import defaultdict

from msgspec import Struct

from linkhall_domain.engine.registry import Registry
from linkhall_service.operations.group_rows import GroupRows
from linkhall_service.operations.match_rows import Faults, MatchRows
from linkhall_service.operations.progress import Progress
from linkhall_service.store.database import Database
from linkhall_service.store.errors import UnreadableData, one_line

_ALL_GROUPS = "The groups' log"


class Survey(Struct):
    matches: int = 0
    events: int = 0
    groups: dict[str, set[str]] = {}  # each readable one, with the matches that have ended in it
    faults: dict[str, Faults] = {}  # by the id of the match or group
    unreadable: dict[str, str] = {}  # why, by the match's id. Their rows are left as they were
    unreadable_groups: dict[str, str] = {}

    def give_up(self, group_id: str, cause: object) -> None:
        self.unreadable_groups.setdefault(group_id, one_line(cause))
        self.groups.pop(group_id, None)


def survey(database: Database, games: Registry, progress: Progress, *, mend: bool) -> Survey:
    """Checks all rows but the standings, in short transactions. It writes only if it mends."""
    done, groups = Survey(), GroupRows(database)
    purged = _survey_groups(groups, done, mend=mend)
    ended = _survey_matches(MatchRows(database, games, purged), done, progress, mend=mend)
    # The log is read again, since matches may have ended meanwhile.
    for group_id, match_ids in ended.items():
        if group_id in done.unreadable_groups:
            continue
        try:
            history = groups.history(group_id)
        except UnreadableData as error:
            done.give_up(group_id, error)
        else:
            if lost := match_ids - history.ended:
                done.give_up(group_id, f"group {group_id} has lost the end of match {min(lost)}")
    return done


def _survey_groups(groups: GroupRows, done: Survey, *, mend: bool) -> dict[str, str]:
    """Returns the matches that were purged, each with its group."""
    purged: dict[str, str] = {}
    group_ids = groups.group_ids()
    if group_ids and (faults := groups.examine_log()):
        if mend:
            groups.mend_log()
        done.faults[_ALL_GROUPS] = faults
    for group_id in group_ids:
        try:
            history = groups.history(group_id)
            purged |= dict.fromkeys(history.purged, group_id)
            if faults := groups.examine(group_id):
                if mend:
                    groups.mend(group_id)
                done.faults[group_id] = faults
            done.groups[group_id] = history.ended
        except UnreadableData as error:
            done.give_up(group_id, error)
    return purged


def _survey_matches(
    matches: MatchRows, done: Survey, progress: Progress, *, mend: bool
) -> dict[str, set[str]]:
    """Returns the groups that have matches, each with those that have ended."""
    ended: dict[str, set[str]] = defaultdict(set)
    match_ids = sorted(matches.match_ids().union(*done.groups.values()))
    with progress(len(match_ids)) as advance:
        for match_id in match_ids:
            try:
                examined = matches.examine(match_id)
                if examined.faults:
                    if mend:
                        matches.mend(match_id, examined)
                    done.faults[match_id] = examined.faults
            except UnreadableData as error:
                done.matches += 1
                done.unreadable[match_id] = one_line(error)
            else:
                if (stored := examined.stored) is not None:
                    done.matches += 1
                    done.events += stored.version
                    if stored.membership is not None:
                        over = [match_id] if stored.match.table.over else []
                        ended[stored.membership.group].update(over)
            advance(1)
    return ended
