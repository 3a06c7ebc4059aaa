"""The page says how things stand: in the hall, in a hidden tab, after leaving, and on a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from linkhall_client import Linkhall
from tests.browser.people import picture, seated
from tests.browser.test_linko import DEAL, play
from tests.server import eventually
from tests.waiting import rounds

pytestmark = pytest.mark.slow

FIVE = ("Christopher", "Alessandra", "Massimiliano", "Bo", "Maria Vittoria")
# Headless Chromium hides no tab, and has nowhere to show a notification.
ALERTS = """window.alerts = [];
Object.defineProperty(document, "hidden", { get: () => Boolean(window.away) });
window.Notification = class {
  static requestPermission = async () => window.permission;
  constructor(title, { body }) { alerts.push([title, body].join()); }
  close() {}
};
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function () { alerts.push("sound"); start.call(this); };"""
UNCOVERED = """(cards) => cards.map((card) => {
  const { x, bottom, width } = card.getBoundingClientRect();
  return card.contains(document.elementFromPoint(x + width / 2, bottom - 2));
})"""
ON_ONE_LINE = """(names) => names.map((name) =>
  name.getClientRects().length === 1 && name.offsetWidth <= name.parentElement.clientWidth)"""


@pytest.fixture
def begin(room):
    with Linkhall(room.url) as hall:

        def begin(game="linko", names=("Ada", "Bo"), deal=DEAL, **options):
            sandbox = {"seed": 7, "manual_clock": True, **deal}
            match = hall.create_match(game, sandbox=sandbox, **options)
            seats = [match.join(name) for name in names]
            match.start()
            return match, seats

        yield begin


def test_your_matches_are_as_they_stand_and_those_that_await_you_come_first(room, begin):
    kept = {}
    for at, title in enumerate(("Awaits", "Waits", "Left", "Moved", "Ended")):
        match, seats = begin(title=title)
        own = seats[title == "Waits"]
        seen = {"game": "linko", "title": title, "status": "playing", "at": 1.7e12 + at}
        keys = {"id": match.id, "seats": [{"player": own.player, "token": own.token}], "seen": seen}
        kept[f"linkhall:match:{match.id}"] = json.dumps(keys)
        if title == "Left":
            own.send("table.leave")
        elif title == "Moved":
            match.replace_token(own.player)
        elif title == "Ended":
            match.send("table.abandon")
    with room.expecting("status of 401"):
        ada = room.arrive("Ada", script=f"Object.assign(localStorage, {json.dumps(kept)})")
        rows = ada.page.get_by_role("region", name="Your matches").locator("a")
        states = (
            "Awaits.*Ada and Bo.*Your move",
            "Waits.*Ada and Bo.*Playing",
            "Ended.*Abandoned",
            "Moved.*No longer your seat",
            "Left.*You no longer play",
        )
        expect(rows).to_have_text([re.compile(state, re.S) for state in states])
    picture(ada, "your-matches")


def test_a_hidden_tab_calls_once_for_a_move_and_only_as_asked(room, begin):
    match, (own, bo) = begin()
    ada = seated(room, match, own, ALERTS)
    ada.unfold("Alert me")
    ada.field("Show a notification").click()
    ada.sees("This browser does not allow that here.")
    expect(ada.field("Show a notification")).not_to_be_checked()
    ada.page.evaluate("permission = 'granted'")
    for choice in ("Show a notification", "Play a sound"):
        ada.field(choice).check()
    assert ada.page.evaluate("alerts.splice(0)") == ["Notifications are on.,", "sound"]
    picture(ada, "alerts")

    for cards, answer, away in ((["2", "2"], "1", False), (["3", "3"], "4", True)):
        own.send("linko.play", cards=cards)
        expect(ada.page).to_have_title("Linko · Linkhall")
        ada.page.evaluate("(hidden) => { window.away = hidden }", away)
        bo.send("linko.play", cards=[answer])
        expect(ada.page).to_have_title("● Your move · Linko · Linkhall")
    bo.send("table.chat", text="Hello?")
    expect(ada.page.locator(".unread")).to_contain_text("Hello?")
    assert ada.page.evaluate("alerts") == ["sound", "Your move,Linko"]


def test_a_story_calls_the_pilot_who_did_not_write_last(room, begin):
    match, (own, bo) = begin("rise", deal={}, title="Heron")
    for pilot in (own, bo):
        pilot.send(next(each for each in pilot.actions() if hasattr(each.command, "card")))
    ada = seated(room, match, own, ALERTS + "localStorage['linkhall:sound'] = 'true';")
    ada.field("Your passage").fill("The hangar doors open.")
    ada.press("Add to scene 1")
    expect(ada.field("Your passage")).to_be_empty()
    assert (room.ask()["waiting_for"], room.ask()["to_move"]) == ([0, 1], [1])
    expect(ada.page).to_have_title(re.compile("^.?Heron"))
    expect(ada.prompt).not_to_contain_text("Your move")
    expect(ada.page.locator(".seat.awaited")).to_have_text([re.compile("Bo")])
    hall = ada.another_tab(room.url)
    row = hall.page.get_by_role("region", name="Your matches").locator("a")
    expect(row).to_contain_text("Playing")

    ada.page.evaluate("window.away = true")
    bo.send("rise.narrate", scene=1, text="I count the rivets.")
    expect(ada.page).to_have_title(re.compile("^● Your move"))
    expect(ada.prompt).to_contain_text("Your move")
    eventually(lambda: ada.page.evaluate("alerts") == ["sound"])
    hall.page.reload()
    expect(row).to_contain_text("Your move")


def test_a_paused_match_awaits_nobody(room, begin):
    match, (own, _) = begin()
    ada = seated(room, match, own)
    expect(ada.page).to_have_title("● Your move · Linko · Linkhall")
    match.send("table.pause")
    expect(ada.page).to_have_title("Linko · Linkhall")
    expect(ada.page.locator(".seat.awaited")).to_have_count(0)
    ada.follow("Linkhall, home")
    row = ada.page.get_by_role("region", name="Your matches").locator("a")
    expect(row).to_contain_text("Paused")
    match.send("table.resume")
    ada.page.reload()
    expect(row).to_contain_text("Your move")


def test_who_only_watches_is_told_why_and_so_is_a_winner_with_fewer_points(room, begin):
    match, (own, bo, cy) = begin(names=("Ada", "Bo", "Cy"))
    own.send("linko.play", cards=["5"] * 8)
    ada = seated(room, match, own)
    ada.sees("Wait for your turn")
    match.send("table.kick", player=own.player)
    ada.sees("The host removed you from this match.")
    expect(ada.page.get_by_text("Wait for your turn")).to_have_count(0)
    picture(ada, "removed")
    ada.page.evaluate("localStorage.clear()")
    ada.page.add_init_script("localStorage.clear()")
    ada.page.reload()
    ada.sees("You have no seat in this match, so you only watch.")
    cy.send("table.resign")
    bo.send("table.leave")
    expect(ada.page.locator(".result .note")).to_have_text(
        ["Ada was removed before the end, and so cannot win.", "Cy resigned, and so cannot win."]
    )
    picture(ada, "explained")


def test_a_result_names_its_tie_break(room, begin):
    match, seats = begin("links-original", deal={}, check_words=False, objection_seconds=0)
    for seat, cell in ((0, 0), (0, 1), (1, 8), (1, 15)):
        now = match.view().state.round_
        seats[seat].send("grid.shout", round=now, cell=cell, word=f"word {cell}")
    view = match.view()
    for _ in rounds("the match ends", 2_000):
        if view.result is not None:
            break
        seats[0].send("links.turn_hourglass", round=view.state.round_)
        view = match.send("table.advance_clock", seconds=30).match
    seated(room, match, seats[0]).sees("so the longest path decides: Ada 2 and Bo 1.")


def test_a_series_shows_its_scores_until_you_play_on(room, begin):
    match, (own, bo) = begin(series=True)
    for cards, answer in ((["5"] * 8 + ["X"], "1"), (["2", "2"], "4")):
        own.send("linko.play", cards=cards)
        bo.send("linko.play", cards=[answer])
    own.send("linko.play", cards=["3", "3"])
    page = seated(room, match, bo)
    scores = page.page.get_by_role("table", name="Scores after deal 1")
    expect(scores.get_by_role("cell")).to_have_text(["13", "13", "-9", "-9"])
    expect(scores).to_be_in_viewport(ratio=1)
    picture(page, "series")
    play(page, page.cards("Your hand").first.inner_text())
    expect(page.page.locator(".cloth + .series")).to_have_count(1)


@pytest.mark.parametrize("language", ["en", "it"])
def test_five_players_on_a_small_phone(room, begin, language):
    match, (own, rival, *others) = begin(names=FIVE)
    own.send("linko.play", cards=["2", "2"])
    phone = seated(room, match, own, locale=language)
    row = phone.page.locator(".market .pick")
    others[0].send("table.chat", text="Buona fortuna a tutti quanti, e che vinca il migliore")
    rival.send("linko.play", cards=["7", "7"])
    rival.send("linko.snatch", take=True)
    expect(row.first).to_be_enabled()
    picture(phone, f"five-{language}")
    assert row.evaluate_all(UNCOVERED) == [True] * 7
    assert phone.page.locator(".seat .nameplate b").evaluate_all(ON_ONE_LINE) == [True] * 5

    for _ in range(2):
        own.send("linko.draw", card=None)
    expect(row.first).to_be_disabled()
    picture(phone, f"five-waiting-{language}")
    assert row.evaluate_all(UNCOVERED) == [True] * 7
    mark = phone.page.locator(".unread")
    expect(mark).to_contain_text(re.compile("1 .*Massimiliano: Buona fortuna", re.S))
    mark.click()
    expect(phone.page.locator(".said")).to_be_in_viewport()
    expect(mark).to_have_count(0)
    phone.page.evaluate("scrollTo(0, 0)")
    phone.page.reload()
    expect(phone.page.locator(".said")).to_have_count(1)
    expect(mark).to_have_count(0)

    match, seats = begin("links-original", FIVE[:3], {})
    phone = seated(room, match, seats[0], locale=language)
    expect(phone.page.locator(".seat")).to_have_count(3)
    phone.page.evaluate("scrollBy(0, 200)")
    picture(phone, f"names-{language}")
    assert phone.page.locator(".seat .nameplate b").evaluate_all(ON_ONE_LINE) == [True] * 3
