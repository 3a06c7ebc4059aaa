"""What the HTTP standard asks of the application, on our own server and under a stock one."""

import json
import socket
from urllib.parse import urljoin

import pytest

from linkhall_service.http.decoding import BODY_LIMIT
from tests.api import Api, new_key, ok, problem
from tests.contract.test_openapi import DOCUMENT
from tests.operations.nodes import metric
from tests.server import eventually

LOGIN = "Basic YTpi"


@pytest.fixture
def api(either_server):
    with Api(either_server.url) as client:
        yield client


def test_head_gives_the_headers_of_get_on_every_route(api):
    table = api.open()
    ok(table.send(table.host_token, "table.abandon"))
    described = [path for path, methods in DOCUMENT["paths"].items() if "get" in methods]
    others = ["/", "/web/app/main.js", "/docs", "/docs/assets/index.css", "/openapi.json", "/none"]
    for path in [*described, *others, "/metrics"]:
        path = path.replace("{id}", table.id)
        head = api.head(path)  # on the one connection, which a stray body would spoil
        with api.stream("GET", path) as got:
            assert head.status_code == got.status_code, path
            assert head.headers["content-type"] == got.headers["content-type"], path
            if path != "/metrics":
                assert head.headers.get("content-length") == got.headers.get("content-length"), path
        assert api.head(path).content == b""


def test_head_leaves_no_stream_open(api):
    table = api.open()
    eventually(lambda: metric(api, "linkhall_readers") == 0)
    assert api.head(f"{table.path}/stream").status_code == 200
    ok(table.send(0, "table.chat", text="For no stream"))
    eventually(lambda: metric(api, "linkhall_readers") == 0)


def test_a_wrong_method_is_told_the_right_ones(api):
    assert api.delete("/health").headers["allow"] == "GET, HEAD, OPTIONS"
    refused = api.head("/v1/referee")
    assert (refused.status_code, refused.headers["allow"]) == (405, "OPTIONS, POST")


@pytest.mark.parametrize("path", ["/v1/decks", "/v1/matches", "/v1/matches/0000000000/commands"])
@pytest.mark.parametrize(("length", "status"), [(10**10, b"413"), (10, b"100")])
def test_only_a_body_that_may_fit_is_asked_for(either_server, path, length, status):
    head = f"POST {path} HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: {length}"
    with socket.create_connection(("127.0.0.1", either_server.port), timeout=60) as connection:
        connection.sendall(f"{head}\r\n\r\n".encode())
        assert connection.makefile("rb").readline().split()[1] == status


@pytest.mark.parametrize("name", ["%00", "a" * 300, "index.css/x", "%2e%2e/__init__.py", "%ff"])
def test_a_name_that_no_file_can_have_is_not_found(api, name):
    for folder in ("/docs/assets", "/web"):
        assert problem(api.get(f"{folder}/{name}")) == (404, "not_found")


@pytest.mark.parametrize("base", ["0x", "0o", "0b"])
def test_a_playset_with_an_endless_number_is_refused(api, base):
    refused = api.post("/v1/playsets", content=f"format={base}{'1' * 20_000}")
    assert problem(refused) == (422, "invalid_playset")


@pytest.mark.parametrize(
    ("accepted", "coding"),
    [
        ("gzip", "gzip"),
        ("br, gzip ; q=0.5", "gzip"),
        ("gzip;q=1.0, identity;q=0.5, *;q=0", "gzip"),
        ("gzip;q=0", None),
        ("*, gzip; Q=0.000", None),
        ("gzip;q=0.1, identity", None),
        ("nogzip", None),
        ("gzip;q=x", None),
    ],
)
def test_gzip_goes_only_to_those_who_want_it(api, accepted, coding):
    reply = api.get("/web/app/match.js", headers={"Accept-Encoding": accepted})
    assert (reply.status_code, reply.headers.get("content-encoding")) == (200, coding)


@pytest.mark.parametrize("login", [LOGIN, 'digest username="a"', "Negotiate YTpi"])
def test_a_proxys_login_counts_as_no_token(api, login):
    table, private, headers = api.open(), api.open(visibility="private"), {"Authorization": login}
    assert ok(api.get(table.path, headers=headers))["you"] == table.view()["you"]
    assert problem(api.get(private.path, headers=headers)) == (404, "not_found")
    watch = {"watch": private.seats[1]["watch_token"]}
    assert ok(api.get(private.path, headers=headers, params=watch))["you"]["seat"] == 1
    sent = api.post(f"{table.path}/commands", headers=headers, json={"type": "table.leave"})
    assert problem(sent) == (401, "token_required")


def test_a_token_never_passes_for_a_proxys_login(api):
    table = api.open()
    token = table.seats[1]["token"]
    for wrong in (token, f"Token {token}"):
        refused = api.get(table.path, headers={"Authorization": wrong})
        assert problem(refused) == (401, "token_invalid")
    both = [("Authorization", f"Bearer {token}"), ("Authorization", LOGIN)]
    for headers in (both, both[::-1]):
        assert ok(api.get(table.path, headers=headers))["you"]["seat"] == 1


@pytest.mark.parametrize("key", ["k" * 16, "k" * 128, 'a "key" with \\ in it'])
def test_a_quoted_key_is_the_same_key(api, key):
    table = api.open()
    first = ok(table.send(0, "table.chat", key=key, text="Once"))
    again = table.send(0, "table.chat", key=json.dumps(key), text="Once")
    assert (ok(again)["events"], again.headers["idempotent-replayed"]) == (first["events"], "true")


def test_a_quoted_key_brings_the_same_tokens_and_may_count_its_quotes(api):
    table, key = api.open(start=False), new_key()
    assert ok(table.join("Di", key=f'"{key}"'), 201) == ok(table.join("Di", key=key), 201)
    ok(table.send(0, "table.chat", key=json.dumps("k" * 14), text="Short"))


def test_the_documents_server_is_wherever_the_document_is(api):
    [server] = ok(api.get("/openapi.json"))["servers"]
    for base in ("https://example.org/", "https://example.org/games/"):
        assert urljoin(f"{base}openapi.json", server["url"]) == base


def longest_text(schema):
    """How many characters the texts with a stated limit can have together, in one value."""
    if "$ref" in schema:
        return longest_text(DOCUMENT["components"]["schemas"][schema["$ref"].rpartition("/")[2]])
    if choices := schema.get("oneOf") or schema.get("anyOf"):
        return max(map(longest_text, choices))
    if "items" in schema:
        return schema.get("maxItems", 1) * longest_text(schema["items"])
    return schema.get("maxLength", 0) + sum(
        map(longest_text, schema.get("properties", {}).values())
    )


def test_every_command_fits_a_body_with_each_character_escaped(api):
    body = DOCUMENT["paths"]["/v1/matches/{id}/commands"]["post"]["requestBody"]
    characters = longest_text(body["content"]["application/json"]["schema"])
    assert 120_000 <= characters * len("\\ud83d\\ude00") < BODY_LIMIT - 1_000

    table, text = api.open("rise", sandbox={"seed": 1}), "😀" * 10_000
    table.move()
    speaker = table.move()["match"]["waiting_for"][0]
    escaped = json.dumps({"type": "rise.narrate", "text": text})
    said = ok(api.post(f"{table.path}/commands", content=escaped, headers=table.headers(speaker)))
    assert said["events"][0]["data"]["text"] == text
