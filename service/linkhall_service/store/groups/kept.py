"""The outcomes that outlive their matches when one member is erased.

The others' ratings depend on them, and no events can give them again.
"""

import secrets
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace

from linkhall_service.store import tables
from linkhall_service.store.database import Cursor
from linkhall_service.store.groups import counters
from linkhall_service.store.groups.aggregate import Group
from linkhall_service.store.groups.outcomes import NAMELESS, Contestant, read_outcome


class Erasure(NamedTuple):
    group: str
    member: str
    alias: str  # the random id in their stead


class Kept(NamedTuple):
    match: str
    ended_at: int
    members: set[str]


def begin(cursor: Cursor, group_id: str, member: str) -> Erasure:
    """The alias is noted until `end`, so that an erasure that was cut off goes on with the same."""
    name = _note(group_id, member)
    if not (number := counters.add(cursor, name, 0)):
        counters.put(cursor, name, number := secrets.randbits(62) + 1)
    return Erasure(group_id, member, f"{number:016x}")


def end(cursor: Cursor, erasure: Erasure) -> None:
    counters.drop(cursor, _note(erasure.group, erasure.member))


def keep(cursor: Cursor, match_ids: Sequence[str], erasure: Erasure) -> set[str]:
    """Call it before the listings are erased. Returns the matches that had an outcome to keep."""
    cursor.execute(
        f"""SELECT match_id, group_id, game, ended_at, outcome FROM group_matches
        WHERE ended_at IS NOT NULL AND match_id IN ({tables.marks(match_ids)})""",
        match_ids,
    )
    rows = [(*row[:4], _without_member(row[4], erasure)) for row in cursor.fetchall()]
    tables.for_many(cursor, "INSERT INTO kept_outcomes VALUES {} ON CONFLICT DO NOTHING", rows)
    return {row[0] for row in rows}


def erase_member(cursor: Cursor, match_id: str, erasure: Erasure) -> None:
    """Erases the member from an outcome that was kept when another member was erased."""
    cursor.execute("SELECT outcome FROM kept_outcomes WHERE match_id = ?", [match_id])
    for (outcome,) in cursor.fetchall():
        sql = "UPDATE kept_outcomes SET outcome = ? WHERE match_id = ?"
        cursor.execute(sql, [_without_member(outcome, erasure), match_id])


def drop(cursor: Cursor, match_ids: Sequence[str]) -> None:
    rows = [(match_id,) for match_id in match_ids]
    tables.for_many(cursor, "DELETE FROM kept_outcomes WHERE match_id IN ({})", rows)


def should_exist(cursor: Cursor, group_id: str, match_id: str) -> bool:
    """Whether a purged match's outcome was kept. With no row, it reads the group's whole log."""
    cursor.execute("SELECT 1 FROM kept_outcomes WHERE match_id = ?", [match_id])
    if cursor.fetchall():
        return True
    cursor.execute(
        """SELECT state FROM group_events WHERE originator_id = ? AND topic = ? AND state LIKE ?
        ORDER BY originator_version DESC LIMIT 1""",
        [group_id, Group.MatchPurged.TOPIC, f'%"{match_id}"%'],
    )
    return any(json.decode(row[0]).get("kept") for row in cursor.fetchall())


def of_group(cursor: Cursor, group_id: str | None) -> list[Kept]:
    """A group's kept outcomes. With None, it gives those of all groups."""
    sql = "SELECT match_id, ended_at, outcome FROM kept_outcomes"
    cursor.execute(*((f"{sql} WHERE group_id = ?", [group_id]) if group_id else (sql, [])))
    return [Kept(row[0], row[1], read_outcome(row[2]).members) for row in cursor.fetchall()]


def _without_member(stored: str, erasure: Erasure) -> str:
    outcome, nobody = read_outcome(stored), Contestant(erasure.alias, NAMELESS)
    sides = [
        replace(side, members=[nobody if c.member == erasure.member else c for c in side.members])
        for side in outcome.sides
    ]
    return json.encode(replace(outcome, sides=sides)).decode()


def _note(group_id: str, member: str) -> str:
    return f"erasing {sha256(f'{group_id} {member}'.encode()).hexdigest()}"
