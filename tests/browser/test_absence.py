"""People close their browsers, fall asleep, leave and give up, and the table plays on."""

import pytest
from playwright.sync_api import expect

from linkhall_service.runtime.presence import PRESENT_MS
from tests.browser.people import Room, all_see_the_result, picture
from tests.browser.test_linko import DEAL, play
from tests.server import Server, eventually, patched

pytestmark = pytest.mark.slow

DAY = 24 * 60 * 60
PATIENCE = 120
# Presence goes by the size of a file, so its time passes only when a test makes that grow.
MANUAL_PRESENCE = patched(
    "from os.path import getsize",
    "from linkhall_service.runtime.presence import PresenceTracker as Tracker",
    "class Clock: now = lambda self: getsize('clock'); latest = property(now)",
    "start, clock = Tracker.__init__, Clock()",
    "Tracker.__init__ = lambda self, store, _, jobs: start(self, store, clock, jobs)",
)
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def manual_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("absence")
    (folder / "clock").touch()
    with Server(folder, None, "--no-rate-limit", program=MANUAL_PRESENCE) as server:
        yield server


@pytest.fixture
def room(browser, manual_server):
    with Room(browser, manual_server.url) as people:
        yield people


@pytest.fixture
def half_a_minute(manual_server):
    """Lets everyone's presence run out. Those who are awake then renew theirs."""

    def passes(*awake):
        with manual_server.log_file.with_name("clock").open("ab") as clock:
            clock.write(bytes(PRESENT_MS))
        for person in awake:
            with person.page.expect_response("**/presence?*"):
                person.page.evaluate(SET_HIDDEN, False)

    return passes


def plate(person, name):
    return person.page.locator("main .nameplate", has_text=name)


def choose(person, name):
    person.press("Match menu")
    person.page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()


def with_own_clock(person):
    person.page.clock.install()
    person.page.reload()
    expect(person.cards("Your hand").first).to_be_visible()
    return person.page.clock


def test_the_host_closes_the_browser(room, half_a_minute):
    ada, bo = room.start("Linko", sandbox=DEAL)
    expect(plate(bo, "Ada")).to_contain_text("host")
    choose(bo, "Take over as host")
    bo.sees("The host is still here, so Bo does not take over.")

    ada.page.close()
    half_a_minute(bo)
    expect(plate(bo, "Ada")).to_contain_text("away, host")
    bo.sees("Ada is away.")
    bo.inspect("host-away")
    bo.press("Take over as host")
    bo.sees("Bo takes over, unless the host answers in time.")
    room.let_pass(PATIENCE)
    expect(plate(bo, "Bo")).to_contain_text("you, host")
    bo.press("Let the stand-in move")
    expect(bo.prompt).to_contain_text("Your move")

    bo.press("Match menu")
    expect(bo.button("End the match")).to_be_visible()
    for forbidden in ("New seat key", "Remove"):
        expect(bo.button(forbidden)).to_have_count(0)


def test_a_guest_falls_asleep_and_wakes(room, half_a_minute):
    ada, bo = room.start("Linko", sandbox=DEAL)
    adas_clock, bos_clock = with_own_clock(ada), with_own_clock(bo)
    play(ada, "2")
    # As on a sleeping phone, the stream stays open and no timer runs.
    with bo.page.expect_response("**/presence?*"):
        bos_clock.pause_at(bo.page.evaluate("Date.now()") / 1000 + 120)
    bo.sees("Ada plays two 2s.")

    def is_away():
        half_a_minute()
        with ada.page.expect_response("**/presence?*"):
            adas_clock.fast_forward(10_000)
        return room.ask("/presence")["present"] == ["p1"]

    eventually(is_away)
    expect(plate(ada, "Bo")).to_contain_text("away")
    ada.press("Let the stand-in move")
    ada.sees("The host has the stand-in move for Bo.")
    bos_clock.resume()
    bos_clock.fast_forward(10_000)
    expect(plate(ada, "Bo")).not_to_contain_text("away")
    expect(bo.cards("Your hand").first).to_be_visible()


def test_a_hidden_host_is_away_and_refuses_nothing(room, half_a_minute):
    ada, bo = room.start("Linko", sandbox=DEAL)
    clock = with_own_clock(ada)
    choose(ada, "Pause")
    expect(ada.prompt).to_have_text("The match is paused.")
    ada.page.evaluate(SET_HIDDEN, True)
    half_a_minute(bo)
    with ada.page.expect_response("**/events?*") as poll:
        clock.fast_forward(10_000)
    assert "authorization" not in poll.value.request.headers
    assert room.ask("/presence")["present"] == ["p2"]

    bo.sees("Only a host can resume.")
    bo.press("Take over as host")
    bo.sees("Bo takes over, unless")
    clock.fast_forward(10_000)
    ada.sees("Bo takes over, unless")
    room.let_pass(PATIENCE)
    bo.press("Resume")
    expect(bo.prompt).to_have_text("Ada is choosing cards.")
    assert room.events("table.claim_refused") == []


def test_a_host_who_took_over_is_offered_the_stand_in_with_no_event(room, half_a_minute):
    def impatient(route):
        route.continue_(post_data={**route.request.post_data_json, "host_patience_seconds": 1})

    ada = room.arrive("Ada")
    ada.page.route("**/v1/matches?lang=*", impatient)
    room.open(ada, "Linko", sandbox=None)
    bo = room.join("Bo")
    ada.page.close()
    half_a_minute(bo)
    bo.sees("The host is away.")
    bo.press("Take over as host")
    bo.press("Start the game")
    expect(bo.prompt).to_have_text("Ada is choosing cards.")

    def is_offered():
        half_a_minute(bo)
        return bo.button("Let the stand-in move").count()

    eventually(is_offered)
    bo.press("Remove Ada")
    expect(plate(bo, "Ada")).to_contain_text("removed")


def test_hosting_passes_on_in_the_lobby_and_in_a_pause_and_resigning_ends_it(room):
    ada = room.arrive("Ada")
    room.open(ada, "Linko")
    bo, cy, di = map(room.join, ("Bo", "Cy", "Di"))
    with room.expecting("status of 401"):
        choose(ada, "Leave the match")
        ada.sees("Pull up a chair.")
    bo.press("Start the game")
    choose(bo, "Pause")
    choose(bo, "Resign")
    cy.press("Resume")
    choose(cy, "Resign")
    all_see_the_result([cy, di], "Di wins")
    di.press("Rematch")
    di.press("Add easy bot")
    di.press("Start the game")
    expect(di.cards("Your hand")).to_have_count(13)


def test_a_slow_match_waits_one_day_for_the_victim_of_a_snatch(room):
    adas, bos = "2 2 2 2 3 3 4 4 5 5 6 6 8", "1 7 7 7 7 9 9 10 11 12 12 13 13"
    deal = {"stack": f"{adas} {bos}".split()}
    ada, bo = room.start("Linko", options={"Seconds for a move": DAY}, sandbox=deal)
    view = room.ask()
    assert (view["auto_pause"], view["host_patience_seconds"]) == (False, DAY)
    play(ada, "2")
    ada.page.close()
    play(bo, "7")
    bo.press("Take into my hand")
    expect(bo.prompt).to_have_text("Ada draws 4 cards.")
    room.let_pass(DAY)
    expect(bo.prompt).to_contain_text("Your move")


def test_once_the_wait_has_run_out_the_stand_in_needs_no_other_until_the_player_is_back(
    room, half_a_minute
):
    ada, bo, cy = room.start("Linko", 3, sandbox=DEAL)
    expect(cy.prompt).to_be_visible()
    address = cy.page.url
    play(ada, "5")
    ada.page.close()
    cy.page.goto("about:blank")
    half_a_minute(bo)
    choose(bo, "Take over as host")
    bo.sees("Bo takes over, unless")
    room.let_pass(PATIENCE)
    play(bo, "1")

    bo.sees("When the sand runs out, you can let the stand-in move, or remove them.")
    bo.page.set_viewport_size({"width": 360, "height": 640})
    bo.page.evaluate("scrollTo(0, 300)")
    expect(bo.page.get_by_text("Cy is away.")).to_be_in_viewport(ratio=1)
    picture(bo, "away-scrolled")

    def stand_in_for(name):
        bo.sees(f"{name} is away.")
        bo.press("Let the stand-in move")
        expect(bo.page.get_by_text(f"{name} is away.")).to_have_count(0)

    for name in ("Cy", "Ada"):
        bo.sees(f"{name} is away.")
        room.let_pass(PATIENCE)
        stand_in_for(name)
    expect(bo.prompt).to_contain_text("Cy may take")
    bo.sees("When the sand runs out, you can remove them.")
    expect(bo.button("Let the stand-in move")).to_be_visible()

    cy.page.goto(address)
    cy.sees("While you are away")
    cy.inspect("i-am-back")
    cy.press("I am back")
    expect(bo.button("Let the stand-in move")).to_have_count(0)
    expect(cy.button("I am back")).to_have_count(0)


def test_one_who_shares_the_device_is_not_away_on_it(room, half_a_minute):
    ada = room.arrive("Ada")
    room.open(ada, "Linko")
    room.join("Cy").page.close()
    ada.unfold("Someone shares this device")
    ada.enter("Their name", "Bo")
    expect(plate(ada, "Bo")).to_be_visible()
    ada.page.route("**/presence?*", lambda route: route.fulfill(json={"present": ["p1"]}))
    half_a_minute(ada)
    expect(plate(ada, "Cy")).to_contain_text("away")
    expect(plate(ada, "Bo")).not_to_contain_text("away")
