"""Finds matches for the operator, private ones too. It needs none of their games."""

from collections.abc import Iterator, Sequence
from contextlib import closing

from msgspec import DecodeError, Struct, json
from msgspec.structs import astuple

from linkhall_service.databases import open_database
from linkhall_service.operations.failures import Failed, explained
from linkhall_service.operations.progress import Progress
from linkhall_service.store import tables
from linkhall_service.store.aggregate import Private
from linkhall_service.store.database import Cursor, Database
from linkhall_service.store.groups.application import Groups


class Selection(Struct, frozen=True, kw_only=True):
    group: str | None = None
    game: str | None = None
    # As events write their times, which sort as text.
    ended_since: str | None = None
    ended_before: str | None = None

    def takes(self, ended_at: str | None) -> bool:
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


class _Settings(Struct):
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


def list_matches(location: str, selection: Selection, progress: Progress) -> list[Found]:
    with explained("Cannot list"), closing(open_database(location, serving=False)) as database:
        return select(database, selection, progress)


def select(database: Database, selection: Selection, progress: Progress) -> list[Found]:
    """Oldest first. It holds no long transaction."""
    if selection.group is not None:
        group_name(database, selection.group)
    with database.transaction(write=False) as cursor:
        candidates = tables.statuses(cursor, selection.group, selection.game)
    found = []
    with progress(len(candidates)) as advance:
        for match_id, game, status in candidates:
            with database.transaction(write=False) as cursor:
                if selection.takes(ended_at := _ended_at(cursor, match_id, status)):
                    first = _read(tables.first_row(cursor, match_id))
                    found.append(_found(match_id, game, status, first, ended_at))
            advance(1)
    return sorted(found, key=lambda match: (match.opened_at or "", match.id))


def as_table(found: Sequence[Found]) -> Iterator[str]:
    rows = [Found.__struct_fields__, *([cell or "-" for cell in astuple(one)] for one in found)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()


def group_name(database: Database, group_id: str) -> str:
    groups = Groups(database)
    if groups.keys(group_id) is None:
        raise Failed(f"{database.name} has no group {group_id}.")
    with groups.transaction(write=False):
        return groups.get(group_id).name


def _ended_at(cursor: Cursor, match_id: str, status: str) -> str | None:
    """Not the time of its last event, since talk goes on after the end."""
    if status not in ("finished", "abandoned"):
        return None
    ending = _read(tables.last_row_of(cursor, match_id, f"table.{status}"))
    return None if ending is None else ending.event.at


def _found(
    match_id: str, game: str, status: str, first: _Row | None, ended_at: str | None
) -> Found:
    if first is None:
        return Found(match_id, game, status, "", None, ended_at, None, None)
    settings = first.event.data.settings or _Settings()
    membership = first.private.membership if first.private else None
    group, opened_at = membership.group if membership else None, first.event.at
    visibility, title = settings.visibility, settings.title
    return Found(match_id, game, status, visibility, opened_at, ended_at, group, title)


def _read(row: bytes | None) -> _Row | None:
    """A damaged match is still found, so that it can be purged."""
    try:
        return None if row is None else json.decode(row, type=_Row)
    except (DecodeError, UnicodeError):
        return None
