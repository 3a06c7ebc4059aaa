"""Generated requests, with real tokens on live matches so that they get past 401 and 404."""

from itertools import count

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.api import Api, ok
from tests.contract.sound_requests import NEED_CALLBACKS
from tests.contract.test_openapi import DOCUMENT
from tests.games import GAMES

pytestmark = pytest.mark.slow

SCHEMA = schemathesis.openapi.from_dict(DOCUMENT)
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
]
# A stream never ends, so its messages are checked in a test of their own.
OPERATIONS = [
    f"{method.upper()} {path}"
    for path, methods in DOCUMENT["paths"].items()
    for method in methods
    if not path.endswith("/stream")
]


@pytest.fixture(scope="module")
def api(either_server):
    with Api(either_server.url) as client:
        yield client


def open_table(api, game, *, start=True):
    players = GAMES[game].about.player_counts[0]
    table = api.open(game, players - 1, start=False, sandbox={"seed": 1, "manual_clock": True})
    table.seats.append(ok(table.join("Hostess", table.host_token), 201))
    if start:
        ok(table.send(-1, "table.start"))
        ok(table.send(-1, "table.advance_clock", seconds=10))
    return table


def game_for(case, turn):
    """The game that knows the command, if the request has one."""
    kind = case.body.get("type") if isinstance(case.body, dict) else None
    games = [g.id for g in GAMES.values() if kind in [c.__struct_config__.tag for c in g.commands]]
    games = games or list(GAMES)
    return games[turn % len(games)]


def aim(case, api, turn):
    """Point a request at something that exists."""
    case.query = {name: value for name, value in (case.query or {}).items() if name != "wait"}
    if "/groups/{id}" in case.path:
        group = ok(api.post("/v1/groups", json={"name": "Club"}), 201)
        key = {"Authorization": f"Bearer {group['key']}"}
        match = ok(api.post("/v1/matches", json={"rules": {"game": "linko"}}, headers=key), 201)
        case.path_parameters = {"id": group["id"], "match": match["id"]}
        case.headers = {**(case.headers or {}), **key}
    elif "/matches/{id}" in case.path:
        if turn % 5 < 4:  # a match's own tokens are refused with it
            case.query.pop("member", None)
        table = open_table(api, game_for(case, turn), start=not case.path.endswith("/players"))
        if case.path.endswith("/audit"):
            ok(table.send(-1, "table.abandon"))
        case.path_parameters = {"id": table.id, "player": "p1"}
        hosts = case.path.endswith("/token") or turn % 2
        case.headers = {**(case.headers or {}), **table.headers(-1 if hosts else 0)}
    elif "{id}" in case.path and turn % 2:
        case.path_parameters = {"id": "en" if "decks" in case.path else "default"}


def can_be_got_wrong(label):
    return label.startswith(("POST", "PUT")) or "{id}/" in label


# Both servers decode with the same code, so only ours gets the requests that break the schema.
@pytest.mark.parametrize(
    ("either_server", "mode", "label"),
    [
        (server, mode, label)
        for server, mode, labels in (
            ("sqlite_server", GenerationMode.POSITIVE, OPERATIONS),
            ("sqlite_server", GenerationMode.NEGATIVE, filter(can_be_got_wrong, OPERATIONS)),
            ("stock_server", GenerationMode.POSITIVE, OPERATIONS),
        )
        for label in labels
    ],
    indirect=["either_server"],
    scope="session",
)
def test_no_request_causes_a_5xx_or_a_reply_outside_the_schema(api, label, mode):
    method, path = label.split()
    turns, statuses = count(), set()

    @given(SCHEMA[path][method].as_strategy(generation_mode=mode))
    @settings(
        max_examples=150 if path.endswith("/commands") else 15,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )
    def check(case):
        aim(case, api, next(turns))
        statuses.add(case.call_and_validate(base_url=str(api.base_url), checks=CHECKS).status_code)

    check()
    if SCHEMA[path][method].definition.raw["operationId"] in NEED_CALLBACKS:
        assert statuses - {401}
        return
    assert statuses - {401, 404}
    if mode is GenerationMode.POSITIVE and "/matches" in path:
        assert statuses & {200, 201, 204}


@pytest.mark.parametrize("game", GAMES)
def test_every_view_event_and_action_of_a_match_in_play_fits_the_schema(api, game):
    table = open_table(api, game)

    def call(route, who, method="GET", **request):
        case = SCHEMA[f"/v1/matches/{{id}}{route}"][method].Case(
            path_parameters={"id": table.id}, headers=table.headers(who), **request
        )
        return case.call_and_validate(base_url=str(api.base_url), checks=CHECKS).json()

    for turn in range(25):
        who = turn % len(table.seats)
        if actions := call("/actions", who)["actions"]:
            action = actions[turn % len(actions)]
            command = {**action["command"], **dict.fromkeys(action["fill"], f"word{turn}")}
            call("/commands", who, "POST", body=command, media_type="application/json")
        elif turn % 3 == 0:
            table.send(-1, "table.advance_clock", seconds=31)
    page = call("/events", 0)
    with table.stream(0, after=0) as updates:
        assert next(updates) == page
