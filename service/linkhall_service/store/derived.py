"""Reads and writes a match's rows beside its events, for the operator. It trusts none of them."""

from typing import NamedTuple

from msgspec import Struct

from linkhall_service.store import tables
from linkhall_service.store.database import Cursor

_ROW = "version, updated_at, due_at, timed, game, status, place, summary"


class Row(NamedTuple):
    """A row of `matches`."""

    version: int
    updated_at: int
    due_at: int | None
    timed: int
    game: str
    status: str
    place: str | None
    summary: str | None


class Extent(Struct, frozen=True):
    """How far a match's events and its row say that it has come."""

    last_event: int
    row: Row | None

    @property
    def purged(self) -> bool:
        return self.row is not None and self.row.version == tables.PURGED

    @property
    def version(self) -> int:
        """A row that is ahead of the events is the only sign that the last ones were lost."""
        return max(self.last_event, self.row.version if self.row else 0)


def match_ids(cursor: Cursor) -> list[str]:
    """The ids of every match with events or a row, purged ones too."""
    cursor.execute("SELECT DISTINCT originator_id FROM stored_events UNION SELECT id FROM matches")
    return sorted(row[0] for row in cursor.fetchall())


def extent(cursor: Cursor, match_id: str) -> Extent:
    """Reads both in one statement, so that they are of one moment."""
    cursor.execute(
        f"""SELECT last_event, {_ROW} FROM (
            SELECT MAX(originator_version) AS last_event FROM stored_events WHERE originator_id = ?
        ) AS events LEFT JOIN matches ON id = ?""",
        [match_id, match_id],
    )
    [(last_event, *row)] = cursor.fetchall()
    return Extent(last_event or 0, Row(*row) if row[0] else None)


def size(cursor: Cursor, match_id: str) -> tuple[int, int]:
    """How many events of a match are stored, and their bytes."""
    sql = "SELECT COUNT(*), SUM(LENGTH(state)) FROM stored_events WHERE originator_id = ?"
    cursor.execute(sql, [match_id])
    [(events, stored)] = cursor.fetchall()
    return events, stored or 0


def last_of(cursor: Cursor, match_id: str, types: list[str]) -> tuple[str, bytes] | None:
    """The type and what is stored of a match's last event of those types."""
    cursor.execute(
        f"""SELECT topic, state FROM stored_events
        WHERE originator_id = ? AND topic IN ({tables.marks(types)})
        ORDER BY originator_version DESC LIMIT 1""",
        [match_id, *types],
    )
    return next(((row[0], bytes(row[1])) for row in cursor.fetchall()), None)


def all_of(cursor: Cursor, match_id: str, types: list[str]) -> list[bytes]:
    """What is stored of a match's events of those types."""
    cursor.execute(
        f"""SELECT state FROM stored_events
        WHERE originator_id = ? AND topic IN ({tables.marks(types)})""",
        [match_id, *types],
    )
    return [bytes(row[0]) for row in cursor.fetchall()]


def hold(cursor: Cursor, match_id: str) -> None:
    """Keep a match from changing until the commit. If it has no row, it gets one of version 0."""
    cursor.execute(
        f"""INSERT INTO matches (id, {_ROW}) VALUES (?, 0, 0, NULL, 0, '', '', NULL, NULL)
        ON CONFLICT (id) DO UPDATE SET version = matches.version""",
        [match_id],
    )


def put(cursor: Cursor, match_id: str, row: Row) -> None:
    """Writes the row of a match that is held."""
    sql = f"UPDATE matches SET ({_ROW}) = ({tables.marks(row)}) WHERE id = ?"
    cursor.execute(sql, [*row, match_id])
