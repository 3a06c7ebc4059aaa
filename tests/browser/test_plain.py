"""Games from other packages, at the table that is made from their views and actions."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import Room, all_see_the_result, picture
from tests.packages.installing import AUCTION, EXAMPLE, RIDDLE, Site
from tests.server import Server

pytestmark = pytest.mark.slow

SMALL_PHONE = {"width": 360, "height": 640}
# The first bidder has one more move, which is listed first.
ALL_IN = """
import dataclasses
any_bid = GAME.actions
GAME = dataclasses.replace(GAME, actions=lambda auction, seat: [
    *[Action(Bid(100))] * (set(auction.bids) == {None}), *any_bid(auction, seat)
])
"""


@pytest.fixture(scope="module")
def server_with_packages(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("site"))
    site.add("riddle", RIDDLE).add("dare", "from linkhall_dare import GAME")
    site.add("auction", AUCTION + ALL_IN)
    (site.folder / "linkhall_dare").symlink_to(EXAMPLE / "linkhall_dare")
    with Server(site.folder, None, "--no-rate-limit", env=site.environment) as running:
        yield running


@pytest.fixture
def room(browser, server_with_packages):
    with Room(browser, server_with_packages.url) as people:
        yield people


def test_dare_is_played_with_buttons_against_a_timer(room):
    ada = room.arrive("Ada", viewport=SMALL_PHONE)
    room.open(ada, "Dare", {"Choice seconds": 90})
    ada.sees("Choice seconds: 90")
    ada.press("Add easy bot")
    bo = room.join("Bo")
    ada.press("Start the game")
    expect(ada.page.get_by_role("timer", name="Time left")).to_be_visible()
    expect(ada.page.locator("dl")).to_have_text(re.compile(r"^\s*Number[1-9]\s*$"))
    expect(ada.button("Stay")).to_be_in_viewport()
    ada.inspect("plain-dare")
    ada.press("Stay")
    expect(bo.page.locator(".seat").first).to_contain_text("Stays: yes")
    expect(bo.talk).to_contain_text("Ada stays.")
    room.let_pass(90)
    [finished] = room.events("table.finished")
    winner = room.ask()["players"][finished["winners"][0]]["name"]
    all_see_the_result([ada, bo], f"{winner} wins")
    ada.sees("All chose.")
    ada.follow("Watch the replay")
    expect(ada.page.locator("dl")).to_contain_text("Number")


def test_a_game_with_no_descriptions_has_its_options_and_its_text_to_fill(room):
    ada = room.arrive("Ada", viewport=SMALL_PHONE)
    room.open(ada, "Riddle", {"Loud": True, "Prize": -3})
    chosen = {"deck": "first", "guess_seconds": 60, "mood": "kind", "loud": True, "prize": -3}
    assert room.ask()["rules"] == {"game": "sunrise-riddle", **chosen, "banned": []}
    expect(ada.page.locator(".tags li")).to_contain_text(["Loud", "Prize: -3"])
    bo = room.join("Bo")
    ada.press("Start the game")
    bo.sees("Waiting for Ada.")
    with room.expecting("409"):
        ada.enter("Word", "nothing")
        ada.sees("That is no answer.")
    expect(ada.field("Word")).to_have_value("nothing")
    ada.enter("Word", "<b>moon</b>")
    expect(bo.page.locator(".board")).to_contain_text("<b>moon</b>")

    # On a slow network, a second tap finds every move locked.
    held = []
    bo.page.route("**/commands?*", lambda route: held.append(route), times=1)
    with bo.page.expect_request("**/commands?*"):
        bo.button("Give up").dblclick()
    expect(bo.button("Guess")).to_be_disabled()
    held[0].continue_()

    expect(ada.field("Word")).to_have_value("")
    ada.inspect("plain-riddle")
    ada.enter("Word", "sun")
    all_see_the_result([ada, bo], "Ada wins")
    assert [guess["word"] for guess in room.events("riddle.guessed")] == [
        "<b>moon</b>",
        None,
        "sun",
    ]


def test_the_form_offers_a_literals_values_and_bots_start_at_once(room):
    ada = room.arrive("Ada", f"{room.url}/#/new/sunrise-riddle", viewport=SMALL_PHONE)
    expect(ada.field("Mood").locator("option")).to_have_text(["Kind", "Stern"])
    ada.inspect("plain-form")
    ada.follow("Linkhall, home")
    expect(ada.button("Play against bots: Riddle")).to_have_count(0)
    ada.press("Play against bots: Dare")
    expect(ada.page.locator(".seat")).to_have_count(3)


def test_a_bid_is_a_number_in_its_range_and_the_moves_need_no_request(room):
    ada = room.arrive("Ada", viewport=SMALL_PHONE)
    asked = []
    ada.page.on("request", lambda request: asked.append(request.url))
    room.open(ada, "Auction")
    bo = room.join("Bo", viewport=SMALL_PHONE)
    ada.press("Start the game")
    chips = ada.page.get_by_role("spinbutton", name="Chips: 0 to 100")
    for refused in ("", "101", "-1", "2.5"):
        chips.fill(refused)
        ada.press("Bid (gladly: yes)")
        assert chips.evaluate("(box) => box.validity.valid") is False
    chips.fill("42")
    ada.page.reload()
    expect(chips).to_have_value("42")
    expect(chips).to_be_in_viewport(ratio=1)
    picture(ada, "plain-auction-phone")
    ada.inspect("plain-auction")
    ada.press("Bid (gladly: yes)")
    expect(ada.page.locator("dl")).to_contain_text("42")
    expect(chips).to_have_count(0)
    bo.enter("Chips: 0 to 100", "0")
    all_see_the_result([ada, bo], "Ada wins")
    assert room.ask()["result"]["scores"] == [42, 0]
    assert len([url for url in asked if "/commands?" in url]) == 2  # the start and one bid
    assert [url for url in asked if "/actions" in url] == []


def test_a_field_keeps_the_focus_when_a_move_before_it_goes(room):
    ada, bo = room.start("Auction")
    expect(ada.button("Bid (chips: 100, gladly: yes)")).to_be_visible()
    ada.field("Chips").press_sequentially("4")
    bo.press("Bid (chips: 100, gladly: yes)")
    expect(ada.button("Bid (chips: 100, gladly: yes)")).to_have_count(0)
    ada.page.keyboard.type("2")
    expect(ada.field("Chips")).to_have_value("42")
