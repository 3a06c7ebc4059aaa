"""Makes the rows of the chains that releases up to 1.1.0 stored.

Those replaced tokens only in a chain's last match. With these rows, that holds in the whole chain.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from msgspec import DecodeError, Struct, json

from linkhall_domain.times import read_time
from linkhall_service.store import tables
from linkhall_service.store.database import Cursor
from linkhall_service.store.rights import INVITE, Grant, Replacement, chain_id_of

_PAGE = 100  # a first event may hold a whole deck
_REMATCH_OPENED = "table.rematch_opened"
_TOPICS = (
    "table.created",
    "table.joined",
    "table.token_replaced",
    "table.invite_replaced",
    _REMATCH_OPENED,
)


class _Private(Struct):
    salt: bytes = b""
    grants: tuple[Grant, ...] = ()
    spectator_seed: str = ""
    lag: int = 0


class _Data(Struct):
    follows: str | None = None


class _Event(Struct):
    at: str
    data: _Data


class _Row(Struct):
    event: _Event
    private: _Private | None = None


_read_row = json.Decoder(_Row).decode


def fill(cursor: Cursor) -> None:
    chains = defaultdict(list)
    for chain_id, opened, match_id in _rematches(cursor):
        chains[chain_id].append((opened, match_id))
    for chain_id, rematches in chains.items():
        _fill_chain(cursor, chain_id, [match_id for _, match_id in sorted(rematches)])


def _rematches(cursor: Cursor) -> Iterator[tuple[str, int, str]]:
    """Each rematch's chain, when it was opened, and its id."""
    after = ""
    while True:
        cursor.execute(
            """SELECT id, (
                SELECT state FROM stored_events WHERE originator_id = id AND originator_version = 1
            ) FROM matches WHERE id > ? ORDER BY id LIMIT ?""",
            [after, _PAGE],
        )
        if not (rows := cursor.fetchall()):
            return
        after = rows[-1][0]
        for match_id, state in rows:
            with suppress(DecodeError, ValueError):  # a damaged match must not stop the upgrade
                row = _read_row(state) if state else None
                if row and row.private and row.event.data.follows:
                    opened = read_time(row.event.at) + row.private.lag
                    yield chain_id_of(row.private.salt), opened, match_id


def _fill_chain(cursor: Cursor, chain_id: str, match_ids: list[str]) -> None:
    latest = match_ids[-1]
    holders: dict[str, Replacement] = {}  # each with its last tokens
    earlier: dict[str, list[str]] = {}  # the names that a holder had before
    for match_id in match_ids:
        names: dict[str, str] = {}  # by player
        has_rematch = False
        for topic, private in _private_parts(cursor, match_id):
            has_rematch |= topic == _REMATCH_OPENED
            if private.spectator_seed:
                shared = tuple(g for g in private.grants if g.kind in ("invite", "spectator"))
                holders[INVITE] = Replacement(shared, private.spectator_seed)
            for grant in private.grants:
                if grant.kind != "player" or grant.player is None:
                    continue
                name = grant.hash.hex()
                if (old := names.get(grant.player)) is not None:
                    holders.pop(old, None)
                    holders[name] = Replacement(private.grants)
                    earlier[name] = earlier.pop(old, [])
                    earlier[name].append(old)
                names[grant.player] = name
        if not has_rematch:
            latest = match_id
    rows = [(chain_id, name, name, 1, json.encode(by).decode()) for name, by in holders.items()]
    rows += [(chain_id, old, name, 1, "") for name, olds in earlier.items() for old in olds]
    cursor.execute("INSERT INTO chains VALUES (?, ?, ?)", [chain_id, 1 if rows else 0, latest])
    tables.for_many(cursor, "INSERT INTO chain_tokens VALUES {} ON CONFLICT DO NOTHING", rows)


def _private_parts(cursor: Cursor, match_id: str) -> Iterator[tuple[str, _Private]]:
    cursor.execute(
        f"""SELECT topic, state FROM stored_events
        WHERE originator_id = ? AND topic IN ({tables.marks(_TOPICS)})
        ORDER BY originator_version""",
        [match_id, *_TOPICS],
    )
    for topic, state in cursor.fetchall():
        with suppress(DecodeError, ValueError):
            yield topic, _read_row(state).private or _Private()
