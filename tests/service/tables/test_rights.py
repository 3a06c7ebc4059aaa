"""The commands and routes that keep a table going, with every kind of token."""

import json

import pytest
from click.testing import CliRunner

from linkhall_service.cli import main
from tests.api import Api, Table, event_types, new_key, ok, problem
from tests.earlier import install
from tests.server import Server
from tests.waiting import in_time

HOSTS = {"host token", "seated host", "inherited host"}
PLAYERS = {"seated host", "inherited host", "guest"}


@pytest.fixture(scope="module")
def api(sqlite_server):
    with Api(sqlite_server.url) as client:
        yield client


def inherited(api):
    """A private lobby: Ada, Bo who has claimed the table, Cy, and Di who joined as a host."""
    settings = {"host_patience_seconds": 60, "sandbox": {"manual_clock": True}}
    table = api.open(players=3, start=False, visibility="private", **settings)
    table.seats.append(ok(table.join("Di", table.host_token), 201))
    ok(table.send(1, "table.claim_host"))
    advance(table)
    return table


def advance(table):
    ok(table.send(table.host_token, "table.advance_clock", seconds=60))


def start(table):
    ok(table.send(1, "table.start"))
    advance(table)


def tokens(table):
    return {
        "none": None,
        "wrong": "nonsense",
        "invite": table.invite_token,
        "spectator": table.spectator_token,
        "watch": table.seats[3]["watch_token"],
        "guest": 2,
        "inherited host": 1,
        "seated host": 3,
        "host token": table.host_token,
    }


def command(kind, **fields):
    return lambda table, who: table.send(who, kind, **fields)


@pytest.mark.parametrize(
    ("prepare", "request_", "accepted"),
    [
        (None, command("table.lock", locked=True), HOSTS),
        (None, command("table.claim_host"), {"guest"}),
        (lambda t: ok(t.send(0, "table.claim_host")), command("table.refuse_claim"), HOSTS),
        (start, command("table.resign"), PLAYERS),
        (start, command("table.stand_in", player="p1"), HOSTS),
        (start, command("table.kick", player="p1"), HOSTS),
        (start, command("table.kick", player="p3"), HOSTS - {"inherited host"}),
        (None, lambda t, who: t.post(who, "/invite"), HOSTS - {"inherited host"}),
        (start, lambda t, who: t.post(who, "/players/p1/token"), HOSTS - {"inherited host"}),
        (None, lambda t, who: t.join("Ed", who), {"invite", "host token"}),
        (
            None,
            lambda t, who: t.get(who, "/presence"),
            {*HOSTS, *PLAYERS, "invite", "spectator", "watch"},
        ),
    ],
)
def test_who_may(api, prepare, request_, accepted):
    table, succeeded = None, set()
    for kind in tokens(inherited(api)):
        if table is None:
            table = inherited(api)
            if prepare:
                prepare(table)
        reply = request_(table, tokens(table)[kind])
        if reply.is_success:
            succeeded.add(kind)
            table = None
        elif reply.json()["reason"] != "host_already":
            assert reply.status_code == {"none": 404, "wrong": 401}.get(kind, 403), kind
    assert succeeded == accepted


def test_a_new_invite_ends_the_old_one_and_lasts_into_the_rematch(api):
    table, key = api.open(visibility="private", start=False), new_key()
    with table.stream(table.spectator_token) as updates:
        next(updates)
        new = ok(table.post(table.host_token, "/invite", key=key), 201)
        assert list(updates) == []
    assert ok(table.post(table.host_token, "/invite", key=key), 201) == new
    assert event_types(table.history(0)).count("table.invite_replaced") == 1
    ok(table.send(table.host_token, "table.lock", locked=True))
    assert problem(table.join("Cy", new["invite_token"])) == (409, "locked")
    ok(table.send(table.host_token, "table.abandon"))
    rematch = Table(api, {"id": ok(table.send(0, "table.rematch"))["match"]["next_match"]})
    for match in (table, rematch):
        for old in (table.invite_token, table.spectator_token):
            assert problem(match.get(old)) == (401, "token_invalid")
        assert match.view(new["spectator_token"])["you"]["player"] is None
    joined = ok(rematch.join("Cy", new["invite_token"]), 201)
    assert joined["spectator_token"] == new["spectator_token"]


def test_the_audit_verifies_and_names_who_inherited(api):
    table = inherited(api)
    table.seats.append(ok(table.join("Ed", table.invite_token, program=True), 201))
    ok(table.post(table.host_token, "/invite"), 201)
    ok(table.send(1, "table.lock", locked=True))
    ok(table.send(2, "table.claim_host"))
    ok(table.send(1, "table.refuse_claim"))
    start(table)
    ok(table.send(1, "table.stand_in", player="p1"))
    for seat in (3, 1, 2, 4):
        ok(table.send(seat, "table.resign"))

    def verify(match, *flags):
        audit = match.get(table.host_token, "/audit").content
        verified = CliRunner().invoke(main, ["verify", "-", *flags], input=audit)
        assert verified.exit_code == 4, verified.output  # sound, but a sandbox
        return verified.output

    for words in ("Bo, by claim", "Ada, by succession", "seat 4, a program, resigned: Ed"):
        assert words in verify(table)
    rematch = Table(api, {"id": ok(table.send(0, "table.rematch"))["match"]["next_match"]})
    ok(rematch.send(table.host_token, "table.abandon"))
    [heir] = json.loads(verify(rematch, "--json"))["summary"]["inherited_hosts"]
    assert (heir["name"], heir["reason"]) == ("Ada", "rematch")


def test_the_first_releases_lobby_gains_the_new_fields(tmp_path):
    with Server(tmp_path, program=install().program) as server, Api(server.url) as api:
        api.open(visibility="public")
    with Server(tmp_path) as server, Api(server.url) as api:
        [listed] = ok(api.get("/v1/matches"))["matches"]
    assert listed["rules"]["timeout_plays"] == "decision"
    assert [player["program"] for player in listed["players"]] == [False, False]


def test_the_python_client(hall):
    match = hall.create_match("linko", visibility="private", host_patience_seconds=60)
    tokens = match.replace_invite()
    ada = match.join("Ada", program=True)
    assert ada.spectator_token == match.spectator_token == tokens.spectator_token
    assert (match.presence(), ada.presence()) == ([], ["p1"])
    assert (ada.view().host_patience_seconds, ada.view().players[0].program) == (60, True)
    told = []

    def on_presence(present):
        told.append(present)
        match.send("table.abandon")

    assert len(in_time("presence is told", list, ada.updates(on_presence=on_presence))) == 2
    assert told == [["p1"]]
