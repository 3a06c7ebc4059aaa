"""How the files are served, and the pages beside the client."""

import re
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

GUIDE = Path(__file__).parents[2] / "docs/tutorial.md"


@pytest.mark.parametrize(
    ("path", "media_type"),
    [
        ("/", "text/html"),
        ("/web/app/main.js", "text/javascript"),
        ("/web/styles/base.css", "text/css"),
        ("/web/icon.svg", "image/svg+xml"),
        ("/web/vendor/fraunces/fraunces.woff2", "font/woff2"),
        ("/web/vendor/lit-html/LICENSE", "text/plain"),
    ],
)
def test_a_file_is_typed_guarded_and_checked_for_changes(sqlite_server, path, media_type):
    with httpx.Client(base_url=sqlite_server.url, verify=False) as client:
        reply = client.get(path)
        assert reply.headers["content-type"].split(";")[0] == media_type
        assert reply.headers["referrer-policy"] == "no-referrer"
        assert reply.headers["cache-control"] == "no-cache"
        policy = reply.headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert not re.search(r"unsafe|\*|https?:", policy)
        assert client.get(path, headers={"Accept-Encoding": "identity"}).content == reply.content
        assert client.get(path, headers={"If-None-Match": reply.headers["etag"]}).status_code == 304
        assert client.get(path, headers={"If-None-Match": '"older"'}).status_code == 200
        assert client.head(path).status_code == 200


@pytest.mark.parametrize("name", ["__init__.py", "app", "%2e%2e/tsconfig.json", "%00", "none.js"])
def test_nothing_else_is_served(sqlite_server, name):
    reply = httpx.get(f"{sqlite_server.url}/web/{name}", verify=False)
    assert (reply.status_code, reply.json()["code"]) == (404, "not_found")


def test_neither_the_client_nor_the_reference_asks_another_host(room):
    reader = room.arrive("Ada", "about:blank")
    asked = []
    reader.page.on("request", lambda request: asked.append(request.url))
    reader.page.goto(room.url)
    reader.follow("API")
    reader.sees("/v1/matches/{id}/commands")
    assert f"{room.url}/openapi.json" in asked
    assert [url for url in asked if not url.startswith((f"{room.url}/", "data:"))] == []


def test_the_guides_page_plays_from_another_origin(room, other_origin, tmp_path):
    [example] = re.findall(r"```html\n(.*?)```", GUIDE.read_text(), re.DOTALL)
    (tmp_path / "index.html").write_text(example.replace("http://localhost:8000", room.url))
    developer = room.arrive("Ada", other_origin)
    expect(developer.page.locator("#hand")).to_have_text(re.compile(r"^(\w+ ){12}\w+$"))
    developer.page.get_by_role("button", name=re.compile("^Play one ")).first.click()
    expect(developer.page.locator("#log")).to_contain_text("Ada plays one")
    expect(developer.page.locator("#log")).to_contain_text("Bot plays")


def test_the_page_gets_a_catalogue_with_its_plurals_and_no_other_file(sqlite_server):
    with httpx.Client(base_url=sqlite_server.url, verify=False) as client:
        assert client.get("/languages/it").json()["forms"] == {"one": 0, "many": 1, "other": 1}
        assert [client.get(f"/languages/{code}").status_code for code in ("xx", "it.po")] == [
            404
        ] * 2


def test_a_first_move_waits_for_no_form_and_no_other_games_styles(room):
    guest = room.arrive("Guest", "about:blank")
    asked = set()
    guest.page.on("request", lambda request: asked.add(request.url.rpartition("/")[2]))
    guest.page.goto(room.url)
    guest.press("Play against bots: Linko")
    expect(guest.page.locator(".number-card").first).to_have_css("display", "grid")
    later = {"new-match.js", "options.js", "deck-choice.js", "home-screen.js"}
    later |= {f"{name}.css" for name in ("claims", "plain", "result", "rise", "television")}
    assert asked & later == set()


def test_a_form_that_comes_late_or_never_does_not_strand_the_player(room):
    ada, held = room.arrive("Ada"), []
    ada.page.route("**/new-match.js", lambda route: held.append(route))
    with ada.page.expect_request("**/new-match.js"):
        ada.follow("New match of Linko")
    ada.page.goto(f"{room.url}/#/nowhere")
    ada.sees("There is no such page.")
    held[0].continue_()
    ada.page.evaluate("import('./web/app/screens/new-match.js').then(() => {})")
    expect(ada.page).to_have_title("Linkhall")

    bo = room.arrive("Bo")
    bo.page.route("**/new-match.js", lambda route: route.abort())
    with room.expecting("ERR_FAILED"):
        bo.follow("New match of Linko")
        bo.sees("This part of the page did not load.")
