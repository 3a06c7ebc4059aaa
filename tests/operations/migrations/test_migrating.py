"""A database catches up at start, and the commands cope with one that is older or newer."""

import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from structlog.testing import capture_logs

from linkhall_service.databases import is_postgres, open_database
from linkhall_service.store.errors import CannotOpen
from linkhall_service.store.migrations.history import MIGRATIONS
from tests.api import Api, at_once
from tests.databases import query
from tests.earlier import RELEASE, RELEASE_1_1, install
from tests.operations.migrations.later import (
    ADDS,
    FAILS,
    LOCKS_OUT,
    WITH_TESTS,
    program_with,
    release_with,
    released_file,
)
from tests.operations.nodes import linkhall, refusal, through
from tests.server import Server, eventually

pytestmark = pytest.mark.slow

NEWER = f"schema {len(MIGRATIONS) + 1}, from a newer release"
EVENTS = "SELECT originator_id, originator_version, topic, state FROM stored_events ORDER BY 1, 2"


@pytest.fixture
def stored(new_database, tmp_path):
    """1.0.0's matches, on each kind of database."""
    file, location = released_file(tmp_path), new_database()
    if not is_postgres(location):
        return file
    assert linkhall("copy", file, location).exit_code == 0
    return location


def start_with(location, *migrations):
    with release_with(*migrations):
        open_database(location).close()


def contents(location):
    tables = "meta", "matches", "materials"
    whole = [query(location, f"SELECT * FROM {table} ORDER BY 1") for table in tables]
    return [*whole, query(location, EVENTS)]


def a_match(location):
    return query(location, "SELECT id FROM matches WHERE version > 0")[0][0]


def assert_migrated_once(location):
    [(matches,)] = query(location, "SELECT COUNT(*) FROM matches")
    assert query(location, "SELECT * FROM census") == [(matches,)]
    assert query(location, "SELECT colour FROM matches") == [("green",)] * matches
    assert query(location, "SELECT * FROM pictures") == []


def test_a_kill_in_the_middle_loses_nothing_and_the_next_start_finishes(stored):
    before = contents(stored)
    command = [*program_with("ADDS", "DIES"), "serve", "--port=0", f"--database={stored}"]
    assert subprocess.run(command, **WITH_TESTS).returncode == -signal.SIGKILL
    assert contents(stored) == before
    start_with(stored, ADDS)
    start_with(stored, ADDS)
    assert_migrated_once(stored)
    assert query(stored, EVENTS) == before[-1]


def test_a_migration_that_fails_takes_the_others_back(stored):
    before = contents(stored)
    with pytest.raises(CannotOpen, match="nowhere"):
        start_with(stored, ADDS, FAILS)
    assert contents(stored) == before


@pytest.mark.parametrize("has_tables", [False, True])
def test_nodes_that_start_together_migrate_once(postgres, has_tables):
    url = postgres.new_database()
    if has_tables:
        start_with(url)
    with release_with(ADDS):
        for database in at_once(open_database, [url] * 4):
            database.close()
    assert_migrated_once(url)


def test_a_migration_gives_way_while_a_dump_holds_its_table(postgres):
    start_with(url := postgres.new_database())
    with capture_logs() as log, ThreadPoolExecutor() as threads, psycopg.connect(url) as dump:
        dump.execute("LOCK TABLE matches IN ACCESS SHARE MODE")
        starting = threads.submit(start_with, url, ADDS)
        eventually(lambda: any(line["event"] == "migration_waits" for line in log))
        assert query(url, "SELECT * FROM matches") == []
    starting.result()
    assert_migrated_once(url)


@pytest.mark.parametrize("release", [RELEASE, RELEASE_1_1], ids=["1.0.0", "1.1.0"])
def test_an_earlier_releases_match_goes_on_and_that_release_is_then_locked_out(
    new_database, tmp_path, release
):
    location, program = new_database(), install(release).program
    with Server(tmp_path, location, program=program) as old, Api(old.url) as api:
        table = api.open()
        head = table.move()["match"]["head"]
    with Server(tmp_path, location) as new, Api(new.url) as api:
        assert through(api, table).view(0)["head"] == head
        through(api, table).move()
    [upgrade] = [line for line in new.log() if line["event"] == "database_upgraded"]
    assert upgrade["from_schema"] == (1 if release == RELEASE else 6)
    command = [*program, "serve", "--port=0", f"--database={location}"]
    refused = subprocess.run(command, capture_output=True, text=True, timeout=60)
    [line] = refused.stderr.splitlines()
    assert (refused.returncode, "from a newer release. Upgrade Linkhall" in line) == (1, True)


def test_a_newer_database_is_served_unless_it_locks_this_release_out(new_database):
    start_with(location := new_database(), ADDS)
    before = contents(location)
    start_with(location)
    assert contents(location) == before
    start_with(location, ADDS, LOCKS_OUT)
    with pytest.raises(CannotOpen, match="from a newer release"):
        start_with(location, ADDS)


def test_a_backup_keeps_any_schema_as_it_is(tmp_path):
    file = released_file(tmp_path)
    before = contents(file)
    with release_with(ADDS):
        assert linkhall("backup", tmp_path / "older.db", "--database", file).exit_code == 0
    assert contents(str(tmp_path / "older.db")) == contents(file) == before
    start_with(file, ADDS, LOCKS_OUT)
    assert linkhall("backup", tmp_path / "newer.db", "--database", file).exit_code == 0
    assert contents(str(tmp_path / "newer.db")) == contents(file)


@pytest.mark.parametrize("served_before", [False, True])
def test_a_copy_of_an_older_file_arrives_migrated(postgres, tmp_path, served_before):
    file, url = released_file(tmp_path), postgres.new_database()
    before = contents(file)
    if served_before:
        start_with(url, ADDS)
    with release_with(ADDS):
        assert linkhall("copy", file, url).exit_code == 0
    start_with(url, ADDS)
    assert_migrated_once(url)
    assert query(url, EVENTS) == before[-1]
    assert contents(file) == before


def test_nothing_is_copied_from_or_to_a_newer_database(postgres, tmp_path):
    file, url = released_file(tmp_path), postgres.new_database()
    start_with(url, ADDS)
    assert NEWER in refusal("copy", file, url)
    start_with(file, ADDS)
    assert NEWER in refusal("copy", file, postgres.new_database())


def test_a_purge_migrates_an_older_database_and_refuses_a_newer_one(stored):
    start_with(stored)
    with release_with(ADDS, LOCKS_OUT):
        assert "server on" in refusal("purge", a_match(stored), "--database", stored)
    with release_with(ADDS):
        assert linkhall("purge", a_match(stored), "--database", stored).exit_code == 0
    assert_migrated_once(stored)
    assert NEWER in refusal("purge", a_match(stored), "--database", stored)
