"""A game with the bare minimum is served like any other, and can be taken away again."""

import py_compile

import pytest
from openapi_spec_validator import validate

from tests.api import Api, ok, problem
from tests.packages.installing import RIDDLE, Site
from tests.server import PROGRAM, Server, eventually

GAME = "sunrise-riddle"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """It does not even ship its source."""
    site = Site(tmp_path_factory.mktemp("site")).add("riddle", RIDDLE)
    source = site.folder / "riddle.py"
    py_compile.compile(source, source.with_suffix(".pyc"))
    source.unlink()
    return site


@pytest.fixture(scope="module")
def api(site):
    with Server(site.folder, env=site.environment) as server, Api(server.url) as client:
        yield client


def solved(api):
    table = api.open(GAME, visibility="public")
    ok(table.send(0, "riddle.guess", word="<moon>"))
    ok(table.send(1, "riddle.guess", word="sun"))
    return table


def test_the_openapi_document_is_valid(api):
    document = ok(api.get("/openapi.json"))
    validate(document)
    state = document["components"]["schemas"]["SunriseRiddleState"]["properties"]
    assert state["tries"]["additionalProperties"] == {"$ref": "#/components/schemas/RiddleTry"}


def test_it_is_listed_told_and_audited(api, site):
    table = solved(api)
    assert table.id in [
        m["id"] for m in ok(api.get("/v1/matches", params={"game": GAME}))["matches"]
    ]
    assert "riddle.guessed: seat 1, word sun" in table.get(None, "/notes").text
    assert "&lt;moon&gt;" in table.get(None, "/notes", format="html").text
    (site.folder / "match.ndjson").write_bytes(table.get(None, "/audit").content)
    assert site.check(*PROGRAM, "verify", "match.ndjson").startswith("SOUND")


def test_what_it_lacks_is_refused(api):
    assert ok(api.get("/v1/games"))["games"][-1]["bot_levels"] == []
    table = api.open(GAME, players=1, start=False)
    no_bot = table.send(table.host_token, "table.add_bot", level="easy")
    assert problem(no_bot) == (409, "illegal_move")
    unknown = api.post("/v1/matches", json={"rules": {"game": GAME, "deck": "second"}})
    assert problem(unknown)[1] == "invalid_rules"


def test_without_the_package_verify_and_replay_say_what_is_missing(api, tmp_path):
    (tmp_path / "match.ndjson").write_bytes(solved(api).get(None, "/audit").content)
    for command in ("verify", "replay"):
        done = Site(tmp_path).run(*PROGRAM, command, "match.ndjson")
        assert done.returncode == 3
        assert f"The game '{GAME}' is not installed." in done.stdout + done.stderr


@pytest.mark.slow
def test_a_match_whose_package_was_removed_harms_no_other_and_returns_with_it(site, tmp_path):
    server = Server(tmp_path, env=site.environment)
    with server, Api(server.url) as api:
        orphan = api.open(GAME, options={"guess_seconds": 1}, visibility="public")
        other = api.open("linko", visibility="public")
    with Server(tmp_path) as bare, Api(bare.url) as orphan.api:
        other.api = orphan.api
        eventually(lambda: "match_unreadable" in bare.log_file.read_text())  # its timer is due
        assert problem(orphan.get()) == (503, "unavailable")
        assert "not installed" in orphan.get().json()["detail"]
        assert other.id in [match["id"] for match in ok(other.api.get("/v1/matches"))["matches"]]
        assert other.move()["events"]
        timed = other.api.open("linko", options={"turn_seconds": 1})
        eventually(lambda: "linko.timed_out" in timed.get(None, "/events").text)
        ok(other.api.get("/health"))
    with server, Api(server.url) as orphan.api:
        assert orphan.view()["state"]["question"] == "What comes up each morning?"
