"""The server takes every example that /docs offers."""

import random
from itertools import cycle

import pytest

from linkhall_domain.messages import tag_of
from linkhall_service.http.openapi.examples import YOUR_GROUP, YOUR_MATCH
from tests.api import Api, ok
from tests.callbacks.receiver import CALLING, LOOPBACK
from tests.contract.playing import WEIGHTS
from tests.contract.sound_requests import NEED_CALLBACKS
from tests.contract.test_openapi import DOCUMENT
from tests.games import GAMES
from tests.server import Server

OPERATIONS = {
    operation["operationId"]: (method, path, operation)
    for path, methods in DOCUMENT["paths"].items()
    for method, operation in methods.items()
}
# What must be sent first, for an operation or a command that random play does not lead to.
AFTER = {
    "get_audit": "table.abandon",
    "table.rematch": "table.abandon",
    "table.resume": "table.pause",
    "table.refuse_claim": "table.claim_host",
    "table.back": "table.stand_in",
}
# No fixed round is sure to allow these, so the test fills in the present one, as a user would.
IN_A_LATER_ROUND = {"cross.discard", "storm.flip", "storm.heap"}


def examples_of(operation_id):
    """By name: the value of each part that the example has, such as `("query", "limit")`."""
    _, _, operation = OPERATIONS[operation_id]
    parts = {(each["in"], each["name"]): each for each in operation["parameters"]}
    replies = operation["responses"].get("200", {})
    for place, holder in (("body", operation.get("requestBody", {})), ("reply", replies)):
        parts |= {(place, kind): part for kind, part in holder.get("content", {}).items()}
    examples = {}
    for key, part in parts.items():
        for name, example in part.get("examples", {}).items():
            examples.setdefault(name, {})[key] = example["value"]
    return examples


def values(example, place):
    return {name: value for (where, name), value in example.items() if where == place}


def bodies(operation_id):
    found = (values(example, "body") for example in examples_of(operation_id).values())
    return [body["application/json"] for body in found if "application/json" in body]


@pytest.fixture(scope="module")
def api(sqlite_server):
    with Api(sqlite_server.url) as client:
        yield client


@pytest.fixture(scope="module")
def calling_api(tmp_path_factory):
    """No name of the examples has an address there."""
    with (
        Server(tmp_path_factory.mktemp("calling"), None, LOOPBACK, program=CALLING) as server,
        Api(server.url) as client,
    ):
        yield client


@pytest.mark.parametrize("operation_id", OPERATIONS)
def test_an_operation_has_examples_and_each_succeeds(api, operation_id, request):
    if operation_id in NEED_CALLBACKS:
        api = request.getfixturevalue("calling_api")
    method, path, operation = OPERATIONS[operation_id]
    examples = examples_of(operation_id)
    prefilled = {}
    for example in examples.values():
        prefilled = example | prefilled
    assert prefilled, "Give it an example in http/openapi/examples.py"
    assert bool(bodies(operation_id)) == ("requestBody" in operation)
    if operation_id == "send_command":  # each needs a moment of its own, so see below
        examples = {"first": prefilled}
    for example in examples.values():
        joining = operation_id == "join_match"
        table = api.open(players=0 if joining else 2, start=False)
        if operation_id in AFTER:
            ok(table.send(table.host_token, AFTER[operation_id]))
        whole = prefilled | example
        url = path.format(**values(whole, "path"))
        headers = table.headers(table.host_token if operation["security"] else None)
        if path.endswith("/push"):
            headers = table.headers(0)
        if YOUR_GROUP in url:
            group = ok(api.post("/v1/groups", json={"name": "Club"}), 201)
            url, headers = url.replace(YOUR_GROUP, group["id"]), table.headers(group["key"])
            opened = api.post("/v1/matches", json={"rules": {"game": "linko"}}, headers=headers)
            url = url.replace(YOUR_MATCH, ok(opened, 201)["id"])
        url = url.replace(YOUR_MATCH, table.id)
        if operation_id == "get_webhook":
            ok(api.put(url, headers=headers, json=bodies("set_webhook")[0]))
        parts = {"headers": headers, "params": values(whole, "query")}
        for kind, body in list((values(example, "body") or values(whole, "body")).items())[:1]:
            headers["Content-Type"] = kind
            parts["json" if kind == "application/json" else "content"] = body
        with api.stream(method, url, **parts) as reply:
            assert reply.is_success, reply.read()
            for shown in values(example, "reply").values():
                reply.read()
                assert reply.json().keys() == shown.keys()


def test_every_game_and_command_has_an_example():
    assert {match["rules"]["game"] for match in bodies("create_match")} == set(GAMES)
    assert {body["type"] for body in bodies("send_command")} == {*map(tag_of, GAMES.sent_commands)}


def moments(api, command_type):
    """The example matches that know the command, with their state, as random play goes on."""
    matches = [
        match
        for match in bodies("create_match")
        if command_type.startswith("table.")
        or command_type in map(tag_of, GAMES[match["rules"]["game"]].commands)
    ]
    for seed, match in zip(range(60), cycle(matches)):
        rules, rng = match["rules"], random.Random(seed)
        players = GAMES[rules["game"]].about.player_counts[0]
        sandbox = {**match.get("sandbox", {}), "seed": seed, "manual_clock": True}
        settings = {"sandbox": sandbox, "host_patience_seconds": 60}
        table = api.open(rules["game"], players, start=False, options=rules, **settings)
        yield table, None
        view = ok(table.send(table.host_token, "table.start"))["match"]
        if (first := AFTER.get(command_type)) == "table.stand_in":
            ok(table.send(table.host_token, "table.advance_clock", seconds=60))
            table.send(table.host_token, first, player="p1")  # not every game has one
        elif first:
            ok(table.send(0 if first == "table.claim_host" else table.host_token, first))
        later = command_type in IN_A_LATER_ROUND
        for _ in range(8 * (seed + 1) if later else 20):
            yield table, view["state"]
            if view["result"] or (not later and view["state"].get("round", 1) > 1):
                break
            view = move_at_random(table, rng, WEIGHTS if later else None)["match"]


def move_at_random(table, rng, weights):
    by_type = {}
    for seat in range(len(table.seats)):
        for action in ok(table.get(seat, "/actions"))["actions"]:
            by_type.setdefault(action["command"]["type"], []).append((seat, action))
    if not by_type:
        return ok(table.send(table.host_token, "table.advance_clock", seconds=31))
    if weights:
        [kind] = rng.choices(list(by_type), [weights.get(kind, 1) for kind in by_type])
    else:
        kind = rng.choice(list(by_type))
    seat, action = rng.choice(by_type[kind])
    text = "".join(rng.choices("abceimoprstz", k=rng.randint(3, 8)))
    return ok(table.send(seat, action["command"], **dict.fromkeys(action["fill"], text)))


@pytest.mark.parametrize("command", bodies("send_command"), ids=lambda command: command["type"])
def test_a_commands_example_is_accepted_at_some_moment(api, command):
    refusals = set()
    for table, state in moments(api, command["type"]):
        if command["type"] in IN_A_LATER_ROUND and state:
            command = {**command, "round": state["round"]}
        for sender in (*range(len(table.seats)), table.host_token):
            reply = table.send(sender, command)
            if reply.is_success:
                return
            assert reply.status_code in (403, 409), reply.text
            refusals.add(reply.json()["detail"])
    pytest.fail(f"Give it better values in http/openapi/command_examples.py: {refusals}")
