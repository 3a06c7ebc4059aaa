"""A move that was acknowledged is never lost, and never made twice."""

import random
import resource
import sqlite3
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count

import pytest

from linkhall_client import Linkhall
from linkhall_domain.times import read_time
from linkhall_service.databases import open_database
from tests.api import Api, new_key, ok, problem
from tests.server import Server, eventually

KILLS = 6


def test_sigkill_again_and_again_under_concurrent_play(tmp_path):
    acknowledged, stop = [], threading.Event()

    def play(hall, seed):
        rng, said = random.Random(seed), count()
        while not stop.is_set():
            match = hall.create_match("linko")
            seats = [match.join(name) for name in ("Ada", "Bo", "Cy")]
            view = match.start().match
            while view.result is None and not stop.is_set():
                seat = seats[view.waiting_for[0]]
                # Unlike a move, a chat line would be accepted twice.
                chat = {"type": "table.chat", "text": f"{seed}-{next(said)}"}
                update = seat.send(chat if rng.random() < 0.5 else rng.choice(seat.actions()))
                acknowledged.append((seat, update.events))
                view = update.match

    with (
        Server(tmp_path, None, "--no-rate-limit") as server,
        Linkhall(server.url, retry_seconds=120) as hall,
        ThreadPoolExecutor(8) as threads,
    ):
        players = [threads.submit(play, hall, seed) for seed in range(8)]
        try:
            for _ in range(KILLS):
                enough = len(acknowledged) + 60
                eventually(lambda: len(acknowledged) > enough or any(p.done() for p in players))  # noqa: B023
                server.kill()
                server.start()
        finally:
            stop.set()
        for player in players:
            player.result()

        histories = {seat: list(seat.history()) for seat in {seat for seat, _ in acknowledged}}
    for seat, events in acknowledged:
        assert histories[seat][events[0].version - 1 : events[-1].version] == events
    stored = {(seat.id, e.version) for seat, events in histories.items() for e in events[7:]}
    told = Counter((seat.id, e.version) for seat, events in acknowledged for e in events)
    assert told == Counter(stored)


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_full_disk_gives_503_and_loses_nothing(tmp_path):
    with Server(tmp_path, None, "--no-rate-limit") as server, Api(server.url) as api:
        table, timed = api.open(), api.open(options={"turn_seconds": 600})
        # No file of the server's may grow past this, its log included.
        limit = (tmp_path / "linkhall.db-wal").stat().st_size + 100_000
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (limit, -1))
        said = []
        for number in range(1000):
            key = new_key()
            reply = table.send(0, "table.chat", key=key, text=str(number))
            if reply.status_code != 200:
                break
            said.append(str(number))
        assert (problem(reply), reply.headers["retry-after"]) == ((503, "unavailable"), "1")
        assert table.view()["version"] == 6 + len(said)

        # Now not even the mark that the node is alive fits, so it cannot rule out an outage.
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, -1))
        since = read_time(timed.view()["now"])
        eventually(lambda: read_time(timed.view()["now"]) > since + 1_500)
        for route in ("/events", "/actions", "/notes"):
            assert timed.get(0, route).status_code == 200
        with timed.stream() as updates:
            assert next(updates)["match"]["status"] == "playing"

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (-1, -1))
        ok(table.send(0, "table.chat", key=key, text=str(number)))
        server.kill()
        server.start()
        assert [event["data"]["text"] for event in table.history()[6:]] == [*said, str(number)]


def test_sqlite_syncs_every_commit(tmp_path):
    with closing(open_database(str(tmp_path / "new.db"))) as database:  # noqa: SIM117
        with database.transaction(write=True) as cursor:
            cursor.execute("PRAGMA synchronous")
            assert cursor.fetchall()[0][0] == 2


@pytest.mark.parametrize(
    ("ours", "newer"), [("table.started", "table.teleported"), ('"format":1', '"format":2')]
)
def test_an_event_from_a_newer_release_is_never_skipped(tmp_path, ours, newer):
    with Server(tmp_path, None, "--cache-seconds=0") as server, Api(server.url) as api:
        table, other = api.open(), api.open()
        with closing(sqlite3.connect(server.database)) as connection, connection:
            connection.execute(
                "UPDATE stored_events SET state = CAST(replace(CAST(state AS TEXT), ?, ?) AS BLOB)"
                " WHERE originator_id = ? AND originator_version = 4",
                [ours, newer, table.id],
            )
        assert problem(table.get()) == (503, "unavailable")
        assert other.view()["status"] == "playing"
