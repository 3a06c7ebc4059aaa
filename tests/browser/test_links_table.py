"""What a player of Links meets on a small phone. The others play past the page."""

import json

import pytest
from playwright.sync_api import expect

from tests.api import Api, ok
from tests.browser.people import Room
from tests.domain.sitting import NAMES

pytestmark = pytest.mark.slow

SMALL = {"width": 360, "height": 640}
AT_ONCE = {"check_words": False, "objection_seconds": 0}

# The elements whose corners lie off the screen, or under something else.
COVERED = """(elements) => elements.filter((element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return [[left + 6, top + 6], [right - 6, bottom - 6]]
    .some((point) => !element.contains(document.elementFromPoint(...point)));
}).map((element) => element.textContent)"""
PLACES = "(elements) => elements.map((element) => element.getBoundingClientRect().toJSON())"


@pytest.fixture(scope="module")
def ada(browser, sqlite_server):
    with Room(browser, sqlite_server.url) as room:
        yield room.arrive("Ada", viewport=SMALL)


@pytest.fixture
def sit(ada):
    """Starts a match with Ada in seat 0. Time moves only when told."""
    with Api(ada.room.url) as api:

        def sit(mode, players=2, bots=0, **options):
            sandbox = {"seed": 7, "manual_clock": True}
            table = api.open(f"links-{mode}", 0, options=options, sandbox=sandbox, start=False)
            table.seats = [ok(table.join(name), 201) for name in NAMES[:players]]
            for _ in range(bots):
                ok(table.send(table.host_token, "table.add_bot", level="easy"))
            ok(table.send(table.host_token, "table.start"))
            keys = json.dumps({"id": table.id, "seats": table.seats[:1]})
            keep = "([key, value]) => localStorage.setItem(key, value)"
            ada.page.evaluate(keep, [f"linkhall:match:{table.id}", keys])
            ada.page.goto(f"{ada.room.url}/#/m/{table.id}")
            expect(ada.page.locator(f"[data-cloth=links-{mode}] .board")).to_be_visible()
            return table

        yield sit
        ada.page.goto(f"{ada.room.url}/#/")


def move(table, seat, kind, **fields):
    return ok(table.send(seat, kind, round=table.view()["state"]["round"], **fields))


def let_pass(table, seconds):
    ok(table.send(table.host_token, "table.advance_clock", seconds=seconds))


def last(table, kind):
    return [event["data"] for event in table.history() if event["data"]["type"] == kind][-1]


def test_original_is_a_race_that_wipes_no_word(ada, sit):
    table = sit("original", **AT_ONCE)
    expect(ada.prompt).to_have_text("Race Everyone plays at once. Pick a card of the grid.")
    ada.cards("The grid").nth(5).click()
    ada.page.keyboard.type("lem")
    ada.page.evaluate("{ const now = performance.now(); performance.now = () => now + 1e4; }")
    move(table, 1, "grid.shout", word="otter", cell=0)
    ada.sees("Bo’s star")
    ada.page.keyboard.type("on\n")
    expect(ada.alert).to_have_text("The cards have changed. Shout again if your word still fits.")
    ada.page.evaluate("delete performance.now")
    ada.inspect("race")

    held = []
    ada.page.route("**/commands*", lambda route: held.append(route), times=1)
    with ada.page.expect_request("**/commands*"):
        ada.field("Your word").press("Enter")
    ada.sees("Shouting…")
    expect(ada.field("Your word")).to_have_value("lemon")
    ada.page.keyboard.press("Enter")
    held[0].continue_()
    expect(ada.field("Your word")).to_have_value("")
    assert (last(table, "links.shouted")["cell"], table.view()["state"]["used_words"]) == (
        5,
        ["otter", "lemon"],
    )


def test_a_player_sees_the_stars_of_a_team_mate_who_left(ada, sit):
    table = sit("original", 4, teams=True)
    ok(table.send(1, "table.leave"))
    ada.sees("Ada takes over Bo")
    expect(ada.page.locator(".seat.own").get_by_role("img", name="6 stars")).to_be_visible()


def test_negative_says_that_a_word_fits_and_must_not(ada, sit):
    rows = "".join(f"Short {n},Brief {n},green,max_length=5,max_length=5\n" for n in range(55))
    with Api(ada.room.url) as api:
        deck = ok(api.post("/v1/decks", content=rows), 201)["id"]
    drawn = sit("negative", deck=deck).view()["state"]["drawn"]["text"]
    ada.cards("The grid").first.click()
    ada.shout("dog")
    expect(ada.alert).to_contain_text(f"“dog” fits the card “{drawn}”, and here it must not.")


def test_cruel_shows_four_words_with_their_buttons(ada, sit):
    table = sit("cruel", 5, check_words=False)
    move(table, 0, "cruel.deal")
    for seat, word in enumerate(("lemon", "hippopotamus", "fire engine", "otter"), 1):
        move(table, seat, "cruel.shout", word=word)
    ada.sees("4 words under review")
    expect(ada.button("Challenge")).to_have_count(4)
    ada.inspect("cruel-four")
    ada.button("Accept").last.click(trial=True)  # a new claim takes no tap for a moment
    assert ada.page.locator(".claim :is(strong, button), #word").evaluate_all(COVERED) == []


def test_in_cross_the_hand_leaves_the_board_in_sight(ada, sit):
    table = sit("cross", 3, **AT_ONCE)
    for seat in range(3):
        move(table, seat, "links.ready")
    ada.cards("Your hand").first.click()
    ada.page.evaluate("scrollTo(0, 0)")
    ada.inspect("cross-small")
    assert ada.page.locator(".cross :is(.face, .space), #word").evaluate_all(COVERED) == []


def test_a_heap_in_storm_keeps_the_typed_word(ada, sit):
    table = sit("storm", **AT_ONCE)
    move(table, 0, "links.choose_side", side=0)
    move(table, 0, "storm.shout", word="lemon")
    expect(ada.cards("Ada’s chain")).to_have_count(2)
    ada.field("Your word").fill("otter")
    ada.press("Heap: 2 stars")
    ada.cards("Ada’s chain").first.click()
    expect(ada.cards("Ada’s chain")).to_have_count(1)
    ada.field("Your word").press("Enter")
    ada.sees("“otter” stands")


def test_no_call_in_blitz_moves_a_button(ada, sit):
    table = sit("blitz", 4)
    let_pass(table, 10)
    calls = ada.page.locator(".dock button")
    expect(calls).to_have_text(["Call 2", "Call 3", "Call 4"])
    before = calls.evaluate_all(PLACES)
    move(table, 2, "blitz.call", count=2)
    expect(ada.button("Call 2")).to_be_disabled()
    assert calls.evaluate_all(PLACES) == before
    ada.inspect("blitz-calls")
    ada.press("Call 3")
    ada.sees("Called 3")


def in_sight(ada, selector):
    """With the page at its top, nothing of these lies under the controls."""
    ada.page.evaluate("scrollTo(0, 0)")
    ada.page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    assert ada.page.locator(selector).count() > 0
    assert ada.page.locator(selector).evaluate_all(COVERED) == []


def test_blitz_for_eight_shows_every_card(ada, sit):
    table = sit("blitz", 8)
    let_pass(table, 10)
    expect(ada.button("Call 8")).to_be_visible()
    in_sight(ada, ".board .pick, .dock button")
    move(table, 0, "blitz.call", count=7)
    let_pass(table, 30)
    for place in range(7):
        ada.cards("Everyone’s cards").nth(place).click()
    in_sight(ada, ".board .pick, #word")


def test_storm_shows_the_whole_chain_to_heap_and_under_advice(ada, sit):
    table = sit("storm", check_words=False, referee=True)
    move(table, 0, "links.choose_side", side=0)
    for claim, word in enumerate(("lemon", "otter", "kettle", "violin"), 1):
        move(table, 0, "storm.shout", word=word)
        if word == "violin":
            expect(ada.page.locator(".advice li")).to_have_count(5)
            in_sight(ada, ".board .face:not(.back), .advice .term")
        ok(table.send(1, "links.accept", claim=claim))
    ada.press("Heap: 2 stars")
    expect(ada.cards("Ada’s chain").last).to_be_enabled()
    in_sight(ada, ".board .pick, .dock button")


def test_advice_on_five_faces_is_in_sight_with_its_buttons(ada, sit):
    table = sit("original", check_words=False, referee=True)
    for claim, word in enumerate(("lemon", "otter", "kettle", "violin"), 1):
        move(table, 1, "grid.shout", word=word, cell=(0, 1, 4, 15)[claim - 1])
        if claim < 4:
            ok(table.send(0, "links.accept", claim=claim))
    expect(ada.page.locator(".advice li")).to_have_count(5)
    in_sight(ada, ".advice :is(button, .reason), .claim .button, #word")


def test_a_picked_card_and_a_half_typed_word_outlive_a_reload_until_the_shout(ada, sit):
    sit("original", **AT_ONCE)
    ada.cards("The grid").first.click()
    ada.field("Your word").fill("ice cr")
    ada.page.reload()
    expect(ada.field("Your word")).to_have_value("ice cr")
    expect(ada.cards("The grid").first).to_have_attribute("aria-pressed", "true")
    ada.shout("ice cream")
    expect(ada.field("Your word")).to_have_value("")
    ada.page.reload()
    expect(ada.field("Your word")).to_have_value("")
    expect(ada.cards("The grid").and_(ada.page.locator("[aria-pressed=true]"))).to_have_count(0)


def test_cruel_says_when_everyone_stays_in(ada, sit):
    table = sit("cruel", 4, **AT_ONCE)
    move(table, 0, "cruel.deal")
    for seat, word in enumerate(("lemon", "otter", "kettle", "violin")):
        move(table, seat, "cruel.shout", word=word)
    expect(ada.talk).to_contain_text("Everyone has a word, so everyone stays in.")
    let_pass(table, 40)
    expect(ada.talk).to_contain_text("Nobody has a word, so everyone stays in.")
    let_pass(table, 10)
    for seat, word in enumerate(("sock", "moon")):
        move(table, seat, "cruel.shout", word=word)
    let_pass(table, 30)
    expect(ada.talk).to_contain_text("Out of the game")
    expect(ada.talk.get_by_text("everyone stays in")).to_have_count(2)


def test_a_player_names_the_face_that_they_doubt(ada, sit):
    table = sit("original", 3, check_words=False, referee=True)
    claim = move(table, 1, "grid.shout", word="lemon", cell=3)["match"]["state"]["claims"][0]
    face = claim["faces"][1]["text"]
    ada.press(f"Doubt “{face}”")
    ada.inspect("doubting")
    ada.press("Challenge")
    ada.sees(f"Ada doubts “{face}”.")
    assert last(table, "links.challenged")["face"] == 1
    expect(ada.page.locator(".advice .reason")).to_contain_text(claim["advice"][1]["why"])


def test_a_bot_says_why_it_challenges_and_when_it_cannot_judge(ada, sit):
    table = sit("original", 1, bots=1, check_words=False, vote_seconds=600, tries=4)

    def shout(word):
        move(table, 0, "grid.shout", word=word, cell=0)
        let_pass(table, 3)

    def give_in():
        ada.press("Wrong")
        expect(ada.page.locator(".claim")).to_have_count(0)

    shout("asdfgh")
    ada.sees("Pixel Bot says that it is no word.")
    give_in()
    shout("quickly")
    ada.sees("Pixel Bot says that it is no noun.")
    give_in()
    shout("piano")
    face = last(table, "links.challenged")["face_text"]
    advice = ok(table.api.post("/v1/referee", json={"word": "piano", "faces": [face]}))
    ada.sees(f"Pixel Bot doubts “{face}”. The referee: {advice['verdicts'][0]['why']}")
    ada.inspect("bots-reason")
    give_in()
    shout("Chrysler")  # the drawn card is "Ends with R"
    ada.sees("Pixel Bot could not judge “Chrysler”, and let it stand.")
    move(table, 0, "links.turn_hourglass")
    expect(ada.page.get_by_role("timer", name="Hourglass")).to_be_visible()
    in_sight(ada, ".grid .pick, #word")
    ada.inspect("unjudged")
