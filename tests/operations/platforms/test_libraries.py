"""The libraries that come from the system: SQLite, and libpq where no wheel brings it."""

import os
import subprocess

import pytest

from tests.api import Api, ok
from tests.operations.migrations.later import released_file
from tests.server import Server, patched

# As on Windows on Arm, psycopg has only its Python half, which looks for the system's libpq.
NO_WHEEL = "import sys; sys.modules['psycopg_binary'] = None"
NO_LIBPQ = NO_WHEEL, "import ctypes.util; ctypes.util.find_library = lambda name: None"
NO_PATH = {**os.environ, "PATH": ""}  # or psycopg would ask pg_config where libpq is


def with_sqlite(*version):
    return patched(
        f"import sqlite3; sqlite3.sqlite_version_info = {version}",
        f"sqlite3.sqlite_version = '{'.'.join(map(str, version))}'",
    )


def run(program, *arguments, **options):
    command = [*program, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, **options)


def refusal(program, *arguments, **options):
    done = run(program, *arguments, **options)
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    return line


def play_a_move(server):
    with Api(server.url) as api:
        table = api.open("linko")
        ok(table.send(0, "table.chat", text="Hello"))
        assert table.history()[-1]["data"]["text"] == "Hello"


@pytest.mark.parametrize("command", [("serve", "--port=0"), ("backup", "saved.db")])
def test_too_old_a_sqlite_is_refused_before_any_file_is_made(command, tmp_path):
    line = refusal(with_sqlite(3, 26, 0), *command, cwd=tmp_path)
    assert line.endswith("Linkhall needs SQLite 3.27 or later, and this Python has 3.26.0.")
    assert not list(tmp_path.iterdir())


def test_the_oldest_sqlite_is_taken(tmp_path):
    done = run(with_sqlite(3, 27, 0), "check", "--database", released_file(tmp_path))
    assert done.returncode == 0, done.stderr


def test_without_libpq_sqlite_is_served_and_backed_up(tmp_path):
    with Server(tmp_path, program=patched(*NO_LIBPQ), env=NO_PATH) as server:
        play_a_move(server)
    done = run(patched(*NO_LIBPQ), "backup", "saved.db", cwd=tmp_path, env=NO_PATH)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("command", [("serve", "--port=0"), ("check",)])
def test_without_libpq_postgres_is_refused_in_one_line(command, postgres):
    database = f"--database={postgres.new_database()}"
    assert "found no libpq" in refusal(patched(*NO_LIBPQ), *command, database, env=NO_PATH)


def test_the_systems_libpq_serves_postgres(postgres, tmp_path):
    with Server(tmp_path, postgres.new_database(), program=patched(NO_WHEEL)) as server:
        play_a_move(server)
