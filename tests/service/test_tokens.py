"""Who may do what, and what must never get out."""

import base64
import json
from pathlib import Path

import pytest

from tests.api import Api, event_types, new_key, ok, problem
from tests.server import Server

READS = ["", "/actions", "/events", "/stream", "/notes", "/audit", "/receipt"]


def test_a_token_gives_its_own_seat_and_no_other(api):
    table = api.open()
    views = [table.view(who) for who in (0, 1, None, table.host_token, table.spectator_token)]
    assert [view["you"]["seat"] for view in views] == [0, 1, None, None, None]
    assert [view["state"]["hand"] is None for view in views] == [False, False, True, True, True]
    assert table.view(watch=table.seats[1]["watch_token"])["state"] == views[1]["state"]
    assert problem(table.get(0, seat=1)) == (409, "not_finished")


@pytest.mark.parametrize("route", READS)
def test_a_wrong_token_is_never_a_silent_spectator(api, route):
    table, other = api.open(), api.open()
    for token in ("nonsense", other.seats[0]["token"], other.spectator_token):
        assert problem(table.get(token, route)) == (401, "token_invalid")
    for token in ("", table.seats[0]["token"], table.host_token, table.invite_token):
        assert problem(table.get(None, route, watch=token)) == (401, "token_invalid")


def test_only_players_and_the_host_send_commands(api):
    table = api.open()
    assert problem(table.send(None, "table.pause")) == (401, "token_required")
    for token in (table.seats[0]["watch_token"], table.spectator_token, table.invite_token):
        assert problem(table.send(token, "table.chat", text="Hi")) == (403, "forbidden")
    assert problem(table.send(0, "table.pause")) == (403, "forbidden")
    assert problem(table.send(table.host_token, "linko.draw")) == (403, "forbidden")


@pytest.mark.parametrize("kind", ["table.join", "table.fire_timer", "table.credit_outage"])
def test_the_servers_own_commands_cannot_be_sent(api, kind):
    table = api.open()
    assert problem(table.send(table.host_token, kind)) == (400, "invalid")


def test_a_private_match_looks_like_no_match(api):
    table = api.open(visibility="private", start=False)
    missing = api.get("/v1/matches/0000000000").json()
    for reply in (
        *(table.get(None, r) for r in READS),
        table.join("Cy"),
        table.send(None, "table.start"),
    ):
        assert reply.json() == missing
    assert table.view(table.invite_token)["you"]["seat"] is None
    assert problem(table.join("Cy", table.spectator_token)) == (403, "forbidden")
    assert ok(table.join("Cy", table.invite_token), 201)["spectator_token"] == table.spectator_token


def test_leaving_the_lobby_ends_a_token_but_leaving_in_play_does_not(api):
    table = api.open(players=4, start=False)
    ok(table.send(3, "table.leave"))
    assert problem(table.get(3)) == (401, "token_invalid")
    assert problem(table.get(table.seats[3]["watch_token"])) == (401, "token_invalid")
    ok(table.send(table.host_token, "table.start"))
    ok(table.send(table.host_token, "table.kick", player="p3"))
    assert len(table.view(2)["state"]["hand"]) == 13
    ok(table.post(table.host_token, "/players/p3/token"), 201)
    assert problem(table.get(2)) == (401, "token_invalid")


def test_the_host_replaces_a_token_in_everyones_sight(api):
    table = api.open()
    hand = table.view(1)["state"]["hand"]
    assert problem(table.post(0, "/players/p2/token")) == (403, "forbidden")
    assert problem(table.post(table.host_token, "/players/p9/token")) == (404, "not_found")
    new = ok(table.post(table.host_token, "/players/p2/token"), 201)
    assert table.view(new["token"])["state"]["hand"] == hand
    assert problem(table.get(1)) == (401, "token_invalid")
    assert problem(table.get(watch=table.seats[1]["watch_token"])) == (401, "token_invalid")
    assert event_types(table.history())[-1] == "table.token_replaced"


def test_without_seat_recovery_not_even_the_host_takes_a_seat(api):
    table = api.open(seat_recovery=False)
    assert problem(table.post(table.host_token, "/players/p1/token")) == (403, "forbidden")


def test_matches_that_differ_only_in_secrets_look_the_same_from_everywhere(api):
    """Seat 1's hand, the pile, the seed and the entropy differ. Seat 0 and a spectator look."""

    def everything(seed, hidden):
        stack = ["1"] * 6 + ["2"] * 7 + [hidden] * 8 + ["9"] * 5 + ["5"] * 6
        sandbox = {"seed": seed, "manual_clock": True, "stack": stack}
        table = api.open(sandbox=sandbox, start=False)
        ok(table.send(1, "table.entropy", text=f"entropy {seed}"))
        ok(table.send(table.host_token, "table.start"))
        ok(table.send(0, "linko.play", cards=["1"]))
        ok(table.send(1, "linko.play", cards=["9"]))
        ok(table.send(1, "linko.snatch", take=True))
        seen = []
        for who in (0, None, table.host_token):
            seen += [
                table.get(who, route).json() for route in ("", "/actions", "/events", "/audit")
            ]
            seen += [table.view(who, at=at) for at in range(1, table.view()["version"])]
            seen += [table.get(who, "/notes", format="json").json()]
            seen += [table.send(who, "linko.play", cards=[hidden]).json()]
            with table.stream(who, after=0) as updates:
                seen.append(next(updates))
        return json.loads(json.dumps(seen).replace(table.id, "ID"), object_hook=timeless)

    def timeless(fields):
        incidental = ("head", "commitment", "at", "now", "opened", "started")
        incidental += ("waiting_since", "expires_at")
        return {name: value for name, value in fields.items() if name not in incidental}

    assert everything(1, "11") == everything(2, "12")


def test_no_token_key_or_secret_reaches_the_log_and_no_token_the_database(tmp_path):
    with Server(tmp_path) as server, Api(server.url) as api:
        table, key = api.open(), new_key()
        with table.stream(watch=table.seats[0]["watch_token"]) as updates:
            next(updates)
        api.get(f"/v1/matches/{table.host_token}")
        api.get(f"/{table.host_token}")
        ok(table.send(0, "table.chat", key=key, text="Hello"))
        table.move()
        ok(table.send(table.host_token, "table.abandon"))
        audit = table.get(None, "/audit").text
        metrics = api.get("/metrics").text
        server.stop()
    log = server.log_file.read_text()
    database = Path(server.database).read_bytes().decode("latin-1")
    tokens = [table.host_token, table.invite_token, table.spectator_token, key]
    tokens += [seat[kind] for seat in table.seats for kind in ("token", "watch_token")]
    assert "Hello" in database
    assert [token for token in tokens if token in log + database + audit + metrics] == []
    secret = json.loads(audit.splitlines()[0])["secret"]
    for hidden in (secret, base64.b64encode(bytes.fromhex(secret)).decode(), "Hello", "cards"):
        assert hidden not in log + metrics
    assert {line["match"] for line in server.log() if line["status"] == 200} >= {table.id}
    assert len({line["request_id"] for line in server.log()}) == len(server.log())
