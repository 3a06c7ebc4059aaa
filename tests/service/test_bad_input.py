import os
import socket
import subprocess

import pytest

from linkhall_domain.refusals import Refusal
from linkhall_service.application.access import Credential
from linkhall_service.application.rates import CommandRates
from tests.api import Api, ok, problem
from tests.server import PROGRAM, Server

LINKO = {"game": "linko"}


@pytest.fixture
def api(sqlite_server):
    with Api(sqlite_server.url) as client:
        yield client


@pytest.mark.parametrize(
    ("body", "detail"),
    [
        ({}, "The body lacks the field `rules`."),
        (
            {"rules": {**LINKO, "first_seat": "3"}},
            "rules.first_seat must be a whole number, not text.",
        ),
        (
            {"rules": {**LINKO, "first_seat": 0.5}},
            "rules.first_seat must be a whole number, not a decimal number.",
        ),
        ({"rules": {**LINKO, "turn_seconds": 0}}, "rules.turn_seconds must be at least 1."),
        ({"rules": LINKO, "title": "x" * 121}, "title may have 120 characters at most."),
        ({"rules": LINKO, "title": "\u200b "}, "title is blank, or holds a control character."),
        (
            {"rules": LINKO, "title": "\u2800\ufe0f"},
            "title is blank, or holds a control character.",
        ),
        ({"rules": LINKO, "title": "a\x1b[0m"}, "title is blank, or holds a control character."),
    ],
)
def test_a_bad_field_is_named(api, body, detail):
    reply = api.post("/v1/matches", json=body)
    assert (problem(reply), reply.json()["detail"]) == ((400, "invalid"), detail)


@pytest.mark.parametrize(
    ("route", "body", "detail"),
    [
        ("", {"rules": {"game": "links"}}, "rules.game cannot be 'links'. There are: links-orig"),
        ("", {"rules": {**LINKO, "seris": True}}, "field `seris`. There are: series, first_seat"),
        ("", {"rules": {"game": "links-cross", "trys": 1}}, "`trys`. There are: deck, green,"),
        ("", LINKO, "The body has the unknown field `game`. There are: rules, title,"),
        ("/{}/commands", {"type": "play"}, "type cannot be 'play'. The nearest are: "),
        (
            "/{}/notes?format=md",
            None,
            "format cannot be 'md'. There are: epub, html, json, markdown.",
        ),
    ],
)
def test_a_wrong_name_is_told_the_right_ones(api, route, body, detail):
    url = "/v1/matches" + route.format(api.open().id)
    assert detail in api.request("POST" if body else "GET", url, json=body).json()["detail"]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b'{"name": "\xff"}',
        b'{"name": "\\ud800"}',
        b'{"name": "a\\u0000"}',
        b'{"name": 1e999}',
        b'{"name": 1.0, "entropy": ' + b"[" * 30_000 + b"]" * 30_000 + b"}",
        b'{"name": ' + b"9" * 9_000 + b"}",
    ],
    ids=range(9),
)
def test_garbage_is_invalid(api, body):
    table = api.open(start=False)
    assert problem(api.post(table.path + "/players", content=body)) == (400, "invalid")


def test_any_script_a_whole_float_and_a_byte_order_mark_are_fine(api):
    title = "Привет 👩‍👩‍👧 مرحبا\t<b>"
    body = f'\ufeff{{"rules": {{"game": "linko", "turn_seconds": 70.0}}, "title": "{title}"}}'
    made = ok(api.post("/v1/matches", content=body.replace("\t", "\\t").encode()), 201)
    view = ok(api.get(f"/v1/matches/{made['id']}"))
    assert (view["title"], view["rules"]["turn_seconds"]) == (title, 70)


def test_a_large_body_is_refused_with_or_without_a_length(api):
    body = b" " * (256 * 1024 + 1)
    assert problem(api.post("/v1/matches", content=body)) == (413, "too_large")
    assert problem(api.post(api.open().path + "/commands", content=iter([body]))) == (
        413,
        "too_large",
    )
    assert problem(api.post("/v1/decks", content=body)) == (422, "invalid_deck")
    assert problem(api.post("/v1/decks", content=body * 8)) == (413, "too_large")


def test_wrong_routes_and_queries_get_problems_too(api):
    assert problem(api.get("/v1/nothing")) == (404, "not_found")
    assert problem(api.delete("/v1/games")) == (405, "method_not_allowed")
    for query in ("limit=1001", "wait=31", "wait=nan", "after=-1", "after=x", "aftr=1"):
        assert problem(api.get(f"{api.open().path}/events?{query}")) == (400, "invalid")


def test_browsers_of_any_origin_can_read_everything(api):
    table, origin = api.open(), {"Origin": "https://example.org"}
    asking = {"Access-Control-Request-Method": "POST", **origin}
    preflight = api.options(table.path + "/commands", headers=asking)
    assert preflight.status_code == 204
    for header in ("Authorization", "Idempotency-Key", "Content-Type", "Last-Event-ID"):
        assert header in preflight.headers["access-control-allow-headers"]
    api.headers.update(origin)
    with api.stream("GET", table.path + "/stream") as stream:
        for reply in (preflight, stream, table.send(1, "linko.draw"), api.get("/v1/nothing")):
            assert reply.headers["access-control-allow-origin"] == "*"
            for header in ("Retry-After", "Idempotent-Replayed", "X-Request-Id"):
                assert header in reply.headers["access-control-expose-headers"]


def test_the_operator_narrows_the_origins_and_rates_are_limited(tmp_path):
    environment = {**os.environ, "LINKHALL_CORS_ORIGINS": "https://a.example,https://b.example"}
    with Server(tmp_path, env=environment) as server, Api(server.url) as api:
        for origin, allowed in (("https://b.example", "https://b.example"), ("null", None)):
            reply = api.get("/health", headers={"Origin": origin})
            assert reply.headers.get("access-control-allow-origin") == allowed
        # Sent in one piece, so that the pace is not this test's.
        request = b"POST /v1/matches HTTP/1.1\r\nHost: x\r\nContent-Length: 0\r\n%s\r\n"
        with socket.create_connection(("127.0.0.1", server.port)) as connection:
            connection.sendall(request % b"" * 999 + request % b"Connection: close\r\n")
            replies = connection.makefile("rb").read().split(b"HTTP/1.1 ")[1:]
    assert {reply[:3] for reply in replies[:200]} == {b"400"}
    limited = next(reply for reply in replies if reply.startswith(b"429"))
    assert b"retry-after: 1" in limited
    assert b'"rate_limited"' in limited


def test_a_rate_allows_its_burst_and_then_its_pace():
    times = []
    rate = CommandRates(lambda: times[-1])

    def taken(who, now):
        times.append(now)
        for count in range(1000):
            try:
                rate.spend(Credential(who.encode()))
            except Refusal:
                return count
        return None

    assert [taken("a", 0), taken("b", 0), taken("a", 1), taken("a", 60)] == [500, 500, 100, 500]


def test_the_server_says_where_it_listens_and_where_its_data_is(sqlite_server):
    assert sqlite_server.url in sqlite_server.banner
    assert sqlite_server.database in sqlite_server.banner


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("port", "Address already in use"), ("folder", "No such file"), ("file", "not a database")],
)
def test_a_busy_port_or_a_bad_database_gets_one_line(sqlite_server, tmp_path, fault, cause):
    (tmp_path / "file").write_text("Dear diary, " * 100)
    flags = {
        "port": [f"--port={sqlite_server.port}"],
        "folder": ["--port=0", "--database=no/such/folder.db"],
        "file": ["--port=0", "--database=file"],
    }[fault]
    run = subprocess.run([*PROGRAM, "serve", *flags], capture_output=True, text=True, cwd=tmp_path)
    [line] = run.stderr.splitlines()
    assert (run.returncode, cause in line) == (1, True), line
