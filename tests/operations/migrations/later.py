"""Migrations that a later release might have."""

import lzma
import os
import signal
from contextlib import contextmanager

from linkhall_service.store.migrations.history import MIGRATIONS
from linkhall_service.store.migrations.migration import Migration
from tests.earlier import ROOT
from tests.server import patched


def _count_matches(cursor):
    cursor.execute("INSERT INTO census SELECT COUNT(*) FROM matches")


def _die(cursor):
    # More than SQLite's cache holds, so that uncommitted pages reach the disk.
    cursor.execute("INSERT INTO materials VALUES ('ballast', ?)", ["x" * 5_000_000])
    cursor.execute("DELETE FROM stored_events")
    os.kill(os.getpid(), signal.SIGKILL)


ADDS = Migration(
    sql=(
        "ALTER TABLE matches ADD COLUMN colour TEXT",
        "UPDATE matches SET colour = 'green' WHERE id LIKE '%'",
        "CREATE INDEX matches_by_colour ON matches (colour)",
        "CREATE TABLE census (matches INTEGER NOT NULL)",
    ),
    sqlite=("CREATE TABLE pictures (body BLOB)",),
    postgres=("CREATE TABLE pictures (body BYTEA)",),
    fill=_count_matches,
    prefilled=("census",),
)
DIES = Migration(fill=_die)
FAILS = Migration(sql=("CREATE INDEX broken ON nowhere (id)",))
LOCKS_OUT = Migration(locks_out_older_releases=True)


def program_with(*names):
    return patched(
        "from tests.operations.migrations import later",
        *(f"later.MIGRATIONS.append(later.{name})" for name in names),
    )


WITH_TESTS = {"env": {**os.environ, "PYTHONPATH": str(ROOT)}}


@contextmanager
def release_with(*migrations):
    known = len(MIGRATIONS)
    MIGRATIONS.extend(migrations)
    try:
        yield
    finally:
        del MIGRATIONS[known:]


def released_file(folder):
    """What 1.0.0 stored."""
    packed = (ROOT / "tests/released/1.0.0/linkhall.db.xz").read_bytes()
    (file := folder / "released.db").write_bytes(lzma.decompress(packed))
    return str(file)
