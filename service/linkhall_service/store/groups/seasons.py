"""A season's standings: the same count over fewer matches, in the same order."""

from collections.abc import Sequence

from linkhall_service.store.database import Cursor
from linkhall_service.store.groups import listings, ratings
from linkhall_service.store.groups.ratings import ALL_GAMES, Lines
from linkhall_service.store.groups.shapes import Season

MOST_MATCHES = 10_000


def match_ids(cursor: Cursor, group_id: str, season: Season) -> list[str] | None:
    """A season's matches in the order of the log, voided ones too. None if there are too many."""
    where = "group_id = ? AND ended_at >= ? AND ended_at < ?"
    values: list[object] = [group_id, season.since, season.until]
    if season.game is not None:
        where, values = f"{where} AND game = ?", [*values, season.game]
    cursor.execute(
        f"""SELECT match_id FROM (
            SELECT match_id FROM group_matches WHERE {where}
            UNION ALL SELECT match_id FROM kept_outcomes WHERE {where} LIMIT ?
        ) AS found ORDER BY (
            SELECT ended FROM group_marks WHERE group_id = ? AND match_id = found.match_id
        )""",
        [*values, *values, MOST_MATCHES + 1, group_id],
    )
    found = [row[0] for row in cursor.fetchall()]
    return found if len(found) <= MOST_MATCHES else None


def count(cursor: Cursor, group_id: str, season: Season, some: Sequence[str], lines: Lines) -> None:
    """Adds some of the season's matches to its lines."""
    for outcome in listings.outcomes(cursor, group_id, some):
        ratings.count_in(lines, season.game or ALL_GAMES, outcome)
