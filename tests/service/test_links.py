"""What only a real server can show of Links: races, and uploads."""

import codecs

import pytest

from tests.api import at_once, event_types, ok, problem

TEN = {"players": 10, "sandbox": {"manual_clock": True}}


def test_ten_shouts_in_one_instant_are_ten_stored_shouts_with_one_winner(api):
    options = {"objection_seconds": 0, "check_words": False}
    table = api.open("links-speedy", options=options, **TEN)
    at_once(lambda seat: ok(table.send(seat, "links.ready", round=1)), range(10))
    at_once(
        lambda seat: ok(table.send(seat, "speedy.shout", round=1, word=f"word {seat}", side=0)),
        range(10),
    )

    def shouts(who):
        heard = [e for e in table.history(who) if e["data"]["type"].startswith("links.shout")]
        return [(e["version"], e["data"]["type"], e["data"]["seat"]) for e in heard]

    order = shouts(None)
    assert [kind for _, kind, _ in order] == ["links.shouted"] + ["links.shout_dismissed"] * 9
    assert sorted(seat for *_, seat in order) == list(range(10))
    assert [shouts(seat) for seat in range(10)] == [order] * 10
    assert table.view()["state"]["won"] == [int(seat == order[0][2]) for seat in range(10)]


def test_shouts_queue_unseen_and_ten_votes_in_one_instant_are_ten_events(api):
    table = api.open("links-original", options={"teams": True, "check_words": False}, **TEN)
    at_once(
        lambda seat: ok(table.send(seat, "grid.shout", round=1, word=f"word {seat}", cell=seat)),
        range(10),
    )
    first, *queued = table.view()["state"]["claims"]
    assert [(claim["status"], claim["word"]) for claim in queued] == [("queued", None)] * 9
    challenger = (first["seat"] + 2) % 10
    ok(table.send(challenger, "links.challenge", claim=first["id"]))
    voters = set(range(10)) - {challenger}
    at_once(
        lambda seat: ok(table.send(seat, "links.vote", claim=first["id"], correct=True)), voters
    )

    types = event_types(table.history())
    counts = [types.count(f"links.{kind}") for kind in ("shouted", "voted", "star_placed")]
    assert counts == [10, 10, 1]
    for route in ("/events", "/notes"):
        text = table.get(None, route).text
        assert [seat for seat in range(10) if f"word {seat}" in text] == [first["seat"]]


def upload(api, text, encoding="utf-8"):
    return api.post(
        "/v1/decks", content=text.encode(encoding), headers={"Content-Type": "text/csv"}
    )


def test_a_deck_has_one_id_however_it_was_saved_and_a_match_plays_with_it(api):
    rows = [
        (f"Più di {number} città", f"Può costare {number} caffè", "green") for number in range(60)
    ]
    clean = "\n".join(map(",".join, [("front", "back", "colour"), *rows]))
    saved = "\r\n".join(["sep=;", "My deck;;", *map(";".join, [("Front", "BACK", "Color"), *rows])])
    deck = ok(upload(api, clean), 201)
    guessed = "The file was read as Windows-1252. If its letters look wrong, save it as UTF-8."
    assert ok(upload(api, saved, "cp1252"), 201) == deck | {"warnings": [guessed]}
    assert (deck["green"], deck["red"], deck["warnings"]) == (60, 0, [])
    lobby = api.open("links-cruel", options={"deck": deck["id"]}, start=False)
    no_bot = lobby.send(lobby.host_token, "table.add_bot", level="easy")
    assert no_bot.json()["detail"] == deck["why_no_bots"]
    assert problem(api.get(f"/v1/decks/{deck['id']}/template")) == (404, "not_found")
    assert ok(api.get(f"/v1/decks/{deck['id']}"))["cards"][0]["front"] == "Più di 0 città"
    state = api.open("links-original", options={"deck": deck["id"]}).view()["state"]
    assert state["drawn"]["text"].startswith(("Più di", "Può costare"))
    assert problem(api.get(f"/v1/playsets/{deck['id']}")) == (404, "not_found")


@pytest.mark.parametrize(
    ("name", "query", "header", "colour"),
    [
        ("en", "", "front,back,colour,front_check,back_check", ",red,"),
        ("it", "", "front;back;colour;front_check;back_check", ";red;"),
        ("it", "?lang=it", "fronte;retro;colore;controllo_fronte;controllo_retro", ";rosso;"),
    ],
)
def test_a_template_is_the_built_in_deck(api, name, query, header, colour):
    file = api.get(f"/v1/decks/{name}/template{query}")
    lines = file.content.decode("utf-8-sig").splitlines()
    assert (lines[0], colour in lines[-1]) == (header, True)
    assert file.headers["content-disposition"] == f'attachment; filename="links-deck-{name}.csv"'
    assert file.content.startswith(codecs.BOM_UTF8)  # or Excel takes it for a code page
    deck = ok(api.post("/v1/decks", content=file.content), 201)
    assert deck["warnings"] == []
    cards = [ok(api.get(f"/v1/decks/{each}"))["cards"] for each in (deck["id"], name)]
    assert cards[0] == cards[1]


def test_the_referee_judges_an_uploaded_deck_in_its_language(api):
    rows = "Giallo,Giallo,verde\n" * 55
    deck = ok(api.post("/v1/decks?language=it", content=rows), 201)["id"]
    options = {"deck": deck, "referee": True, "objection_seconds": 300}
    table = api.open("links-original", 2, options=options)
    ok(table.send(0, "grid.shout", round=1, cell=0, word="il limone"))
    ok(table.send(1, "links.accept", claim=1))
    update = ok(table.send(1, "grid.shout", round=2, cell=1, word="i limoni"))
    [claim] = update["match"]["state"]["claims"]
    assert [each["verdict"] for each in claim["advice"]] == ["yes", "yes"]
    assert claim["repeats"] == "il limone"


def test_the_catalogue_says_how_many_cards_a_mode_needs(api):
    sizes = {game["id"]: game["deck_size"] for game in ok(api.get("/v1/games"))["games"]}
    assert sizes["links-cross"] == {"min": 65, "max": 120, "one_colour": 55}
    assert (sizes["links-blitz"]["min"], sizes["linko"]) == (100, None)


def test_a_bad_deck_names_its_row(api):
    reply = upload(api, "front,back,colour\nRound,Flat,green\n\nSoft,Hard,blue\n")
    assert problem(reply) == (422, "invalid_deck")
    assert "Row 4" in reply.json()["detail"]


def test_a_decks_warnings_and_refusals_come_in_the_language_asked_for(api):
    deck = ok(api.post("/v1/decks?lang=it", content="face,colour\nSole,red\nSOLE,red"), 201)
    assert deck["warnings"] == ["Riga 3: “SOLE” c'è già, alla riga 2."]
    bad = api.post("/v1/decks?lang=it", content="face,colour,front_check\na,red,double_letter=2")
    assert bad.json()["detail"] == "Riga 2: front_check: double_letter non vuole un valore."
    assert bad.json()["reason"] == "deck_bad_check"


@pytest.mark.parametrize(
    "rules",
    [
        {"game": "links-cruel", "deck": "nowhere"},
        {"game": "links-cruel", "green": 3, "red": 3},
        {"game": "rise", "playset": "nowhere"},
    ],
)
def test_rules_that_cannot_be_played_are_refused(api, rules):
    assert problem(api.post("/v1/matches", json={"rules": rules})) == (422, "invalid_rules")
