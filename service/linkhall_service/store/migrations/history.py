"""Every migration, in order. Add yours at the end, and never change one that was released.

CONTRIBUTING.md says what a migration may do.
"""

import secrets

from linkhall_service.store.database import Cursor
from linkhall_service.store.migrations import earlier_chains, earlier_endings
from linkhall_service.store.migrations.migration import Migration

_LISTED = "WHERE place IS NOT NULL"
_ENDED = "WHERE ended_at IS NOT NULL"

# Schema 1, of 1.0.0. `eventsourcing` makes `stored_events` in the same transaction.
_FIRST = Migration(
    sql=(
        "CREATE TABLE meta (name TEXT PRIMARY KEY, value BIGINT NOT NULL)",
        """CREATE TABLE matches (
        id TEXT PRIMARY KEY, version INTEGER NOT NULL, updated_at BIGINT NOT NULL, due_at BIGINT,
        timed INTEGER NOT NULL, game TEXT NOT NULL, status TEXT NOT NULL, place TEXT, summary TEXT
        )""",
        "CREATE INDEX matches_due ON matches (due_at) WHERE due_at IS NOT NULL",
        "CREATE INDEX matches_timed ON matches (updated_at) WHERE timed = 1",
        f"CREATE INDEX lobby ON matches (place) {_LISTED}",
        f"CREATE INDEX lobby_by_game ON matches (game, place) {_LISTED}",
        f"CREATE INDEX lobby_by_status ON matches (status, place) {_LISTED}",
        f"CREATE INDEX lobby_by_both ON matches (game, status, place) {_LISTED}",
        "CREATE TABLE claims (key TEXT PRIMARY KEY, request TEXT NOT NULL, result TEXT NOT NULL)",
        "CREATE TABLE materials (id TEXT PRIMARY KEY, body TEXT NOT NULL)",
        "CREATE TABLE outages (ended BIGINT PRIMARY KEY, began BIGINT NOT NULL)",
        "INSERT INTO meta VALUES ('schema', 1), ('alive_at', 0), ('purges', 0)",
    ),
    prefilled=("meta",),
)

# PostgreSQL keeps samples of each column in `pg_stats`, where they would outlive a purge. Stating
# a column's type again drops its samples, and rewrites nothing. Someone's view of the column
# forbids that, and then the samples must go on being renewed.
_NO_SAMPLES_OF_TEXT = Migration(
    postgres=tuple(
        f"""DO $$ BEGIN
            ALTER TABLE {table} ALTER {column} TYPE {kind};
            ALTER TABLE {table} ALTER {column} SET STATISTICS 0;
        EXCEPTION WHEN feature_not_supported THEN NULL;
        END $$"""
        for table, column, kind in (
            ("matches", "summary", "TEXT"),
            ("stored_events", "state", "BYTEA"),
        )
    )
)

# Its rows matter for 30 s, so they are spared the write-ahead log. SQLite has one node only.
_PRESENCE = Migration(
    postgres=(
        """CREATE UNLOGGED TABLE presence (
        match_id TEXT, player TEXT, seen_at BIGINT NOT NULL, PRIMARY KEY (match_id, player)
        )""",
    )
)

# The first node to start fills one of them: see `store/keys.py`.
_SIGNING_KEYS = Migration(
    sql=(
        """CREATE TABLE signing_key (
        id INTEGER PRIMARY KEY CHECK (id = 1), name TEXT NOT NULL, seed TEXT NOT NULL
        )""",
        "CREATE TABLE verifier_keys (key TEXT PRIMARY KEY, added_at BIGINT NOT NULL)",
    ),
    prefilled=("signing_key", "verifier_keys"),
)

# docs/storage.md says what each table holds.
_GROUPS = Migration(
    sql=(
        """CREATE TABLE groups (
        id TEXT PRIMARY KEY, number BIGINT NOT NULL, keys_version BIGINT NOT NULL
        )""",
        """CREATE TABLE group_events (
        originator_id TEXT NOT NULL, originator_version BIGINT NOT NULL, topic TEXT NOT NULL,
        state TEXT NOT NULL, notification_id BIGINT PRIMARY KEY,
        UNIQUE (originator_id, originator_version)
        )""",
        """CREATE TABLE group_snapshots (
        originator_id TEXT PRIMARY KEY, originator_version BIGINT NOT NULL, topic TEXT NOT NULL,
        state TEXT NOT NULL
        )""",
        "CREATE TABLE group_counters (name TEXT PRIMARY KEY, value BIGINT NOT NULL)",
        """CREATE TABLE group_changes (
        match_id TEXT PRIMARY KEY, group_id TEXT NOT NULL, number BIGINT NOT NULL,
        version INTEGER NOT NULL, waiting_for TEXT NOT NULL, waiting_since TEXT
        )""",
        "CREATE INDEX group_feed ON group_changes (group_id, number)",
        """CREATE TABLE group_matches (
        match_id TEXT PRIMARY KEY, size INTEGER NOT NULL, outcome TEXT, summary TEXT NOT NULL
        )""",
        """CREATE TABLE group_lists (
        match_id TEXT NOT NULL, seat INTEGER NOT NULL, group_id TEXT NOT NULL, member TEXT NOT NULL,
        game TEXT NOT NULL, status TEXT NOT NULL, place TEXT NOT NULL, PRIMARY KEY (match_id, seat)
        )""",
        "CREATE INDEX group_list ON group_lists (group_id, member, place)",
        "CREATE INDEX group_list_by_game ON group_lists (group_id, member, game, place)",
        "CREATE INDEX group_list_by_status ON group_lists (group_id, member, status, place)",
        """CREATE TABLE standings (
        group_id TEXT NOT NULL, game TEXT NOT NULL, member TEXT NOT NULL, name TEXT NOT NULL,
        played INTEGER NOT NULL, won INTEGER NOT NULL, mu DOUBLE PRECISION NOT NULL,
        sigma DOUBLE PRECISION NOT NULL, PRIMARY KEY (group_id, game, member)
        )""",
    ),
    postgres=tuple(
        f"ALTER TABLE {table} ALTER {column} SET STATISTICS 0"
        for table, column in (
            ("group_matches", "outcome"),
            ("group_matches", "summary"),
            ("group_lists", "member"),
            ("standings", "member"),
            ("standings", "name"),
        )
    ),
)

# Which node wants whose news, by the process id of its listener: see `postgres/peers.py`.
_FOLLOWERS = Migration(
    postgres=("CREATE UNLOGGED TABLE followers (id TEXT, pid INTEGER, PRIMARY KEY (id, pid))",)
)

# Nodes of 1.0.0 and 1.1.0 would ignore what later releases store about tokens and ratings.
_CLOSED_TO_RELEASE_1_1 = Migration(locks_out_older_releases=True)

# A running match that an older release listed has NULL there, until `runtime/relisting.py` is done.
_TO_MOVE = Migration(sql=("ALTER TABLE group_changes ADD COLUMN to_move TEXT",))

# A row whose `holder` is not its `name` only points to that holder's row.
_CHAINS = Migration(
    sql=(
        "CREATE TABLE chains (id TEXT PRIMARY KEY, version BIGINT NOT NULL, latest_match TEXT)",
        """CREATE TABLE chain_tokens (
        chain_id TEXT NOT NULL, name TEXT NOT NULL, holder TEXT NOT NULL, version BIGINT NOT NULL,
        tokens TEXT NOT NULL, PRIMARY KEY (chain_id, name)
        )""",
    ),
    fill=earlier_chains.fill,
)

# A listing of an older release has no `group_id`, until `runtime/relisting.py` has made it anew.
_LEAGUES = Migration(
    sql=(
        "ALTER TABLE group_matches ADD COLUMN group_id TEXT",
        "ALTER TABLE group_matches ADD COLUMN game TEXT",
        "ALTER TABLE group_matches ADD COLUMN ended_at BIGINT",
        f"CREATE INDEX group_season ON group_matches (group_id, ended_at) {_ENDED}",
        f"CREATE INDEX group_season_by_game ON group_matches (group_id, game, ended_at) {_ENDED}",
        """CREATE TABLE group_marks (
        group_id TEXT NOT NULL, match_id TEXT NOT NULL, ended BIGINT,
        counts INTEGER NOT NULL DEFAULT 1, PRIMARY KEY (group_id, match_id)
        )""",
        """CREATE TABLE group_tallies (
        group_id TEXT PRIMARY KEY, counted BIGINT NOT NULL, due BIGINT NOT NULL
        )""",
        "CREATE INDEX group_tallies_behind ON group_tallies (group_id) WHERE counted < due",
        """CREATE TABLE kept_outcomes (
        match_id TEXT PRIMARY KEY, group_id TEXT NOT NULL, game TEXT NOT NULL,
        ended_at BIGINT NOT NULL, outcome TEXT NOT NULL
        )""",
        "CREATE INDEX kept_season ON kept_outcomes (group_id, ended_at)",
        "CREATE TABLE outdated_groups (id TEXT PRIMARY KEY)",
        "INSERT INTO outdated_groups SELECT DISTINCT originator_id FROM group_events",
        "DELETE FROM group_counters WHERE name LIKE 'recounted %'",  # now in `group_tallies`
    ),
    postgres=("ALTER TABLE kept_outcomes ALTER outcome SET STATISTICS 0",),
    fill=earlier_endings.fill,
)


def _make_push_key(cursor: Cursor) -> None:
    # Any number of 31 bytes is below the order of the curve, and so is a private key.
    cursor.execute("INSERT INTO push_key VALUES (?)", [secrets.token_hex(31)])


_CALLBACKS = Migration(
    sql=(
        """CREATE TABLE webhooks (
        group_id TEXT PRIMARY KEY, url TEXT NOT NULL, secret TEXT NOT NULL, address TEXT NOT NULL,
        active INTEGER NOT NULL, due_at BIGINT, lease TEXT, last_delivered_at TEXT, last_error TEXT
        )""",
        "CREATE INDEX webhooks_due ON webhooks (due_at) WHERE due_at IS NOT NULL",
        """CREATE TABLE webhook_outbox (
        match_id TEXT PRIMARY KEY, group_id TEXT NOT NULL, started TEXT, turn TEXT, ended TEXT,
        due_at BIGINT NOT NULL, failures INTEGER NOT NULL DEFAULT 0, failing_since BIGINT
        )""",
        "CREATE INDEX webhook_outbox_due ON webhook_outbox (group_id, due_at)",
        """CREATE TABLE push_subscriptions (
        token TEXT NOT NULL, endpoint TEXT NOT NULL, browser TEXT NOT NULL,
        added_at BIGINT NOT NULL, match_id TEXT NOT NULL,
        player TEXT NOT NULL, due_at BIGINT, told TEXT NOT NULL DEFAULT '',
        unseen INTEGER NOT NULL DEFAULT 0, failures INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (token, endpoint)
        )""",
        "CREATE INDEX push_by_match ON push_subscriptions (match_id)",
        "CREATE INDEX push_due ON push_subscriptions (due_at) WHERE due_at IS NOT NULL",
        "CREATE TABLE push_key (seed TEXT PRIMARY KEY)",
    ),
    postgres=tuple(
        f"ALTER TABLE push_subscriptions ALTER {column} SET STATISTICS 0"
        for column in ("endpoint", "browser")
    ),
    fill=_make_push_key,
    prefilled=("push_key",),
)

# A database that has had the first n of them has schema n.
MIGRATIONS: list[Migration] = [
    _FIRST,
    _NO_SAMPLES_OF_TEXT,
    _PRESENCE,
    _SIGNING_KEYS,
    _GROUPS,
    _FOLLOWERS,
    _CLOSED_TO_RELEASE_1_1,
    _TO_MOVE,
    _CHAINS,
    _LEAGUES,
    _CALLBACKS,
]
