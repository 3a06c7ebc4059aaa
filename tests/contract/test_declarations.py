"""The document names all that a route reads, and the shortcut answers as the route does."""

import json
import re
from contextlib import closing

import pytest

from tests.api import bearer, new_key
from tests.contract.sound_requests import NEED_CALLBACKS, Hall, operations_in
from tests.contract.test_openapi import DOCUMENT
from tests.server import Server, eventually, patched

OPERATIONS = operations_in(DOCUMENT)
# This server logs each header that is looked up behind Litestar's router. A warning stops it.
WATCHED = patched(
    "import structlog, warnings",
    "from litestar.datastructures import Headers",
    "from litestar.exceptions import LitestarWarning",
    "warnings.simplefilter('error', LitestarWarning)",
    "warnings.filterwarnings('error', category=DeprecationWarning, module='litestar|linkhall')",
    "def watched(look_up):",
    "    def logged(headers, name, *more):",
    "        structlog.get_logger().info('header', name=name.lower())",
    "        return look_up(headers, name, *more)",
    "    return logged",
    "for name in ('get', 'getall', 'getone', '__getitem__', '__contains__'):",
    "    setattr(Headers, name, watched(getattr(Headers, name)))",
)


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    folder, key = tmp_path_factory.mktemp("server"), new_key()
    flags = "--no-rate-limit", f"--operator-key={key}"
    with (
        Server(folder, None, *flags, program=WATCHED) as server,
        closing(Hall(server, key)) as hall,
    ):
        yield server, hall


def send(watched, request):
    """The reply, and the headers that were looked up since the request before it ended."""
    server, hall = watched
    reply = hall.send(request)

    def looked_up():
        names = set()
        for line in server.log():
            if line.get("request_id") == reply.headers["x-request-id"]:
                return [names]
            names = names | {line["name"]} if line["event"] == "header" else set()
        return None

    return reply, eventually(looked_up)[0]


def past_the_shortcut(request):
    return request.but(id=f"{request.id}-") if "/v1/matches/" in request.route else request


def documented(operation, place):
    return {each["name"].lower() for each in operation["parameters"] if each["in"] == place}


@pytest.mark.parametrize("name", [name for name in OPERATIONS if name != "get_health"])
def test_the_document_has_each_query_parameter_that_a_route_takes(watched, name):
    _, hall = watched
    refused = hall.send(hall.sound_request(*OPERATIONS[name]).but(query={"colour": "red"}))
    taken = re.search(r"There are: (.*)\.$", json.loads(refused.body)["detail"])[1]
    assert set(taken.split(", ")) == documented(OPERATIONS[name][2], "query")


@pytest.mark.parametrize("name", OPERATIONS)
def test_the_document_has_each_header_that_a_route_reads(watched, name):
    _, hall = watched
    hall.renew()
    operation = OPERATIONS[name][2]
    reply, read = send(watched, past_the_shortcut(hall.sound_request(*OPERATIONS[name])))
    assert reply.status < 300 or name in {"get_audit", *NEED_CALLBACKS}

    # OpenAPI describes these headers by the security and the media types, not as parameters.
    named = documented(operation, "header") | (
        {"authorization"} if operation["security"] else set()
    )
    implied = {"content-length", "content-type"} if "requestBody" in operation else set()
    if len(operation["responses"].get("200", {}).get("content", ())) > 1:
        implied.add("accept")
    assert read - implied == named


@pytest.mark.parametrize("sender", ["player", "member", "stranger"])
@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"query": {"lang": "it"}, "headers": {"Origin": "https://a.example"}},
        {"query": {"colour": "red", "lang": "it"}, "body": "{"},
        {"headers": {"Idempotency-Key": None}, "body": '{"type": "table.start"}'},
        {"headers": {"Idempotency-Key": "short"}},
        {"headers": {"Idempotency-Key": ""}, "body": "{}"},
        {"headers": {"Idempotency-Key": ["short", "the last one counts"]}},
        {"headers": {"Connection": "close"}},
    ],
)
def test_the_shortcut_and_the_router_give_the_same_replies(watched, sender, changes):
    _, hall = watched

    def send_twice(by_router):
        hall.renew()
        request = hall.sound_request(*OPERATIONS["send_command"])
        request = request.but(
            body='{"type": "table.chat", "text": "Ciao"}',
            **{
                "player": {"headers": bearer(hall.ada["token"])},
                "member": {"headers": bearer(hall.group["key"]), "query": {"member": "ada"}},
                "stranger": {"headers": bearer("wrong")},
            }[sender],
        ).but(**changes)
        for _ in range(2):
            reply, read = send(watched, past_the_shortcut(request) if by_router else request)
            assert bool(read) == by_router
            headers = reply.headers | {"date": "", "x-request-id": ""}
            # The two matches differ in their ids, hashes and times.
            body = re.sub(rb'"(\w{10}|[0-9a-f]{32,}|[\d-]+T[\d:.]+Z)"(?!:)', b'""', reply.body)
            yield reply.status, headers, body

    assert list(send_twice(by_router=False)) == list(send_twice(by_router=True))
