"""`lang` on a real server."""

import json
from pathlib import Path

import pytest

from linkhall_client import Linkhall, LinkhallError
from linkhall_service import VERSION
from tests.api import Api, new_key, ok, problem

DOCUMENT = json.loads((Path(__file__).parents[2] / "openapi/openapi.json").read_text())
STACKED = {"seed": 1, "manual_clock": True, "stack": ["11", "11", "X", *"1111122222"]}


@pytest.fixture(scope="module")
def api(sqlite_server):
    with Api(sqlite_server.url) as client:
        yield client


def send(table, who, lang, key=None, **command):
    headers, url = table.headers(who, key), table.path + "/commands"
    return table.api.post(url, params={"lang": lang}, headers=headers, json=command)


def texts(update):
    return [event["text"] for event in update["events"]]


def test_the_server_names_its_languages_and_every_route_refuses_any_other(api):
    server = ok(api.get("/v1/server"))
    assert (server["release"], server["languages"]) == (VERSION, ["en", "it"])
    for path, methods in DOCUMENT["paths"].items():
        for method in methods if path.startswith("/v1") else ():
            reply = api.request(method, path + "?lang=fr")
            assert problem(reply) == (400, "invalid")
            assert reply.json()["reason"] == "no_such_language"
            assert "`lang`" not in api.request(method, path + "?lang=it").text


def test_a_refusal_has_its_reason_and_values_in_any_language(api):
    table = api.open(players=1, start=False)
    english, italian = (
        send(table, table.host_token, lang, type="table.start").json() for lang in ("", "it")
    )
    assert english["detail"] == "Linko takes 2, 3, 4 or 5 players, not 1."
    assert italian["detail"] == "A Linko si gioca in 2, 3, 4 o 5, non in 1."
    assert english["reason"] == italian["reason"] == "player_count"
    assert italian["params"] == {"game": "Linko", "counts": "2, 3, 4 o 5", "count": 1}


def test_only_the_query_chooses_the_language(api):
    assert api.get("/v1/nothing?lang=it").json()["detail"].startswith("Questo indirizzo")
    asked = api.get("/v1/nothing", headers={"Accept-Language": "it"})
    assert asked.json()["detail"].startswith("There is no such route")


def test_a_limit_is_told_in_plain_words(api):
    body = {"rules": {"game": "linko", "turn_seconds": 604_801}}
    english, italian = (api.post(f"/v1/matches{q}", json=body).json() for q in ("", "?lang=it"))
    assert english["detail"] == "rules.turn_seconds may be 604,800 at most."
    assert italian["detail"] == "rules.turn_seconds può essere al massimo 604800."
    assert italian["reason"] == "number_too_large"
    assert italian["params"] == {"field": "rules.turn_seconds", "most": 604_800}


def test_a_hint_names_only_the_fields_of_that_game_or_command(api):
    rise = api.post("/v1/matches", json={"rules": {"turn_seconds": 5, "game": "rise"}}).json()
    assert "playset" in rise["params"]["hint"]
    assert "seconds" not in rise["params"]["hint"]
    table = api.open()
    chat = table.send(0, "table.chat", texts="Hi").json()
    assert chat["detail"] == "The body has the unknown field `texts`. There are: text."


def test_each_reader_gets_a_move_in_their_own_language_or_in_none(api):
    table, key = api.open(sandbox=STACKED), new_key()
    version, play = table.view()["version"], {"type": "linko.play", "cards": ["11", "X", "11"]}
    english, italian = (
        ["Ada plays two 11s and one joker.", None],
        ["Ada cala due 11 e un jolly.", None],
    )
    with table.stream(1, lang="it") as it, table.stream(lang="en") as en, table.stream() as plain:
        assert [next(stream)["events"] for stream in (it, en, plain)] == [[]] * 3
        assert texts(ok(send(table, 0, "en", key, **play))) == english
        assert (texts(next(it)), texts(next(en))) == (italian, english)
        assert [list(event)[-1] for event in next(plain)["events"]] == ["data", "data"]
    assert texts(ok(send(table, 0, "it", key, **play))) == italian
    assert texts(ok(table.get(1, "/events", after=version, lang="it"))) == italian
    assert not [event for event in table.history() if "text" in event]


def test_a_stand_ins_move_says_so(api):
    table = api.open(sandbox=STACKED, options={"turn_seconds": 5})
    late = ok(send(table, table.host_token, "en", type="table.advance_clock", seconds=5))
    assert texts(late) == [None, "Ada runs out of time.", "Ada plays five 1s. (stand-in)", None]


def test_the_catalogue_and_the_notes(api):
    games = {game["id"]: game for game in ok(api.get("/v1/games?lang=it"))["games"]}
    assert games["linko"]["summary"].startswith("Cala serie")
    english = ok(api.get("/v1/games"))["games"]
    assert [game["id"] for game in english if game["summary"] == games[game["id"]]["summary"]] == []
    assert games["links-storm"]["judging"].startswith("La parola")
    page = api.open().get(0, "/notes", format="html", lang="it").text
    assert '<html lang="it">' in page
    assert "La partita comincia, con Ada, Bo." in page


def test_the_python_client(sqlite_server):
    with Linkhall(sqlite_server.url, lang="it") as hall:
        assert hall.server().languages == ["en", "it"]
        match = hall.create_match("linko")
        match.join("Ada")
        assert [event.text for event in match.history()] == [
            "Si apre il tavolo.",
            "Ada prende posto.",
        ]
        assert next(match.updates(after=1)).events[0].text == "Ada prende posto."
        with pytest.raises(LinkhallError, match="si gioca in") as refused:
            match.start()
    assert (refused.value.reason, refused.value.params["count"]) == ("player_count", 1)


def test_params_are_bare_values_in_any_language(sqlite_server):
    with Api(sqlite_server.url) as api:
        table = api.open()
        api.params = {"lang": "it"}
        card = table.send(0, "linko.play", cards=["99"]).json()
        field = table.send(0, "table.chat", txt="x").json()
    assert (card["params"]["value"], card["params"]["hint"][0].isupper()) == ("99", True)
    assert "'99'. " in card["detail"]
    assert (field["params"]["field"], field["detail"][:12]) == ("", "La richiesta")
