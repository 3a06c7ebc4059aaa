"""Opening a database, and refusing one."""

import sqlite3
import subprocess
import time
from contextlib import closing
from queue import Queue

import pytest

from linkhall_service.databases import open_database
from linkhall_service.store.errors import CannotOpen, TimedOut
from linkhall_service.store.migrations.history import MIGRATIONS
from linkhall_service.store.postgres.connections import Connector
from tests.api import at_once
from tests.operations.relay import Relay
from tests.postgres import PASSWORD, run_sql
from tests.server import PROGRAM, free_port


def why_not(location):
    with pytest.raises(CannotOpen) as refused:
        open_database(location)
    assert "\n" not in str(refused.value)
    return str(refused.value)


def test_nodes_that_start_together_make_the_tables_once(postgres):
    url = postgres.new_database()
    for database in at_once(open_database, [url] * 6):
        database.close()
    assert run_sql(url, "SELECT value FROM meta WHERE name = 'migrated'") == [(len(MIGRATIONS),)]


def test_a_newer_releases_database_is_refused(new_database):
    location = new_database()
    with closing(open_database(location)) as database, database.transaction(write=True) as cursor:
        cursor.execute("UPDATE meta SET value = 99 WHERE name = 'schema'")
    assert "schema 99, from a newer release" in why_not(location)


def test_a_second_server_on_one_file_is_refused_by_any_name(sqlite_server, tmp_path):
    (tmp_path / "alias.db").symlink_to(sqlite_server.database)
    command = [*PROGRAM, "serve", "--port=0", f"--database={tmp_path / 'alias.db'}"]
    second = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert second.returncode == 1
    [line] = second.stderr.splitlines()
    assert "another server is using it" in line


@pytest.mark.parametrize(
    "location",
    [
        "postgresql://linkhall:sesame@{host}/postgres",
        "postgresql://linkhall@{host}/postgres?password=sesame",
        "postgresql://linkhall:sesame@127.0.0.1:{closed}/postgres",
        "postgresql://linkhall:open@sesame@{host}/postgres",
        "postgresql://linkhall:sesame/open@{host}/postgres",
        "postgresql://linkhall:sesame%zz@{host}/postgres",
        "postgresql://linkhall:sesame@{host}/postgres?colour=red",
        "postgresql:/linkhall:sesame@{host}/postgres",
        "postgresql+psycopg://linkhall:sesame@{host}/postgres",
        " postgresql://linkhall:sesame@{host}/postgres",
        "linkhall:sesame@{host}",
        "host=127.0.0.1 password=sesame",
    ],
)
def test_a_wrong_url_makes_no_file_and_shows_no_password(postgres, tmp_path, monkeypatch, location):
    monkeypatch.chdir(tmp_path)
    location = location.format(host=f"127.0.0.1:{postgres.port}", closed=free_port())
    assert "sesame" not in why_not(location)
    assert not list(tmp_path.iterdir())


def test_a_refusal_names_the_database_and_the_cause(postgres):
    line = why_not(postgres.url("nowhere"))
    assert f"postgresql://linkhall@127.0.0.1:{postgres.port}/nowhere" in line
    assert "does not exist" in line
    assert PASSWORD not in line
    assert "UTF8" in why_not(postgres.new_database("ENCODING LATIN1 TEMPLATE template0"))


def test_a_strangers_table_of_our_name_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "theirs.db")) as theirs:
        theirs.execute("CREATE TABLE meta (name, value)")
    assert "no data of Linkhall's" in why_not(str(tmp_path / "theirs.db"))


@pytest.mark.parametrize(("default", "used"), [("off", "on"), ("remote_apply", "remote_apply")])
def test_commits_wait_for_the_disk_whatever_the_default(postgres, default, used):
    url = postgres.new_database()
    run_sql(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET synchronous_commit = {default}")
    with closing(open_database(url)) as database, database.transaction(write=True) as cursor:
        cursor.execute("SHOW synchronous_commit")
        assert cursor.fetchall() == [(used,)]


def test_the_clock_is_the_databases(postgres, monkeypatch):
    url, read = postgres.new_database(), "SELECT date_part('epoch', clock_timestamp()) * 1000"
    monkeypatch.setattr(time, "time_ns", lambda: 0)
    [(before,)] = run_sql(url, read)
    with closing(open_database(url)) as database:
        now = database.now()
    [(after,)] = run_sql(url, read)
    assert before - 1 <= now <= after


def test_a_node_hears_of_all_that_it_follows_but_not_of_its_own_writes(postgres):
    url, heard = postgres.new_database(), Queue()
    many = [f"{number:010}" for number in range(2_000)]
    with closing(open_database(url)) as ours, closing(open_database(url)) as theirs:
        ours.peers.listen(heard.put)
        assert heard.get(timeout=60) is None
        with ours.transaction(write=False) as cursor:
            ours.peers.follow(cursor, ["OUR0000000", "DROPPED000", *many])
            ours.peers.unfollow_all_but(cursor, ["OUR0000000", *many])
        unwanted = (ours, ["OUR0000000"]), (theirs, ["DROPPED000", "OTHER00000"])
        for database, match_ids in (*unwanted, (theirs, many)):
            with database.transaction(write=True) as cursor:
                database.peers.announce(cursor, match_ids)
        got = []
        while len(got) < len(many):
            got += heard.get(timeout=60)
    assert sorted(got) == many


def test_after_one_timeout_no_older_connection_is_trusted(postgres):
    with (
        Relay(postgres) as relay,
        closing(Connector(relay.url(postgres.url()), timeout=60)) as connector,
    ):
        kept, other = connector.connection(), connector.new_connection()
        assert connector.connection() is kept
        relay.swallow()
        connector.timeout = 0.1
        with pytest.raises(TimedOut):
            other.execute("SELECT 1")
        connector.timeout = 60
        assert connector.connection() is not kept
        assert connector.connection().execute("SELECT 1 AS one").fetchall() == [{"one": 1}]
