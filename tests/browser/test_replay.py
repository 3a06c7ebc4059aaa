"""Who held what, in the replay of a match that is over."""

import pytest
from playwright.sync_api import expect

from tests.api import Api, ok
from tests.browser.people import Room
from tests.domain.sitting import NAMES

SANDBOX = {"seed": 7, "manual_clock": True}


@pytest.fixture(scope="module")
def watcher(browser, sqlite_server):
    with Room(browser, sqlite_server.url) as room:
        yield room.arrive("Watcher", "about:blank", viewport={"width": 360, "height": 640})


@pytest.fixture
def api(sqlite_server):
    with Api(sqlite_server.url) as client:
        yield client


def end_and_replay(watcher, table):
    ok(table.send(table.host_token, "table.abandon"))
    watcher.page.goto(f"{watcher.room.url}/#/m/{table.id}/replay")
    expect(watcher.page.locator(f"[data-cloth={table.view()['game']}] .board")).to_be_visible()


def hand_of(watcher, seat):
    hand = watcher.page.get_by_role("group", name=f"{NAMES[seat]}\u2019s hand")
    return hand.get_by_role("listitem")


def test_any_seats_view_and_all_hands(watcher, api):
    table = api.open("linko", 3, sandbox=SANDBOX)
    hands = [table.view(seat)["state"]["hand"] for seat in range(3)]
    table.move()
    after = table.view(0)["state"]["hand"]
    end_and_replay(watcher, table)
    expect(watcher.cards("Your hand")).to_have_count(0)
    watcher.field("Whose view").select_option(label=f"{NAMES[1]}\u2019s view")
    expect(watcher.cards("Your hand")).to_have_text(hands[1])
    watcher.field("Whose view").select_option(label="All hands")
    for seat, hand in enumerate(hands):
        expect(hand_of(watcher, seat)).to_have_text(hand)
    watcher.inspect("replay-hands")
    watcher.field("Moment of the match").press("End")
    expect(hand_of(watcher, 0)).to_have_text(after)
    watcher.page.keyboard.press("Home")
    expect(watcher.prompt).to_have_text("The table opens.")


@pytest.mark.parametrize("game", ["rise", "links-cross", "links-speedy", "links-blitz"])
def test_all_hands_in_each_game_with_secret_cards(watcher, api, game):
    table = api.open(game, 3 if game == "links-blitz" else 2, sandbox=SANDBOX)
    state = table.view(1)["state"]
    end_and_replay(watcher, table)
    watcher.field("Whose view").select_option(label="All hands")
    if game == "rise":
        expect(hand_of(watcher, 1).locator("b")).to_have_text([card[:-1] for card in state["hand"]])
    else:
        faces = state.get("card") or [face for card in state["hand"] for face in card["faces"]]
        expect(hand_of(watcher, 1).locator(".term")).to_have_text([face["text"] for face in faces])


def test_a_jump_to_a_shout_and_to_a_vote(watcher, api):
    table = api.open("links-original", 3, options={"check_words": False}, sandbox=SANDBOX)
    now = table.view()["state"]["round"]
    shout = ok(table.send(0, "grid.shout", round=now, cell=0, word="lemon"))["events"][0]
    claim = shout["data"]["claim"]
    ok(table.send(1, "links.challenge", claim=claim))
    vote = ok(table.send(2, "links.vote", claim=claim, correct=False))["events"][0]
    end_and_replay(watcher, table)
    jump = watcher.field("Jump to a shout or a vote")
    for event in (vote, shout):
        jump.select_option(str(event["version"]))
        expect(watcher.page.locator("main")).to_have_attribute(
            "data-version", str(event["version"])
        )
    expect(watcher.prompt).to_contain_text("lemon")
    watcher.press("Step back")
    expect(jump).to_have_value("")
