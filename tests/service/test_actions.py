"""The legal moves come along with every view that asks for them."""

import pytest

from linkhall_client import Linkhall
from tests.api import ok, problem
from tests.games import GAMES


def send(table, seat, command, key=None, **query):
    headers = table.headers(seat, key)
    return ok(table.api.post(f"{table.path}/commands", json=command, headers=headers, params=query))


@pytest.mark.parametrize("query", [{}, {"lang": "it"}])
def test_every_route_gives_what_the_list_gives_at_that_version(api, query):
    table, asked = api.open(sandbox={"seed": 1}), {"actions": "true", **query}
    with table.stream(0, **asked) as ada, table.stream(1, **asked) as bo:
        streams, reply, seat = (ada, bo), None, None
        for number in range(8):
            for who, stream in enumerate(streams):
                listed = ok(table.get(who, "/actions", **query))["actions"]
                views = [next(stream)["match"], table.view(who, **asked)]
                views.append(ok(table.get(who, "/events", **asked))["match"])
                views += reply if who == seat else []
                assert [view["actions"] for view in views] == [listed] * len(views)
                assert all(("text" in action) == bool(query) for action in listed)
                assert bool(listed) == (who in views[0]["to_move"])
            [seat] = table.view()["to_move"]
            command, key = table.view(seat, **asked)["actions"][-1]["command"], f"{number:016}"
            reply = [send(table, seat, command, key, **asked)["match"] for _ in range(2)]


def test_nobody_gets_them_unasked_or_gets_anothers(api):
    table = api.open()
    assert table.view(0, actions="true")["actions"]
    assert "actions" not in table.view(0)
    assert table.view(None, actions="true")["actions"] == []
    assert table.view(1, actions="true")["actions"] == []
    assert table.view(None, watch=table.seats[0]["watch_token"], actions="true")["actions"]


def test_a_past_view_has_none(api):
    assert problem(api.open().get(0, at=1, actions="true")) == (400, "invalid")


@pytest.mark.parametrize("game", GAMES)
def test_the_python_client_gets_them_with_labels(sqlite_server, game):
    with Linkhall(sqlite_server.url, lang="it") as hall:
        match = hall.create_match(game)
        seats = [match.join(f"P{n}") for n in range(GAMES[game].about.player_counts[0])]
        seat = seats[match.start().match.to_move[0]]
        listed = seat.actions()
        assert listed
        assert all(isinstance(action.text, str) for action in listed)
        assert seat.view(actions=True).actions == listed
        assert seat.events(actions=True).match.actions == listed
        assert next(seat.updates(actions=True)).match.actions == listed
        assert seat.send("table.chat", text="Ciao", with_actions=True).match.actions == listed
