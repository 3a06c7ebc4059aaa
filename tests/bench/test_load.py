import sqlite3
from contextlib import closing
from functools import partial

import pytest
import uvloop

from tests.server import Server
from tests.waiting import awaited
from tools.bench import linko
from tools.bench.load import Load
from tools.bench.wire import Failed

# A move's first event is one of these, and no other event of a move is.
DECISIONS = ("played", "set_taken", "set_left", "set_reclaimed", "set_discarded", "card_drawn")


def play(url, matches):
    async def until_enough():
        async with Load(partial(linko.LinkoTable, [url]), 2) as load:
            while load.finished < matches:
                await load.play(0.02)
        return load

    return uvloop.run(awaited(f"{matches} matches end", until_enough()))


def test_the_load_counts_the_moves_that_the_server_stored(tmp_path):
    with Server(tmp_path, None, "--no-rate-limit") as server:
        load = play(server.url, matches=3)
    with closing(sqlite3.connect(server.database)) as database:
        stored = dict(database.execute("SELECT topic, COUNT(*) FROM stored_events GROUP BY topic"))
    assert load.moves == sum(stored[f"linko.{decision}"] for decision in DECISIONS)
    assert load.finished == stored["table.finished"]


def test_a_refused_move_fails_the_run(sqlite_server, monkeypatch):
    monkeypatch.setattr(linko, "_choose", lambda *_: {"type": "linko.snatch", "take": True})
    with pytest.raises(Failed, match="wrong_phase"):
        play(sqlite_server.url, matches=1)
