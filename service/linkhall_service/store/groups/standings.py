"""The standings: a view of the groups' notification log.

It counts outside any write, and stores the result together with its new place in the log, but only
if that place has not moved meanwhile. So each match counts once, however many processes count.
"""

from collections.abc import Iterable, Iterator, Sequence
from uuid import UUID

from eventsourcing.persistence import Notification, Tracking
from msgspec import Struct
from msgspec.structs import astuple

from linkhall_service.store import tables
from linkhall_service.store.database import Cursor
from linkhall_service.store.groups import counters, listings, ratings
from linkhall_service.store.groups.aggregate import Group
from linkhall_service.store.groups.application import Groups
from linkhall_service.store.groups.outcomes import Outcome
from linkhall_service.store.groups.ratings import ALL_GAMES, Line, Lines
from linkhall_service.store.groups.shapes import Standing

_PUT = """INSERT INTO standings VALUES {} ON CONFLICT (group_id, game, member) DO UPDATE SET
    name = excluded.name, played = excluded.played, won = excluded.won, mu = excluded.mu,
    sigma = excluded.sigma"""


class _Tally(Struct):
    """The lines to store for one group."""

    group: UUID
    lines: Lines = {}
    recounted: int | None = None  # up to this version of the group, if they replace all others


def read(cursor: Cursor, group_id: str, game: str | None) -> list[Standing]:
    """Best first."""
    lines = _lines(cursor, group_id, "game = ?", [game or ALL_GAMES])
    found = [
        Standing(member, line.name, line.played, line.won, line.rating)
        for (_, member), line in lines.items()
    ]
    return sorted(found, key=lambda each: (-each.rating, each.member))


def all_lines(cursor: Cursor, group_id: str) -> Lines:
    return _lines(cursor, group_id, "TRUE", [])


def catch_up(groups: Groups) -> Iterator[int]:
    """Works in short steps, with no transaction between. Each yields the events it recounted."""
    while True:
        with groups.transaction(write=False):
            place = groups.tracker.max_tracking_id(groups.name)
            news = groups.notification_log.select(place + 1, groups.log_section_size)
        if not news:
            return
        yield from _count_section(groups, place, news)


def _count_section(groups: Groups, place: int, news: Sequence[Notification]) -> Iterator[int]:
    tallies = []
    for group_id, events in _not_yet_counted(groups, news).items():
        tallies.append(tally := _Tally(group_id))
        if not any(map(needs_recount, events)):
            _count_new(groups, tally, events)
            continue
        for done in _recount(groups, tally):
            yield done
            with groups.transaction(write=False):
                if groups.tracker.max_tracking_id(groups.name) != place:
                    return
    with groups.transaction(write=True) as cursor:
        if groups.tracker.hold(groups.name) == place:
            for tally in tallies:
                _store(cursor, tally)
            groups.tracker.insert_tracking(Tracking(groups.name, news[-1].id))
    yield 0


def _not_yet_counted(groups: Groups, news: Sequence[Notification]) -> dict[UUID, list[object]]:
    """By group. A recount runs ahead of the log, so that many purges need only one."""
    found: dict[UUID, list[object]] = {}
    with groups.transaction(write=False) as cursor:
        events = list(map(groups.mapper.to_domain_event, news))
        owners = {event.originator_id for event in events}
        versions = {owner: counters.read(cursor, recounted(owner)) for owner in owners}
    for event in events:
        if event.originator_version > versions[event.originator_id]:
            found.setdefault(event.originator_id, []).append(event)
    return found


def needs_recount(event: object) -> bool:
    """A rating depends on all the matches before it, so none can simply be taken off."""
    return event.counted if isinstance(event, Group.MatchPurged) else type(event) is Group.Rebuilt


def _count_new(groups: Groups, tally: _Tally, events: Sequence[object]) -> None:
    with groups.transaction(write=False) as cursor:
        if not (outcomes := _outcomes(cursor, events)):
            return
        games = [ALL_GAMES, *{outcome.game for outcome in outcomes}]
        members = [*{each.member for o in outcomes for side in o.sides for each in side.members}]
        among = f"game IN ({tables.marks(games)}) AND member IN ({tables.marks(members)})"
        tally.lines = _lines(cursor, tally.group.hex, among, [*games, *members])
    for outcome in outcomes:
        ratings.count(tally.lines, outcome)


def _recount(groups: Groups, tally: _Tally) -> Iterator[int]:
    # Up to a version from before any outcome is read, so that a purge meanwhile counts as new.
    with groups.transaction(write=False):
        last = tally.recounted = groups.get(tally.group.hex).version
    for after in range(0, last, groups.log_section_size):
        until = min(after + groups.log_section_size, last)
        with groups.transaction(write=False) as cursor:
            outcomes = _outcomes(cursor, groups.events.get(tally.group, gt=after, lte=until))
        for outcome in outcomes:
            ratings.count(tally.lines, outcome)
        yield until - after


def _outcomes(cursor: Cursor, events: Iterable[object]) -> list[Outcome]:
    return listings.outcomes(cursor, [e.match for e in events if isinstance(e, Group.MatchEnded)])


def _lines(cursor: Cursor, group_id: str, among: str, values: Sequence[str]) -> Lines:
    cursor.execute(
        f"""SELECT game, member, name, played, won, mu, sigma FROM standings
        WHERE group_id = ? AND {among}""",
        [group_id, *values],
    )
    return {(row[0], row[1]): Line(*row[2:]) for row in cursor.fetchall()}


def _store(cursor: Cursor, tally: _Tally) -> None:
    if tally.recounted is not None:
        cursor.execute("DELETE FROM standings WHERE group_id = ?", [tally.group.hex])
        counters.put(cursor, recounted(tally.group), tally.recounted)
    rows = [(tally.group.hex, *key, *astuple(line)) for key, line in tally.lines.items()]
    tables.for_many(cursor, _PUT, rows)


def recounted(group: UUID) -> str:
    """The name of the counter with the version up to which a group was last recounted."""
    return f"recounted {group.hex}"
