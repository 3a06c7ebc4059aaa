"""`linkhall backup` and `linkhall copy`, and a restore with PostgreSQL's own tools."""

import shutil
import signal
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from linkhall_service.databases import open_database
from tests.api import Api, new_key, ok, problem
from tests.operations.migrations.later import released_file
from tests.operations.nodes import chats, linkhall, refusal, through
from tests.postgres import run_sql
from tests.server import Server, eventually

pytestmark = pytest.mark.slow

ALIVE = "SELECT value FROM meta WHERE name = 'alive_at' AND value > 0"
DECK = "front,back,colour\n" + "".join(
    f"Front {number},Back {number},{'green' if number % 3 else 'red'}\n" for number in range(120)
)


class Keepsakes:
    """One of everything that a database holds."""

    def __init__(self, api, database):
        self.tables = [api.open(visibility="public"), api.open("rise")]
        self.key = new_key()
        ok(self.tables[0].send(0, "table.chat", key=self.key, text="Tab\t, \\N and 🎲"))
        deck = api.post("/v1/decks", content=DECK, headers={"Content-Type": "text/csv"})
        self.deck = ok(deck, 201)["id"]
        self.creation = {"json": {"rules": {"game": "linko"}}}
        self.creation["headers"] = {"Idempotency-Key": self.key}
        purged = ok(api.post("/v1/matches", **self.creation), 201)["id"]
        assert linkhall("purge", purged, "--no-vacuum", "--database", database).exit_code == 0

    @contextmanager
    def under_load(self):
        stop, acknowledged = threading.Event(), [0] * len(self.tables)

        def chatter(index):
            while not stop.wait(0.002):
                reply = ok(self.tables[index].send(1, "table.chat", text="Still here"))
                acknowledged[index] = reply["match"]["version"]

        with ThreadPoolExecutor() as threads:
            talkers = [threads.submit(chatter, index) for index in range(len(self.tables))]
            try:
                eventually(lambda: min(acknowledged) > 30)
                self.acknowledged = list(acknowledged)
                yield
            finally:
                stop.set()
        for talker in talkers:
            talker.result()

    def check_in(self, folder, database):
        with Server(folder, database) as server, Api(server.url) as api:
            for table, acknowledged in zip(self.tables, self.acknowledged, strict=True):
                restored = through(api, table)
                view = restored.view(0)
                assert view["version"] >= acknowledged
                assert view["head"] == table.view(0, at=view["version"])["head"]
                assert restored.history(0) == table.history(0)[: view["version"]]
            linko = through(api, self.tables[0])
            linko.move()
            again = linko.send(0, "table.chat", key=self.key, text="Tab\t, \\N and 🎲")
            assert again.headers["idempotent-replayed"] == "true"
            assert chats(linko.history()).count("Tab\t, \\N and 🎲") == 1
            assert linko.id in [match["id"] for match in ok(api.get("/v1/matches"))["matches"]]
            assert len(ok(api.get(f"/v1/decks/{self.deck}"))["cards"]) == 120
            assert problem(api.post("/v1/matches", **self.creation)) == (404, "not_found")


@pytest.fixture
def source(tmp_path_factory):
    """Not the shared server, whose many matches would be copied too."""
    with Server(tmp_path_factory.mktemp("source"), None, "--no-rate-limit") as server:
        yield server


def test_a_backup_under_load_opens_whole(source, tmp_path):
    file = tmp_path / "saved" / "it's Monday.db"
    file.parent.mkdir()
    with Api(source.url) as api:
        keepsakes = Keepsakes(api, source.database)
        with keepsakes.under_load():
            assert linkhall("backup", file, "--database", source.database).exit_code == 0
        assert list(file.parent.iterdir()) == [file]
        assert file.stat().st_mode & 0o777 == 0o600
        keepsakes.check_in(tmp_path, str(file))


def test_a_copy_under_load_opens_whole_and_is_not_made_twice(source, postgres, tmp_path):
    url = postgres.new_database()
    with Api(source.url) as api:
        keepsakes = Keepsakes(api, source.database)
        with keepsakes.under_load():
            result = linkhall("copy", source.database, url)
        assert result.exit_code == 0, result.output
        assert "A server still runs" in result.output
        assert "is not empty" in refusal("copy", source.database, url)
        keepsakes.check_in(tmp_path, url)


def test_a_copy_refuses_a_database_on_which_a_node_runs(postgres, tmp_path):
    def refused():
        """A node that the machine starves goes unseen, so this may take another try."""
        with Server(tmp_path, postgres.new_database()) as node, Api(node.url) as api:
            keys = ok(api.get("/v1/server"))["keys"]
            eventually(lambda: run_sql(node.database, ALIVE))
            result = linkhall("copy", source, node.database)
            if result.exit_code == 0:
                return False
            assert "Stop its nodes first" in result.output
            assert run_sql(node.database, "SELECT COUNT(*) FROM matches") == [(0,)]
            node.stop()
            node.start()
            assert ok(api.get("/v1/server"))["keys"] == keys
            return True

    source = released_file(tmp_path)
    assert any(refused() for _ in range(5))


@pytest.mark.parametrize("flags", [(), ("--signing-key=node.key",)])
def test_the_key_of_a_node_that_a_copy_cannot_see_stays_listed(postgres, tmp_path, flags):
    with Server(tmp_path) as old, Api(old.url) as api:
        table, [copied_key] = api.open(), ok(api.get("/v1/server"))["keys"]
    url = postgres.new_database()
    with Server(tmp_path, url, *flags) as node, Api(node.url) as api:
        node.process.send_signal(signal.SIGSTOP)
        assert linkhall("copy", old.database, url).exit_code == 0
        node.process.send_signal(signal.SIGCONT)
        eventually(lambda: through(api, table).get(0, "/receipt").status_code == 200)
        receipt = ok(through(api, table).get(0, "/receipt"))
    with Server(tmp_path, url) as node, Api(node.url) as api:
        assert ok(api.get("/v1/server"))["keys"] == [copied_key, receipt["key"]]


def test_a_dump_under_load_restores_whole(postgres, pair, one, tmp_path):
    source, restored, dump = pair[0].database, postgres.new_database(), tmp_path / "dump"
    assert "pg_dump" in refusal("backup", dump, "--database", source)
    keepsakes = Keepsakes(one, source)
    with keepsakes.under_load():
        subprocess.run([postgres.programs / "pg_dump", "-Fc", "-f", dump, source], check=True)
    subprocess.run([postgres.programs / "pg_restore", "-O", "-d", restored, dump], check=True)
    keepsakes.check_in(tmp_path, restored)


def test_a_copy_that_fails_leaves_nothing_and_can_be_made_again(source, postgres, tmp_path):
    url, good, bad = postgres.new_database(), tmp_path / "good.db", tmp_path / "bad.db"
    with Api(source.url) as api:
        api.open()
    linkhall("backup", good, "--database", source.database)
    with closing(sqlite3.connect(shutil.copy(good, bad))) as damaged, damaged:
        damaged.execute("UPDATE stored_events SET originator_version = 'x' WHERE rowid = 1")
    result = linkhall("copy", bad, url)
    assert (result.exit_code, "Nothing was copied" in result.output) == (1, True)
    assert run_sql(url, "SELECT COUNT(*) FROM matches") == [(0,)]
    assert linkhall("copy", good, url).exit_code == 0


@pytest.mark.parametrize("content", [None, b"", b"front,back\n" * 100])
def test_no_command_makes_or_changes_a_file_that_is_not_ours(postgres, tmp_path, content):
    file = tmp_path / "mistyped.db"
    if content is not None:
        file.write_bytes(content)
    assert str(file) in refusal("backup", tmp_path / "backup.db", "--database", file)
    assert str(file) in refusal("purge", "0000000000", "--database", file)
    assert str(file) in refusal("copy", file, postgres.url())
    left = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert left == ({} if content is None else {file: content})


def test_no_command_makes_tables_where_it_should_find_them(postgres, tmp_path):
    assert "no data of Linkhall's" in refusal("purge", "0000000000", "--database", postgres.url())
    assert "FROM must be" in refusal("copy", postgres.url(), tmp_path / "new.db")
    assert run_sql(postgres.url(), "SELECT to_regclass('meta')") == [(None,)]


def test_a_backup_overwrites_nothing(tmp_path):
    database, taken = str(tmp_path / "linkhall.db"), tmp_path / "taken"
    open_database(database).close()
    taken.write_text("Precious")
    Path(f"{tmp_path / 'old.db'}-wal").touch()
    for target in (taken, database, tmp_path, tmp_path / "old.db"):
        assert "overwrites nothing" in refusal("backup", target, "--database", database)
    assert taken.read_text() == "Precious"
    assert "No such file" in refusal("backup", tmp_path / "no" / "x.db", "--database", database)
