"""Deadlines on a real server. Only here does a test wait for a timer, and for a second."""

import signal
import sqlite3
import time
from contextlib import closing

import psutil
import pytest

from linkhall_domain.times import read_time
from tests.api import Api, event_types, ok
from tests.server import Server, eventually, with_enough_time


def sand_left(view):
    return read_time(view["state"]["hourglass"]["ends_at"]) - read_time(view["now"])


def turn_hourglass(api, seconds):
    table = api.open("links-original", options={"hourglass_seconds": seconds})
    return table, ok(table.send(0, "links.turn_hourglass", round=1))["match"]


def ran_out(database):
    """Looks in the file, since any request would fire the deadline itself."""
    with closing(sqlite3.connect(database)) as connection:
        sql = "SELECT COUNT(*) FROM stored_events WHERE topic = 'hourglass.ran_out'"
        return connection.execute(sql).fetchone()[0]


def test_the_sand_runs_out_with_nobody_connected_also_across_a_restart(tmp_path):
    with Server(tmp_path, None, "--cache-seconds=0") as server, Api(server.url) as api:
        table, view = turn_hourglass(api, 1)
        eventually(lambda: ran_out(server.database) == 1)
        [event] = [e for e in table.history() if e["data"]["type"] == "hourglass.ran_out"]
        assert (event["by"], event["actor"]) == ("timer", None)
        assert event["at"] >= view["state"]["hourglass"]["ends_at"]

        def restart_while_it_runs(seconds):
            before = ran_out(server.database)
            turn_hourglass(api, seconds)
            server.kill()
            still_running = ran_out(server.database) == before
            server.start()
            eventually(lambda: ran_out(server.database) == before + 1)
            return still_running

        with_enough_time(restart_while_it_runs)


@pytest.mark.slow
@pytest.mark.parametrize("how", ["killed", "frozen"])
def test_time_in_which_no_server_ran_is_not_charged(own_server, how):
    with Api(own_server.url) as api:
        table, _ = turn_hourglass(api, 600)
        before = table.view()
        if how == "killed":
            own_server.kill()
        else:
            own_server.process.send_signal(signal.SIGSTOP)
            eventually(lambda: psutil.Process(own_server.process.pid).status() == "stopped")
        time.sleep(3)
        if how == "killed":
            own_server.start()
        else:
            own_server.process.send_signal(signal.SIGCONT)
        after = table.view()
        between = [event["data"] for event in table.history()[before["version"] : after["version"]]]
        credited = sum(data.get("outage_ms", 0) for data in between)
        passed = read_time(after["now"]) - read_time(before["now"])
        assert sand_left(before) - sand_left(after) == passed - credited
        last_event = table.history()[before["version"] - 1]
        # A slower machine only makes the outage longer.
        assert 2_900 <= credited <= read_time(after["now"]) - read_time(last_event["at"])


def test_a_manual_clock_fires_every_deadline_within_the_reply(api):
    table = api.open(options={"turn_seconds": 30}, sandbox={"manual_clock": True})
    start = table.view()["now"]
    reply = ok(table.send(table.host_token, "table.advance_clock", seconds=95))
    assert event_types(reply["events"]).count("linko.timed_out") == 3
    now, ends_at = reply["match"]["now"], reply["match"]["state"]["ends_at"]
    assert (read_time(now) - read_time(start), read_time(ends_at) - read_time(now)) == (
        95_000,
        25_000,
    )
