"""The example in React, built against the packed client and played from another origin."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.people import Room
from tests.server import Server, eventually
from tests.test_docs import ROOT
from tests.typescript.project import installed, run
from tests.waiting import rounds

pytestmark = pytest.mark.slow

# Time stands still in the sandbox, so no deadline passes however slow the machine is.
SANDBOX = {"seed": 7, "manual_clock": True}
A_DAY_FAST = "{ const now = Date.now; Date.now = () => now() + 86_400_000; }"
# TypeScript's own parser tells a cast from the same word in a sentence.
FIND_ESCAPES = """
const ts = require("typescript");
const { AsExpression, TypeAssertionExpression, NonNullExpression, AnyKeyword } = ts.SyntaxKind;
const escapes = [AsExpression, TypeAssertionExpression, NonNullExpression, AnyKeyword];
function visit(node) {
  if (escapes.includes(node.kind) || node.exclamationToken) console.log(node.getText());
  ts.forEachChild(node, visit);
}
for (const file of process.argv.slice(1))
  visit(ts.createSourceFile(file, ts.sys.readFile(file), ts.ScriptTarget.Latest, true));
"""


@pytest.fixture(scope="module")
def own_hall(tmp_path_factory):
    """A server that a test may stop, and that lists no other test's matches."""
    with Server(tmp_path_factory.mktemp("server"), None, "--no-rate-limit") as running:
        yield running


@pytest.fixture(scope="module")
def example(tmp_path_factory, own_hall):
    """A copy, installed by its README's command, type-checked and built."""
    [tarball] = installed(tmp_path_factory.getbasetemp()).glob("*.tgz")
    copy = tmp_path_factory.mktemp("react") / "example"
    made = shutil.ignore_patterns("node_modules", "dist", "package-lock.json")
    shutil.copytree(ROOT / "examples/react", copy, ignore=made)
    quietly = ["--prefer-offline", "--no-audit", "--no-fund"]
    run("npm", "install", "--no-save", *quietly, tarball, cwd=copy)
    run("npm", "run", "build", cwd=copy, env={**os.environ, "VITE_LINKHALL_URL": own_hall.url})
    return copy


@pytest.fixture
def site(example, other_origin, tmp_path):
    shutil.copytree(example / "dist", tmp_path, dirs_exist_ok=True)
    return other_origin


@pytest.fixture
def room(browser, own_hall):
    with Room(browser, own_hall.url) as people:
        yield people


def headline(person):
    return person.page.get_by_role("heading", level=2)


def moves(person):
    return person.page.locator("fieldset > button:enabled")


def join(person):
    person.enter("Your name", person.name)
    person.sees(f"{person.name} (you)")


def open_match(room, site, game, sandbox=SANDBOX, **options):
    """Ada opens a match. The page has no form for the options, so they are added on the way."""

    def with_options(route):
        body = route.request.post_data_json
        reply = route.fetch(
            post_data={**body, "rules": body["rules"] | options, "sandbox": sandbox}
        )
        room.tokens = reply.json()
        route.fulfill(response=reply)

    ada = room.arrive("Ada", site)
    ada.page.route("**/v1/matches?lang=en", with_options, times=1)
    ada.press(f"New match of {game}")
    expect(ada.field("Invite link")).to_be_visible()
    return ada


def start_for_two(room, site, game, **options):
    ada = open_match(room, site, game, **options)
    join(ada)
    bo = room.arrive("Bo", ada.field("Invite link").input_value(), A_DAY_FAST)
    join(bo)
    ada.press("Start")
    return ada, bo


def shout(person, cell, word):
    person.cards("The grid").nth(cell).click()
    person.field("Your word").fill(word)
    expect(person.page.get_by_role("button", name="Shout for")).to_be_enabled()
    person.page.keyboard.press("Enter")


def test_the_source_has_no_way_around_the_compiler(example):
    sources = sorted(example.glob("src/*.ts*"))
    assert example / "src/Match.tsx" in sources
    assert run("node", "--eval", FIND_ESCAPES, *sources, cwd=example) == ""
    assert [source.name for source in sources if "@ts-" in source.read_text()] == []

    (example / "slips.ts").write_text("a as B; <C>d; e!; let f: any;")
    found = run("node", "--eval", FIND_ESCAPES, "slips.ts", cwd=example)
    assert found.splitlines() == ["a as B", "<C>d", "e!", "any"]


def test_a_public_lobby_keeps_its_seats_through_reloads(room, site):
    ada = open_match(room, site, "Linko", sandbox=None)
    ada.page.reload()
    join(ada)
    ada.page.reload()
    ada.sees("Ada (you)")

    bo = room.arrive("Bo", site)
    bo.sees(f"{room.tokens['id']} Ada")
    bo.inspect("react-home")
    bo.follow(room.tokens["id"])
    with room.expecting("409"):
        bo.enter("Your name", "Ada")
        expect(bo.alert).to_contain_text("name")
    bo.inspect("react-refusal")

    # The server seats Bo, but he reloads before its answer comes.
    bo.page.route("**/players?*", lambda route: route.fetch(), times=1)
    bo.enter("Your name", "Bo")
    expect(bo.page.get_by_role("listitem")).to_have_text(["Ada", "Bo"])
    bo.page.reload()
    bo.sees("Bo (you)")
    expect(moves(bo)).to_have_count(0)

    ada.press("Add a bot")
    expect(ada.page.get_by_role("listitem")).to_have_text(["Ada (you)", "Bo", re.compile("Bot")])
    ada.inspect("react-lobby")
    ada.press("Start")
    expect(headline(bo)).to_have_text("Waiting for Ada")

    with room.expecting("404"):
        lost = room.arrive("Cy", f"{site}/?match=0000000000")
        expect(lost.alert).to_contain_text("match")


def test_linko_to_its_result(room, site):
    ada, bo = people = start_for_two(room, site, "Linko")
    expect(headline(ada)).to_have_text("Your move")
    expect(headline(bo)).to_have_text("Waiting for Ada")
    ada.inspect("react-linko")

    held = []
    ada.page.route("**/commands?*", lambda route: held.append(route), times=1)
    moves(ada).first.click()
    expect(moves(ada)).to_have_count(0)
    expect(ada.page.get_by_role("button").first).to_be_disabled()
    # Playwright hears of the request only during a call, such as for the title.
    eventually(lambda: ada.page.title() and held)[0].continue_()
    expect(headline(bo)).to_have_text("Your move")

    for move in rounds("the match ends", 500):
        view = room.ask()
        if view["result"]:
            break
        person = people[view["to_move"][0]]
        if move in (3, 10):
            person.page.reload()
        expect(headline(person)).to_have_text("Your move")
        # The first buttons lead to snatches and draws, and the last ones to a quick end.
        with person.page.expect_response("**/commands?*") as answer:
            moves(person).nth(0 if move < 20 else -1).click()
        assert answer.value.ok
    assert move > 20
    assert room.events("linko.card_drawn")

    winners = " and ".join(people[seat].name for seat in view["result"]["winners"])
    for person, score in zip(people, view["result"]["scores"], strict=True):
        expect(headline(person)).to_have_text(f"Won by {winners}")
        person.sees(f"{person.name} scores {score}")
    bo.inspect("react-result")


def test_links_through_shouts_and_their_reviews(room, site):
    options = {"check_words": False, "hourglass_seconds": 3000}
    ada, bo = people = start_for_two(room, site, "Links Original", **options)

    # Bo's clock is a day fast, and his countdown is right all the same.
    ada.press("Turn the hourglass")
    timer = bo.page.get_by_role("timer")
    expect(timer).to_have_text(re.compile(r"^(3000|2[6-9]\d\d) s$"))
    room.let_pass(1000)
    expect(timer).to_have_text(re.compile(r"^(2000|1[6-9]\d\d) s$"))

    shout(ada, 4, "lemon")
    bo.sees("Ada shouts “lemon” for")
    bo.page.reload()
    expect(moves(bo)).to_have_text(["Accept “lemon”", "Challenge “lemon”"])
    bo.inspect("react-review")
    bo.press("Accept “lemon”")
    for person in people:
        expect(person.cards("The grid").nth(4)).to_contain_text("★ Ada")

    shout(bo, 9, "lemon")
    bo.sees("Bo shouts “lemon”, but")
    bo.inspect("react-links")
    shout(bo, 9, "otter")
    ada.press("Challenge “otter”")
    expect(headline(ada)).to_have_text("Waiting for Bo")
    bo.press("Let “otter” fall")
    for person in people:
        person.sees("“otter” falls")
    assert [event["word"] for event in room.events("links.word_stood")] == ["lemon"]


def test_a_lost_connection_is_shown_until_the_server_is_back(room, site, own_hall):
    ada, bo = start_for_two(room, site, "Linko")
    expect(headline(ada)).to_have_text("Your move")
    with room.expecting("net::ERR_"):
        own_hall.kill()
        try:
            ada.sees("The connection is lost.")
            ada.inspect("react-lost")
        finally:
            own_hall.start()
        expect(ada.alert).to_have_count(0)
        moves(ada).first.click()
        expect(headline(bo)).to_have_text("Your move")
