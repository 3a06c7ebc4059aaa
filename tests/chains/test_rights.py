"""Who may revoke in a chain, whom it hits, and what everyone sees of it."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

from linkhall_service.cli import main
from tests.api import Api, Table, bearer, event_types, new_key, ok, problem
from tests.chains.evening import Evening, spectator_token
from tests.groups.playing import refused


@pytest.fixture(scope="module")
def api(sqlite_server):
    with Api(sqlite_server.url) as client:
        yield client


def rematch_of(table, **fields):
    ok(table.send(table.host_token, "table.abandon"))
    view = ok(table.send(table.host_token, "table.rematch", **fields))["match"]
    rematch = Table(table.api, {"id": view["next_match"], "host_token": table.host_token})
    rematch.seats = table.seats
    return rematch


def names(view):
    return [player["name"] for player in view["players"] if not player["left"]]


def test_the_running_match_sees_a_replacement_in_an_earlier_one_once(api):
    evening, key = Evening(api), new_key()
    first, _, last = evening.matches()
    with last.stream(evening.tokens["Ada"]) as updates:
        next(updates)
        new = ok(first.post(evening.key, "/players/p2/token", key=key), 201)
        assert event_types(next(updates)["events"]) == ["table.token_replaced"]
    assert ok(first.post(evening.key, "/players/p2/token", key=key), 201) == new
    assert event_types(last.history(new["token"])).count("table.token_replaced") == 1


def test_a_revocation_writes_to_two_matches_of_a_long_chain(api):
    evening = Evening(api, length=12)
    before = [match.view(evening.key)["version"] for match in evening.matches()]
    evening.revoke("token", 3)
    after = [match.view(evening.key)["version"] for match in evening.matches()]
    assert [index for index in range(12) if before[index] != after[index]] == [3, 11]


def test_a_newcomer_with_a_leavers_id_is_someone_else(api):
    first = api.open(players=3)
    ok(first.send(2, "table.leave"))
    second = rematch_of(first)
    di = ok(second.join("Cy"), 201)
    assert di["player"] == "p3"
    new = ok(first.post(first.host_token, "/players/p3/token"), 201)
    assert [match.get(new["token"]).status_code for match in (first, second)] == [200, 401]
    ok(first.send(first.host_token, "table.kick", player="p3", keep_out=True))
    assert problem(first.get(new["token"])) == (401, "token_invalid")
    view = second.view(di["token"])
    assert (view["you"]["player"], view["locked"]) == ("p3", True)


def test_a_host_who_has_since_left_has_no_say_in_the_chain(api):
    first = api.open(start=False, visibility="private")
    host = ok(first.join("Cy", first.host_token), 201)["token"]
    ok(rematch_of(first).send(host, "table.leave"))
    for reply in (
        first.post(host, "/players/p1/token"),
        first.post(host, "/invite"),
        first.send(host, "table.kick", player="p1", keep_out=True),
        first.get(host, "/spectator-token"),
    ):
        assert problem(reply) == (403, "forbidden")
    assert names(first.view(0)) == ["Ada", "Bo", "Cy"]


def test_who_may_fetch_the_spectator_token(api):
    evening = Evening(api)
    first = evening.matches()[0]
    tokens = {**evening.tokens, "key": evening.key, "read key": evening.group["read_key"]}
    may = {
        kind for kind, token in tokens.items() if first.get(token, "/spectator-token").is_success
    }
    assert may == {"host", "key", "Ada", "Bo", "Cy"}
    assert spectator_token(first, tokens["Ada"]) == tokens["spectator"]
    assert problem(first.get(None, "/spectator-token")) == (401, "token_required")


@pytest.mark.parametrize("start", [False, True])
def test_whoever_is_kept_out_loses_their_seat_and_each_lobby_is_locked(api, start):
    evening = Evening(api, start=start)
    evening.revoke("keep_out", 0)
    view = evening.matches()[-1].view(evening.key)
    assert (names(view), view["locked"]) == (["Ada", "Cy"], not start)
    for _ in range(2):
        evening.play_on()
        last = evening.matches()[-1]
        assert problem(last.join("Di", evening.key)) == (409, "locked")
        ok(last.send(evening.key, "table.lock", locked=False))
    assert ok(last.join("Di", evening.key), 201)["spectator_token"] == evening.tokens["spectator"]
    for match in evening.matches()[:-1]:
        audit = match.get(evening.key, "/audit").content
        assert CliRunner().invoke(main, ["verify", "-"], input=audit).exit_code == 0


def test_an_unlisted_match_keeps_its_invite_and_its_transcript_says_removed(api):
    table = api.open(players=4)
    ok(table.send(table.host_token, "table.kick", player="p2", keep_out=True))
    ok(table.send(2, "table.leave"))
    assert table.get(table.invite_token).is_success
    assert table.get(table.spectator_token).is_success
    for kind in ("markdown", "html"):
        notes = table.get(0, "/notes", format=kind).text
        assert (notes.count("(removed)"), notes.count("(left)")) == (1, 1)


def test_a_long_poll_ends_with_its_token(api):
    evening = Evening(api)
    middle, token = evening.matches()[1], evening.tokens["Bo"]
    after = middle.view(token)["version"]
    with ThreadPoolExecutor(1) as thread:
        poll = thread.submit(middle.get, token, "/events", after=after, wait=30)
        evening.revoke("token", 0)
        assert problem(poll.result()) == (401, "token_invalid")


def test_after_a_groups_revocation_new_tokens_work_until_the_next(api):
    evening = Evening(api, start=False)
    for name in ("Di", "Ed"):
        evening.revoke("group", 0)
        evening.check()
        first, _, last = evening.matches()
        joined = ok(last.join(name, evening.key, member=name), 201)
        replaced = ok(first.post(evening.key, "/players/p1/token"), 201)
        body = {"rules": {"game": "linko"}}
        other = Table(api, ok(api.post("/v1/matches", json=body, headers=bearer(evening.key)), 201))
        working = [joined["token"], joined["spectator_token"], replaced["token"]]
        assert all(last.get(token).is_success for token in working)
        assert all(other.get(token).is_success for token in (other.host_token, other.invite_token))
        evening.ended += working


@pytest.mark.parametrize("body", [None, {}, {"revoke_tokens": False}])
def test_new_keys_alone_leave_the_tokens(api, body):
    evening = Evening(api)
    path, headers = f"/v1/groups/{evening.group['id']}/key", bearer(evening.key)
    headers["Idempotency-Key"] = new_key()
    assert problem(api.post(path, json={"revoke": True}, headers=headers)) == (400, "invalid")
    evening.key = ok(api.post(path, json=body, headers=headers), 201)["key"]
    assert api.post(path, json={"revoke_tokens": True}, headers=headers).status_code == 401
    evening.check()


def test_the_python_client(hall):
    group = hall.create_group("Club")
    match = group.create_match("linko", visibility="private")
    ada, bo, cy = (match.join(name, member=name) for name in ("Ada", "Bo", "Cy"))
    match.start()
    match.send("table.kick", player=cy.player, keep_out=True)
    assert hall.match(match.id, ada.fetch_spectator_token()).view().players[2].kicked
    bo.send("table.resign", stay=True)
    assert bo.presence() == [ada.player, bo.player]
    rematch = bo.rematch(rotate=True)
    assert [player.name for player in rematch.view().players] == ["Bo", "Ada"]
    group.replace_keys(revoke_tokens=True)
    assert refused(rematch.view) == (401, "wrong_token")
    assert group.match(rematch.id, "Bo").view().you.seat == 0
