"""Finds matches for the operator from their events, private ones too.

It needs none of their games, and holds no long transaction.
"""

from collections.abc import Callable, Iterable
from contextlib import closing

from msgspec import DecodeError, Struct, json

from linkhall_service.databases import open_database
from linkhall_service.operations.failures import Failed, explained
from linkhall_service.operations.group_rows import GroupRows
from linkhall_service.operations.progress import Progress
from linkhall_service.operations.schemas import has_groups
from linkhall_service.store import derived, tables
from linkhall_service.store.aggregate import Private
from linkhall_service.store.database import Cursor, Database
from linkhall_service.store.groups import derived as in_groups

# Gives the ids of the installed games. It is called late, since a package may be broken.
Installed = Callable[[], Iterable[str]]

_STATUS_AFTER = {
    "table.created": "lobby",
    "table.started": "playing",
    "table.finished": "finished",
    "table.abandoned": "abandoned",
}


class Selection(Struct, frozen=True, kw_only=True):
    group: str | None = None
    game: str | None = None
    # As events write their times, which sort as text.
    ended_since: str | None = None
    ended_before: str | None = None

    def takes(self, match: "Found") -> bool:
        if self.group not in (None, match.group) or self.game not in (None, match.game):
            return False
        return self.spans(match.ended_at)

    def spans(self, ended_at: str | None) -> bool:
        if ended_at is None:
            return self.ended_since is None and self.ended_before is None
        if self.ended_before is not None and ended_at >= self.ended_before:
            return False
        return self.ended_since is None or ended_at >= self.ended_since


class Found(Struct, frozen=True):
    id: str
    game: str
    status: str
    visibility: str
    opened_at: str | None
    ended_at: str | None
    group: str | None
    title: str | None


class _Rules(Struct):
    game: str


class _Settings(Struct):
    rules: _Rules
    title: str | None = None
    visibility: str = ""


class _Data(Struct):
    settings: _Settings | None = None


class _Event(Struct):
    at: str
    data: _Data


class _Row(Struct):
    event: _Event
    private: Private | None = None


def list_matches(
    location: str, selection: Selection, installed: Installed, progress: Progress
) -> list[Found]:
    with explained("Cannot list"), closing(open_database(location, serving=False)) as database:
        return select(database, selection, installed, progress)


def select(
    database: Database, selection: Selection, installed: Installed, progress: Progress
) -> list[Found]:
    """The selected matches, oldest first. It refuses a group or game that does not exist."""
    if selection.group is not None:
        group_name(database, selection.group)
    with database.transaction(write=False) as cursor:
        match_ids = derived.match_ids(cursor)
    found, games, with_groups = [], set(), has_groups(database)
    with progress(len(match_ids)) as advance:
        for match_id in match_ids:
            with database.transaction(write=False) as cursor:
                match = find(cursor, match_id, with_groups=with_groups)
            if match is not None:
                games.add(match.game)
                if selection.takes(match):
                    found.append(match)
            advance(1)
    # A game whose package was removed exists for as long as it has matches.
    games.discard("")
    if selection.game not in (None, *games) and selection.game not in (ids := list(installed())):
        known = ", ".join(sorted(games.union(ids)))
        raise Failed(f"There is no game {selection.game!r}. The games are {known}.")
    return sorted(found, key=lambda match: (match.opened_at or "", match.id))


def find(cursor: Cursor, match_id: str, *, with_groups: bool) -> Found | None:
    """A match by its events, or by its rows where those are lost. None if purged or unknown."""
    extent = derived.extent(cursor, match_id)
    if extent.purged or not extent.version:
        return None
    game, status = (extent.row.game, extent.row.status) if extent.row else ("", "lobby")
    ended_at = None
    if (last := derived.last_of(cursor, match_id, list(_STATUS_AFTER))) is not None:
        status = _STATUS_AFTER[last[0]]
        # Not the time of its last event, since talk goes on after the end.
        if status in ("finished", "abandoned") and (ending := _read(last[1])):
            ended_at = ending.event.at
    first = _read(tables.first_row(cursor, match_id))
    membership = first.private.membership if first and first.private else None
    group = membership.group if membership else None
    if first is None or (settings := first.event.data.settings) is None:
        if group is None and with_groups and (listed := in_groups.listed(cursor, match_id).feed):
            group = listed.group
        return Found(match_id, game, status, "", None, ended_at, group, None)
    game, opened_at = settings.rules.game, first.event.at
    visibility, title = settings.visibility, settings.title
    return Found(match_id, game, status, visibility, opened_at, ended_at, group, title)


def members_ever(cursor: Cursor, match_id: str) -> set[str]:
    """Every member who has had a seat in a match, also one who left its lobby."""
    members: set[str] = set()
    for row in map(_read, derived.all_of(cursor, match_id, ["table.created", "table.joined"])):
        if row is not None and (private := row.private) is not None:
            carried_over = private.membership.members if private.membership else {}
            members.update(carried_over.values(), (private.members or {}).values())
    return members


def group_name(database: Database, group_id: str) -> str:
    groups = GroupRows(database)
    if group_id not in groups.group_ids():
        raise Failed(f"{database.name} has no group {group_id}.")
    return groups.history(group_id).group.name


def _read(row: bytes | None) -> _Row | None:
    """A damaged match is still found, so that it can be purged."""
    try:
        return None if row is None else json.decode(row, type=_Row)
    except (DecodeError, UnicodeError):
        return None
