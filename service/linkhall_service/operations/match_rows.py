"""Compares each match's rows with what its events give, and mends them."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from msgspec import DecodeError, Struct, json
from msgspec.structs import astuple

from linkhall_domain.engine.registry import Registry
from linkhall_service.operations import chain_rows
from linkhall_service.operations.schemas import has_chains, has_groups, has_leagues
from linkhall_service.operations.snapshots import snapshot
from linkhall_service.runtime import loaders
from linkhall_service.runtime.changes import Change, write_of
from linkhall_service.store import derived, tables
from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.application import Matches
from linkhall_service.store.database import Cursor, Database
from linkhall_service.store.derived import Extent, Row
from linkhall_service.store.errors import BadStatement, Unavailable, UnreadableData
from linkhall_service.store.groups import derived as in_groups
from linkhall_service.store.groups import feed, listings, outdated
from linkhall_service.store.groups.application import Groups
from linkhall_service.store.groups.derived import FeedRow, Listed
from linkhall_service.store.rows import GroupChange

_BOTS_LEEWAY_MS = 60_000  # another release's bots may think for more or less time
_TOMBSTONE = Row(tables.PURGED, 0, None, 0, "", "purged", None, None)

# Says what is wrong with a match's rows, by table.
Faults = dict[str, str]


class Examined(Struct, frozen=True):
    stored: StoredMatch | None  # None if it is purged
    faults: Faults


class MatchRows:
    """Its methods raise UnreadableData for a match whose rows the events cannot give."""

    def __init__(self, database: Database, games: Registry, purged: Mapping[str, str]) -> None:
        """`purged` has the group of each match that the groups' log shows as purged."""
        self._database = database
        self._log = Matches(games, database)
        self._groups = Groups(database)
        self._has_groups = has_groups(database)
        self._has_chains = has_chains(database)
        self._purged = purged
        self._outdated: set[str] | None = None  # with None, every group is
        if has_leagues(database):
            with database.transaction(write=False) as cursor:
                self._outdated = set(outdated.group_ids(cursor))

    def match_ids(self) -> set[str]:
        """The ids of every match that has left any trace."""
        with self._database.transaction(write=False) as cursor:
            listed = in_groups.match_ids(cursor) if self._has_groups else []
            return {*derived.match_ids(cursor), *listed, *self._purged}

    def examine(self, match_id: str) -> Examined:
        examined = self._examine_own_rows(match_id)
        if examined.stored is not None and self._has_chains:
            with self._database.transaction(write=False) as cursor:
                examined.faults.update(chain_rows.faults(cursor, examined.stored))
        return examined

    def _examine_own_rows(self, match_id: str) -> Examined:
        with snapshot(self._database) as cursor:
            rows = self._read(cursor, match_id)
        try:
            return self._compare(match_id, *rows, None)
        except UnreadableData:
            with snapshot(self._database) as cursor:
                rows = self._read(cursor, match_id)
            if not rows[0].purged:
                raise
            return self._compare(match_id, *rows, None)  # it was purged while it was read

    def mend(self, match_id: str, examined: Examined) -> None:
        """Locks the match, takes in any moves since it was examined, and writes its rows."""
        with self._database.transaction(write=True) as cursor:
            derived.hold(cursor, match_id)
            extent, listed = self._read(cursor, match_id)
            now = self._compare(match_id, extent, listed, examined.stored)
            if now.stored is None:
                self._mend_purged(cursor, match_id, listed, now.faults)
            else:
                if any(chain_rows.faults(cursor, now.stored)):
                    chain_rows.mend(cursor, now.stored)
                _mend(cursor, now.stored, now.faults)

    def _read(self, cursor: Cursor, match_id: str) -> tuple[Extent, Listed]:
        listed = in_groups.listed(cursor, match_id) if self._has_groups else Listed()
        return derived.extent(cursor, match_id), listed

    def _compare(
        self, match_id: str, extent: Extent, listed: Listed, known: StoredMatch | None
    ) -> Examined:
        if extent.purged or match_id in self._purged:
            if extent.last_event:
                raise UnreadableData(f"match {match_id} was purged, but has events. Purge it again")
            group = self._group_of_purged(match_id, listed)
            return Examined(None, dict(_faults_of_purged(extent, listed, group)))
        version = extent.version
        if listed.feed and (extent.row is None or extent.row.version != version):
            version = max(version, listed.feed.progress.version)
        stored = self._load(match_id, version, known)
        row, change = _rows_of(stored)
        faults = dict(_faults_in_group(listed, change, self._awaits_relisting(listed)))
        if (fault := _fault_in_row(extent.row, row, stored)) is not None:
            faults = {"matches": fault, **faults}
        return Examined(stored, faults)

    def _awaits_relisting(self, listed: Listed) -> bool:
        if listed.feed is None or not listed.is_outdated:
            return False
        return self._outdated is None or listed.feed.group in self._outdated

    def _load(self, match_id: str, version: int, known: StoredMatch | None) -> StoredMatch:
        try:
            if known is None:
                return self._log.get(match_id, version)
            return [known, *self._log.fast_forward(known, version)][-1]
        except (Unavailable, BadStatement):
            raise
        except Exception as error:  # `evolve` trusts its events, also unchained ones after the end
            cause = f"match {match_id} has an event that makes no sense: {error!r:.200}"
            raise UnreadableData(cause) from error

    def _group_of_purged(self, match_id: str, listed: Listed) -> str | None:
        return self._purged.get(match_id, listed.feed.group if listed.feed else None)

    def _mend_purged(self, cursor: Cursor, match_id: str, listed: Listed, faults: Faults) -> None:
        if "matches" in faults:
            derived.put(cursor, match_id, _TOMBSTONE)
        listings.erase(cursor, [match_id])
        if "group_changes" in faults and (group := self._group_of_purged(match_id, listed)):
            _check_group(cursor, match_id, group)
            if match_id in self._purged:
                feed.number(cursor, [(match_id, group, feed.PURGED)])
            else:  # an older release's purge knows no groups
                feed.purge(cursor, self._groups, {match_id: group})


def _rows_of(stored: StoredMatch) -> tuple[Row, GroupChange | None]:
    """A match's rows, made by the very code with which a server writes them."""
    if (loader := loaders.missing(stored.match)) is not None:
        loaders.run_once(loader)
    write = write_of(Change(None, stored.match, (), lag=stored.lag), membership=stored.membership)
    [row] = write.rows
    assert row.listing is not None  # a new match always has one
    values = row.version, row.updated_at, row.due_at, int(row.timed), *astuple(row.listing)
    return Row._make(values), next(iter(write.in_groups), None)


def _mend(cursor: Cursor, stored: StoredMatch, faults: Faults) -> None:
    row, change = _rows_of(stored)
    if "matches" in faults:
        derived.put(cursor, stored.id, row)
    listings.erase(cursor, [stored.id])
    if change is None:
        in_groups.leave_feed(cursor, stored.id)
        return
    listings.put(cursor, [change])
    # A new number hands the mended match to those who have read past the old one.
    if faults.keys() & {"group_changes", "group_matches"}:
        group = change.membership.group
        _check_group(cursor, stored.id, group)
        feed.number(cursor, [(stored.id, group, listings.progress_of(change.match))])


def _check_group(cursor: Cursor, match_id: str, group_id: str) -> None:
    if in_groups.group_row(cursor, group_id) is None:
        raise UnreadableData(f"match {match_id} has lost its group")


def _fault_in_row(found: Row | None, right: Row, stored: StoredMatch) -> str | None:
    if found is None:
        return "lost"
    if found.version < right.version:
        return "behind"
    if _same_json(found.summary, right.summary):
        found = found._replace(summary=right.summary)
    leeway = _BOTS_LEEWAY_MS if stored.match.table.has_bots and right.timed else 0
    if found.due_at and right.due_at and abs(found.due_at - right.due_at) <= leeway:
        found = found._replace(due_at=right.due_at)
    return None if found == right else "wrong"


def _faults_in_group(
    listed: Listed, change: GroupChange | None, awaits_relisting: bool
) -> Iterator[tuple[str, str]]:
    if change is None:
        yield from _left_over(listed)
        if listed.feed is not None:
            yield "group_changes", "left over"
        return
    right = FeedRow(change.membership.group, listings.progress_of(change.match))
    if listed.feed is None:
        yield "group_changes", "lost"
    elif not _same_row(listed.feed, right) or listed.misnumbered:
        is_behind = listed.feed.progress.version < right.progress.version
        yield "group_changes", "behind" if is_behind else "wrong"
    if awaits_relisting:  # a server makes the other rows anew, whatever they hold
        return
    if listed.listing is None:
        yield "group_matches", "lost"
    elif not _same_listing(listed.listing, listings.match_row(change)):
        yield "group_matches", "wrong"
    if listed.lists != (lists := set(listings.list_rows(change))):
        yield "group_lists", "lost" if listed.lists < lists else "wrong"


def _faults_of_purged(
    extent: Extent, listed: Listed, group: str | None
) -> Iterator[tuple[str, str]]:
    if extent.row != _TOMBSTONE:
        yield "matches", "lost" if extent.row is None else "wrong"
    yield from _left_over(listed)
    if group and (not _same_row(listed.feed, FeedRow(group, feed.PURGED)) or listed.misnumbered):
        yield "group_changes", "lost" if listed.feed is None else "wrong"


def _left_over(listed: Listed) -> Iterator[tuple[str, str]]:
    if listed.listing is not None:
        yield "group_matches", "left over"
    if listed.lists:
        yield "group_lists", "left over"


def _same_row(found: FeedRow | None, right: FeedRow) -> bool:
    """An older release's row lacks `to_move`, which is no fault."""
    return found in (right, FeedRow(right.group, right.progress._replace(to_move=None)))


def _same_listing(found: tuple[object, ...], right: tuple[object, ...]) -> bool:
    _, size, outcome, summary, *_ = found
    fits = size == len(str(summary).encode()) and found[4:] == right[4:]
    return fits and _same_json(outcome, right[2]) and _same_json(summary, right[3])


def _same_json(found: object, right: object) -> bool:
    """Another release, or another version of a game, may give players and rules other fields."""
    if found != right and isinstance(found, str) and isinstance(right, str):
        with suppress(DecodeError):
            one, other = json.decode(found, type=dict), json.decode(right, type=dict)
            return all(key in one and _agree(key, one[key], other[key]) for key in other)
    return found == right


def _agree(key: str, found: object, right: object) -> bool:
    if key == "players" and isinstance(found, list) and isinstance(right, list):
        return len(found) == len(right) and all(map(_agree_where_shared, found, right))
    return _agree_where_shared(found, right) if key == "rules" else found == right


def _agree_where_shared(found: object, right: object) -> bool:
    if not (isinstance(found, dict) and isinstance(right, dict)):
        return False
    shared = found.keys() & right.keys()
    return bool(shared) and all(found[key] == right[key] for key in shared)
