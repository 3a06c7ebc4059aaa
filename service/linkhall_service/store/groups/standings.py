"""The standings: a view of the groups' log.

It counts outside any write, and stores a group's lines with the version that they have reached, but
only if no other process has moved that meanwhile. So each match counts once, however many count.
`read_log` counts what takes one step. It leaves the rest to `catch_up`, and so never waits for it.

All three generators work in short steps, with no transaction between them.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple
from uuid import UUID

import structlog
from eventsourcing.persistence import Tracking
from msgspec import Struct
from msgspec.structs import astuple

from linkhall_service.store import tables
from linkhall_service.store.database import Cursor
from linkhall_service.store.errors import UnreadableData
from linkhall_service.store.groups import listings, ratings
from linkhall_service.store.groups.aggregate import Group
from linkhall_service.store.groups.application import Groups
from linkhall_service.store.groups.outcomes import Outcome
from linkhall_service.store.groups.ratings import ALL_GAMES, Line, Lines
from linkhall_service.store.groups.shapes import Standing

STEP = 25  # events or matches. Rating that many matches of ten takes about 7 ms

_PUT = """INSERT INTO standings VALUES {} ON CONFLICT (group_id, game, member) DO UPDATE SET
    name = excluded.name, played = excluded.played, won = excluded.won, mu = excluded.mu,
    sigma = excluded.sigma"""
_PUT_DUE = """INSERT INTO group_tallies VALUES {}
    ON CONFLICT (group_id) DO UPDATE SET due = excluded.due"""

log = structlog.get_logger()


class Versions(NamedTuple):
    """How far a group has come."""

    counted: int  # in its stored standings
    due: int  # as `read_log` last saw it
    latest: int


class _Tally(Struct):
    """A count of one group's events."""

    group: str
    after: int  # the version of the lines that it adds to. With 0 it replaces them all
    reached: int
    until: int
    lines: Lines = {}


def read(cursor: Cursor, group_id: str, game: str | None) -> list[Standing]:
    """A group's standings in one game or in all, best first."""
    return ratings.ranked(_lines(cursor, group_id, "game = ?", [game or ALL_GAMES]))


def all_lines(cursor: Cursor, group_id: str) -> Lines:
    return _lines(cursor, group_id, "TRUE", [])


def versions(cursor: Cursor, group_id: str) -> Versions:
    cursor.execute(
        """SELECT counted, due, latest FROM (
            SELECT MAX(originator_version) AS latest FROM group_events WHERE originator_id = ?
        ) AS events LEFT JOIN group_tallies ON group_id = ?""",
        [group_id, group_id],
    )
    return Versions._make(value or 0 for value in cursor.fetchall()[0])


def needs_recount(event: object) -> bool:
    """A rating depends on all the matches before it, so none can simply be taken off or put in."""
    if isinstance(event, Group.CountsSet):
        return event.ended
    return event.counted if isinstance(event, Group.MatchPurged) else type(event) is Group.Rebuilt


def read_log(groups: Groups) -> Iterator[int]:
    """Reads the notification log to its end."""
    while True:
        with groups.transaction(write=False):
            place = groups.tracker.max_tracking_id(groups.name)
            news = groups.notification_log.select(place + 1, STEP)
        if not news:
            return
        due = {UUID(str(each.originator_id)).hex: each.originator_version for each in news}
        tallies = []
        for group_id in sorted(due):
            with suppress(UnreadableData):  # `catch_up` tells of it
                if (tally := _count_briefly(groups, group_id, due[group_id])) is not None:
                    tallies.append(tally)
            yield 0
        with groups.transaction(write=True) as cursor:
            if groups.tracker.hold(groups.name) == place:
                tables.for_many(cursor, _PUT_DUE, [(each, 0, due[each]) for each in sorted(due)])
                for tally in tallies:
                    _store(cursor, tally)
                groups.tracker.insert_tracking(Tracking(groups.name, news[-1].id))
        yield 0


def catch_up(groups: Groups, given_up: set[tuple[str, int]]) -> Iterator[int]:
    """Counts what `read_log` has left, a step of each group in turn.

    A group that cannot be read goes into `given_up`, and is tried again after its next event.
    """
    counting: dict[str, Iterator[int]] = {}
    while True:
        with groups.transaction(write=False) as cursor:
            cursor.execute("SELECT group_id, due FROM group_tallies WHERE counted < due")
            behind = dict(sorted({(row[0], row[1]) for row in cursor.fetchall()} - given_up))
        counting = {each: counting.get(each) or count_group(groups, each) for each in behind}
        if not counting:
            return
        for group_id, due in behind.items():
            try:
                if next(counting[group_id], None) is None:
                    del counting[group_id]
            except UnreadableData as error:
                given_up.add((group_id, due))
                log.warning("standings_not_counted", group=group_id, cause=str(error))
            yield 0


def count_group(groups: Groups, group_id: str) -> Iterator[int]:
    """Brings a group's standings up to its present version. It yields the events of each step."""
    with groups.transaction(write=False) as cursor:
        counted, due, until = versions(cursor, group_id)
    if until < due:
        raise UnreadableData(f"group {group_id} has lost events")
    while counted < until:
        tally = _Tally(group_id, counted, counted, until)
        while tally.reached < until:
            yield _step(groups, tally)
        with groups.transaction(write=True) as cursor:
            counted = _store(cursor, tally)


def _count_briefly(groups: Groups, group_id: str, until: int) -> _Tally | None:
    """Counts a group's new events. Returns None if there are none, or more than a step."""
    with groups.transaction(write=False) as cursor:
        counted, due, _ = versions(cursor, group_id)
    if not due <= counted < until:
        return None
    _step(groups, tally := _Tally(group_id, counted, counted, until))
    return tally if tally.reached == until else None


def _step(groups: Groups, tally: _Tally) -> int:
    # An outcome may be newer than `tally.until`. The event that changed it then brings a recount.
    after, until = tally.reached, min(tally.reached + STEP, tally.until)
    with groups.transaction(write=False) as cursor:
        events = list(groups.events.get(UUID(tally.group), gt=after, lte=until))
        if len(events) != until - after:
            raise UnreadableData(f"group {tally.group} has lost events")
        if tally.after and any(map(needs_recount, events)):
            tally.after, tally.reached, tally.lines = 0, 0, {}
            return 0
        ended = [event.match for event in events if isinstance(event, Group.MatchEnded)]
        outcomes = listings.outcomes(cursor, tally.group, ended)
        if tally.after and outcomes:
            for key, line in _lines_for(cursor, tally.group, outcomes).items():
                tally.lines.setdefault(key, line)
    ratings.count(tally.lines, outcomes)
    tally.reached = until
    return until - after


def _lines_for(cursor: Cursor, group_id: str, outcomes: Sequence[Outcome]) -> Lines:
    games = [ALL_GAMES, *{outcome.game for outcome in outcomes}]
    members = [*{member for outcome in outcomes for member in outcome.members}]
    among = f"game IN ({tables.marks(games)}) AND member IN ({tables.marks(members)})"
    return _lines(cursor, group_id, among, [*games, *members])


def _lines(cursor: Cursor, group_id: str, among: str, values: Sequence[str]) -> Lines:
    cursor.execute(
        f"""SELECT game, member, name, played, won, mu, sigma FROM standings
        WHERE group_id = ? AND {among}""",
        [group_id, *values],
    )
    return {(row[0], row[1]): Line(*row[2:]) for row in cursor.fetchall()}


def _store(cursor: Cursor, tally: _Tally) -> int:
    """Returns the version that the stored standings have reached, by this tally or another."""
    cursor.execute(
        """INSERT INTO group_tallies VALUES (?, 0, 0)
        ON CONFLICT (group_id) DO UPDATE SET counted = group_tallies.counted""",
        [tally.group],
    )
    counted = versions(cursor, tally.group).counted
    if counted >= tally.until or tally.after not in (0, counted):
        return counted
    if not tally.after:
        cursor.execute("DELETE FROM standings WHERE group_id = ?", [tally.group])
    rows = [(tally.group, *key, *astuple(line)) for key, line in tally.lines.items()]
    tables.for_many(cursor, _PUT, rows)
    sql = "UPDATE group_tallies SET counted = ? WHERE group_id = ?"
    cursor.execute(sql, [tally.until, tally.group])
    return tally.until
