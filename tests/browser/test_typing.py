"""Whatever happens at the table, what someone types goes on into the same field."""

import pytest
from playwright.sync_api import expect

from linkhall_client import Linkhall
from tests.browser.people import LAPTOP, seated
from tests.domain.sitting import NAMES
from tests.games import GAMES

pytestmark = pytest.mark.slow


def lobby(room, game):
    match = Linkhall(room.url).create_match(game, sandbox={"seed": 7, "manual_clock": True})
    seats = [match.join(name) for name in NAMES[: min(GAMES[game].about.player_counts)]]
    return match, seats[-1]


def chat_of(person):
    return person.page.get_by_role("textbox", name="Chat")


def begin_a_line(person):
    """Leaves the caret inside the line, and notes any loss of the focus, however short."""
    chat_of(person).click()
    person.page.keyboard.type("good , all")
    for _ in ", all":
        person.page.keyboard.press("ArrowLeft")
    chat_of(person).evaluate(
        "(field) => (window.field = field).onblur = () => (window.field = null)"
    )


def end_the_line(room, person):
    assert person.page.evaluate("document.activeElement === window.field")
    person.page.keyboard.type("luck")
    person.page.keyboard.press("Enter")
    expect(person.talk).to_contain_text("good luck, all")
    assert [said["text"] for said in room.events("table.chatted")] == ["good luck, all"]
    assert room.events("links.shouted") == []


def hold(person, pattern):
    held = []
    person.page.route(pattern, lambda route: held.append(route), times=1)
    return held


@pytest.mark.parametrize("game", GAMES)
def test_a_chat_line_outlasts_the_start_of_a_match_and_of_its_rematch(room, game):
    match, seat = lobby(room, game)
    bo = seated(room, match, seat)
    for _ in range(2):
        begin_a_line(bo)
        room.ask("/commands", {"type": "table.start"})
        expect(bo.page.locator(".board")).to_be_visible()
        end_the_line(room, bo)

        room.ask("/commands", {"type": "table.abandon"})
        following = room.ask("/commands", {"type": "table.rematch"})["match"]["next_match"]
        bo.follow("Go to the next match")
        bo.sees("Waiting for the host to start.")
        room.tokens["id"] = following


def test_a_chat_line_outlasts_a_slow_table_and_the_end(room):
    match, seat = lobby(room, "links-cruel")
    bo = seated(room, match, seat, viewport=LAPTOP)
    expect(chat_of(bo)).to_be_visible()
    held = hold(bo, "**/cruel.js")
    with bo.page.expect_request("**/cruel.js"):
        bo.page.reload()
    begin_a_line(bo)
    match.start()
    bo.sees("Laying the table")
    held[0].continue_()
    expect(bo.page.locator(".board")).to_be_visible()
    room.ask("/commands", {"type": "table.abandon"})
    bo.sees("The match was abandoned")
    end_the_line(room, bo)


def test_a_check_that_loads_late_leaves_the_focus_alone(room):
    match, seat = lobby(room, "linko")
    room.tokens = {"id": match.id, "host_token": match.host_token}
    room.ask("/commands", {"type": "table.abandon"})
    bo = seated(room, match, seat, viewport=LAPTOP)
    held = hold(bo, "**/app/check/check.js")
    with bo.page.expect_request("**/app/check/check.js"):
        bo.press("Check this match")
    begin_a_line(bo)
    held[0].continue_()
    expect(bo.page.locator("#check-title")).to_be_visible()
    end_the_line(room, bo)


def test_picking_a_card_leads_from_the_chat_to_the_word(room):
    match, seat = lobby(room, "links-original")
    match.start()
    bo = seated(room, match, seat, viewport=LAPTOP)
    begin_a_line(bo)
    # In Safari, a button that is pressed does not take the focus. Nor does it here.
    bo.cards("The grid").and_(bo.page.locator(":enabled")).first.dispatch_event("click")
    expect(bo.field("Your word")).to_be_focused()
