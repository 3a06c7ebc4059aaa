"""Opening, joining, listing and looking back."""

import re

import pytest

from tests.api import Api, at_once, event_types, ok, problem
from tests.server import Server


def test_a_new_match_shows_every_default(api):
    view = api.open(players=0, start=False).view()
    assert re.fullmatch("[0-9A-HJKMNP-TV-Z]{10}", view["id"])
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", view["now"])
    assert view["rules"] == {
        "game": "linko",
        "series": False,
        "first_seat": 0,
        "turn_seconds": None,
        "timeout_plays": "decision",
    }
    expected = {"status": "lobby", "visibility": "unlisted", "version": 1, "state": None}
    assert expected.items() <= view.items()


@pytest.mark.parametrize(
    ("game", "settings", "days"),
    [("linko", {}, 14), ("rise", {}, 180), ("linko", {"expires_after_days": None}, None)],
)
def test_expiry_has_the_games_default_and_null_is_never(api, game, settings, days):
    assert api.open(game, **settings).view()["expires_after_days"] == days


def test_an_id_is_read_without_regard_to_case_or_dashes(api):
    table = api.open()
    assert ok(api.get(f"/v1/matches/{table.id[:5].lower()}-{table.id[5:]}"))["id"] == table.id


def test_twenty_joins_at_once_fill_five_seats(api):
    table = api.open(players=0, start=False)
    replies = at_once(table.join, (f"Player {number}" for number in range(20)))
    seats = [reply.json()["seat"] for reply in replies if reply.status_code == 201]
    assert sorted(seats) == [0, 1, 2, 3, 4]
    assert [problem(r) for r in replies if r.status_code != 201] == [(409, "match_full")] * 15


def test_commands_sent_at_once_are_all_stored(api):
    table = api.open(players=5)
    replies = at_once(lambda n: ok(table.send(n % 5, "table.chat", text=str(n))), range(20))
    history = table.history()
    assert [event["version"] for event in history] == list(range(1, len(history) + 1))
    for number, reply in enumerate(replies):
        [event] = reply["events"]
        assert event["data"]["text"] == str(number)
        assert history[event["version"] - 1] == event
        assert reply["cursor"] is None


def test_at_shows_the_match_as_that_seat_saw_it(api):
    table = api.open(players=3)
    seen = [table.move()["match"] for _ in range(12)]
    for view in seen:
        then = table.view(view["you"]["seat"], at=view["version"])
        assert {**then, "now": None} == {**view, "now": None}
    assert table.view(2, at=1)["you"] == {"player": None, "seat": None, "host": False}
    assert problem(table.get(0, at=10_000)) == (400, "invalid")


def test_a_reply_shows_the_senders_new_seat(api):
    table = api.open(players=2, start=False)
    host = ok(table.join("Cy", table.host_token), 201)["token"]
    reply = ok(table.send(host, "table.arrange", order=["p3", "p1", "p2"]))
    assert reply["match"]["you"] == {"player": "p3", "seat": 0, "host": True}


def test_the_same_seed_and_commands_give_the_same_game(api):
    def game(seed):
        table = api.open(sandbox={"seed": seed})
        return [table.move()["match"]["state"] for _ in range(5)]

    assert game(7) == game(7) != game(8)


def test_a_stack_names_the_hands_then_the_row(api):
    hands = ["1"] * 8 + ["2"] * 5, ["3"] * 8 + ["X"] * 5
    table = api.open(sandbox={"stack": [*hands[0], *hands[1], *["9"] * 6]})
    assert [table.view(seat)["state"]["hand"] for seat in (0, 1)] == list(hands)
    assert (table.view()["state"]["row"], table.view()["sandbox"]) == (["9"] * 6, True)


def test_a_rematch_is_made_once_and_every_token_carries_over(api):
    table = api.open(players=3, visibility="private", title="Friday")
    assert problem(table.send(0, "table.rematch")) == (409, "not_finished")
    ok(table.send(1, "table.leave"))
    old = ok(table.send(table.host_token, "table.abandon"))["match"]
    replies = at_once(
        lambda seat: table.send(seat, "table.rematch", rules={"game": "rise"}), (0, 2)
    )
    [next_id] = {ok(reply)["match"]["next_match"] for reply in replies}
    assert event_types(table.history(0)).count("table.rematch_opened") == 1

    table.path = f"/v1/matches/{next_id}"
    view = table.view(2)
    assert (view["game"], view["title"], view["status"]) == ("rise", "Friday", "lobby")
    assert view["you"] == {"player": "p3", "seat": 1, "host": False}
    assert view["commitment"] != old["commitment"]
    assert table.history(table.spectator_token)[0]["data"]["follows"] == table.id
    assert problem(table.get(1)) == (401, "token_invalid")
    ok(table.send(table.host_token, "table.start"))


def test_a_rematch_with_too_few_seats_stores_nothing(api):
    table = api.open(players=3)
    ok(table.send(table.host_token, "table.abandon"))
    assert problem(table.send(0, "table.rematch", rules={"game": "rise"})) == (409, "player_count")
    assert table.view()["next_match"] is None


def test_the_lobby_lists_public_matches_newest_first(own_server):
    with Api(own_server.url) as api:
        public = [api.open(visibility="public", start=n < 2).id for n in range(5)]
        story = api.open("rise", visibility="public").id
        api.open()
        api.open(visibility="private")
        api.open(visibility="public", sandbox={})

        def listed(**query):
            page = ok(api.get("/v1/matches", params={"limit": 2, **query}))
            more = listed(**{**query, "cursor": page["next"]}) if page["next"] else []
            return [match["id"] for match in page["matches"]] + more

        assert listed() == [story, *reversed(public)]
        assert listed(game="linko", status="playing") == [public[1], public[0]]
        assert listed(status="lobby") == public[:1:-1]
        newest = ok(api.get("/v1/matches?game=&status="))["matches"][0]
        assert [player["name"] for player in newest["players"]] == ["Ada", "Bo"]


def test_live_matches_are_only_a_cache(api, new_database, tmp_path):
    """A server that forgets a match after every request gives the same answers."""

    def answers(api):
        table = api.open(players=3, sandbox={"seed": 3, "manual_clock": True})
        replies = [table.move() for _ in range(30)]
        return [([e["data"] for e in r["events"]], r["match"]["state"]) for r in replies]

    with (
        Server(tmp_path, new_database(), "--cache-seconds=0") as forgetful,
        Api(forgetful.url) as b,
    ):
        assert answers(b) == answers(api)


@pytest.mark.parametrize(
    ("query", "games"),
    [
        ({"players": 4, "tag": "outdoors"}, ["links-cruel", "links-speedy", "links-blitz"]),
        ({"players": 2, "tag": "quick"}, ["links-speedy", "links-storm"]),
        ({"players": 10, "tag": "teams"}, ["links-original", "links-negative"]),
        ({"players": 3, "tag": "teams"}, []),
        ({"players": 9}, ["links-cruel", "links-speedy"]),
    ],
)
def test_the_catalogue_says_which_game_today(api, query, games):
    assert [game["id"] for game in ok(api.get("/v1/games", params=query))["games"]] == games
