"""Each route gives the error that 1.1.0 gives, for every fault alone and for every pair of them."""

import json
import lzma
from contextlib import ExitStack, closing
from itertools import combinations
from pathlib import Path

import pytest

from tests.api import bearer
from tests.contract.sound_requests import Hall, operations_in
from tests.earlier import RELEASE_1_1, install
from tests.server import Server, patched

pytestmark = pytest.mark.slow

DOCUMENT = Path(__file__).with_name("1.1.0") / "openapi.json.xz"
OPERATIONS = operations_in(json.loads(lzma.decompress(DOCUMENT.read_bytes())))
OPERATOR_KEY = "the-key-of-the-operator"

# Every rate is used up while the server's folder has this file, and none is otherwise.
USED_UP = "rates-are-used-up"
RATES_BY_FILE = patched(
    "import os",
    "from linkhall_service.budget.buckets import Bucket",
    "from linkhall_service.budget.budget import Budget",
    "Budget.store = lambda *_, **__: None",
    f"Bucket.take = lambda *_: not os.path.exists({USED_UP!r})",
)
EARLIER_RATES_BY_FILE = patched(
    "import os",
    "from linkhall_service.application.rates import Rate",
    "spend = Rate.spend",
    "def spend_by_file(rate, who):",
    f"    rate._credit = -1 if os.path.exists({USED_UP!r}) else 1e9",
    "    spend(rate, who)",
    "Rate.spend = spend_by_file",
)


def faults_of(hall, request):
    """The changes to each part of a request. Some are faults on only a few routes."""
    sound = request.headers["Authorization"]
    wrong_key = f"group_{hall.group['id']}_wrong"
    tokens = {
        "wrong": "wrong",
        "wrong group key": wrong_key,
        "group key": hall.group["key"],
        "read key": hall.group["read_key"],
        "watch": hall.ada["watch_token"],
    }
    parts = {
        "lang": {"unknown": {"query": {"lang": "xx"}}},
        "query": {
            "unknown": {"query": {"colour": "red"}},
            "too long": {"query": {"cursor": "x" * 9_000}},
            "no such zone": {"query": {"time_zone": "Nowhere"}},
            "far ahead": {"query": {"after": 999}},
        },
        "member": {
            "with no seat": {"query": {"member": "nobody"}},
            "empty": {"query": {"member": ""}},
        },
        "watch": {"a player's token": {"query": {"watch": hall.ada["token"]}}},
        "token": {
            "none": {"headers": {"Authorization": None}},
            "no scheme": {"headers": {"Authorization": "Token wrong"}},
            "after a wrong one": {"headers": {"Authorization": ["Bearer wrong", sound]}},
            "before no scheme": {"headers": {"Authorization": [sound, "Token wrong"]}},
            **{name: {"headers": bearer(token)} for name, token in tokens.items()},
        },
        "rate": {"used up": {}},
    }
    if "{id}" in request.route:
        parts["id"] = {"malformed": {"id": "none"}, "unknown": {"id": "0000000000"}}
    if request.route.endswith("/stream"):
        parts["last id"] = {
            "no number": {"headers": {"Last-Event-ID": "x"}},
            "twice": {"headers": {"Last-Event-ID": ["1", "x"]}},
            "ten digits": {"headers": {"Last-Event-ID": "1" * 10}},
        }
    if request.method == "POST":
        keys = {f"of {n}": {"headers": {"Idempotency-Key": "k" * n}} for n in (0, 1, 20, 129)}
        parts["key"] = keys | {"twice": {"headers": {"Idempotency-Key": ["k" * 32, ""]}}}
    if request.body is not None:
        parts["body"] = {
            "not JSON": {"body": "{"},
            "unknown field": {"body": '{"colour": "red"}'},
            "too large": {"body": " " * (2**20 + 1)},
        }
    if request.route == "/v1/matches" and request.body is not None:
        parts["body"] |= {
            "unknown group": {"body": '{"rules": {"game": "linko"}, "group": "none"}'},
            "unknown deck": {"body": '{"rules": {"game": "grid", "deck": "none"}}'},
        }
    return parts


def cases(parts):
    faults = [(part, name) for part, named in parts.items() for name in named]
    pairs = (pair for pair in combinations(faults, 2) if pair[0][0] != pair[1][0])
    return [(), *((fault,) for fault in faults), *pairs]


def outcomes(hall, folder, operation):
    found = {}
    for case in cases(faults_of(hall, hall.sound_request(*operation))):
        request = hall.sound_request(*operation)
        parts = faults_of(hall, request)
        for part, name in case:
            request = request.but(**parts[part][name])
        if ("rate", "used up") in case:
            (folder / USED_UP).touch()
        reply = hall.send(request)
        (folder / USED_UP).unlink(missing_ok=True)
        problem = json.loads(reply.body) if reply.status >= 400 else {}
        found[case] = reply.status, problem.get("code"), problem.get("reason")
        if request.method == "POST" and "{id}" in request.route and not problem:
            hall.renew()  # since it may have filled the match, or replaced a token
    return found


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    """1.1.0 and today's server. Both are private, so that a creator's token can be at fault."""
    earlier = (*install(RELEASE_1_1).python, *EARLIER_RATES_BY_FILE[1:])
    with ExitStack() as stack:
        halls = []
        for program in (earlier, RATES_BY_FILE):
            folder = tmp_path_factory.mktemp("server")
            server = Server(folder, None, f"--operator-key={OPERATOR_KEY}", program=program)
            hall = Hall(stack.enter_context(server), OPERATOR_KEY)
            halls.append((stack.enter_context(closing(hall)), folder))
        yield halls


@pytest.mark.parametrize("name", OPERATIONS)
def test_faults_get_the_same_errors(both, name):
    then, now = (outcomes(hall, folder, OPERATIONS[name]) for hall, folder in both)
    assert then[()][0] < 300 or then[()][1] == "not_finished"
    assert {case: (then[case], now[case]) for case in then if then[case] != now[case]} == {}


@pytest.mark.parametrize("accept", [None, "text/plain", "application/json"])
def test_sound_requests_get_the_same_headers(both, accept):
    def headers_from(hall):
        for name, operation in OPERATIONS.items():
            hall.renew()
            if name == "get_audit":
                command = hall.sound_request(*OPERATIONS["send_command"])
                hall.send(command.but(body='{"type": "table.abandon"}'))
            request = hall.sound_request(*operation)
            reply = hall.send(
                request.but(headers={"Accept": accept, "Origin": "https://a.example"})
            )
            varying = ("date", "x-request-id", "content-length", "content-disposition")
            yield name, reply.status, reply.headers | dict.fromkeys(reply.headers.keys() & varying)

    then, now = (list(headers_from(hall)) for hall, _ in both)
    assert now == then
