"""Our nginx file, in front of two nodes."""

import json
import shutil
from contextlib import ExitStack

import httpx
import pytest

from linkhall_client import Linkhall
from tests.api import Api, ok, problem
from tests.operations.crowd import Crowd
from tests.operations.nginx import PROGRAM, Nginx
from tests.operations.nodes import chats, through
from tests.server import eventually, free_port

pytestmark = pytest.mark.skipif(
    not (PROGRAM and shutil.which("openssl")),
    reason="nginx or openssl is not installed. Get them with: apt install nginx-light openssl",
)


@pytest.fixture
def nginx(pair, tmp_path):
    with Nginx(tmp_path, [node.port for node in pair]) as running:
        yield running


@pytest.mark.slow
def test_a_rolling_restart_is_invisible_to_our_client(pair, nginx):
    transport = httpx.AsyncHTTPTransport(verify=nginx.trust())
    with Crowd(nginx.url, transport, seed=2).playing() as crowd:
        for node in pair:
            node.stop()
            crowd.wait_for_moves(5)
            node.start()
            crowd.wait_for_moves(10)
    served = {json.loads(line)["nodes"] for line in (nginx.folder / "access.log").open()}
    assert {f"127.0.0.1:{node.port}" for node in pair} <= served


def test_each_match_keeps_to_one_node_however_it_is_spelt_until_that_node_stops(pair, nginx, one):
    tables = [one.open(start=False) for _ in range(24)]

    def nodes_by_match(requests_so_far):
        log = nginx.folder / "access.log"
        eventually(lambda: log.read_text().count("\n") == requests_so_far)
        found = {}
        for line in map(json.loads, log.read_text().splitlines()):
            found.setdefault(line["path"].split("/")[3], set()).add(line["nodes"])
        return found

    with Linkhall(nginx.url, transport=httpx.HTTPTransport(verify=nginx.trust())) as hall:
        for table in tables:
            heard = f"{table.id[:5]}-{table.id[5:]}".lower().replace("0", "o").replace("1", "l")
            assert hall.match(table.id).view().id == hall.match(heard).events().match.id
        homes = nodes_by_match(2 * len(tables))
        assert sorted(homes) == sorted(table.id for table in tables)
        assert {frozenset(nodes) for nodes in homes.values()} == {
            frozenset([f"127.0.0.1:{node.port}"]) for node in pair
        }
        pair[0].stop()
        try:
            assert all(hall.match(table.id).view().status == "lobby" for table in tables)
        finally:
            pair[0].start()


def test_many_streams_share_one_http2_connection_and_get_each_update_at_once(nginx, one):
    with httpx.Client(base_url=nginx.url, verify=nginx.trust(), http2=True, timeout=60) as browser:
        table = through(browser, one.open())
        with ExitStack() as stack:
            streams = [stack.enter_context(table.stream(0)) for _ in range(8)]
            assert all(next(updates)["events"] == [] for updates in streams)
            # Nothing follows a message until it has been read, so one held back would never come.
            for text in ("One", "Two", "Three"):
                reply = table.send(0, "table.chat", text=text)
                assert (reply.status_code, reply.http_version) == (200, "HTTP/2")
                assert [chats(next(updates)["events"]) for updates in streams] == [[text]] * 8


def test_a_watch_token_is_in_no_log(pair, nginx, one):
    table = one.open()
    with Api(nginx.url) as api:
        there, token = through(api, table), table.seats[0]["watch_token"]
        with there.stream(watch=token, headers={"Referer": f"{nginx.url}/?watch={token}"}) as sse:
            next(sse)
        ok(there.get(watch=token))
        moved = httpx.get(f"http://127.0.0.1:{nginx.plain_port}{table.path}?watch={token}")
        assert moved.status_code == 308
        assert api.get("/metrics").status_code == 404
    eventually(lambda: nginx.logs().count(table.id) == 3)
    assert token not in nginx.logs() + "".join(node.log_file.read_text() for node in pair)


def test_with_no_node_it_answers_503_as_a_node_would_and_logs_no_token(tmp_path):
    with Nginx(tmp_path, [free_port(), free_port()]) as nginx, Api(nginx.url) as api:
        for method, path in [("GET", "/v1/matches/0000000000/stream"), ("POST", "/x.html")] * 4:
            answer = api.request(method, f"{path}?watch=watch_secret")
            assert problem(answer) == (503, "unavailable")
            assert answer.headers["retry-after"] == "1"
            assert answer.headers["access-control-allow-origin"] == "*"
        assert api.options("/v1/matches").status_code == 204
        assert problem(api.post("/v1/decks", content=b" " * 3_000_000)) == (413, "too_large")
    assert nginx.logs().count('"status":503') == 8
    assert "watch_secret" not in nginx.logs()
