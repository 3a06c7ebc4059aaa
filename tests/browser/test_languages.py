"""The page in Italian, beside the page in English."""

import json
import os
import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, Room
from tests.browser.test_linko import DEAL, play
from tests.domain.sitting import NAMES
from tools import catalogues

pytestmark = pytest.mark.slow

ITALIAN = {"locale": "it-CH", "viewport": {"width": 360, "height": 640}}
MODES = ("original", "negative", "cruel", "speedy", "cross", "storm", "blitz")

# Folded, unseen and spoken text too, but not commands, or text that names another language.
ALL_TEXT = """() => [document.title, ...[...document.querySelectorAll("#page *, #announcements *")]
  .filter((element) => element.matches(":lang(" + document.documentElement.lang + "):not(code)"))
  .flatMap((element) => [
    ...["aria-label", "aria-valuetext", "title", "placeholder", "data-caption"]
      .map((name) => element.getAttribute(name)),
    ...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE ? node.data : ""),
  ])].join(" ")"""

# Where each of these stands on the screen, from the left.
LEFT_EDGES = """(element, parts) => parts.map((part) => {
  const node = [...element.childNodes].find((each) => each.textContent.includes(part));
  const range = new Range(), at = node.textContent.indexOf(part);
  range.setStart(node, at);
  range.setEnd(node, at + part.length);
  return range.getBoundingClientRect().left;
})"""


def words(text):
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"\{\w+\}", "", text).lower()))


@pytest.fixture(scope="module")
def english_in():
    """Finds the words on a page that our English has and our Italian has not."""
    found = [m for home in catalogues.folders() for m in catalogues.read(home / "it.po") if m.id]
    english = words(" ".join(str(m.id) for m in found)) - words(" ".join(MODES))
    english -= words(" ".join(str(m.string) for m in found))
    return lambda person: words(person.page.evaluate(ALL_TEXT)) & english


@pytest.fixture(scope="module")
def reader(browser, sqlite_server):
    with Room(browser, sqlite_server.url) as room:
        ada = room.arrive("Ada", **ITALIAN)
        ada.sees("Prendi una sedia.")
        yield ada


@pytest.fixture
def check(reader, english_in):
    def check(screen, landmark):
        expect(reader.page.locator(landmark).first).to_be_visible()
        if folder := os.environ.get("LINKHALL_SCREENSHOTS"):
            reader.page.screenshot(path=f"{folder}/it-{screen}.png")
        assert english_in(reader) == set(), screen
        assert reader.page.evaluate("document.documentElement.scrollWidth") <= 360, screen

    return check


@pytest.fixture(scope="module")
def api(sqlite_server):
    with httpx.Client(base_url=f"{sqlite_server.url}/v1", verify=False, timeout=60) as client:

        def ask(route, token=None, body=None):
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            reply = client.request("POST" if body else "GET", route, json=body, headers=headers)
            return reply.raise_for_status().json()

        yield ask


def sit_down(reader, api, rules, names):
    """Opens the lobby with the reader as its host. Returns its route, and each seat's token."""
    match = api("matches", body={"rules": rules, "sandbox": {"seed": 7, "manual_clock": True}})
    route = f"matches/{match['id']}"
    seats = [
        api(f"{route}/players", match["invite_token" if seat else "host_token"], {"name": name})
        for seat, name in enumerate(names)
    ]
    keys = json.dumps({"id": match["id"], "seats": seats[:1], "host": match["host_token"]})
    keep = "([key, value]) => localStorage.setItem(key, value)"
    reader.page.evaluate(keep, [f"linkhall:match:{match['id']}", keys])
    reader.page.goto(f"{reader.room.url}/#/m/{match['id']}")
    return route, [seat["token"] for seat in seats]


def move(api, route, tokens, word):
    """Any listed move, by the last seat that has one. Returns the version after it."""
    for token in reversed(tokens):
        for action in api(f"{route}/actions", token)["actions"]:
            kind = action["command"]["type"]
            if not re.search(r"^table\.|hourglass|pass|describe|end_story|revise|recast", kind):
                command = {**action["command"], **dict.fromkeys(action["fill"], word)}
                return api(f"{route}/commands", token, command)["match"]["version"]
    waiting = {"type": "table.advance_clock", "seconds": 30}
    return api(f"{route}/commands", tokens[0], waiting)["match"]["version"]


@pytest.mark.parametrize("game", ["linko", "rise", *(f"links-{mode}" for mode in MODES)])
def test_no_english_is_left_at_a_table(reader, api, check, game):
    reader.page.goto(f"{reader.room.url}/#/new/{game}")
    check(f"{game}-form", "form .large")
    with reader.page.expect_request("**/v1/matches?lang=it") as opened:
        reader.enter("Il tuo nome", "Ada")
    check(f"{game}-lobby", ".lobby")
    rules = opened.value.post_data_json["rules"]
    if game != "linko":
        assert rules["playset" if game == "rise" else "deck"] == "it"
    if game.startswith("links"):
        rules |= {"check_words": False}

    players = {"rise": 2, "links-cruel": 4}.get(game, 3)
    route, tokens = sit_down(reader, api, rules, NAMES[:players])
    api(f"{route}/commands", tokens[0], {"type": "table.start"})
    check(f"{game}-0", ".board")
    said = ["limone", "gatto", "sedia", "mare", "luna"]
    for number, word in enumerate(said, 1):
        check(f"{game}-{number}", f"[data-version='{move(api, route, tokens, word)}']")
    api(f"{route}/commands", tokens[0], {"type": "table.abandon"})
    check(f"{game}-result", ".result")


def test_no_english_is_left_around_the_tables(reader, api, check):
    route, tokens = sit_down(reader, api, {"game": "linko", "series": True}, NAMES[:2])
    address = reader.page.url
    api(f"{route}/commands", tokens[0], {"type": "table.start"})
    check("series", ".board")
    for name, dialog in (("Come si gioca", "how-to"), ("Menu della partita", "menu")):
        reader.press(name)
        check(dialog, f"#{dialog}")
        reader.page.keyboard.press("Escape")
    for mode, landmark in (("tv", ".television"), ("replay", ".replay")):
        reader.page.goto(f"{address}/{mode}")
        check(mode, landmark)
    with reader.room.expecting("status of 404"):
        reader.page.goto(f"{reader.room.url}/#/m/0000000000")
        check("no-match", "main form")
    reader.follow("Torna alla sala")
    check("home", ".game")


def test_each_player_reads_and_loads_their_own_language(room, english_in):
    ada = room.arrive("Ada", "about:blank", locale="de-DE")
    bo = room.arrive("Bo", "about:blank", **ITALIAN)
    asked = {ada: [], bo: []}
    for person, urls in asked.items():
        person.page.on("request", lambda request, urls=urls: urls.append(request.url))
    ada.page.goto(room.url)
    room.open(ada, "Linko", sandbox=DEAL)
    bo.page.goto(room.link)
    with room.expecting("status of 409"):
        bo.enter("Il tuo nome", "Ada")
        expect(bo.alert).to_contain_text("nome")
    bo.enter("Il tuo nome", "Bo")
    ada.press("Start the game")
    play(ada, "2")
    ada.sees("Ada plays two 2s.")
    bo.sees(re.compile(r"Ada .* due 2\."))
    expect(bo.page).to_have_title("● Tocca a te · Linko · Linkhall")
    assert english_in(bo) == set()
    assert english_in(ada) >= {"plays", "choosing", "hand", "something"}
    for person, code, loaded in ((ada, "en", []), (bo, "it", [f"{room.url}/languages/it"])):
        expect(person.page.locator("html")).to_have_attribute("lang", code)
        assert [url for url in asked[person] if re.search("/languages/|/locales/", url)] == loaded
        calls = [url for url in asked[person] if re.search("/v1/(?!server)", url)]
        assert {httpx.URL(url).params.get("lang") for url in calls} == {code}

    bo.page.get_by_label("Chat", exact=True).fill("A domani")
    bo.press("Menu della partita")
    bo.sees("modello linguistico")
    bo.press("English")
    bo.sees("Ada plays two 2s.")
    expect(bo.page.get_by_label("Chat", exact=True)).to_have_value("A domani")
    bo.page.reload()
    play(bo, "1")
    bo.follow("Linkhall, home")
    bo.press("Language")
    with room.expecting("ERR_FAILED"):
        bo.page.route("**/languages/it", lambda route: route.abort(), times=1)
        bo.press("Italiano")
        bo.sees("The server does not answer.")
    bo.button("Italiano").dblclick()
    bo.sees("Prendi una sedia.")
    expect(bo.page.locator(".summary").first).to_contain_text(re.compile(r"\b(di|le|la|una?)\b"))


def test_no_name_turns_a_sentence_around(reader, api):
    names = ["Ada", "דן", "רות", "Bo\u202e"]
    route, tokens = sit_down(reader, api, {"game": "links-speedy"}, names)
    state = api(f"{route}/commands", tokens[0], {"type": "table.start"})["match"]["state"]
    api(f"{route}/commands", tokens[0], {"type": "links.ready", "round": state["round"]})
    expect(reader.prompt).to_contain_text("דן")
    edges = reader.prompt.evaluate(LEFT_EDGES, ["aspetta", "דן", "רות", "Bo", "."])
    assert edges == sorted(edges)
    # What follows that name is still read from the left.
    api(f"{route}/commands", tokens[3], {"type": "table.chat", "text": "uno due"})
    first, second = reader.page.locator(".said span").evaluate(LEFT_EDGES, ["uno", "due"])
    assert first < second


def test_a_long_heading_beside_the_table_stays_whole(reader, api):
    route, tokens = sit_down(reader, api, {"game": "linko"}, NAMES[:2])
    api(f"{route}/commands", tokens[0], {"type": "table.start"})
    reader.page.set_viewport_size(LAPTOP)
    expect(reader.page.locator(".board")).to_be_visible()
    assert reader.page.locator("#talk-title").bounding_box()["height"] < 30  # one line
