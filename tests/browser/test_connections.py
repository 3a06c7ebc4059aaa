"""Reloads, restarts, lost replies, many tabs and wrong clocks."""

import json
import time
from datetime import datetime

import pytest
from playwright.sync_api import expect

from linkhall_client import Linkhall
from tests.browser.people import Room
from tests.browser.test_linko import BO, DEAL, lay, play
from tests.server import Server

pytestmark = pytest.mark.slow

FIVE_MINUTES_FAST = """{
  const Real = Date, ahead = () => Real.now() + 300_000;
  window.Date = class extends Real {
    constructor(...given) { super(...(given.length ? given : [ahead()])); }
    static now() { return ahead(); }
  };
}"""


def test_a_reload_and_a_restart_in_mid_game(browser, tmp_path):
    with Server(tmp_path) as server, Room(browser, server.url) as room:
        ada, bo = room.start("Linko", sandbox=DEAL)
        play(ada, "2")
        bo.page.reload()
        expect(bo.cards("Your hand")).to_have_text(BO.split())
        bo.sees("Ada plays two 2s.")

        with room.expecting("net::ERR_"):
            server.kill()
            ada.sees("No connection.")
            lay(bo, "1")  # waits in the page until the server is back
            server.start()
            play(ada, "3")
            expect(bo.talk.get_by_text(" plays ")).to_have_text(
                ["Ada plays two 2s.", "Bo plays one 1.", "Ada plays two 3s."]
            )
            for person in (ada, bo):
                expect(person.page.get_by_text("No connection.")).to_have_count(0)


def test_a_device_that_loses_its_network_says_so_and_catches_up(room):
    ada, bo = room.start("Linko", sandbox=DEAL)
    expect(bo.cards("Your hand")).to_have_text(BO.split())
    with room.expecting("net::ERR_INTERNET_DISCONNECTED"):
        bo.page.context.set_offline(True)
        bo.sees("No connection.")
        play(ada, "2")
        bo.page.context.set_offline(False)
        bo.sees("Ada plays two 2s.")
    expect(bo.page.get_by_text("No connection.")).to_have_count(0)


def test_a_command_whose_reply_is_lost_counts_once(room):
    ada = room.arrive("Ada")
    room.open(ada, "Linko")

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    ada.page.route("**/commands?*", lose_the_reply, times=1)
    with room.expecting("net::ERR_FAILED"), ada.page.expect_response("**/commands?*") as repeated:
        ada.enter("Chat", "Only once")
    assert repeated.value.headers["idempotent-replayed"] == "true"
    assert [said["text"] for said in room.events("table.chatted")] == ["Only once"]


def test_eight_tabs_in_one_browser_all_follow_and_all_can_move(room):
    ada, bo = room.start("Linko", sandbox=DEAL)
    tabs = [ada]
    for _ in range(7):
        expect(tabs[-1].prompt).to_contain_text("Your move")
        tabs.append(ada.another_tab())
    play(tabs[-1], "2")
    play(bo, "1")
    for tab in tabs:
        tab.sees("Bo plays one 1.")
    play(tabs[0], "3")
    bo.sees("Ada plays two 3s.")


def test_a_wrong_clock_shows_the_right_countdown(room):
    ada = room.arrive("Ada")
    room.open(ada, "Linko", {"Seconds for a move": 3000}, sandbox=None)
    bo = room.join("Bo", script=FIVE_MINUTES_FAST)
    assert time.time() + 299 < bo.page.evaluate("Date.now()") / 1000
    ada.press("Start the game")
    timer = bo.page.get_by_role("timer")
    expect(timer).to_be_visible()

    def left():
        view = room.ask()
        ends_at, now = map(datetime.fromisoformat, (view["state"]["ends_at"], view["now"]))
        return (ends_at - now).total_seconds()

    minutes, seconds = map(int, timer.inner_text().split(":"))
    assert left() - 1 <= minutes * 60 + seconds <= 3000
    expect(timer).not_to_have_text(f"{minutes}:{seconds:02}")


def test_what_the_first_release_kept_in_a_browser_still_opens(room):
    with Linkhall(room.url) as hall:
        match = hall.create_match("linko", title="Friday", visibility="private", sandbox=DEAL)
        seat, _ = match.join("Ada", host=True), match.join("Bo")
        match.start()
    kept = {
        "name": "Ada",
        f"draft:{match.id}:{seat.player}:chat": "Half a thought",
        f"match:{match.id}": {
            "id": match.id,
            "seats": [{"player": seat.player, "token": seat.token}],
            "host": match.host_token,
            "invite": match.invite_token,
            "spectator": match.spectator_token,
            "seen": {"game": "linko", "title": "Friday", "status": "playing", "at": 1.7e12},
        },
    }
    stored = {f"linkhall:{key}": json.dumps(value) for key, value in kept.items()}
    ada = room.arrive("Ada", script=f"Object.assign(localStorage, {json.dumps(stored)})")
    ada.page.get_by_role("link", name="Friday").click()
    expect(ada.page.get_by_label("Chat", exact=True)).to_have_value("Half a thought")
    play(ada, "2")
    ada.sees("Ada plays two 2s.")
